//! Finds the exact generation at which a soup settled.
//!
//! It is the same generation as its [fate](crate::analysis::find_fate) has: the first at which the
//! board is nothing but its final objects, run backwards. Nothing of the past is kept, so each guess
//! is tested by running the soup again.

use std::cell::RefCell;

use super::dish::Dish;
use super::guide::Guide;
use super::plane::ROUND;
use super::source::SoupSource;
use crate::analysis::budget::GaveUp;
use crate::analysis::group::Group;
use crate::analysis::math::bisect;
use crate::analysis::shape::Shape;
use crate::analysis::stepping::{advance, new_tiles};
use crate::life::Cells;

/// A soup that has settled, and a generation by which it had. That is a whole number of rounds.
#[derive(Clone, Copy)]
pub struct Settled {
    pub soup: u64,
    pub by: u64,
}

/// The soup's lifespan, if it is at least `needed`. Most soups fail that, and then cost two replays.
pub fn lifespan(
    settled: Settled,
    needed: u64,
    source: &SoupSource,
    dish: &mut Dish,
    guide: &mut Guide,
) -> Option<u64> {
    if settled.by < needed {
        return None;
    }
    let dish = RefCell::new(dish);
    let cells_at = |time: u64| replay(&mut dish.borrow_mut(), source, settled.soup, time);
    let groups = guide.groups(&cells_at(settled.by).ok()?).ok()?;
    let has_settled = |time: u64| -> Result<bool, GaveUp> {
        Ok(cells_at(time)? == cells_before(&groups, settled.by - time)?)
    };
    let found = bisect(needed.saturating_sub(1), settled.by, has_settled).ok()?;
    (found >= needed).then_some(found)
}

/// The cells of a soup at any generation that the dish has taken it to before.
fn replay(dish: &mut Dish, source: &SoupSource, soup: u64, time: u64) -> Result<Shape, GaveUp> {
    dish.load(source, soup);
    while dish.time + u64::from(ROUND) <= time {
        dish.round();
    }
    if dish.time == time {
        return Ok(dish.cells());
    }
    let cells: Cells = dish.cells().into_iter().collect();
    let mut tiles = new_tiles(&cells, &dish.plane.kernel, false)?;
    advance(&mut tiles, (time - dish.time) as u32)?;
    Ok(tiles.cells().to_vec())
}

/// Where the orbits of `groups` would have had their cells, `generations` ago.
fn cells_before(groups: &[Group], generations: u64) -> Result<Shape, GaveUp> {
    let mut cells = Shape::new();
    for group in groups {
        let orbit = group.orbit.as_ref().ok_or(GaveUp)?;
        cells.extend(orbit.cells_at(-(generations as i64), group.corner));
    }
    cells.sort_unstable();
    Ok(cells)
}
