//! How cells change.

mod two_state;

pub use two_state::{CENTRE, Family, LifeRule, NAMED_RULES, Table};
