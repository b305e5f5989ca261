//! GCG has lines for the tournament ending alone. The home ending and a resignation are written in
//! lines that other programs accept, with notes that turn them back when we read the record.

use super::event::{Action, Event};
use super::export::is_penalty;
use super::syntax::{Entry, Transcript};
use crate::core::game::{Act, EndingRule, Game, HouseRules, Players, Row, Seat, Turn};
use crate::core::{MAX_SCORE, Points};

const HALVED_NOTE: &str =
    "Home ending: each player's first penalty below takes off half of these points.";
const HALF_NOTE: &str = "This is for the home ending, and not for time.";
/// The number of a `#player` pragma follows.
const RESIGNED_NOTE: &str = "The game ends with the resignation of player ";

fn tie_note(rule: EndingRule) -> &'static str {
    match rule {
        EndingRule::Home => "Home ending: a tie goes to the higher total before the ending.",
        EndingRule::Tournament => "Tournament ending: a tie is a draw.",
    }
}

/// The game with its ending in the form that the record will have. The totals stay the same.
pub(super) fn as_written(game: &Game) -> Game {
    as_penalties(game).unwrap_or_else(|| with_rule_noted(game))
}

/// Between two players, the home ending is the tournament one less the leftovers' value for each.
/// This form is not used for more players. Only Quackle reads such a game, and since it skips
/// penalties it could show the wrong winner.
pub(super) fn as_penalties(game: &Game) -> Option<Game> {
    let ending = Vec::from_iter(game.rows().iter().filter(|row| row.turn.act.is_ending()));
    let [out, left] = ending[..] else { return None };
    let (Act::WentOut(gained), Act::LeftWith(lost)) = (&out.turn.act, &left.turn.act) else {
        return None;
    };
    let half = out.points();
    let is_plain = game.is_over()
        && game.house().ending == EndingRule::Home
        && game.players().len() == 2
        && out.turn.seat != left.turn.seat
        && gained.has_the_tiles_of(lost)
        && (0..=MAX_SCORE / 2).contains(&half)
        && left.points() == -half
        && !has_remarks(left);
    if !is_plain {
        return None;
    }

    let mut turns = Vec::from_iter(game.rows().iter().map(|row| row.turn.clone()));
    for seat in game.seats().filter(|_| half > 0) {
        // MAGPIE allows each player one penalty, so the half joins one that is there already.
        match game.rows().iter().position(|row| row.turn.seat == seat && is_penalty(row)) {
            Some(index) => {
                let points = game.rows()[index].points();
                let fits = (half - MAX_SCORE..=0).contains(&points);
                turns[index].recorded = Some(fits.then_some(points - half)?);
            }
            // Quackle may crash at a penalty with no rack, so it names the tiles that it is for.
            None => turns.push(Turn {
                rack: Some(lost.clone()),
                note: HALF_NOTE.to_owned(),
                ..Turn::new(seat, Act::Overtime(-half))
            }),
        }
    }
    let players = Players::new(game.players().to_vec()).ok()?;
    let house = HouseRules { ending: EndingRule::Tournament, ..game.house() };
    let mut written = Game::new(players, game.rules().clone(), house);
    written.heading = game.heading.clone();
    for mut turn in turns.into_iter().filter(|turn| turn.act != left.turn.act) {
        if turn.act == out.turn.act {
            (turn.recorded, turn.note) = (Some(2 * half), format!("{HALVED_NOTE}\n{}", turn.note));
        }
        written.restore(turn).ok()?;
    }
    Some(written)
}

fn has_remarks(Row { turn, .. }: &Row) -> bool {
    !(turn.note.is_empty() && turn.commentary.is_empty() && turn.pragmas.is_empty())
}

/// When nobody goes out, the two rules have the same lines and differ only over a tie. The
/// tournament rule needs no note, unless a rack that is worth less than nothing looks like a gain.
fn with_rule_noted(game: &Game) -> Game {
    let (mut noted, rule) = (game.clone(), game.house().ending);
    let counts_tiles = |row: &Row| row.turn.act.is_ending() && row.turn.act != Act::Resigned;
    let gains_by_rack = |row: &Row| matches!(row.turn.act, Act::LeftWith(_)) && row.points() > 0;
    if (rule == EndingRule::Home || game.rows().iter().any(gains_by_rack))
        && let Some(index) = game.rows().iter().position(counts_tiles)
    {
        let turn = &game.rows()[index].turn;
        noted.annotate(index, turn.rack.clone(), format!("{}\n{}", tie_note(rule), turn.note));
    }
    noted
}

