//! What a pattern is and how it ends. Everything here works on a copy.

mod census;
mod effort;
mod fate;
mod growth;
mod orbit;
mod split;
mod survey;
mod trial;
mod verdict;
mod why;

pub use census::Census;
pub use effort::Effort;
pub use fate::find_fate;
pub use orbit::Orbit;
pub use verdict::{Fate, Verdict, heading, speed};
pub use why::Prospect;
