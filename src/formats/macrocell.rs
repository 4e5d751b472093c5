//! Golly's macrocell format: a quadtree with each distinct square written once. It stays a tree here.

use std::array::from_fn;
use std::fmt::Write as _;

use rustc_hash::FxHashMap;

use super::canvas::too_spread_out;
use super::declarations::Declarations;
use super::decode::{Lines, after, is_blank};
use super::runs::States;
use super::{Loaded, MAX_BYTES, MAX_NODES, Written, at_line};
use crate::job_control::JobControl;
use crate::life::{Cells, LEAF_LEVEL, Pattern, Rows, Tree, parse_generations};
use crate::text::{UserMessage, msg, quoted};

/// The level of the format's pictures, which are 8x8.
const PICTURE_LEVEL: u32 = 3;
/// Our leaves are written as up to 21 nodes, so a file may have more nodes than a tree.
const MAX_LINES: usize = MAX_NODES * 2;

#[derive(Clone)]
enum Square {
    /// Smaller than one of our leaves.
    Small([u16; 16]),
    Large(Tree),
    /// Too large for a tree. It can only be a frame of empty space round the pattern.
    Huge([usize; 4]),
}

#[derive(Default)]
struct Nodes {
    /// Each node's level and cells, and whether a later one has used it.
    list: Vec<(u32, Square, bool)>,
    trees: usize,
    states: States,
    warnings: Vec<UserMessage>,
}

/// The top-left cell of a root, whose south-east quarter begins at (0, 1).
fn root_corner(level: u32) -> (i128, i128) {
    (-1 << (level - 1), 1 + (-1 << (level - 1)))
}

pub fn read(text: &str, control: &JobControl) -> Result<Loaded, UserMessage> {
    let mut pattern = Pattern::default();
    let mut nodes = Nodes::default();
    let (mut started, mut first_frame) = (false, None);
    let (mut lines, mut declarations) = (Lines::new(text), Declarations::default());
    while let Some(line) = lines.next_filled(control)? {
        let failed = |cause: UserMessage| at_line(line.number, cause);
        let tagged = |tag: &str| after(line.text, tag).filter(|rest| rest.starts_with(is_blank));
        if after(line.text, "[M2]").is_some() {
            started = true;
        } else if let Some(rule) = tagged("#R") {
            (nodes.states, pattern.rule) = declarations
                .admit(rule)
                .and_then(States::with_rule)
                .map_err(failed)?;
        } else if let Some(generation) = tagged("#G") {
            pattern.generation = declarations
                .admit(generation)
                .and_then(parse_generations)
                .map_err(failed)?;
        } else if let Some(frame) = tagged("#FRAME") {
            first_frame = first_frame.or(frame
                .split_whitespace()
                .nth(1)
                .and_then(|node| node.parse::<usize>().ok()));
        } else if let Some(comment) = line.text.strip_prefix('#') {
            pattern.notes.add_tagged(comment);
        } else if started {
            nodes.read(line.text).map_err(failed)?;
        } else {
            pattern.notes.add_title(line.text);
        }
    }
    // Every node but the root is part of a later one, unless the later ones are missing.
    if first_frame.is_none()
        && nodes
            .list
            .iter()
            .rev()
            .skip(1)
            .any(|(_, _, is_used)| !is_used)
    {
        return Err(at_line(lines.number, msg!("cut-short")));
    }
    let root = first_frame
        .filter(|&node| node <= nodes.list.len())
        .unwrap_or(nodes.list.len());
    if let Some(&(level, ..)) = root.checked_sub(1).map(|at| &nodes.list[at]) {
        pattern.cells = nodes
            .cells(root, level, root_corner(level))
            .ok_or_else(|| msg!("out-of-range"))?;
    }
    Ok(Loaded {
        pattern,
        warnings: nodes.warnings,
    })
}

