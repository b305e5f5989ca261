use super::Speller;
use super::hand::Hand;
use crate::core::base::{Cancel, Cancelled};
use crate::core::lexicon::{Node, letters_in};
use crate::core::tiles::{Letter, RACK_SIZE};

/// The beginning of some word, spelled from the rack alone.
#[derive(Clone, Copy)]
pub(super) struct Prefix {
    pub node: Node,
    pub hand: Hand,
    pub letters: [Letter; RACK_SIZE],
}

/// Every prefix that the rack can spell, by length. They are the same in front of every anchor,
/// so they are listed once for the whole board, and only when a length is first needed.
pub(super) struct Prefixes {
    by_length: Vec<Vec<Prefix>>,
}

impl Prefixes {
    pub(super) fn new(Speller { graph, hands, .. }: &Speller) -> Self {
        let empty = Prefix { node: graph.root(), hand: hands.full, letters: Default::default() };
        Self { by_length: vec![vec![empty]] }
    }

    pub(super) fn of_length(
        &mut self,
        length: usize,
        Speller { graph, hands, .. }: &Speller,
        cancel: &Cancel,
    ) -> Result<&[Prefix], Cancelled> {
        while self.by_length.len() <= length {
            let last = self.by_length.len() - 1;
            let mut longer = Vec::with_capacity(2 * self.by_length[last].len());
            for prefix in &self.by_length[last] {
                cancel.check()?;
                for letter in letters_in(prefix.node.next & hands.playable.by(prefix.hand)) {
                    let mut letters = prefix.letters;
                    letters[last] = letter;
                    let (node, hand) =
                        (graph.child(prefix.node, letter), hands.after(prefix.hand, letter));
                    longer.push(Prefix { node, hand, letters });
                }
            }
            self.by_length.push(longer);
        }
        Ok(&self.by_length[length])
    }
}
