//! What a pattern is and how it ends. Everything here works on a copy.

mod budget;
mod census;
mod fate;
mod growth;
mod orbit;
mod split;
mod survey;
mod trial;
mod verdict;
mod why;

pub use budget::Budget;
pub use census::Census;
pub use fate::find_fate;
pub use orbit::Orbit;
pub use verdict::{Fate, Verdict, heading, speed};
pub use why::CellForecast;
