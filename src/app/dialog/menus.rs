//! What each picker lists.

use std::time::Duration;

use super::picker::{Choice, Item};
use super::{Dialog, PathPurpose, Picker};
use crate::app::{Action, App, BINDINGS, ShelvedGame};
use crate::core::game::{ChallengeRule, Game, Row, Verdict};
use crate::core::{Layout, Points, TileSet, WordList};
use crate::formats::printable::counted;

impl App {
    pub(in crate::app) fn open_menu(&mut self) {
        let items = BINDINGS.iter().filter_map(|binding| {
            let action = binding.in_menu?;
            let choice =
                if binding.is_available(self) { Choice::Action(action) } else { Choice::NeedsGame };
            Some(Item::new(binding.title, binding.label, choice))
        });
        self.pick(Picker::list("Menu", items.collect()));
    }

    pub(in crate::app) fn choose_tiles(&mut self) {
        let item = |set: &TileSet| {
            Item::new(set.name(), set.aliases().join(" "), Choice::Tiles(set.clone()))
        };
        let items =
            TileSet::built_in().iter().map(item).chain([from_file(PathPurpose::Tiles)]).collect();
        let selected = TileSet::built_in()
            .iter()
            .position(|set| *set == self.table.rules().tiles)
            .unwrap_or(0);
        self.pick(Picker { selected, ..Picker::list("Tiles", items) });
    }

    pub(in crate::app) fn choose_layout(&mut self) {
        let item = |it: &Layout| {
            Item::new(
                &it.name,
                format!("bingo {}", it.bingo_bonus()),
                Choice::Layout(Box::new(it.clone())),
            )
        };
        self.pick(Picker::list(
            "Board layout",
            Layout::built_in().iter().map(item).chain([from_file(PathPurpose::Layout)]).collect(),
        ));
    }

    pub(in crate::app) fn choose_game(&mut self, mut games: Vec<ShelvedGame>) {
        games.retain(|shelved| Some(&shelved.id) != self.saves.id());
        let item = |ShelvedGame { id, game, age }| {
            let state = if game.is_over() {
                "ended".to_owned()
            } else {
                counted(game.rows().len(), "turn")
            };
            Item::new(game.scoreline(), format!("{state}, {}", ago(age)), Choice::Reopen(id))
        };
        if games.is_empty() {
            self.say("There are no other games yet.");
        } else if self.dialog.is_none() {
            self.pick(Picker::list("Recent games", games.into_iter().map(item).collect()));
        }
    }

    pub(in crate::app) fn ask_verdict(&mut self) {
        let challenged = self.game().and_then(|game| {
            game.challengeable().and_then(|row| Some((game, row, row.play.as_ref()?)))
        });
        let Some((game, row, play)) = challenged else {
            return self
                .say("Only the last play can be challenged, once, and before anyone moves again.");
        };
        let intro = vec![
            format!(
                "{} played {} for {}.",
                game.name(row.turn.seat),
                game.describe(row),
                counted(row.points(), "point")
            ),
            self.verdicts(&play.breakdown),
        ];
        let mut rules = ChallengeRule::ALL;
        rules.sort_by_key(|&rule| rule != game.house().challenge);
        let withdrawal = Item::new(
            "It comes off the board",
            (-row.points()).to_string(),
            Choice::Verdict(Verdict::Withdrawn),
        );
        let failures = rules
            .into_iter()
            .flat_map(|rule| failed_challenges(game, row, rule, play.breakdown.words().len()));
        let is_good = |list: &WordList| {
            play.breakdown.words().iter().all(|word| list.judge(word) == Some(true))
        };
        let selected = self.judge.list.as_deref().is_some_and(is_good).into();
        let items = [withdrawal].into_iter().chain(failures).collect();
        self.pick(Picker { selected, ..Picker::question("Challenge", intro, items) });
    }

    pub(super) fn pick(&mut self, picker: Picker) {
        self.dialog = Some(Dialog::Picker(picker));
    }
}

/// The ways that a challenge to this play can fail under one rule.
fn failed_challenges(game: &Game, row: &Row, rule: ChallengeRule, words: usize) -> Vec<Item> {
    let stands = |outcome: String, detail: String, verdict| {
        Item::new(format!("It stands: {outcome}"), detail, Choice::Verdict(verdict))
    };
    let players = game.players().len();
    match rule.points_a_word() {
        None => {
            let challengers = game.seats().cycle().skip(row.turn.seat.0 + 1).take(players - 1);
            challengers
                .map(|seat| {
                    stands(
                        format!("{} loses a turn", game.name(seat)),
                        String::new(),
                        Verdict::TurnLostBy(seat),
                    )
                })
                .collect()
        }
        Some(0) => vec![stands(rule.name().to_owned(), String::new(), Verdict::Bonus(0))],
        Some(each) => (1..=words as Points)
            .map(|count| {
                stands(
                    format!("{}, {}", rule.name(), counted(count, "word")),
                    format!("+{}", each * count),
                    Verdict::Bonus(each * count),
                )
            })
            .collect(),
    }
}

fn from_file(purpose: PathPurpose) -> Item {
    Item::new("From a file…", "", Choice::Action(Action::AskPath(purpose)))
}

fn ago(age: Duration) -> String {
    match age.as_secs() / 60 {
        0 => "just now".to_owned(),
        minutes @ ..60 => format!("{minutes} min ago"),
        minutes @ ..1440 => format!("{} ago", counted(minutes / 60, "hour")),
        minutes => format!("{} ago", counted(minutes / 1440, "day")),
    }
}
