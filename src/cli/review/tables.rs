//! A reviewed game, and a season, as text.

use std::io;

use crate::cli::output::Output;
use crate::core::analysis::Ranking;
use crate::core::game::Game;
use crate::core::notation::write_rack;
use crate::core::review::{Review, Season};
use crate::formats::printable::{counted, printable};

pub(super) fn game(
    game: &Game,
    review: &Review,
    ranking: Ranking,
    out: &mut Output,
) -> io::Result<()> {
    let heading = ["Turn", "Player", "Rack", "Play", "Score", "Best play", "Score", "Keeps", ""];
    let (mut lines, tiles) = (vec![heading.map(String::from)], &game.rules().tiles);
    for turn in &review.turns {
        let (row, best) = (&game.rows()[turn.index], turn.best(ranking));
        let at = row.play.as_ref().map(|play| format!("{} ", play.at)).unwrap_or_default();
        let reason = turn.reason(ranking).map(|it| format!(": the best {it}")).unwrap_or_default();
        lines.push([
            game.turn_number(turn.index).to_string(),
            printable(game.name(row.turn.seat)).into_owned(),
            row.turn.rack.as_ref().map(|rack| write_rack(rack, tiles)).unwrap_or_default(),
            format!("{at}{}{}", game.describe(row), if row.withdrawn { " (off)" } else { "" }),
            turn.points.to_string(),
            best.map(|best| best.action.placed_name(tiles)).unwrap_or_default(),
            best.map(|best| best.action.points().to_string()).unwrap_or_default(),
            best.map(|best| write_rack(&best.leave, tiles)).unwrap_or_default(),
            format!("{}{reason}", turn.judgement(ranking)),
        ]);
    }
    out.table(&lines, &[0, 4, 6])?;
    out.line("")?;
    let is_by_score = ranking == Ranking::Score;
    for (seat, it) in review.summaries(game, ranking) {
        let (name, average, bingos) =
            (game.name(seat), it.average.unwrap_or(0.0), counted(it.bingos, "bingo"));
        let judged = match it.standing(is_by_score) {
            Some(standing) => format!(
                ", {} missed, {standing} {} over {} of {}",
                it.bingos_missed,
                if is_by_score { "of the top" } else { "of value lost per turn" },
                it.judged,
                counted(it.turns, "turn")
            ),
            None => "; no turn could be judged".to_owned(),
        };
        let total = game.total(seat);
        out.line(format_args!("{name}: {total}, average {average:.1}, {bingos}{judged}"))?;
    }
    if let Some(point) = review.turning_point(game, ranking) {
        let named = point.describe(game.name(point.seat));
        out.line(format_args!("The turning point was {named}."))?;
    }
    out.line(format_args!(
        "Best plays are from the {} list; the game may have used another.",
        review.list
    ))
}

pub(super) fn season(season: &Season, out: &mut Output) -> io::Result<()> {
    let heading = ["Player", "Games", "Average", "Bingos", "Missed", "Lost per turn"];
    let figure = |figure: Option<f64>| figure.map_or("–".to_owned(), |it| format!("{it:.1}"));
    if season.copies > 0 {
        out.line(format_args!(
            "The totals leave out {}.",
            counted(season.copies, "repeated game")
        ))?;
    }
    if season.partial_games > 0 {
        let games = counted(season.partial_games, "game");
        out.line(format_args!("The averages leave out {games} not played from start to end."))?;
    }
    for (nth, (variant, players)) in season.tables.iter().enumerate() {
        if nth > 0 {
            out.line("")?;
        }
        if !variant.is_standard() {
            out.line(printable(&variant.to_string()))?;
        }
        let mut lines = vec![heading.map(String::from)];
        lines.extend(players.iter().map(|player| {
            [
                printable(&player.name).into_owned(),
                player.games.to_string(),
                figure(player.average()),
                player.bingos.to_string(),
                player.bingos_missed.to_string(),
                figure(player.loss_per_turn()),
            ]
        }));
        out.table(&lines, &[1, 2, 3, 4, 5])?;
    }
    Ok(())
}
