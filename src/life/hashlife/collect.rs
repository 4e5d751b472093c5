//! Garbage collection, by marking and compacting.
//!
//! A walk from the root sets a bit for each node and leaf that it reaches. The survivors then slide
//! to the front of their pools, in order, so a survivor's new number is the count of set bits
//! before its own. That count takes one look-up and one population count, and so the ids inside the
//! nodes can be rewritten without a table of forwarding addresses.
//!
//! ```text
//! old number   0 1 2 3 4 5 6
//! marked       x . x x . . x
//! new number   0   1 2     3
//! ```
//!
//! A collection is all or nothing. It often runs just because memory is short, so everything that
//! needs memory is done while marking, which changes nothing. Compacting can't fail.

use super::arena::{AllocError, try_reserve};
use super::interner::Item;
use super::items::{EMPTY, Id, LEAF_BIT, Node, UNKNOWN};
use super::store::Store;

impl<Leaf: Item> Store<Leaf> {
    /// Forgets everything that `root` doesn't need, and returns its new id. With `keep_results`,
    /// what is known about the future of its squares is kept too. After an error, every id still holds.
    pub fn collect(&mut self, root: Id, keep_results: bool) -> Result<Id, AllocError> {
        self.short_steps.compact(|_, _| None);
        let survivors = self.find_survivors(root, keep_results)?;
        self.leaves.compact(|number, leaf| {
            if survivors.leaves.is_marked(number) {
                Some(*leaf)
            } else {
                None
            }
        });
        self.nodes.compact(|number, node| {
            if survivors.nodes.is_marked(number) {
                Some(survivors.renumbered(node))
            } else {
                None
            }
        });
        Ok(survivors.new_id(root).unwrap_or(EMPTY))
    }

    /// Marks all that can be reached from `root`, through results too if `keep_results`.
    fn find_survivors(&self, root: Id, keep_results: bool) -> Result<Survivors, AllocError> {
        let mut nodes = Marks::new(self.nodes.len())?;
        let mut leaves = Marks::new(self.leaves.len())?;
        let mut pending = Vec::new();
        try_reserve(&mut pending, 1)?;
        pending.push(root);
        while let Some(id) = pending.pop() {
            if id & LEAF_BIT != 0 {
                leaves.mark(id & !LEAF_BIT);
                continue;
            }
            if nodes.is_marked(id) {
                continue;
            }
            nodes.mark(id);
            let node = self.nodes.get(id);
            try_reserve(&mut pending, node.children.len() + 1)?;
            pending.extend(node.children);
            if keep_results {
                pending.extend(node.known_result());
            }
        }
        nodes.count();
        leaves.count();
        Ok(Survivors { nodes, leaves })
    }
}

/// The nodes and leaves that a collection keeps.
struct Survivors {
    nodes: Marks,
    leaves: Marks,
}

impl Survivors {
    /// What `id` will be after the collection, if it survives.
    #[inline(always)]
    fn new_id(&self, id: Id) -> Option<Id> {
        if id & LEAF_BIT == 0 {
            return self.nodes.new_number(id);
        }
        let number = self.leaves.new_number(id & !LEAF_BIT)?;
        Some(number | LEAF_BIT)
    }

    /// A surviving node with the ids in it brought up to date. Its children always survive, but its
    /// result may not, and is then unknown again.
    #[inline(always)]
    fn renumbered(&self, node: &Node) -> Node {
        let children = node
            .children
            .map(|child| self.new_id(child).unwrap_or(EMPTY));
        let known_result = node.known_result().and_then(|known| self.new_id(known));
        let result = known_result.unwrap_or(UNKNOWN);
        Node { children, result }
    }
}

/// Which items of one pool survive a collection, and what their new numbers are.
struct Marks {
    /// A bit for each item.
    words: Vec<u64>,
    /// For each word, how many bits are set in the words before it. Filled by [`Self::count`].
    marked_before: Vec<u32>,
}

impl Marks {
    fn new(items: usize) -> Result<Self, AllocError> {
        let word_count = items.div_ceil(64);
        let mut words = Vec::new();
        let mut marked_before = Vec::new();
        try_reserve(&mut words, word_count)?;
        try_reserve(&mut marked_before, word_count)?;
        words.resize(word_count, 0);
        // Item 0 stands for empty space, and always survives.
        words[0] = 1;
        Ok(Self {
            words,
            marked_before,
        })
    }

    #[inline(always)]
    fn mark(&mut self, number: u32) {
        self.words[number as usize / 64] |= 1 << (number % 64);
    }

    #[inline(always)]
    fn is_marked(&self, number: u32) -> bool {
        self.words[number as usize / 64] & (1 << (number % 64)) != 0
    }

    /// Prepares for [`Self::new_number`], once every survivor is marked.
    fn count(&mut self) {
        let mut total = 0;
        for word in &self.words {
            self.marked_before.push(total);
            total += word.count_ones();
        }
    }

    /// How many survivors precede an item, or `None` if it isn't one itself.
    #[inline(always)]
    fn new_number(&self, number: u32) -> Option<u32> {
        if !self.is_marked(number) {
            return None;
        }
        let word_index = number as usize / 64;
        let lower_bits = (1u64 << (number % 64)) - 1;
        let marked_in_word = (self.words[word_index] & lower_bits).count_ones();
        Some(self.marked_before[word_index] + marked_in_word)
    }
}

#[cfg(test)]
mod tests {
    use super::Marks;

    #[test]
    fn survivors_are_numbered_in_order_across_words() {
        let mut marks = Marks::new(200).unwrap();
        for number in [199, 3, 64, 63] {
            marks.mark(number);
        }
        marks.count();

        assert_eq!(marks.new_number(0), Some(0));
        assert_eq!(marks.new_number(3), Some(1));
        assert_eq!(marks.new_number(63), Some(2));
        assert_eq!(marks.new_number(64), Some(3));
        assert_eq!(marks.new_number(199), Some(4));
        assert_eq!(marks.new_number(65), None);
    }
}
