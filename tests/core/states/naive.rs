//! Steppers that work a cell at a time, and are too simple to share a mistake with the engines.

use glidery::internals::*;

/// The state of the cell at an offset from the one that is being stepped.
type StateAt<'a> = &'a dyn Fn(Cell) -> u8;

/// The occupied cells of a board.
type Occupied = Vec<(Cell, u8)>;

/// A rule whose cells count their live neighbours.
pub struct Counting {
    pub neighbours: Vec<Cell>,
    /// The counts that give birth, and those that give survival.
    pub birth: Vec<usize>,
    pub survival: Vec<usize>,
}

impl Counting {
    fn lives(&self, state_at: StateAt, is_alive: impl Fn(u8) -> bool) -> bool {
        let neighbours = self.neighbours.iter();
        let count = neighbours.filter(|&&at| is_alive(state_at(at))).count();
        if is_alive(state_at((0, 0))) {
            self.survival.contains(&count)
        } else {
            self.birth.contains(&count)
        }
    }
}

/// What decides a cell's next state.
pub enum Definition {
    Generations {
        base: Counting,
        states: u16,
    },
    History(Counting),
    /// The library's own [`Rule::next_state`], which the recorded runs check against Golly.
    OfRule,
}

fn next_in_generations(base: &Counting, states: u16, state_at: StateAt) -> u8 {
    let state = state_at((0, 0));
    if state <= 1 && base.lives(state_at, |other| other == 1) {
        return 1;
    }
    if state == 0 {
        return 0;
    }
    ((u16::from(state) + 1) % states) as u8
}

fn next_in_history(base: &Counting, state_at: StateAt) -> u8 {
    const WALL: u8 = 6;
    let state = state_at((0, 0));
    let lives = base.lives(state_at, |other| other % 2 == 1);
    let is_beside_wall = base.neighbours.iter().any(|&at| state_at(at) == WALL);
    let survives = lives && !is_beside_wall;
    match state {
        0 | 2 if lives => 1,
        4 if lives => 3,
        1 if !survives => 2,
        3 | 5 if !survives => 4,
        _ => state,
    }
}

/// The states in a rectangle, row by row.
struct Grid {
    area: Rect,
    states: Vec<u8>,
}

impl Grid {
    /// The states of `occupied`, which must lie in `area`.
    fn new(area: Rect, occupied: &[(Cell, u8)]) -> Self {
        let mut grid = Self {
            area,
            states: vec![0; area.area() as usize],
        };
        for &(cell, state) in occupied {
            let index = grid.index(cell);
            grid.states[index] = state;
        }
        grid
    }

    fn index(&self, (x, y): Cell) -> usize {
        let width = self.area.right - self.area.left + 1;
        ((y - self.area.top) * width + x - self.area.left) as usize
    }
}

/// One generation of a board, with all that its cells can see.
pub struct Board<'a> {
    rule: &'a Rule,
    definition: &'a Definition,
    odd: bool,
    /// No cell outside this can be occupied in the next generation.
    pub reach: Rect,
    /// The cells of `reach`, and those in range of it, even over an edge.
    seen: Grid,
}

impl<'a> Board<'a> {
    /// `None` if nothing is occupied.
    pub fn new(
        occupied: &[(Cell, u8)],
        rule: &'a Rule,
        definition: &'a Definition,
        odd: bool,
    ) -> Option<Self> {
        let range = i64::from(rule.range());
        let topology = rule.topology;
        let mut reach = Rect::around(occupied.iter().map(|&(cell, _)| cell))?.grown(range);
        let board = topology.area();
        if !board.encloses(reach) {
            // Over an edge, cells may be born anywhere along a side that isn't endless.
            if topology.width != 0 {
                (reach.left, reach.right) = (board.left, board.right);
            }
            if topology.height != 0 {
                (reach.top, reach.bottom) = (board.top, board.bottom);
            }
        }

        let mut seen = Grid::new(reach.grown(range), occupied);
        let over_edges = seen.area.cells().filter(|&cell| !board.contains(cell));
        for cell in over_edges {
            if let Some(source) = topology.wrap(cell)
                && reach.contains(source)
            {
                let index = seen.index(cell);
                seen.states[index] = seen.states[seen.index(source)];
            }
        }
        Some(Self {
            rule,
            definition,
            odd,
            reach,
            seen,
        })
    }

    /// The next state of a cell in [`Self::reach`].
    pub fn next_state(&self, (x, y): Cell) -> u8 {
        let state_at = |(dx, dy): Cell| self.seen.states[self.seen.index((x + dx, y + dy))];
        match self.definition {
            Definition::Generations { base, states } => {
                next_in_generations(base, *states, &state_at)
            }
            Definition::History(base) => next_in_history(base, &state_at),
            Definition::OfRule => self.rule.next_state(&state_at, self.odd),
        }
    }

    fn next_generation(&self) -> Occupied {
        let cells = self.reach.cells();
        let with_states = cells.map(|cell| (cell, self.next_state(cell)));
        with_states.filter(|&(_, state)| state != 0).collect()
    }
}

pub fn advance_naively(pattern: &mut Pattern, definition: &Definition, generations: u32) {
    let mut occupied = pattern.cells.to_state_vec();
    for _ in 0..generations {
        if let Some(board) = Board::new(&occupied, &pattern.rule, definition, pattern.is_odd()) {
            occupied = board.next_generation();
        }
        pattern.generation += 1u8;
    }
    pattern.cells = Cells::from_states(occupied);
}
