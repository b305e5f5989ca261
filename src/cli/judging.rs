//! What `best` and `review` share: the choice of a measure, and how its figures are given.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use indicatif::{ProgressBar, ProgressStyle};
use serde::{Serialize, Serializer};
use serde_json::{Number, json};

use crate::core::TileSet;
use crate::core::analysis::{Action, Analysis, Candidate, Draws, Measure, Ranking};
use crate::core::notation::write_rack;

const STEPS_OF_A_BAR: f64 = 1000.0;

#[derive(Clone, Copy, Debug, clap::Args)]
pub(super) struct JudgingArgs {
    #[arg(long, value_name = "MEASURE", value_parser = ranking(), help = help_of_by("score"))]
    pub by: Option<Ranking>,
    /// --by wins tries each move with random tiles. The same number gives the same answer
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
}

/// The keys that a move gains when it is judged by more than its score.
#[derive(Default, Serialize)]
pub(super) struct Worth {
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    win_chance: Option<f64>,
    #[serde(rename = "endings", skip_serializing_if = "Option::is_none", serialize_with = "draws")]
    draws: Option<Draws>,
    #[serde(skip)]
    percent: Option<f64>,
}

/// The keys that say what an answer goes by.
#[derive(Serialize)]
pub(super) struct Basis {
    #[serde(skip_serializing_if = "Option::is_none")]
    exact: Option<bool>,
    measure: &'static str,
}

/// Shows on a terminal's standard error, and goes when it is dropped.
pub(super) struct Bar(ProgressBar);

/// Each command has its own default.
pub(super) fn help_of_by(default: &str) -> String {
    format!(
        "What makes a move the best: its score; its value, which adds the worth of the tiles kept; \
         or its chance of winning [default: {default}]"
    )
}

fn ranking() -> impl TypedValueParser<Value = Ranking> {
    let named = |name: String| Ranking::ALL.into_iter().find(|it| it.name() == name);
    PossibleValuesParser::new(Ranking::ALL.map(Ranking::name))
        .map(move |name| named(name).unwrap_or_default())
}

impl Worth {
    pub(super) fn of(candidate: &Candidate, ranking: Ranking) -> Self {
        let chance = candidate.chance.filter(|_| ranking == Ranking::Wins);
        Self {
            value: number(candidate.value).filter(|_| ranking != Ranking::Score),
            win_chance: chance.map(|chance| (chance * 1e4).round() / 1e4),
            draws: candidate.draws,
            percent: chance.and(candidate.percent()),
        }
    }

    pub(super) fn columns(&self) -> impl Iterator<Item = String> {
        let percent = self.percent.map(|percent| format!("{percent}%"));
        self.value
            .iter()
            .map(Number::to_string)
            .chain(percent)
            .chain(self.draws.map(|it| it.to_string()))
    }
}

fn draws<S: Serializer>(draws: &Option<Draws>, serializer: S) -> Result<S::Ok, S::Error> {
    let keys = |it: Draws| json!({ "won": number(it.won), "of": it.of, "exact": it.is_proved });
    draws.map(keys).serialize(serializer)
}

impl Basis {
    /// Nothing is exact without the list that the game was played to.
    pub(super) fn of(analysis: &Analysis, ranking: Ranking, lacks_list: bool) -> Self {
        let measure = match analysis.measure {
            Measure::Score => "score",
            Measure::Value => "value",
            Measure::Ending => "ending",
            Measure::Wins => "wins",
        };
        let exact = (ranking != Ranking::Score).then(|| analysis.is_exact() && !lacks_list);
        Self { exact, measure }
    }
}

/// To one decimal place, which a whole number goes without.
pub(super) fn number(value: f64) -> Option<Number> {
    let tenths = (10.0 * value).round();
    if tenths % 10.0 == 0.0 {
        Some(Number::from(value.round() as i64))
    } else {
        Number::from_f64(tenths / 10.0)
    }
}

/// A move that lays no tile, as GCG writes it.
pub(super) fn without_a_play(action: &Action, tiles: &TileSet) -> String {
    format!("-{}", write_rack(&action.spent(), tiles))
}

impl Bar {
    pub(super) fn new() -> Self {
        let style = ProgressStyle::with_template("{wide_bar} {percent}%");
        let bar = ProgressBar::new(STEPS_OF_A_BAR as u64);
        Self(bar.with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar())))
    }

    pub(super) fn show(&self, share: f64) {
        self.0.set_position((share * STEPS_OF_A_BAR) as u64);
    }
}

impl Drop for Bar {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}
