//! The forms of a game: what each asks, and what its answers do.

use std::iter::repeat_n;

use super::form::Objection;
use super::{Dialog, Field, Form, PageKind, Value};
use crate::app::{Action, App, sentence};
use crate::core::game::{Act, ChallengeRule, EndingRule, Game, HouseRules, Players, Seat, Turn};
use crate::core::{Layout, Points, RACK_SIZE, Rack, Rules};

use crate::formats::printable::counted;

const DEFAULT_PLAYERS: &str = "Player 1, Player 2";
const MOST_POINTS: Points = 1_000_000;

#[derive(Debug)]
pub(super) enum Purpose {
    /// With the names that an empty field stands for, and the boards on offer.
    NewGame(String, Vec<Layout>),
    /// A line of points, perhaps in place of the row at this index.
    Points(PointsKind, Option<usize>),
    Ending,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PointsKind {
    Overtime,
    Adjustment,
    ChallengeBonus,
}

impl App {
    pub(in crate::app) fn ask_new_game(&mut self) {
        let rules = self.rules();
        let others = Layout::built_in().iter().filter(|&layout| *layout != rules.layout).cloned();
        let layouts: Vec<Layout> = [rules.layout.clone()].into_iter().chain(others).collect();
        let house = self.game().map(Game::house).unwrap_or_default();
        let rematch = |game: &Game| {
            game.seats().map(|seat| game.name(seat).replace(',', "")).collect::<Vec<_>>().join(", ")
        };
        let names = self
            .game()
            .filter(|game| game.players().len() > 1)
            .map_or(DEFAULT_PLAYERS.to_owned(), rematch);
        let mut fields = vec![
            Field::text("Players", "", &names),
            ending_field(house.ending),
            Field::choice(
                "Failed challenge",
                ChallengeRule::ALL.map(ChallengeRule::name),
                house.challenge as usize,
            ),
            Field::choice(
                "Word marks",
                ["shown", "hidden, for challenges"],
                self.judge.marks_hidden.into(),
            ),
            Field::choice("Board", layouts.iter().map(Layout::title), 0),
        ];
        if self.game().is_some() {
            fields.push(Field {
                label: "Back to free scoring".to_owned(),
                value: Value::Button(Action::FreeScoring),
            });
        }
        let intro = format!(
            "One to four names with commas between, in playing order. {} tiles, scored by {}.{}",
            rules.tiles.name(),
            rules.algorithm.name(),
            if rules.layout.is_edited() { " The board has been edited: see below." } else { "" }
        );
        self.ask(Form::new("New game", intro, fields, Purpose::NewGame(names, layouts)));
    }

    pub(in crate::app) fn ask_overtime(&mut self) {
        self.ask_points(PointsKind::Overtime, None, "", "");
    }

    pub(in crate::app) fn ask_adjustment(&mut self) {
        self.ask_points(PointsKind::Adjustment, None, "", "");
    }

    pub(in crate::app) fn ask_points_again(&mut self, index: usize, turn: &Turn) {
        let (kind, points, reason) = match &turn.act {
            Act::Overtime(points) => (PointsKind::Overtime, -points, ""),
            Act::ChallengeBonus(points) => (PointsKind::ChallengeBonus, *points, ""),
            Act::Adjustment { points, reason } => {
                (PointsKind::Adjustment, *points, reason.as_str())
            }
            _ => return,
        };
        self.ask_points(kind, Some(index), &points.to_string(), reason);
    }

    fn ask_points(
        &mut self,
        kind: PointsKind,
        replacing: Option<usize>,
        points: &str,
        reason: &str,
    ) {
        let Some(game) = self.game() else { return };
        let about = replacing.map_or(game.rows().last(), |index| game.rows().get(index));
        let seat = about.map_or(game.to_move(), |row| row.turn.seat);
        let (title, intro, label) = match kind {
            PointsKind::Overtime => {
                ("Overtime", "The usual price is 10 points for each minute begun.", "Points lost")
            }
            PointsKind::Adjustment => {
                ("Adjust a score", "A negative number takes points away.", "Points")
            }
            PointsKind::ChallengeBonus => {
                ("Challenge bonus", "For the player whose word stood.", "Points")
            }
        };
        let names = game.seats().map(|seat| game.name(seat));
        let mut fields =
            vec![Field::choice("Player", names, seat.0), Field::text(label, points, "")];
        fields.extend((kind == PointsKind::Adjustment).then(|| Field::text("Reason", reason, "")));
        self.ask(Form::new(title, intro, fields, Purpose::Points(kind, replacing)));
    }

