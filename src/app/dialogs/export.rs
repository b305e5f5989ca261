//! Says what a GCG record cannot carry before it is written. The first answer keeps the result.

use std::path::PathBuf;

use crate::app::features::write_record;
use crate::app::widgets::{Item, Picker};
use crate::core::game::Game;
use crate::formats::gcg::{self, Caveat, Pragmas};

pub(super) fn confirm(game: &Game, path: PathBuf) -> Picker {
    let write = |game: &Game, pragmas| write_record(gcg::write_with(game, pragmas), path.clone());
    let caveats = gcg::caveats(game);
    let mut intro = Vec::from_iter(caveats.iter().map(ToString::to_string));
    let mut answers =
        vec![Item::yes("Yes, write it as it was scored", write(game, Pragmas::AsText))];

    if caveats.iter().any(|it| [Caveat::HomeEnding, Caveat::HomeAsPenalties].contains(it))
        && let Some(other) = game.with_tournament_ending()
    {
        let (ended, would_end) = (game.scoreline(), other.scoreline());
        let mut comparison =
            format!("The game ended {ended}. The tournament ending would make it {would_end}.");
        let detail = if other.result().winners != game.result().winners {
            let (from, to) = (winner(game), winner(&other));
            comparison += &format!(" That changes the winner from {from} to {to}.");
            "changes the winner"
        } else if ended != would_end {
            "changes the totals"
        } else {
            ""
        };
        // A short terminal cuts the end of a long list of caveats, and must not cut this.
        intro.insert(0, comparison);
        answers.push(Item::new(
            "Use the tournament ending",
            detail,
            write(&other, Pragmas::AsText),
        ));
    }
    if gcg::write_with(game, Pragmas::Kept) != gcg::write(game) {
        answers.push(Item::new(
            "Keep its extra # lines as they are",
            "",
            write(game, Pragmas::Kept),
        ));
    }
    answers.push(Item::no("No, cancel"));
    Picker::question("Export as GCG?", intro, answers)
}

fn winner(game: &Game) -> String {
    match game.result().winners[..] {
        [seat] => game.name(seat).to_owned(),
        ref level => {
            let names = Vec::from_iter(level.iter().map(|&seat| game.name(seat)));
            format!("a draw between {}", names.join(" and "))
        }
    }
}
