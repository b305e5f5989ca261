//! A game as one web page that fetches nothing. `maud` escapes every name and note.

mod meanings;
mod pictures;

use maud::{DOCTYPE, Markup, PreEscaped, html};
pub(crate) use meanings::Meanings;

use super::printable::printable;
use crate::core::analysis::{Candidate, Ranking};
use crate::core::game::{Game, Row, Seat};
use crate::core::review::{Judgement, Review, TurnReview};

/// A review, and the measure that its verdicts go by.
pub(crate) type Judged<'a> = (&'a Review, Ranking);

/// Without a review, the page has no best plays.
pub(crate) fn page(game: &Game, review: Option<Judged>, meanings: &Meanings) -> String {
    let names = Vec::from_iter(game.seats().map(|seat| game.name(seat))).join(" v ");
    let title = printable(if game.heading.title.is_empty() { &names } else { &game.heading.title });
    let winners =
        if game.is_over() && !game.is_duplicate() { game.result().winners } else { Vec::new() };
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:";
                link rel="icon" href="data:,";
                title { (title) }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body {
                header {
                    h1 { (title) }
                    (paragraphs(&game.heading.description))
                    (paragraphs(&game.heading.note))
                    ul.totals {
                        @for seat in game.seats() {
                            li class=(colour(seat)) {
                                span { (name(game, seat)) @if winners == [seat] { " ★" } @if !game.is_playing(seat) { " (left)" } }
                                b { (game.total(seat)) }
                            }
                        }
                    }
                    @if let Some((review, by)) = review { p.quiet { (printable(&review.basis(by))) } }
                    @if !game.is_over() { p.quiet { "The game is not finished." } }
                }
                main {
                    @if game.has_plays() { section { h2 { "The board" } (pictures::board(game)) } }
                    section {
                        @match review.filter(|&(_, by)| by != Ranking::Score).and_then(|(it, by)| it.outlook(game, by)) {
                            Some(outlook) => { h2 { "Winning chances" } (pictures::chances(game, &outlook)) },
                            None => { h2 { "The race" } (pictures::chart(game)) },
                        }
                        @if let Some(point) = review.and_then(|(it, by)| it.turning_point(game, by)) {
                            p { (printable(&point.in_full(game))) }
                        }
                        h2 { "The players" } (players(game, review))
                    }
                    section.wide { h2 { "The score sheet" } (sheet(game, review, meanings)) }
                }
                footer.quiet {
                    @if review.is_some() && game.lexicon().is_none() { "The game may have been played to another word list. " }
                    "Made with scrabble-tui."
                }
            }
        }
    };
    page.into_string()
}

fn name(game: &Game, seat: Seat) -> String {
    printable(game.name(seat)).into_owned()
}

fn colour(seat: Seat) -> String {
    format!("player{}", seat.0 + 1)
}

fn paragraphs(text: &str) -> Markup {
    html! { @for line in text.lines().filter(|line| !line.trim().is_empty()) { p { (printable(line)) } } }
}

fn players(game: &Game, review: Option<Judged>) -> Markup {
    let summaries =
        review.map(|(review, ranking)| review.summaries(game, ranking)).unwrap_or_default();
    let judged =
        |seat| summaries.iter().find(|(own, it)| *own == seat && it.judged > 0).map(|(_, it)| it);
    let is_by_score = review.is_none_or(|(_, ranking)| ranking == Ranking::Score);
    let is_judged = game.seats().any(|seat| judged(seat).is_some());
    html! {
        table {
            thead { tr {
                th { "Player" } th.number { "Average" } th.number { "Bingos" }
                @if is_judged { th.number { "Bingos missed" } th.number { @if is_by_score { "Share of the top" } @else { "Value lost per turn" } } }
            } }
            @for seat in game.seats() {
                @let statistics = game.statistics(seat);
                tr {
                    th class=(colour(seat)) { (name(game, seat)) }
                    td.number { @if let Some(average) = statistics.average { (format!("{average:.1}")) } }
                    td.number { (statistics.bingos) }
                    @if is_judged {
                        td.number { @if let Some(it) = judged(seat) { (it.bingos_missed) } @else { "–" } }
                        td.number { (judged(seat).and_then(|it| it.headline_figure(is_by_score)).unwrap_or("–".to_owned())) }
                    }
                }
            }
        }
        @for (seat, it) in summaries.iter().filter(|(_, it)| is_judged && it.judged < it.turns) {
            p.quiet { (name(game, *seat)) ": " (it.judged) " of " (it.turns) " turns could be judged." }
        }
    }
}

