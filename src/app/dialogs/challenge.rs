//! Asks how a challenge came out.

use super::{Request, Unavailable};
use crate::app::Command;
use crate::app::features::{WordCommand, WordJudge};
use crate::app::screens::GameChange;
use crate::app::widgets::{Item, Picker};
use crate::core::game::{ChallengeResult, ChallengeRule, Game};
use crate::core::{Points, Ruling, TileSet, WordList, WordScore};
use crate::formats::printable::counted;

/// For the row at this index, or else the last play. It offers the game's own rule unless asked for the others.
pub(super) fn picker(
    game: &Game,
    index: Option<usize>,
    other_rules: bool,
    words: &WordJudge,
) -> Result<Picker, Unavailable> {
    let index = index
        .or(game.last_move())
        .filter(|&index| game.can_challenge(index))
        .ok_or(Unavailable::NothingToChallenge)?;
    let row = &game.rows()[index];
    let breakdown = row.breakdown();
    let played =
        breakdown.map_or("scored".to_owned(), |_| format!("played {} for", game.describe(row)));
    let mut intro =
        vec![format!("{} {played} {}.", game.name(row.turn.seat), counted(row.points(), "point"))];
    intro.extend(breakdown.map(|it| words.verdicts(it, &game.rules().tiles)));

    let formed = breakdown.map_or(&[][..], |it| it.words());
    let rules = ChallengeRule::ALL
        .into_iter()
        .filter(|&rule| (rule != game.house().challenge) == other_rules);
    let failures = rules.flat_map(|rule| failures(game, index, rule, formed.len().max(1)));
    if other_rules {
        return Ok(Picker::question("Challenge", intro, failures).stopping_the_clock());
    }
    let comes_off = Item::new(
        "It comes off the board",
        (-row.points()).to_string(),
        GameChange::Challenge(index, ChallengeResult::Withdrawn),
    );
    let others = Item::new(
        "It stands, under another rule…",
        "",
        Request::Challenge { row: Some(index), other_rules: true },
    );
    let is_valid = words.list().is_some_and(|list| {
        !formed.is_empty() && formed.iter().all(|it| list.judge(it) == Some(true))
    });
    let allowed = words.list().and_then(|list| allowing(formed, list, &game.rules().tiles));
    let items = [comes_off].into_iter().chain(allowed).chain(failures).chain([others]);
    let question = Picker::question("Challenge", intro, items).about(row.play.clone());
    Ok(question.selecting(is_valid.into()).stopping_the_clock())
}

/// Makes house words of those that the list lacks, if it lacks any. That costs nobody anything.
fn allowing(formed: &[WordScore], list: &WordList, tiles: &TileSet) -> Option<Item> {
    let missing = Vec::from_iter(
        formed.iter().filter(|word| list.lacks(word)).filter_map(WordScore::letters),
    );
    let names = Vec::from_iter(missing.iter().map(|word| tiles.faces(word))).join(" and ");
    let said = match missing.len() {
        0 => return None,
        1 => format!("{names} is a house word from now on."),
        _ => format!("{names} are house words from now on."),
    };
    let rulings =
        missing.into_iter().map(|word| WordCommand::Rule(word, Some(Ruling::Allowed)).into());
    Some(Item::new(
        "We allow it",
        "a house word",
        Command::Each(rulings.collect()).then(Command::say(said)),
    ))
}

/// The ways that a challenge to this many words can fail under one rule.
fn failures(game: &Game, index: usize, rule: ChallengeRule, words: usize) -> Vec<Item> {
    let stands = |outcome: &str, detail: &str, result| {
        Item::new(format!("It stands: {outcome}"), detail, GameChange::Challenge(index, result))
    };
    match rule.points_a_word() {
        None => {
            let loses = |seat| {
                stands(&format!("{} {}", game.name(seat), rule.name()), "", rule.paid_by(seat))
            };
            game.challengers(index).into_iter().map(loses).collect()
        }
        Some(0) => vec![stands(rule.name(), "", ChallengeResult::Bonus(0))],
        Some(each) => {
            let gains = |count| {
                let outcome = format!("{}, {}", rule.name(), counted(count, "word"));
                stands(
                    &outcome,
                    &format!("+{}", each * count),
                    ChallengeResult::Bonus(each * count),
                )
            };
            (1..=words as Points).map(gains).collect()
        }
    }
}
