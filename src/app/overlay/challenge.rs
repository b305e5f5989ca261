//! Asks how a challenge to the last play came out.

use super::Unavailable;
use crate::app::activity::GameChange;
use crate::app::features::WordJudge;
use crate::app::widgets::{Item, Picker};
use crate::core::Points;
use crate::core::game::{ChallengeRule, Game, Seat, Verdict};
use crate::formats::printable::counted;

pub(super) fn picker(game: &Game, words: &WordJudge) -> Result<Picker, Unavailable> {
    let challenged =
        game.challengeable().and_then(|row| Some((row, &row.play.as_ref()?.breakdown)));
    let (row, breakdown) = challenged.ok_or(Unavailable::NothingToChallenge)?;
    let (player, points) = (row.turn.seat, counted(row.points(), "point"));
    let intro = vec![
        format!("{} played {} for {points}.", game.name(player), game.describe(row)),
        words.verdicts(breakdown, &game.rules().tiles),
    ];
    let mut rules = ChallengeRule::ALL;
    rules.sort_by_key(|&rule| rule != game.house().challenge);
    let comes_off = GameChange::Challenge(Verdict::Withdrawn);
    let items = [Item::new("It comes off the board", (-row.points()).to_string(), comes_off)];
    let failures =
        rules.into_iter().flat_map(|rule| failures(game, player, rule, breakdown.words().len()));
    let is_valid = words
        .list()
        .is_some_and(|list| breakdown.words().iter().all(|it| list.judge(it) == Some(true)));
    Ok(Picker::question("Challenge", intro, items.into_iter().chain(failures))
        .selecting(is_valid.into()))
}

/// The ways that a challenge to this player's words can fail under one rule.
fn failures(game: &Game, player: Seat, rule: ChallengeRule, words: usize) -> Vec<Item> {
    let stands = |outcome: &str, detail: &str, verdict| {
        Item::new(format!("It stands: {outcome}"), detail, GameChange::Challenge(verdict))
    };
    match rule.points_a_word() {
        None => {
            let others = game.seats().cycle().skip(player.0 + 1).take(game.players().len() - 1);
            let loses = |seat| {
                stands(&format!("{} loses a turn", game.name(seat)), "", Verdict::TurnLostBy(seat))
            };
            others.map(loses).collect()
        }
        Some(0) => vec![stands(rule.name(), "", Verdict::Bonus(0))],
        Some(each) => {
            let gains = |count| {
                let outcome = format!("{}, {}", rule.name(), counted(count, "word"));
                stands(&outcome, &format!("+{}", each * count), Verdict::Bonus(each * count))
            };
            (1..=words as Points).map(gains).collect()
        }
    }
}
