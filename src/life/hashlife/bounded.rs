//! HashLife on a board with edges, one generation at a time.
//!
//! The recursion knows only the endless plane. So before each generation, the cells that are seen
//! over an edge are copied to just outside the board. The board then takes an ordinary step, and
//! whatever lies outside it is cut off.

use super::leaf_kind::LeafKind;
use super::{HashLife, StepError};
use crate::life::Cells;
use crate::life::engine::{HashEngine as _, Step};

impl<K: LeafKind> HashLife<K> {
    /// Advances one generation on a board with edges.
    pub(super) fn step_with_border(&mut self, step: &Step) -> Result<(), StepError> {
        let topology = self.topology;
        let before = self.cells();
        let bordered = before.union(&topology.border(&before));
        let stepped = self.step_copy(&bordered, step)?;
        self.load(&stepped.clipped(topology.area()))?;
        Ok(())
    }

    /// The next generation of `cells`. The engine's own pattern stays as it is, whatever happens.
    fn step_copy(&mut self, cells: &Cells, step: &Step) -> Result<Cells, StepError> {
        let own_root = self.root;
        let own_centre = self.centre;
        // Nothing here collects garbage, so the ids of the engine's own pattern still hold after it.
        let outcome = match self.load_without_collecting(cells) {
            Ok(()) => self.step_on_plane(step).map(|()| self.cells()),
            Err(error) => Err(error.into()),
        };
        self.root = own_root;
        self.centre = own_centre;
        outcome
    }
}
