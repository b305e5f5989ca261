//! The board pane: its frame and coordinates, and what is on each square.

use std::borrow::Cow;

use ratatui::layout::{Rect, Size};

use super::canvas::Canvas;
use super::layout::{first_visible, row, rows, split_bottom, split_top};
use super::scene::{Scene, Subject};
use super::squares::{self, Face, Look};
use super::text::{centre, fit};
use super::word_pane::arrow;
use crate::app::activity::Typed;
use crate::app::{Pane, Target};
use crate::core::{Board, Laying, SIDE, Square, Symbol, Tile};

const NUMBERS_WIDTH: u16 = 3;

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, area: Rect, size: Size) {
    let (app, theme) = (scene.app, canvas.theme);
    let focused = scene.is_focused(Pane::Board);
    let mirrored = if app.focus.mirrored { " · mirrored" } else { "" };
    let title =
        format!("Board · {} · {}{mirrored}", scene.rules.layout.title(), scene.rules.tiles.name());
    let inside = canvas.pane(area, &title, focused, Target::Pane(Pane::Board));
    canvas.caption(
        split_bottom(area, 1).1,
        &caption(scene, focused),
        if focused { theme.text } else { theme.quiet },
    );

    let (letters, below) = split_top(inside, 1);
    let top = below.y + u16::from(size.height == 2);
    let room = (
        usize::from(below.height / size.height),
        usize::from(inside.width.saturating_sub(NUMBERS_WIDTH) / size.width),
    );
    let first = (
        first_visible(app.focus.cursor.row(), SIDE, room.0),
        first_visible(app.focus.cursor.column(), SIDE, room.1),
    );
    let in_view = |square: &Square| {
        (first.0..first.0 + room.0).contains(&square.row())
            && (first.1..first.1 + room.1).contains(&square.column())
    };
    let heading =
        |is_at_cursor: bool| if is_at_cursor && focused { theme.selected } else { theme.quiet };

    let faces = faces(scene);
    for square in Square::all().filter(in_view) {
        let (down, along) = (rows(square.row() - first.0), rows(square.column() - first.1));
        let cell = Rect::new(
            inside.x + NUMBERS_WIDTH + along * size.width,
            top + down * size.height,
            size.width,
            size.height,
        );
        if down == 0 {
            let letter = centre(&square.column_letter().to_string(), size.width.into());
            canvas.text(
                Rect { y: letters.y, height: 1, ..cell },
                &letter,
                heading(square.column() == app.focus.cursor.column()),
            );
        }
        if along == 0 {
            let place = Rect {
                x: inside.x,
                width: NUMBERS_WIDTH,
                ..row(cell, usize::from(size.height - 1) / 2)
            };
            canvas.text(
                place,
                &format!("{:>2}", square.row() + 1),
                heading(square.row() == app.focus.cursor.row()),
            );
        }
        let look = Look {
            face: &faces[square.index()],
            premium: scene.rules.layout.premium(square),
            is_centre: square == Square::CENTRE,
            shade: (square.row() + square.column()) % 2,
            has_cursor: focused && square == app.focus.cursor,
        };
        squares::draw(canvas, cell, &look);
        canvas.target(cell, Target::Square(square));
    }
}

fn caption(scene: &Scene, focused: bool) -> String {
    let cursor = scene.app.focus.cursor;
    let premium = scene.rules.layout.premium(cursor);
    match (focused, scene.app.activity.game()) {
        (true, None) => format!(
            "{cursor} {} · Space cycles · 1 DL 2 TL 3 DW 4 TW",
            premium.map_or("plain", |it| it.label())
        ),
        (true, Some(_)) => {
            format!("{cursor} {} · Space cycles", premium.map_or("plain", |it| it.name()))
        }
        (false, None) => "Tab here, then Space changes a square".to_owned(),
        (false, Some(_)) => "8F is across, F8 is down · ? is a blank".to_owned(),
    }
}

/// What lies on each square, by its index.
fn faces(scene: &Scene) -> Vec<Face> {
    let (app, rules, subject) = (scene.app, scene.rules, scene.subject());
    let (board, last) = laid(scene);
    let value = |tile: Tile| rules.algorithm.value(&rules.tiles, tile);
    let on_board = |square| match board.tile(square) {
        Some(tile) => {
            let is_last = last.is_some_and(|laying| laying.tile(square).is_some());
            Face::Laid {
                text: rules.tiles.shown(tile),
                value: value(tile),
                blank: tile.is_blank(),
                is_last,
            }
        }
        None => Face::Empty,
    };
    let mut faces: Vec<Face> = Square::all().map(on_board).collect();
    let typed = |tile: Tile, value| Face::Typed {
        text: rules.tiles.shown(tile),
        value,
        blank: tile.is_blank(),
    };

    match subject {
        Subject::Suggested(play) => play
            .laying
            .tiles()
            .iter()
            .for_each(|&(square, tile)| faces[square.index()] = typed(tile, value(tile))),
        Subject::Typed(preview) => {
            for (piece, square) in preview.word.pieces().iter().zip(preview.at.squares()) {
                faces[square.index()] = match (piece.symbol, board.tile(square)) {
                    (Symbol::Tile(tile), None) => {
                        typed(tile, piece.value(&rules.tiles, rules.algorithm))
                    }
                    (Symbol::Tile(tile), Some(laid)) if tile == laid => continue,
                    (_, Some(laid)) => Face::Misfit(rules.tiles.shown(laid)),
                    (_, None) => Face::Misfit(fit(preview.word.text_of(piece), 2)),
                };
            }
        }
        Subject::Viewed(..) => {}
        Subject::Nothing | Subject::Latest(_) => {
            let at = app.preview.start;
            let is_chosen = app.focus.pane == Pane::Board
                || at.start != Square::CENTRE
                || matches!(scene.app.preview.typed, Typed::Start(Some(_)));
            if is_chosen && !board.is_covered(at.start) {
                faces[at.start.index()] = Face::Start(arrow(at.direction));
            }
        }
    }
    faces
}

/// The tiles on the board at the moment shown, and the play among them that came last.
fn laid<'a>(scene: &Scene<'a>) -> (Cow<'a, Board>, Option<&'a Laying>) {
    let app = scene.app;
    let Some(game) = app.activity.game() else { return (Cow::Borrowed(&app.preview.board), None) };
    match (app.activity.browsed(), scene.suggestion()) {
        (Some((index, row)), None) => {
            (Cow::Owned(game.board_before(index + 1)), row.play.as_ref().map(|play| &play.laying))
        }
        _ => {
            let earlier = game.rows().iter().take(app.activity.past_turn().unwrap_or(usize::MAX));
            (
                Cow::Borrowed(&app.preview.board),
                earlier.rev().find_map(|row| row.standing_play()).map(|play| &play.laying),
            )
        }
    }
}