impl Nodes {
    fn read(&mut self, line: &str) -> Result<(), UserMessage> {
        let malformed = || msg!("bad-node", text = quoted(line));
        if self.list.len() >= MAX_LINES || self.trees >= MAX_NODES {
            return Err(too_spread_out());
        }
        let (level, square) = if line.starts_with(['.', '*', '$']) {
            (
                PICTURE_LEVEL,
                Square::Small(picture(line).ok_or_else(malformed)?),
            )
        } else {
            let mut words = line
                .split(is_blank)
                .filter(|word| !word.is_empty())
                .map(|word| word.parse::<usize>().ok());
            let [
                Some(level @ 1..=120),
                Some(nw),
                Some(ne),
                Some(sw),
                Some(se),
            ] = from_fn(|_| words.next().flatten())
            else {
                return Err(malformed());
            };
            (level as u32, self.join(level as u32, [nw, ne, sw, se])?)
        };
        self.list.push((level, square, false));
        Ok(())
    }

    fn join(&mut self, level: u32, quarters: [usize; 4]) -> Result<Square, UserMessage> {
        let mut parts: [Square; 4] = from_fn(|_| Square::Large(Tree::Empty));
        for (part, number) in parts
            .iter_mut()
            .zip(quarters)
            .filter(|&(_, number)| number != 0)
        {
            if level == 1 {
                let alive = self.states.is_alive(number as u64, &mut self.warnings)?;
                *part = Square::Small(from_fn(|y| u16::from(alive && y == 0)));
                continue;
            }
            let (found, square, is_used) = self
                .list
                .get_mut(number - 1)
                .ok_or_else(|| msg!("node-not-defined", node = number))?;
            if *found != level - 1 {
                return Err(msg!(
                    "node-wrong-level",
                    node = number,
                    found = u64::from(*found),
                    wanted = u64::from(level - 1)
                ));
            }
            (*part, *is_used) = (square.clone(), true);
        }
        self.trees += usize::from(level >= LEAF_LEVEL);
        Ok(match level {
            ..=LEAF_LEVEL => {
                let half = 1 << (level - 1);
                let mut rows: Rows = [0; 32];
                for (at, part) in parts.iter().enumerate() {
                    let Square::Small(part) = part else { continue };
                    for (row, bits) in rows[at / 2 * half..].iter_mut().zip(&part[..half]) {
                        *row |= u32::from(*bits) << (at % 2 * half);
                    }
                }
                if level == LEAF_LEVEL {
                    Square::Large(Tree::leaf(rows))
                } else {
                    Square::Small(from_fn(|y| rows[y] as u16))
                }
            }
            6..=64 => Square::Large(Tree::branch(
                level,
                parts.map(|part| {
                    if let Square::Large(tree) = part {
                        tree
                    } else {
                        Tree::Empty
                    }
                }),
            )),
            _ if parts
                .iter()
                .all(|part| matches!(part, Square::Large(Tree::Empty))) =>
            {
                Square::Large(Tree::Empty)
            }
            _ => Square::Huge(quarters),
        })
    }

    /// `None` if cells lie outside the plane.
    fn cells(&self, number: usize, level: u32, (x, y): (i128, i128)) -> Option<Cells> {
        match number
            .checked_sub(1)
            .map_or(&Square::Large(Tree::Empty), |at| &self.list[at].1)
        {
            Square::Small(rows) => {
                let leaf = Tree::leaf(from_fn(|y| rows.get(y).map_or(0, |&row| row.into())));
                Cells::from_tree(leaf, LEAF_LEVEL, (x, y))
            }
            Square::Large(tree) => Cells::from_tree(tree.clone(), level, (x, y)),
            Square::Huge(quarters) => quarters.iter().zip(0..).try_fold(
                Cells::default(),
                |all, (&quarter, at): (_, i128)| {
                    let corner = (x + ((at % 2) << (level - 1)), y + ((at / 2) << (level - 1)));
                    Some(all.union(&self.cells(quarter, level - 1, corner)?))
                },
            ),
        }
    }
}

