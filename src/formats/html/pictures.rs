//! The board and the chart, as SVG, which scales to a phone and prints in colour.

use maud::{Markup, html};

use super::{colour, name};
use crate::core::game::{Game, Race, Seat};
use crate::core::review::Prospect;
use crate::core::{Points, SIDE, Square};

const SQUARE: usize = 40;
const MARGIN: usize = 24;
/// The plot within a chart.
const LEFT: f64 = 44.0;
const WIDTH: f64 = 346.0;
const HEIGHT: f64 = 200.0;

pub(super) fn board(game: &Game) -> Markup {
    let (rules, size) = (game.rules(), MARGIN + SIDE * SQUARE + 4);
    let corner = |nth: usize| MARGIN + nth * SQUARE;
    html! {
        svg.board viewBox={ "0 0 " (size) " " (size) } role="img" aria-label="The board after the last turn" {
            rect.felt x=(MARGIN - 2) y=(MARGIN - 2) width=(SIDE * SQUARE + 4) height=(SIDE * SQUARE + 4) rx="6" {}
            @for square in Square::all() {
                @let (x, y) = (corner(square.column()), corner(square.row()));
                @if square.row() == 0 { text.edge x=(x + SQUARE / 2) y="15" { (square.column_letter()) } }
                @if square.column() == 0 { text.edge x="10" y=(y + 25) { (square.row() + 1) } }
                g transform={ "translate(" (x) " " (y) ")" } {
                    @if let Some(tile) = game.board().tile(square) {
                        @let face = rules.tiles.shown(tile);
                        rect.tile x="1" y="1" width="38" height="38" rx="5" {}
                        text.letter.blank[tile.is_blank()].long[face.chars().count() > 1] x="18" y="28" { (face) }
                        text.value x="37" y="36" { (rules.tile_value(tile)) }
                    } @else {
                        @let label = rules.layout.premium(square).map(|premium| premium.label());
                        rect class=(label.unwrap_or("plain")) x="1" y="1" width="38" height="38" rx="3" {}
                        @if let Some(label) = label { text.premium x="20" y="25" { (label) } }
                    }
                }
            }
        }
    }
}

pub(super) fn chart(game: &Game) -> Markup {
    let rows = Vec::from_iter(game.rows());
    let race = Race(&rows);
    let (low, high) = race.range();
    let x = |nth: usize| LEFT + WIDTH * nth as f64 / game.rows().len().max(1) as f64;
    let y =
        |total: Points| 12.0 + HEIGHT * (high as f64 - total as f64) / (high as f64 - low as f64);
    let line = |seat| {
        let points = race.corners(seat).into_iter();
        String::from_iter(points.map(|(nth, total)| format!("{:.1},{:.1} ", x(nth), y(total))))
    };
    html! {
        svg.chart viewBox="0 0 400 224" role="img" aria-label="Each player's total, turn by turn" {
            @for level in [0, high / 2, high] {
                line x1=(LEFT) x2=(LEFT + WIDTH) y1=(y(level).round()) y2=(y(level).round()) {}
                text x=(LEFT - 6.0) y=(y(level).round() + 4.0) { (level) }
            }
            @for seat in game.seats() { polyline class=(colour(seat)) points=(line(seat)) {} }
        }
        p.key {
            @for seat in game.seats() {
                span class=(colour(seat)) {
                    svg.chart viewBox="0 0 30 6" { polyline points="2,3 28,3" class=(colour(seat)) {} }
                    (name(game, seat))
                }
            }
        }
    }
}

/// The first player's chance after each of these rows.
pub(super) fn chances(game: &Game, outlook: &[Prospect]) -> Markup {
    let x = |nth: usize| LEFT + WIDTH * nth as f64 / outlook.len() as f64;
    let y = |chance: f64| 12.0 + HEIGHT * (1.0 - chance);
    let chances = [0.5].into_iter().chain(outlook.iter().map(|it| it.chance)).enumerate();
    let line = String::from_iter(chances.map(|(nth, it)| format!("{:.1},{:.1} ", x(nth), y(it))));
    html! {
        svg.chart viewBox="0 0 400 224" role="img" aria-label="The first player's chance of winning, turn by turn" {
            @for level in [0.0, 0.5, 1.0] {
                line x1=(LEFT) x2=(LEFT + WIDTH) y1=(y(level)) y2=(y(level)) {}
                text x=(LEFT - 6.0) y=(y(level) + 4.0) { (100.0 * level) "%" }
            }
            polyline class=(colour(Seat(0))) points=(line) {}
        }
        p.key { span class=(colour(Seat(0))) { "The estimated chance that " (name(game, Seat(0))) " wins" } }
    }
}
