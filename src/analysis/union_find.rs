//! Disjoint sets, for collecting things that are linked directly or through others.

/// A division of the items `0..count` into sets. Each set is a tree whose root is its lowest item.
pub struct UnionFind {
    parents: Vec<usize>,
}

impl UnionFind {
    /// Puts each item in a set of its own.
    pub fn new(count: usize) -> Self {
        Self {
            parents: (0..count).collect(),
        }
    }

    /// The item that stands for the set of `item`.
    pub fn root(&mut self, mut item: usize) -> usize {
        while self.parents[item] != item {
            // Skipping a level on the way keeps the trees shallow.
            let grandparent = self.parents[self.parents[item]];
            self.parents[item] = grandparent;
            item = grandparent;
        }
        item
    }

    /// Merges the sets of two items.
    pub fn join(&mut self, a: usize, b: usize) {
        let root_a = self.root(a);
        let root_b = self.root(b);
        self.parents[root_a.max(root_b)] = root_a.min(root_b);
    }

    /// Sorts `values` into the sets, where the first value stands for item 0, and so on. Values
    /// keep their order, and items beyond the last value are left out.
    pub fn into_sets<T>(mut self, values: impl IntoIterator<Item = T>) -> Vec<Vec<T>> {
        let mut sets: Vec<Vec<T>> = Vec::new();
        sets.resize_with(self.parents.len(), Vec::new);
        for (item, value) in values.into_iter().enumerate() {
            sets[self.root(item)].push(value);
        }
        sets.retain(|set| !set.is_empty());
        sets
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn items_are_linked_through_others() {
        let mut links = UnionFind::new(5);
        links.join(4, 2);
        links.join(0, 4);
        links.join(3, 1);
        let sets = links.into_sets("abcde".chars());
        assert_eq!(sets, [vec!['a', 'c', 'e'], vec!['b', 'd']]);
    }

    #[test]
    fn an_item_with_no_value_still_links_others() {
        let mut links = UnionFind::new(4);
        links.join(0, 3);
        links.join(2, 3);
        let sets = links.into_sets("abc".chars());
        assert_eq!(sets, [vec!['a', 'c'], vec!['b']]);
    }
}
