use std::sync::OnceLock;

use super::{AnagramFilter, get_or_build};
use crate::core::base::{Cancel, Cancelled};
use crate::core::tiles::Letter;

/// A word list as an acyclic automaton: words share both their beginnings and their ends. It reads
/// only forwards, since one that also reads backwards would be too slow to build at each launch.
#[derive(Clone, Debug)]
pub(crate) struct WordGraph {
    pub(super) nodes: Vec<Node>,
    pub(super) root: Node,
    pub(super) words: usize,
    /// Only trials need this, so it is made when it is first wanted.
    pub(super) anagrams: OnceLock<AnagramFilter>,
}

impl PartialEq for WordGraph {
    fn eq(&self, other: &Self) -> bool {
        self.root == other.root && self.nodes == other.nodes
    }
}

impl Eq for WordGraph {}

/// The words that begin with some letters. A node holds all that a search needs to rule it out,
/// so only the branches that are taken cost a memory access.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(in crate::core) struct Node {
    /// The letters that can come next.
    pub next: u64,
    /// Where the children are, one after another in the order of their letters.
    pub(super) first_child: u32,
    /// Bit n is set if a word ends n letters on.
    pub endings: u16,
}

impl Node {
    pub(in crate::core) fn is_word(self) -> bool {
        self.endings & 1 != 0
    }
}

impl WordGraph {
    pub(crate) fn len(&self) -> usize {
        self.words
    }

    pub(crate) fn contains(&self, word: &[Letter]) -> bool {
        self.walk(self.root, word.iter().copied()).is_some_and(Node::is_word)
    }

    pub(in crate::core) fn anagrams(&self, cancel: &Cancel) -> Result<&AnagramFilter, Cancelled> {
        get_or_build(&self.anagrams, || AnagramFilter::of(self, cancel))
    }

    /// Adds or removes one word of a playable length.
    pub(super) fn set(&mut self, word: &[Letter], is_word: bool) {
        if self.contains(word) != is_word {
            self.root = self.changed(self.root, word, is_word);
            self.words = if is_word { self.words + 1 } else { self.words - 1 };
            self.anagrams.take();
        }
    }

    /// Other words may share the nodes along this one, so those are copied and not changed.
    fn changed(&mut self, node: Node, rest: &[Letter], is_word: bool) -> Node {
        let Some((&first, rest)) = rest.split_first() else {
            return Node { endings: node.endings & !1 | u16::from(is_word), ..node };
        };
        let changed = self.changed(self.walk(node, [first]).unwrap_or_default(), rest, is_word);
        let mut copy =
            Node { next: 0, first_child: self.nodes.len() as u32, endings: node.endings & 1 };
        for letter in letters_in(node.next | first.bit()) {
            let child = if letter == first { changed } else { self.child(node, letter) };
            if child.endings != 0 {
                copy.next |= letter.bit();
                copy.endings |= child.endings << 1;
                self.nodes.push(child);
            }
        }
        copy
    }

    /// Calls `visit` with every word, in the order of the letters.
    pub(super) fn each_word(
        &self,
        cancel: &Cancel,
        visit: &mut impl FnMut(&[Letter]),
    ) -> Result<(), Cancelled> {
        self.each_word_after(self.root, &mut Vec::new(), cancel, visit)
    }

    fn each_word_after(
        &self,
        node: Node,
        start: &mut Vec<Letter>,
        cancel: &Cancel,
        visit: &mut impl FnMut(&[Letter]),
    ) -> Result<(), Cancelled> {
        if node.is_word() {
            cancel.check()?;
            visit(start);
        }
        for letter in letters_in(node.next) {
            start.push(letter);
            self.each_word_after(self.child(node, letter), start, cancel, visit)?;
            start.pop();
        }
        Ok(())
    }

    pub(in crate::core) fn root(&self) -> Node {
        self.root
    }

    pub(in crate::core) fn walk(
        &self,
        from: Node,
        letters: impl IntoIterator<Item = Letter>,
    ) -> Option<Node> {
        let step = |node: Node, letter: Letter| {
            (node.next & letter.bit() != 0).then(|| self.child(node, letter))
        };
        letters.into_iter().try_fold(from, step)
    }

    /// The letter must be one of `node.next`.
    pub(in crate::core) fn child(&self, node: Node, letter: Letter) -> Node {
        let earlier = (node.next & (letter.bit() - 1)).count_ones();
        self.nodes[(node.first_child + earlier) as usize]
    }
}

pub(in crate::core) fn letters_in(mut set: u64) -> impl Iterator<Item = Letter> {
    std::iter::from_fn(move || {
        let letter = (set != 0).then(|| Letter::at(set.trailing_zeros() as usize));
        set &= set.wrapping_sub(1);
        letter
    })
}
