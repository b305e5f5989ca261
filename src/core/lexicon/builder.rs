use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashTable};

use super::graph::{Node, WordGraph};
use crate::core::base::{Cancel, Cancelled};
use crate::core::board::SIDE;
use crate::core::tiles::{Letter, TileSet};

/// A language's words need fewer than this. Past it a list has little to share, and a table that
/// has outgrown the cache would cost more time than it saves memory.
const MAX_SHARED_RUNS: usize = 400_000;

pub(super) fn is_playable(word: &[Letter]) -> bool {
    (2..=SIDE).contains(&word.len())
}

/// A byte for each letter, first letter highest, so that numeric order is alphabetical.
pub(super) fn packed(word: &[Letter]) -> u128 {
    let mut bytes = [0; 16];
    for (byte, letter) in bytes.iter_mut().zip(word) {
        *byte = letter.index() as u8 + 1;
    }
    u128::from_be_bytes(bytes)
}

/// Collects words in any order, to make a [`WordGraph`] of them.
#[derive(Default)]
pub(crate) struct GraphBuilder {
    words: Vec<u128>,
}

impl GraphBuilder {
    /// Takes a word, unless it is too short to be played or too long for the board.
    pub(crate) fn add(&mut self, word: &[Letter]) -> bool {
        let playable = is_playable(word);
        if playable {
            self.words.push(packed(word));
        }
        playable
    }

    pub(crate) fn len(&self) -> usize {
        self.words.len()
    }

    pub(crate) fn build(self) -> WordGraph {
        let mut path = Path::default();
        self.sorted().into_iter().for_each(|word| path.add(word));
        path.into_graph()
    }

    /// Gives up once the graph holds more letters than this. Those that words share count once.
    pub(crate) fn build_within(self, max_letters: usize) -> Option<WordGraph> {
        let mut path = Path::default();
        for word in self.sorted() {
            path.add(word);
            if path.finished.nodes.len() > max_letters {
                return None;
            }
        }
        Some(path.into_graph()).filter(|graph| graph.nodes.len() <= max_letters)
    }

    fn sorted(mut self) -> Vec<u128> {
        self.words.sort_unstable();
        self.words.dedup();
        self.words
    }
}

/// The nodes along the latest word, which may still gain children, and the finished ones.
#[derive(Default)]
struct Path {
    open: [(Node, Vec<Node>); SIDE + 1],
    depth: usize,
    latest: u128,
    words: usize,
    finished: Finished,
}

impl Path {
    /// The word must sort after the latest. In that order, a branch is complete as soon as the
    /// next word leaves it (Daciuk's method).
    fn add(&mut self, word: u128) {
        self.close_to((self.latest ^ word).leading_zeros() as usize / 8);
        self.open(word);
        self.latest = word;
        self.words += 1;
    }

    fn into_graph(mut self) -> WordGraph {
        self.close_to(0);
        let root = self.close(0);
        let mut nodes = self.finished.nodes;
        nodes.shrink_to_fit();
        WordGraph { nodes, root, words: self.words, anagrams: Default::default() }
    }

    fn open(&mut self, word: u128) {
        for &byte in word.to_be_bytes()[self.depth..].iter().take_while(|&&byte| byte != 0) {
            self.open[self.depth].0.next |= 1 << (byte - 1);
            self.depth += 1;
        }
        self.open[self.depth].0.endings = 1;
    }

    fn close_to(&mut self, depth: usize) {
        while self.depth > depth {
            let child = self.close(self.depth);
            self.depth -= 1;
            let (parent, children) = &mut self.open[self.depth];
            parent.endings |= child.endings << 1;
            children.push(child);
        }
    }

    fn close(&mut self, depth: usize) -> Node {
        let (node, children) = &mut self.open[depth];
        let first_child = if children.is_empty() { 0 } else { self.finished.share(children) };
        children.clear();
        Node { first_child, ..std::mem::take(node) }
    }
}

/// Runs of children that will not change, each kept once.
#[derive(Default)]
struct Finished {
    nodes: Vec<Node>,
    /// Where each run starts, and its hash to spare rehashing it.
    runs: HashTable<(u32, u32)>,
    hasher: DefaultHashBuilder,
}

impl Finished {
    /// Where this run starts, after adding it if it is new.
    fn share(&mut self, children: &[Node]) -> u32 {
        let hash = self.hasher.hash_one(children) as u32;
        let widened = |hash: u32| u64::from(hash) << 32 | u64::from(hash);
        let same = |&(start, other): &(u32, u32)| {
            other == hash && self.nodes[start as usize..].starts_with(children)
        };
        if let Some(&(start, _)) = self.runs.find(widened(hash), same) {
            return start;
        }
        let start = self.nodes.len() as u32;
        self.nodes.extend_from_slice(children);
        if self.runs.len() < MAX_SHARED_RUNS {
            self.runs.insert_unique(widened(hash), (start, hash), |run| widened(run.1));
        }
        start
    }
}

impl WordGraph {
    /// The graph of those words that pass the test. They come in order, so nothing is sorted.
    pub(super) fn filtered(
        &self,
        keeps: impl Fn(&[Letter]) -> bool,
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        let mut path = Path::default();
        self.each_word(cancel, &mut |word| {
            if keeps(word) {
                path.add(packed(word));
            }
        })?;
        Ok(path.into_graph())
    }

    /// Words of the letters a to z, spelled in these tiles.
    pub(super) fn of_english(words: impl Iterator<Item = &'static str>, tiles: &TileSet) -> Self {
        // Where each of a to z is one tile, a table spares 200,000 words the general matching.
        let single =
            |c: char| tiles.spell(&c.to_string()).and_then(|letters| letters.first().copied());
        let table: Option<Vec<Letter>> = ('a'..='z').map(single).collect();
        let table = table.filter(|_| !tiles.has_long_tiles());
        let (mut builder, mut letters) = (GraphBuilder::default(), Vec::new());
        for word in words {
            letters.clear();
            match &table {
                Some(table) => letters.extend(
                    word.bytes().filter_map(|byte| table.get(usize::from(byte.wrapping_sub(b'a')))),
                ),
                None => letters.extend(tiles.spell(word).into_iter().flatten()),
            }
            builder.add(&letters);
        }
        builder.build()
    }
}
