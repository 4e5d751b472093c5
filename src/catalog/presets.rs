//! The three classic teaching boards.

use serde::{Deserialize, Serialize};

use crate::formats::cells_of;
use crate::life::{Cell, Pattern, Rule, Topology};

/// A finite board with a size, a speed and a first pattern of its own. The comments on the variants
/// are the command line's help.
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

/// What a preset starts with.
struct Layout {
    topology: Topology,
    /// The live cells, as an RLE body.
    body: &'static str,
    /// Where the body starts, counted from the board's top-left cell.
    offset: Cell,
}

impl Preset {
    pub const ALL: [Self; 3] = [Self::Classroom, Self::Dots, Self::Torus];

    pub fn id(self) -> &'static str {
        match self {
            Self::Classroom => "classroom",
            Self::Dots => "dots",
            Self::Torus => "torus",
        }
    }

    /// The speed that it starts at, in generations a second.
    pub fn speed(self) -> f64 {
        match self {
            Self::Classroom => 1.0,
            Self::Dots => 12.0,
            Self::Torus => 10.0,
        }
    }

    /// The board as it starts.
    pub fn pattern(self) -> Pattern {
        let layout = self.layout();
        let (left, top) = layout.topology.area().corner();
        let (column, row) = layout.offset;
        let cells = cells_of(layout.body)
            .expect("the presets are valid")
            .translated((left + column, top + row))
            .expect("the presets lie on the plane");
        Pattern {
            rule: Rule::default().on(layout.topology),
            ..Pattern::of(cells)
        }
    }

    fn layout(self) -> Layout {
        match self {
            Self::Classroom => Layout {
                topology: Topology::walled(10, 10),
                body: "!",
                offset: (0, 0),
            },
            Self::Dots => Layout {
                topology: Topology::walled(25, 15),
                body: "bo$3o$obo$bo!",
                offset: (11, 5),
            },
            Self::Torus => Layout {
                topology: Topology::torus(80, 60),
                body: "2o$2bo$3bo$4bo$2b3o!",
                offset: (37, 28),
            },
        }
    }
}
