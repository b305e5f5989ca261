//! Why one move is better than another, in a few words.

use super::{Action, Candidate, Position};
use crate::core::base::Points;
use crate::core::scoring::ScoredPlay;
use crate::core::tiles::{Rack, TileSet};

/// A second cause that is worth less than this is left unsaid.
const MIN_WORTH_NAMED: Points = 5;

impl Position {
    /// What `better` does that `worse` does not. It goes after the name of the better move.
    pub(crate) fn why_better(&self, better: &Candidate, worse: &Candidate) -> String {
        if better.action == Action::Pass && self.is_won_by_a_pass() {
            return "ends the game, and wins".to_owned();
        }
        let more_points = better.action.points() - worse.action.points();
        let is_for_the_score = 2.0 * more_points as f64 >= better.value - worse.value;
        let for_the_rack = (better.value - worse.value).round() as Points - more_points;
        let draws_instead = worse.action == Action::Pass && more_points > 0 && self.bag != Some(0);
        let keeps_poor_tiles = self.bag != Some(0) && better.value < better.action.points() as f64;
        let typed = |rack: &Rack| rack.to_typed(&self.rules.tiles);
        let (kept, shed) = (&better.leave, worse.leave.without(&better.leave));
        match self.why_better_at_the_end(better, worse, more_points) {
            _ if better.action.is_bingo() && !worse.action.is_bingo() => "is a bingo".to_owned(),
            Some(reason) => reason,
            None if better.value <= worse.value => why_likelier(better, worse).to_owned(),
            None if draws_instead && !is_for_the_score => {
                format!("keeps a rack worth about {for_the_rack} more, and scores {more_points}")
            }
            None if draws_instead && for_the_rack >= MIN_WORTH_NAMED => {
                format!("scores {more_points}, and keeps a rack worth about {for_the_rack} more")
            }
            None if is_for_the_score => format!("scores {more_points} more"),
            None if better.action == Action::Pass => "waits".to_owned(),
            // The name of an exchange already lists its tiles.
            None if better.action.play().is_none() && shed.len() == better.action.spent().len() => {
                "makes room for better tiles".to_owned()
            }
            None if (keeps_poor_tiles || worse.leave.holds(kept)) && !shed.is_empty() => {
                format!("sheds {}", typed(&shed))
            }
            None if self.bag == Some(0) && kept.has_the_tiles_of(&worse.leave) => {
                "leaves a better board".to_owned()
            }
            // With nothing left to draw, what is kept is no merit unless the sequel shows its use.
            None if self.bag == Some(0) => "leads to a better ending".to_owned(),
            None => format!("keeps {}", typed(kept)),
        }
    }

    fn why_better_at_the_end(
        &self,
        better: &Candidate,
        worse: &Candidate,
        more_points: Points,
    ) -> Option<String> {
        if self.bag != Some(0) {
            return None;
        }
        let reply = worse.sequel.first().and_then(Action::play);
        let blocked = reply.filter(|reply| self.spoils(&better.action, reply));
        let reply_points = |move_: &Candidate| move_.sequel.first().map_or(0, Action::points);
        let saved = reply_points(worse) - reply_points(better);
        if better.leave.is_empty() && !worse.leave.is_empty() {
            Some("goes out".to_owned())
        } else if better.goes_out() && self.lets_the_other_out(worse) {
            Some("goes out first".to_owned())
        } else if let Some(reply) = blocked.filter(|_| saved > more_points.max(0)) {
            Some(format!("blocks {}", reply.breakdown.main_word(&self.rules.tiles)))
        } else if 2.0 * (more_points as f64) < better.value - worse.value {
            let next = better.sequel.get(1).and_then(Action::play)?;
            Some(format!("saves {} for later", next.breakdown.main_word(&self.rules.tiles)))
        } else {
            None
        }
    }

    /// A sequel may be cut short, so that it shows neither player going out.
    fn lets_the_other_out(&self, candidate: &Candidate) -> bool {
        let spent = tiles_spent(candidate.sequel.iter().step_by(2));
        self.duel.as_ref().is_ok_and(|duel| duel.unseen.len() == spent)
    }

    /// Whether a reply that the board allows now could no longer be made as it is after this move.
    fn spoils(&self, action: &Action, reply: &ScoredPlay) -> bool {
        let Some(play) = action.play() else { return false };
        let scored = |board| self.rules.score(board, &reply.dotted()).ok();
        let after = self.board.with(&play.laying);
        scored(&self.board).as_ref() == Some(reply) && scored(&after).as_ref() != Some(reply)
    }
}

/// For a move whose only merit is its chance of winning.
fn why_likelier(better: &Candidate, worse: &Candidate) -> &'static str {
    match better.draws.zip(worse.draws) {
        Some((better, worse)) if better.won <= worse.won => "seems a little safer",
        Some((better, worse)) if better.is_proved && worse.is_proved => "wins more often",
        Some(_) | None => "seems to win more often",
    }
}

impl Action {
    /// The move as the subject of a reason: `QUIZ`, `exchanging UVV` or `passing`.
    pub(crate) fn subject(&self, tiles: &TileSet) -> String {
        match self {
            Self::Play(_) => self.name(tiles),
            Self::Exchange(returned) => format!("exchanging {}", returned.to_typed(tiles)),
            Self::Pass => "passing".to_owned(),
        }
    }
}

impl Candidate {
    /// Whether the mover plays every tile in the sequel.
    fn goes_out(&self) -> bool {
        tiles_spent(self.sequel.iter().skip(1).step_by(2)) == self.leave.len()
    }
}

fn tiles_spent<'a>(moves: impl Iterator<Item = &'a Action>) -> usize {
    moves.map(|action| action.spent().len()).sum()
}
