//! Lists, strings, permutations and trees. Each takes the same number of draws
//! for every element, so that the shrinker can drop elements whole.

use crate::random::{Mode, Random};
use std::fmt::{Display, Write};

/// The values with spaces between them, and a line break.
pub fn line<T: Display>(values: impl IntoIterator<Item = T>) -> String {
    let mut line = String::new();
    for (index, value) in values.into_iter().enumerate() {
        if index > 0 {
            line.push(' ');
        }
        write!(line, "{value}").expect("a `Display` gave an error");
    }
    line + "\n"
}

impl Random {
    /// `len` values that `make` draws.
    pub fn list<T>(&mut self, len: usize, mut make: impl FnMut(&mut Random) -> T) -> Vec<T> {
        (0..len).map(|_| make(self)).collect()
    }

    /// `len` characters of `alphabet`. It shrinks towards the first of them.
    ///
    /// # Panics
    /// If a character is wanted and the alphabet is empty.
    pub fn string(&mut self, len: usize, alphabet: &str) -> String {
        let alphabet: Vec<char> = alphabet.chars().collect();
        (0..len).map(|_| self.pick(&alphabet)).collect()
    }

    /// The numbers 1 to `len` in any order. It shrinks towards their own.
    pub fn permutation(&mut self, len: usize) -> Vec<usize> {
        if self.mode == Mode::Top {
            return (1..=len).rev().collect();
        }
        let mut order = Vec::new();
        (0..len).for_each(|_| self.shuffle_in(&mut order));
        order
    }

    /// The edges of a tree on the vertices 1 to `len`, either way round. It
    /// shrinks towards the path 1, 2, 3 and so on.
    pub fn tree(&mut self, len: usize) -> Vec<(usize, usize)> {
        let mut names = vec![1];
        let mut edges = Vec::new();
        for child in 1..len {
            // A parent close by, which `range` favours, makes a deep tree.
            let parent = child - self.range(1..=child);
            edges.push(self.pick(&[(parent, child), (child, parent)]));
            self.shuffle_in(&mut names);
        }
        edges.into_iter().map(|(a, b)| (names[a], names[b])).collect()
    }

    /// One step of a Fisher-Yates shuffle: adds the next number anywhere.
    fn shuffle_in(&mut self, order: &mut Vec<usize>) {
        let last = order.len();
        order.push(last + 1);
        order.swap(last, last - self.index(last));
    }
}

#[cfg(test)]
mod tests {
    use crate::{line, Random};
    use std::collections::BTreeSet;

    #[test]
    fn the_least_draws_give_the_simplest_shapes() {
        let mut random = Random::replay(1, vec![0; 99]);
        assert_eq!(line(random.list(3, |r| r.range(-5..=5))), "0 0 0\n");
        assert_eq!(
            (random.string(2, "가b"), random.permutation(3)),
            ("가가".into(), vec![1, 2, 3])
        );
        assert_eq!((random.tree(3), random.tree(1)), (vec![(1, 2), (2, 3)], vec![]));
    }

    #[test]
    fn every_permutation_and_every_tree_comes_and_nothing_else() {
        let mut random = Random::new(1);
        let orders = BTreeSet::from_iter((0..2000).map(|_| random.permutation(4)));
        assert_eq!(orders.len(), 24);
        assert!(orders.iter().all(|order| BTreeSet::from_iter(order.clone()) == (1..=4).collect()));
        let sorted = |edges: Vec<(usize, usize)>| {
            BTreeSet::from_iter(edges.into_iter().map(|(a, b)| (a.min(b), a.max(b))))
        };
        let trees = BTreeSet::from_iter((0..2000).map(|_| sorted(random.tree(4))));
        // Cayley's formula. Three edges that touch four vertices have no cycle.
        assert_eq!(trees.len(), 16);
        assert!(trees.iter().all(|edges| edges.len() == 3
            && BTreeSet::from_iter(edges.iter().flat_map(|it| [it.0, it.1])) == (1..=4).collect()));
    }
}