    pub(in crate::app) fn ask_ending(&mut self) {
        let Some(game) = self.game() else { return };
        let rack = |seat| likely_rack(game, seat).to_typed(&game.rules().tiles);
        let racks = game
            .seats()
            .map(|seat| Field::text(game.name(seat), &rack(seat), "tiles left, if any"));
        let fields = racks.chain([ending_field(game.house().ending)]).collect();
        let intro = "Type the tiles that each player has left, ? for a blank. Leave it empty for whoever went out.";
        self.ask(Form::new("End the game", intro, fields, Purpose::Ending));
    }

    pub(super) fn submit(&mut self, form: &Form) -> Result<(), Objection> {
        match form.purpose {
            Purpose::NewGame(ref names, ref layouts) => self.submit_new_game(form, names, layouts),
            Purpose::Points(kind, replacing) => self.submit_points(form, kind, replacing),
            Purpose::Ending => self.submit_ending(form),
        }
    }

    fn submit_new_game(
        &mut self,
        form: &Form,
        default_names: &str,
        layouts: &[Layout],
    ) -> Result<(), Objection> {
        let names = if form.text(0).is_empty() { default_names } else { form.text(0) };
        let players = Players::typed(names).map_err(|error| (0, sentence(error)))?;
        let house = HouseRules {
            ending: EndingRule::ALL[form.chosen(1)],
            challenge: ChallengeRule::ALL[form.chosen(2)],
        };
        let rules = Rules { layout: layouts[form.chosen(4)].clone(), ..self.rules() };
        let game = Game::new(players, rules, house);
        self.say(format!("A new game for {}.", counted(game.players().len(), "player")));
        self.lay_table(game.into());
        self.hide_marks(form.chosen(3) == 1);
        Ok(())
    }

    fn submit_points(
        &mut self,
        form: &Form,
        kind: PointsKind,
        replacing: Option<usize>,
    ) -> Result<(), Objection> {
        let points = form
            .text(1)
            .parse()
            .ok()
            .filter(|points| (-MOST_POINTS..=MOST_POINTS).contains(points));
        let points: Points =
            points.ok_or((1, "Give the points as a whole number, up to a million.".to_owned()))?;
        let act = match kind {
            PointsKind::Overtime => Act::Overtime(-points.abs()),
            PointsKind::ChallengeBonus => Act::ChallengeBonus(points.abs()),
            PointsKind::Adjustment => Act::Adjustment { points, reason: form.text(2).to_owned() },
        };
        self.write_turn(Seat(form.chosen(0)), act, replacing);
        Ok(())
    }

    fn submit_ending(&mut self, form: &Form) -> Result<(), Objection> {
        let Some(game) = self.game() else { return Ok(()) };
        let rack = |Seat(seat)| {
            Rack::typed(form.text(seat), &game.rules().tiles)
                .map_err(|error| (seat, sentence(error)))
        };
        let racks = game.seats().map(rack).collect::<Result<Vec<_>, _>>()?;
        let first_empty = racks.iter().position(Rack::is_empty).unwrap_or(0);
        let ended = game.ended(&racks, EndingRule::ALL[form.chosen(racks.len())]);
        self.change_game("the ending", ended.map_err(|error| (first_empty, sentence(error)))?);
        self.show(PageKind::Result);
        Ok(())
    }

    fn ask(&mut self, form: Form) {
        self.dialog = Some(Dialog::Form(form));
    }
}

fn ending_field(rule: EndingRule) -> Field {
    Field::choice("Ending", EndingRule::ALL.map(EndingRule::name), rule as usize)
}

/// What an earlier ending said; or, between two players, the last unseen tiles for the one who
/// did not play last.
fn likely_rack(game: &Game, seat: Seat) -> Rack {
    let is_pair = game.players().len() == 2;
    let said = game.rows().iter().rev().find_map(|row| match &row.turn.act {
        Act::LeftWith(rack) if row.turn.seat == seat => Some(rack.clone()),
        Act::WentOut(rack) if row.turn.seat != seat && is_pair => Some(rack.clone()),
        _ => None,
    });
    let unseen: Rack = game
        .unseen(game.board())
        .into_iter()
        .flatten()
        .flat_map(|(tile, count)| repeat_n(tile, count))
        .collect();
    let last_play = game
        .rows()
        .iter()
        .rfind(|row| row.turn.act.is_move())
        .filter(|row| row.standing_play().is_some());
    let other_went_out = is_pair
        && last_play.is_some_and(|last| last.turn.seat != seat)
        && unseen.len() <= RACK_SIZE;
    said.or(other_went_out.then_some(unseen)).unwrap_or_default()
}