/// The text that ends the record of a resigned game.
pub(super) fn resignation(game: &Game) -> Option<String> {
    let seat = game.resigner()?;
    let turn = &game.rows().iter().rfind(|row| row.turn.act == Act::Resigned)?.turn;
    Some(format!("{}\n{RESIGNED_NOTE}{}", turn.note, seat.0 + 1).trim_start().to_owned())
}

impl Transcript<'_> {
    /// Undoes `as_written` and `resignation`.
    pub(super) fn restore_ending(&mut self) {
        for entry in &mut self.entries {
            for rule in EndingRule::ALL {
                if let Action::WentOut(_) | Action::LeftWith(_) = entry.event.action
                    && let Some(rest) = after_line(&entry.note, tie_note(rule))
                {
                    (entry.note, self.ending_rule) = (rest, Some(rule));
                }
            }
        }
        if self.players.seats.iter().flatten().count() == 2 {
            self.restore_home_ending();
        }
        self.restore_resignation();
    }

    /// Changes nothing unless every line that the note promises is there.
    fn restore_home_ending(&mut self) -> Option<()> {
        let entries = &mut self.entries;
        let (out, tiles, note) = entries.iter().enumerate().find_map(|(index, entry)| {
            let Action::WentOut(tiles) = entry.event.action else { return None };
            Some((index, tiles, after_line(&entry.note, HALVED_NOTE)?))
        })?;
        let gain = entries[out].event.score?;
        let half = gain / 2;
        let first_penalty = |seat| {
            let is_own = |it: &Entry| it.seat == Seat(seat) && it.event.action == Action::Time;
            let index = out + entries[out..].iter().position(is_own)?;
            Some((index, entries[index].event.score.filter(|&points| points <= -half)?))
        };
        let mut penalties: Vec<(usize, Points)> =
            (0..2).filter(|_| half > 0).map(first_penalty).collect::<Option<_>>()?;

        // The later line goes first, so that removing it moves no other.
        penalties.sort_unstable();
        for (index, points) in penalties.into_iter().rev() {
            let seat = entries[index].seat;
            for entry in entries[out..index].iter_mut().filter(|entry| entry.seat == seat) {
                entry.event.total = entry.event.total.map(|total| total.saturating_sub(half));
            }
            entries[index].event.score = Some(points + half);
            if points == -half && entries[index].note == HALF_NOTE {
                entries.remove(index);
            }
        }
        (entries[out].event.score, entries[out].note) = (Some(gain - half), note);
        let other = Seat(usize::from(entries[out].seat == Seat(0)));
        let mut left = unwritten(entries[out].line, other, Action::LeftWith(tiles), -half);
        left.event.rack = Some(tiles);
        entries.insert(out + 1, left);
        Some(())
    }

    fn restore_resignation(&mut self) -> Option<()> {
        let players = self.players.seats.iter().flatten().count();
        let (line, text) = match self.entries.last_mut() {
            Some(entry) => (entry.line, &mut entry.note),
            None => (1, &mut self.heading.description),
        };
        let (before, number) = text.rsplit_once(RESIGNED_NOTE)?;
        let seat = number.parse::<usize>().ok()?.checked_sub(1).filter(|&it| it < players)?;
        text.truncate(before.trim_end().len());
        self.entries.push(unwritten(line, Seat(seat), Action::Resigned, 0));
        Some(())
    }
}

/// The rest of a note that starts with this line.
fn after_line(note: &str, line: &str) -> Option<String> {
    let (first, rest) = note.split_once('\n').unwrap_or((note, ""));
    (first == line).then(|| rest.to_owned())
}

/// An event that a note stands for.
fn unwritten(line: usize, seat: Seat, action: Action, score: Points) -> Entry {
    let event =
        Event { rack: None, action, score: Some(score), total: None, commentary: String::new() };
    Entry { line, seat, event, note: String::new(), pragmas: Vec::new() }
}
