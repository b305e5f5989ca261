//! A reviewed turn as `--json` gives it.

use serde::Serialize;
use serde_json::Number;

use crate::cli::judging::{self, Basis, Worth};
use crate::core::Points;
use crate::core::TileSet;
use crate::core::analysis::{Candidate, Ranking};
use crate::core::game::Move;
use crate::core::notation::write_rack;
use crate::core::review::{Judgement, Review, TurnReview};
use crate::formats::gcg::Record;

#[derive(Serialize)]
pub(super) struct Turn<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
    line: usize,
    player: &'a str,
    rack: Option<String>,
    kind: &'static str,
    at: Option<String>,
    word: Option<String>,
    withdrawn: bool,
    score: Points,
    #[serde(flatten)]
    worth: Worth,
    top_score: Option<Points>,
    best: Option<Best>,
    missed: Option<Points>,
    lost: Option<Number>,
    #[serde(rename = "verdict")]
    judgement: &'static str,
    #[serde(flatten)]
    basis: Option<Basis>,
    #[serde(skip_serializing_if = "Option::is_none")]
    missing_lexicon: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    doubtful_best: Option<Best>,
}

#[derive(Serialize)]
struct Best {
    at: Option<String>,
    word: String,
    score: Points,
    leave: String,
    #[serde(flatten)]
    worth: Worth,
}

impl<'a> Turn<'a> {
    pub(super) fn new(
        Record { game, lines, .. }: &'a Record,
        review: &Review,
        turn: &TurnReview,
        ranking: Ranking,
        file: Option<&'a str>,
    ) -> Self {
        let (row, tiles) = (&game.rows()[turn.index], &game.rules().tiles);
        let ranking = turn.surest(ranking);
        let player = &game.players()[row.turn.seat.0];
        let (judgement, missed) = match turn.judgement(ranking) {
            Judgement::UnknownRack => ("unknown_rack", None),
            Judgement::PartialRack => ("partial_rack", None),
            Judgement::Unsure => ("unsure", None),
            Judgement::Best => ("best", Some(0)),
            Judgement::Good => ("good", Some(0)),
            Judgement::Sacrifice => ("sacrifice", Some(0)),
            Judgement::Missed(points) => ("missed", Some(points)),
            Judgement::MissedChance(_) | Judgement::MissedWin => ("missed", None),
        };
        Self {
            file,
            line: lines[turn.index],
            player: player.nick.as_deref().unwrap_or(&player.name),
            rack: row.turn.rack.as_ref().map(|rack| write_rack(rack, tiles)),
            kind: match row.turn.act.as_move() {
                Some(Move::Pass) => "pass",
                Some(Move::Exchange(_)) => "exchange",
                Some(Move::Points(_) | Move::Written(_)) => "points",
                Some(Move::Play(_)) | None => "play",
            },
            at: row.play.as_ref().map(|play| play.at.to_string()),
            word: row.play.as_ref().map(|play| play.breakdown.main_word(tiles)),
            withdrawn: row.withdrawn,
            score: row.points(),
            worth: turn.made(ranking).map(|made| Worth::of(made, ranking)).unwrap_or_default(),
            top_score: turn.analyses().map(|options| options.top_score()),
            best: turn.best(ranking).map(|best| Best::new(best, ranking, tiles)),
            missed,
            lost: turn.lost().filter(|_| turn.is_judged(ranking)).and_then(judging::number),
            judgement,
            basis: turn
                .analysis(ranking)
                .map(|it| Basis::of(it, ranking, review.missing.is_some())),
            missing_lexicon: review.missing.as_ref().map(ToString::to_string),
            doubtful_best: turn.doubtful(ranking).map(|(it, _)| Best::new(it, ranking, tiles)),
        }
    }
}

impl Best {
    fn new(best: &Candidate, ranking: Ranking, tiles: &TileSet) -> Self {
        Self {
            at: best.action.play().map(|play| play.at.to_string()),
            word: match best.action.play() {
                Some(play) => play.breakdown.main_word(tiles),
                None => judging::without_a_play(&best.action, tiles),
            },
            score: best.action.points(),
            leave: write_rack(&best.leave, tiles),
            worth: Worth::of(best, ranking),
        }
    }
}
