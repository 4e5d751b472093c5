//! The [`Store`](super::store::Store) as one thread sees it while a step is being computed.

use std::sync::atomic::AtomicU32;

use super::interner::{Full, Interner, Item};
use super::items::{EMPTY, Id, LEAF_BIT, Node, hash_children};

pub struct Squares<'a, Leaf: Item> {
    pub nodes: Interner<'a, Node>,
    pub leaves: Interner<'a, Leaf>,
    pub short_steps: Interner<'a, Node>,
}

impl<'a, Leaf: Item> Squares<'a, Leaf> {
    #[inline(always)]
    pub fn children(&self, node: Id) -> [Id; 4] {
        self.nodes.get(node).children()
    }

    #[inline(always)]
    pub fn leaf(&self, leaf: Id) -> Leaf {
        Leaf::load(self.leaves.get(leaf & !LEAF_BIT))
    }

    /// Where the result of the full step of `node` is kept.
    #[inline(always)]
    pub fn full_result(&self, node: Id) -> &'a AtomicU32 {
        &self.nodes.get(node).result
    }

    /// Where the result of a shorter step is kept. `key` names the node and the step.
    #[inline(always)]
    pub fn short_result(&mut self, key: [u32; 4]) -> Result<&'a AtomicU32, Full> {
        let number = self
            .short_steps
            .intern(&Node::new(key), hash_children(key))?;
        Ok(&self.short_steps.get(number).result)
    }

    /// The id of the node with these children, which is added if it is new.
    #[inline(always)]
    pub fn join(&mut self, children: [Id; 4]) -> Result<Id, Full> {
        self.join_hashed(children, hash_children(children))
    }

    /// Joins several squares in stages, so that their cache misses overlap.
    #[inline(always)]
    pub fn join_all<const N: usize>(&mut self, squares: [[Id; 4]; N]) -> Result<[Id; N], Full> {
        let mut hashes = [0; N];
        for (hash, &children) in hashes.iter_mut().zip(&squares) {
            *hash = hash_children(children);
            self.nodes.index.prefetch(*hash);
        }
        for &hash in &hashes {
            self.nodes.prefetch_item(hash);
        }
        let mut ids = [EMPTY; N];
        for index in 0..N {
            ids[index] = self.join_hashed(squares[index], hashes[index])?;
        }
        Ok(ids)
    }

    #[inline(always)]
    fn join_hashed(&mut self, children: [Id; 4], hash: u64) -> Result<Id, Full> {
        let node = Node::new(children);
        if node.is_blank() {
            return Ok(EMPTY);
        }
        self.nodes.intern(&node, hash)
    }

    /// The id of `leaf`, which is added if it is new.
    #[inline(always)]
    pub fn intern_leaf(&mut self, leaf: &Leaf) -> Result<Id, Full> {
        if leaf.is_blank() {
            return Ok(EMPTY);
        }
        Ok(self.leaves.intern(leaf, leaf.hash())? | LEAF_BIT)
    }
}
