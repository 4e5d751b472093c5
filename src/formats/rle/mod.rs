//! Run-length encoding, with Golly's `#CXRLE` line for position and generation.
//!
//! ```text
//! #CXRLE Pos=-1,-1 Gen=4         the extension line
//! #N Glider                      notes
//! x = 3, y = 3, rule = B3/S23    the header line
//! bo$2bo$3o!                     the body
//! ```
//!
//! Everything but the body is optional. MCell files have the same runs, so the body is read by
//! `run_reader` and written by `run_writer`, outside this module. A rule's table may follow the body.

mod fields;
mod header;
mod losses;
mod reader;
mod viewer_script;
mod writer;

pub use fields::{is_header, names_rule, starts_with_size};
pub use reader::read;
pub use writer::write;
