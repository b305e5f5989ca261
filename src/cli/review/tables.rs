//! A reviewed game, and a season, as text.

use std::io;

use crate::cli::output::Output;
use crate::core::analysis::Ranking;
use crate::core::game::Game;
use crate::core::notation::write_rack;
use crate::core::review::{Review, Season};
use crate::formats::printable::{counted, printable};

const MAX_FILES_NAMED: usize = 5;

pub(super) fn game(
    game: &Game,
    review: &Review,
    ranking: Ranking,
    out: &mut Output,
) -> io::Result<()> {
    let verdict = &format!("Verdict {}", ranking.basis());
    let heading =
        ["Turn", "Player", "Rack", "Play", "Score", "Best play", "Score", "Keeps", verdict];
    let (mut lines, tiles) = (vec![heading.map(String::from)], &game.rules().tiles);
    for turn in &review.turns {
        let (row, best) = (&game.rows()[turn.index], turn.best(turn.ranking_behind(ranking)));
        let at = row.play.as_ref().map(|play| format!("{} ", play.at)).unwrap_or_default();
        let reason = turn.reason(ranking).map(|it| format!(": the best {it}")).unwrap_or_default();
        let doubts = turn.unlisted_remark().into_iter().chain(turn.doubt(ranking));
        let doubt = String::from_iter(doubts.map(|it| format!("; {it}")));
        let hint = if turn.is_hinted { " (hint)" } else { "" };
        lines.push([
            game.turn_number(turn.index).to_string(),
            printable(game.name(row.turn.seat)).into_owned(),
            row.turn.rack.as_ref().map(|rack| write_rack(rack, tiles)).unwrap_or_default(),
            format!(
                "{at}{}{hint}{}",
                game.describe(row),
                if row.withdrawn { " (off)" } else { "" }
            ),
            turn.points.to_string(),
            best.map(|best| best.action.placed_name(tiles)).unwrap_or_default(),
            best.map(|best| best.action.points().to_string()).unwrap_or_default(),
            best.map(|best| write_rack(&best.leave, tiles)).unwrap_or_default(),
            format!("{}{reason}{doubt}", turn.verdict(ranking)),
        ]);
    }
    out.table(&lines, &[0, 4, 6])?;
    out.line("")?;
    for (seat, it) in review.summaries(game, ranking) {
        let (name, average, bingos) =
            (game.name(seat), it.average.unwrap_or(0.0), counted(it.bingos, "bingo"));
        let standings = [
            it.headline_figure(false).map(|lost| format!(", {lost} of value lost per turn")),
            it.headline_figure(true).map(|share| format!(", {share} of the top score")),
        ];
        let missed = (it.judged > 0).then(|| format!(" made and {} missed", it.bingos_missed));
        let figures = String::from_iter(missed.into_iter().chain(standings.into_iter().flatten()));
        let judged = format!("{figures}; {} of {} judged", it.judged, counted(it.turns, "turn"));
        let total = game.total(seat);
        out.line(format_args!("{name}: {total}, average {average:.1}, {bingos}{judged}"))?;
    }
    if let Some(point) = review.turning_point(game, ranking) {
        out.line(point.in_full(game))?;
    }
    let other = if game.lexicon().is_none() { " The game may have used another." } else { "" };
    out.line(format_args!("{}{other}", review.basis(ranking)))
}

pub(super) fn season(season: &Season, out: &mut Output) -> io::Result<()> {
    let heading = [
        "Player",
        "Games",
        "Average total",
        "Bingos made",
        "Bingos missed",
        "Value lost per turn",
        "Turns judged",
    ];
    let figure = |figure: Option<f64>| figure.map_or("–".to_owned(), |it| format!("{it:.1}"));
    if !season.skipped.is_empty() {
        let (count, files) = (counted(season.skipped.len(), "file"), named(&season.skipped));
        out.line(format_args!(
            "The totals leave out {count} that could not be reviewed: {files}."
        ))?;
    }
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
    if let files @ [_, ..] = &season.without_their_list[..] {
        let (games, files) = (counted(files.len(), "game"), named(files));
        out.line(format_args!(
            "For {games}, the word list that the record names is not loaded: {files}."
        ))?;
    }
    let bases = Vec::from_iter(season.rankings.iter().map(|ranking| ranking.basis()));
    out.line(format_args!("Misses are judged {}.", bases.join(" or ")))?;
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
                match player.whole_games {
                    whole if whole == 0 || whole == player.games => figure(player.average()),
                    whole => format!("{} in {}", figure(player.average()), counted(whole, "game")),
                },
                player.bingos.to_string(),
                player.bingos_missed.to_string(),
                figure(player.loss_per_turn()),
                format!("{} of {}", player.judged, player.turns),
            ]
        }));
        out.table(&lines, &[1, 2, 3, 4, 5, 6])?;
    }
    Ok(())
}

fn named(files: &[String]) -> String {
    let (first, rest) = files.split_at(files.len().min(MAX_FILES_NAMED));
    let more = if rest.is_empty() { String::new() } else { format!(" and {} more", rest.len()) };
    format!("{}{more}", printable(&first.join(", ")))
}