fn sheet(game: &Game, review: Option<Judged>, meanings: &Meanings) -> Markup {
    let review =
        review.filter(|(review, _)| review.turns.iter().any(|turn| turn.analyses().is_some()));
    html! {
        table.sheet {
            thead { tr {
                th { "Player" } th { "Play" } th.number { "Score" } th.number { "Total" }
                @if let Some((_, by)) = review { th.best { "Best play " (by.basis()) } }
            } }
            @for (index, row) in game.rows().iter().enumerate() {
                tbody {
                    tr {
                        th class=(colour(row.turn.seat)) { (name(game, row.turn.seat)) }
                        td { (play(game, row)) }
                        td.number { (row.points()) }
                        td.number { (row.total) }
                        @if let Some(review) = review { td.best { (best(game, review, index)) } }
                    }
                    @if let Some(meaning) = meanings.of_row(index) {
                        tr { td.meaning.quiet colspan=(4 + usize::from(review.is_some())) { (meaning) } }
                    }
                    @if !row.turn.note.is_empty() {
                        tr { td.note colspan=(4 + usize::from(review.is_some())) { (paragraphs(&row.turn.note)) } }
                    }
                }
            }
        }
    }
}

fn play(game: &Game, row: &Row) -> Markup {
    let rack = game.shown_rack(row).filter(|_| row.turn.act.is_move());
    let hint = if game.is_hinted(row) { " (hint)" } else { "" };
    let what = printable(&game.describe(row)).into_owned() + hint;
    html! {
        @match &row.play {
            Some(_) if row.withdrawn => s { (what) },
            Some(play) => { b { (what) } " " span.quiet { (play.at) } },
            None => i { (what) },
        }
        @if let Some(rack) = rack { small { (rack.to_typed(&game.rules().tiles)) } }
    }
}

/// The best move, if the page names it.
fn better_move(turn: &TurnReview, ranking: Ranking) -> Option<&Candidate> {
    turn.best(turn.ranking_behind(ranking)).filter(|_| turn.judgement(ranking) != Judgement::Best)
}

fn best(game: &Game, (review, ranking): Judged, index: usize) -> Markup {
    let Some(turn) = review.turn(index) else { return html! {} };
    let judgement = turn.judgement(ranking);
    html! {
        @match (judgement, better_move(turn, ranking)) {
            (_, Some(best)) => {
                (best.action.name(&game.rules().tiles))
                @if let Some(play) = best.action.play() { " " span.quiet { (play.at) } " " (play.points()) }
                @if let Some(reason) = turn.reason(ranking) { small { (reason) } }
                small.missed[judgement.is_miss()] { (turn.verdict(ranking)) }
            },
            (Judgement::Best, _) => span.good { "★ " (turn.verdict(ranking)) },
            (Judgement::UnknownRack | Judgement::PartialRack | Judgement::Good | Judgement::Unsure, _)
                | (Judgement::Sacrifice | Judgement::Missed(_) | Judgement::MissedChance(_) | Judgement::MissedWin, _) => span.quiet { (judgement) },
        }
        @for doubt in turn.unlisted_remark().into_iter().chain(turn.doubt(ranking)) { small { (printable(&doubt)) } }
    }
}
