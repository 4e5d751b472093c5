//! What history costs in memory.
//!
//! Boards share most of their tree with the boards that they were edited from, so adding up their
//! sizes would count a giant pattern once for every click. Instead, the board on screen costs history
//! nothing, since it has to exist anyway. When another board takes its place, it is charged for what
//! it doesn't share with that one: a few nodes after a click, and the whole tree after a generation.
//! That is also what forgetting it would free.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// The sum of one document's charges.
#[derive(Clone, Default)]
pub struct Ledger(Arc<AtomicUsize>);

impl Ledger {
    pub fn bytes(&self) -> usize {
        self.0.load(Relaxed)
    }

    pub fn charge(&self, bytes: usize) -> Arc<Charge> {
        let charge = Charge {
            bytes: AtomicUsize::new(0),
            ledger: self.clone(),
        };
        charge.set(bytes);
        Arc::new(charge)
    }
}

/// An entry in a ledger. Every checkpoint and undo step that holds a board shares that board's
/// charge, which leaves the ledger when the last of them is dropped.
pub struct Charge {
    bytes: AtomicUsize,
    ledger: Ledger,
}

impl Charge {
    pub fn bytes(&self) -> usize {
        self.bytes.load(Relaxed)
    }

    pub fn set(&self, bytes: usize) {
        let before = self.bytes.swap(bytes, Relaxed);
        self.ledger.0.fetch_add(bytes, Relaxed);
        self.ledger.0.fetch_sub(before, Relaxed);
    }
}

impl Drop for Charge {
    fn drop(&mut self) {
        self.set(0);
    }
}
