//! The symmetries of soups, under Catagolue's names.
//!
//! A name is a group and a centre. `C2` and `C4` are half and quarter turns. `D2`, `D4` and `D8`
//! have mirrors, which are upright (`+`) or diagonal (`x`). The last digit says how many cells touch
//! the centre: it is in the middle of a cell (1), on an edge (2) or at a corner (4).
//!
//! The random cells are a 16x16 square with a corner at the centre, and the rest of the soup is
//! their images. `D4_x` has two such squares, since the images of one would leave two quarters empty.

use std::fmt;
use std::sync::LazyLock;

use crate::life::{Cell, Orientation, Rect};

/// The side of the random square, in cells.
const SQUARE_SIDE: i64 = 16;

const HALF_TURN: Orientation = Orientation {
    transpose: false,
    mirror_x: true,
    mirror_y: true,
};
const DIAGONAL: Orientation = Orientation {
    transpose: true,
    mirror_x: false,
    mirror_y: false,
};
const QUARTER_TURN: Orientation = Orientation::CLOCKWISE;
const MIRROR_X: Orientation = Orientation::MIRROR_X;
const MIRROR_Y: Orientation = Orientation::MIRROR_Y;

// Where the centre is, as twice its offset from the middle of cell (0, 0).
const IN_CELL: Cell = (0, 0);
const ON_LEFT_EDGE: Cell = (-1, 0);
const ON_TOP_EDGE: Cell = (0, -1);
const AT_CORNER: Cell = (-1, -1);

/// A name, the turns and flips that generate the group, and the centre.
type Definition = (&'static str, &'static [Orientation], Cell);

const COUNT: usize = 16;
const DEFINITIONS: [Definition; COUNT] = [
    ("C1", &[], IN_CELL),
    ("C2_1", &[HALF_TURN], IN_CELL),
    ("C2_2", &[HALF_TURN], ON_TOP_EDGE),
    ("C2_4", &[HALF_TURN], AT_CORNER),
    ("C4_1", &[QUARTER_TURN], IN_CELL),
    ("C4_4", &[QUARTER_TURN], AT_CORNER),
    ("D2_+1", &[MIRROR_Y], IN_CELL),
    ("D2_+2", &[MIRROR_Y], ON_TOP_EDGE),
    ("D2_x", &[DIAGONAL], IN_CELL),
    ("D4_+1", &[MIRROR_X, MIRROR_Y], IN_CELL),
    ("D4_+2", &[MIRROR_X, MIRROR_Y], ON_LEFT_EDGE),
    ("D4_+4", &[MIRROR_X, MIRROR_Y], AT_CORNER),
    ("D4_x1", &[DIAGONAL, HALF_TURN], IN_CELL),
    ("D4_x4", &[DIAGONAL, HALF_TURN], AT_CORNER),
    ("D8_1", &[DIAGONAL, QUARTER_TURN], IN_CELL),
    ("D8_4", &[DIAGONAL, QUARTER_TURN], AT_CORNER),
];

/// One of Catagolue's symmetries of soups. The default is `C1`, which is no symmetry.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SoupSymmetry {
    index: usize,
}

/// Which cells a soup has, and which of them must be alike.
pub struct Template {
    /// One set for each random bit. The cells count from the corner of `area`.
    pub image_sets: Vec<Vec<Cell>>,
    /// Where the soup lies on a board.
    pub area: Rect,
    /// How many images a typical cell has, counting itself.
    pub copies: u64,
}

impl SoupSymmetry {
    pub const ALL: [Self; COUNT] = {
        let mut all = [Self { index: 0 }; COUNT];
        let mut index = 0;
        while index < COUNT {
            all[index].index = index;
            index += 1;
        }
        all
    };

    /// In any letter case.
    pub fn by_name(name: &str) -> Option<Self> {
        let mut all = Self::ALL.into_iter();
        all.find(|symmetry| symmetry.name().eq_ignore_ascii_case(name))
    }

    pub fn name(self) -> &'static str {
        DEFINITIONS[self.index].0
    }

    pub(super) fn template(self) -> &'static Template {
        static TEMPLATES: LazyLock<[Template; COUNT]> =
            LazyLock::new(|| DEFINITIONS.map(Template::new));
        &TEMPLATES[self.index]
    }
}

impl fmt::Display for SoupSymmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl Template {
    fn new((_, generators, centre): Definition) -> Self {
        let mut random_cells = Rect::sized((0, 0), SQUARE_SIDE, SQUARE_SIDE);
        if generators == [DIAGONAL, HALF_TURN] {
            random_cells.top = centre.1 - random_cells.bottom;
        }
        let mut image_sets: Vec<Vec<Cell>> = Vec::new();
        let mut area = random_cells;
        for cell in random_cells.cells() {
            if !image_sets.iter().any(|images| images.contains(&cell)) {
                image_sets.push(images_of(cell, generators, centre));
            }
        }
        for &cell in image_sets.iter().flatten() {
            area = area.union(Rect::of_cell(cell));
        }
        for cell in image_sets.iter_mut().flatten() {
            *cell = (cell.0 - area.left, cell.1 - area.top);
        }
        let copies = image_sets.iter().map(Vec::len).max().unwrap_or(1);
        Self {
            image_sets,
            area,
            copies: copies as u64,
        }
    }
}

/// Every cell that `generators` can take `cell` to, in any number of steps.
fn images_of(cell: Cell, generators: &[Orientation], centre: Cell) -> Vec<Cell> {
    let mut images = vec![cell];
    let mut done = 0;
    while let Some(&(x, y)) = images.get(done) {
        done += 1;
        for generator in generators {
            // Offsets are doubled, so that a centre between cells is a whole number too.
            let (dx, dy) = generator.apply((2 * x - centre.0, 2 * y - centre.1));
            let image = ((dx + centre.0) / 2, (dy + centre.1) / 2);
            if !images.contains(&image) {
                images.push(image);
            }
        }
    }
    images
}
