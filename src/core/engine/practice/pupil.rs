//! Whose turns are practised.

use std::cmp::Reverse;

use super::PastGame;
use crate::core::game::{Game, Level, Origin, Player, Seat, is_same_name};

/// The names that one person plays under, since people have one at home and another online.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pupil(pub Vec<String>);

impl Pupil {
    pub(crate) const MAX_NAMES: usize = 10;

    /// The one to practise without asking: the remembered one if they are in these games, or else
    /// the only person who is.
    pub(crate) fn unasked(remembered: &Self, games: &[PastGame]) -> Option<Self> {
        match &people_in(games)[..] {
            all if all.iter().any(|(name, _)| remembered.has(name)) => Some(remembered.clone()),
            [] => Some(Self::default()),
            [(only, _)] if remembered.0.is_empty() => Some(Self(vec![only.clone()])),
            _ => None,
        }
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.0.iter().any(|own| is_same_name(own, name))
    }

    pub(super) fn seats(&self, game: &Game) -> Vec<Seat> {
        let is_own = |&seat: &Seat| is_unnamed(game, seat) || self.has(game.name(seat));
        people(game).filter(is_own).collect()
    }
}

/// Each person who made a move, and in how many games. The one with most games comes first.
pub(crate) fn people_in(games: &[PastGame]) -> Vec<(String, usize)> {
    let mut counts: Vec<(String, usize)> = Vec::new();
    for PastGame { game, .. } in games {
        for name in people(game).map(|it| game.name(it)) {
            match counts.iter_mut().find(|(known, _)| is_same_name(known, name)) {
                Some((_, count)) => *count += 1,
                None => counts.push((name.to_owned(), 1)),
            }
        }
    }
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts
}

/// Whoever plays here alone or against the program, and gives no name, is the user.
fn is_unnamed(game: &Game, seat: Seat) -> bool {
    match game.origin {
        Origin::Dealt(_) => game.name(seat) == Player::YOU,
        Origin::Table => game.players().len() == 1 && game.name(seat) == Player::SOLO,
        Origin::Record => false,
    }
}

/// The seats that made a move, and that no program has.
fn people(game: &Game) -> impl Iterator<Item = Seat> {
    let has_moved =
        |&seat: &Seat| game.rows().iter().any(|it| it.turn.seat == seat && it.turn.act.is_move());
    game.seats().filter(has_moved).filter(|&seat| match game.origin {
        Origin::Dealt(_) => game.is_person(seat),
        Origin::Record => !is_computer_name(game.name(seat)),
        Origin::Table => true,
    })
}

/// A record says who is a program only by the name: one of ours, or one like HastyBot.
fn is_computer_name(name: &str) -> bool {
    name == "Par"
        || name.ends_with("Bot")
        || name.ends_with("(computer)")
        || Level::named(name).is_some()
}
