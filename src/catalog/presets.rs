//! The three classic teaching boards.

use serde::{Deserialize, Serialize};

use crate::formats::cells_of;
use crate::life::{Pattern, Rule, Topology};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Preset {
    /// A square with walls, 10 to 200 cells a side
    Classroom,
    /// Red dots on 25 by 15, with walls
    Dots,
    /// 80 by 60, with opposite edges joined
    Torus,
}

impl Preset {
    pub const ALL: [Self; 3] = [Self::Classroom, Self::Dots, Self::Torus];

    pub fn id(self) -> &'static str {
        ["classroom", "dots", "torus"][self as usize]
    }

    /// Generations a second.
    pub fn speed(self) -> f64 {
        [1.0, 12.0, 10.0][self as usize]
    }

    pub fn pattern(self) -> Pattern {
        let (topology, body, (column, row)) = match self {
            Self::Classroom => (Topology::walled(10, 10), "!", (0, 0)),
            Self::Dots => (Topology::walled(25, 15), "bo$3o$obo$bo!", (11, 5)),
            Self::Torus => (Topology::torus(80, 60), "2o$2bo$3bo$4bo$2b3o!", (37, 28)),
        };
        let (left, top) = topology.area().corner();
        let cells = cells_of(body)
            .ok()
            .and_then(|cells| cells.translated((left + column, top + row)));
        Pattern {
            rule: Rule::default().on(topology),
            ..Pattern::of(cells.expect("the presets are valid"))
        }
    }
}