fn picture(line: &str) -> Option<[u16; 16]> {
    let (mut rows, mut x, mut y) = ([0; 16], 0, 0);
    for character in line.chars() {
        match character {
            '$' => (x, y) = (0, y + 1),
            '.' => x += 1,
            '*' if x < 8 && y < 8 => (rows[y], x) = (rows[y] | 1 << x, x + 1),
            blank if is_blank(blank) => {}
            _ => return None,
        }
    }
    Some(rows)
}

#[derive(Default)]
struct Writer {
    text: String,
    count: usize,
    pictures: FxHashMap<[u8; 8], usize>,
    branches: FxHashMap<[usize; 4], usize>,
    trees: FxHashMap<usize, usize>,
}

pub fn write(pattern: &Pattern) -> Result<Written, UserMessage> {
    let mut writer = Writer {
        text: format!("[M2] (Glidery)\n#R {}\n", pattern.rule),
        ..Writer::default()
    };
    if pattern.generation.bits() > 0 {
        writer.text += &format!("#G {}\n", pattern.generation);
    }
    pattern.notes.write(&mut writer.text, ["#N ", "#O ", "#C "]);
    if let Some(bounds) = pattern.cells.bounds() {
        let reach = [
            -bounds.left,
            1 - bounds.top,
            bounds.right + 1,
            bounds.bottom,
        ]
        .into_iter()
        .fold(16, i64::max);
        let level = (reach as u64).next_power_of_two().ilog2() + 1;
        writer.tree(&pattern.cells.window(level, root_corner(level)), level);
    }
    if writer.count > MAX_LINES || writer.trees.len() > MAX_NODES || writer.text.len() > MAX_BYTES {
        return Err(msg!("too-large-to-save"));
    }
    Ok(Written {
        text: writer.text,
        warnings: Vec::new(),
    })
}

impl Writer {
    /// Writes whatever is new in `tree`, and returns its number.
    fn tree(&mut self, tree: &Tree, level: u32) -> usize {
        if let Some(&known) = self.trees.get(&tree.identity()) {
            return known;
        }
        let number = match tree {
            Tree::Empty => 0,
            Tree::Leaf(leaf) => self.part(&leaf.rows, (0, 0), level),
            Tree::Branch(branch) => {
                let quarters = from_fn(|at| self.tree(&branch.quarters[at], level - 1));
                self.branch(level, quarters)
            }
        };
        self.trees.insert(tree.identity(), number);
        number
    }

    fn part(&mut self, rows: &Rows, (x, y): (usize, usize), level: u32) -> usize {
        if level == PICTURE_LEVEL {
            return self.picture(from_fn(|row| (rows[y + row] >> x) as u8));
        }
        let half = 1 << (level - 1);
        let quarters =
            from_fn(|at| self.part(rows, (x + at % 2 * half, y + at / 2 * half), level - 1));
        self.branch(level, quarters)
    }

    fn picture(&mut self, rows: [u8; 8]) -> usize {
        let Some(last) = rows.iter().rposition(|&row| row != 0) else {
            return 0;
        };
        *self.pictures.entry(rows).or_insert_with(|| {
            for row in &rows[..=last] {
                self.text.extend(
                    (0..8 - row.leading_zeros()).map(|x| if row >> x & 1 == 1 { '*' } else { '.' }),
                );
                self.text.push('$');
            }
            self.text.push('\n');
            self.count += 1;
            self.count
        })
    }

    fn branch(&mut self, level: u32, quarters @ [nw, ne, sw, se]: [usize; 4]) -> usize {
        if quarters == [0; 4] {
            return 0;
        }
        *self.branches.entry(quarters).or_insert_with(|| {
            writeln!(self.text, "{level} {nw} {ne} {sw} {se}").expect("a string takes any text");
            self.count += 1;
            self.count
        })
    }
}
