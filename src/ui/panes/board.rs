//! The board pane: its frame and coordinates, and what is on each square.

use std::borrow::Cow;

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use super::word::arrow;
use crate::app::key::MENU;
use crate::app::screens::Typed;
use crate::app::{Pane, Target};
use crate::core::{Board, Laying, Layout, Premium, SIDE, Square, Symbol, Tile, TileSet};
use crate::ui::canvas::Canvas;
use crate::ui::geometry::{centred, first_visible, row, rows, split_top};
use crate::ui::layout::board_size;
use crate::ui::scene::{Scene, Subject};
use crate::ui::text::{centre, fit};
use crate::ui::theme::Theme;
use crate::ui::widgets::square::{self, Face, shade};
use crate::ui::widgets::tiles::Chip;

const MAX_SPOTS_HINTED: usize = 4;
const NUMBERS_WIDTH: u16 = 3;

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, area: Rect, size: Size) {
    let (theme, cursor, focused) =
        (canvas.theme, scene.app.focus.cursor, scene.is_focused(Pane::Board));
    let inside = canvas.pane(area, &title(scene), focused, Target::Pane(Pane::Board));
    if let Some(caption) = caption(scene, focused) {
        canvas.footnote(area, &caption, if focused { theme.strong } else { theme.quiet });
    }

    let inside = centred(inside, inside.width, board_size(size).height - 2);
    let (letters, below) = split_top(inside, 1);
    let top = below.y + u16::from(size.height == 2);
    // A small terminal shows the part of the board around the cursor.
    let visible = |at, room: u16| {
        first_visible(at, SIDE, room.into())
            ..first_visible(at, SIDE, room.into()) + usize::from(room)
    };
    let down = visible(cursor.row(), below.height / size.height);
    let across = visible(cursor.column(), inside.width.saturating_sub(NUMBERS_WIDTH) / size.width);
    let heading =
        |is_at_cursor: bool| if is_at_cursor && focused { theme.selected } else { theme.quiet };

    let mut under_cursor = None;
    for (square, face) in Square::all().zip(faces(scene, theme)) {
        if !down.contains(&square.row()) || !across.contains(&square.column()) {
            continue;
        }
        let (y, x) = (rows(square.row() - down.start), rows(square.column() - across.start));
        let cell = Rect::new(
            inside.x + NUMBERS_WIDTH + x * size.width,
            top + y * size.height,
            size.width,
            size.height,
        );
        if y == 0 {
            let letter = centre(&square.column_letter().to_string(), size.width.into());
            canvas.text(
                Rect { y: letters.y, height: 1, ..cell },
                &letter,
                heading(square.column() == cursor.column()),
            );
        }
        if x == 0 {
            let place = Rect {
                x: inside.x,
                width: NUMBERS_WIDTH,
                ..row(cell, usize::from(size.height - 1) / 2)
            };
            canvas.text(
                place,
                &format!("{:>2}", square.row() + 1),
                heading(square.row() == cursor.row()),
            );
        }
        canvas.target(
            cell,
            if let Face::Spot(at) = face { Target::Spot(at) } else { Target::Square(square) },
        );
        match focused && square == cursor {
            true => under_cursor = Some((cell, face)),
            false => {
                square::draw(canvas, cell, square, face, scene.rules.layout.premium(square), false)
            }
        }
    }
    if let Some((cell, face)) = under_cursor {
        square::draw(canvas, cell, cursor, face, scene.rules.layout.premium(cursor), true);
    }
}

/// It names the tiles and the layout only where they are not the usual ones.
fn title(scene: &Scene) -> String {
    let (tiles, layout) = (&scene.rules.tiles, &scene.rules.layout);
    let facts = [
        Some("Board".to_owned()),
        (tiles.name() != TileSet::english().name()).then(|| format!("{} tiles", tiles.name())),
        (*layout != Layout::standard()).then(|| layout.title()),
        scene.app.focus.mirrored.then(|| "mirrored".to_owned()),
    ];
    Vec::from_iter(facts.into_iter().flatten()).join(" · ")
}

/// It offers only what works at this moment.
fn caption(scene: &Scene, focused: bool) -> Option<String> {
    let (shown, cursor) = (scene.shown, scene.app.focus.cursor);
    let premium = scene.rules.layout.premium(cursor);
    let name = premium.map_or("plain", Premium::name);
    Some(match (shown.game, scene.subject) {
        (None, _) if focused => {
            format!(
                "{cursor} {} · Space cycles · 1 DL 2 TL 3 DW 4 TW",
                premium.map_or("plain", Premium::label)
            )
        }
        _ if focused && shown.is_board_locked() => format!("{cursor} {name} · premiums locked"),
        _ if focused => format!("{cursor} {name} · Space cycles"),
        (_, Subject::Suggested(play)) => {
            format!("{} for {}", play.breakdown.main_word(&scene.rules.tiles), play.points())
        }
        _ if scene.is_reviewing() => "the turn as it was played".to_owned(),
        _ if !scene.is_focused(Pane::Word) => return None,
        (None, _) if scene.rules.layout.is_edited() => {
            format!("{MENU}reset puts the premiums back")
        }
        (None, _) => "Tab here, then Space changes a square".to_owned(),
        (_, Subject::Typed(typed)) if typed.spots.len() > 1 && !typed.has_coordinate => {
            "arrows mark other spots: click one, or ↓".to_owned()
        }
        (_, Subject::Typed(typed)) if typed.spots.len() > 1 => "↓ tries another spot".to_owned(),
        (Some(game), Subject::Latest(_)) if game.is_over() => {
            "← and → step through the turns".to_owned()
        }
        (_, Subject::Browsed(_)) => "← and → step through the turns".to_owned(),
        _ => return None,
    })
}

/// What lies on each square, by its index.
fn faces(scene: &Scene, theme: &Theme) -> Vec<Face> {
    let (app, rules) = (scene.app, scene.rules);
    let (board, last) = laid(scene);
    let value = |tile: Tile| rules.tile_value(tile);
    let chip = |tile, value, style| Chip::tile(tile, value, &rules.tiles, style, theme);
    let on_board = |square| match board.tile(square) {
        Some(tile) if last.is_some_and(|last| last.tile(square).is_some()) => {
            Face::Last(chip(tile, value(tile), last_style(scene, square, theme)))
        }
        Some(tile) => Face::Laid(chip(tile, value(tile), theme.tile[shade(square)])),
        None => Face::Empty,
    };
    let mut faces: Vec<Face> = Square::all().map(on_board).collect();
    let typed =
        |square, tile, value| Face::Typed(chip(tile, value, theme.typed_tile[shade(square)]));

    match scene.subject {
        Subject::Suggested(play) => {
            for &(square, tile) in play.laying.tiles() {
                faces[square.index()] = typed(square, tile, value(tile));
            }
        }
        Subject::Typed(word) if word.fits_nowhere => {}
        Subject::Typed(word) if word.is_plain_text() && scene.shown.game.is_none() => {}
        Subject::Typed(word) => {
            // The next spots show their directions where their first new tiles would go.
            let first = word.spot().map_or(0, |spot| spot + 1);
            let others =
                word.spots.iter().cycle().skip(first).take(word.spots.len().min(MAX_SPOTS_HINTED));
            for (play, spot) in
                Vec::from_iter(others).into_iter().rev().filter(|_| !word.has_coordinate)
            {
                faces[spot.laying.tiles()[0].0.index()] = Face::Spot(play.at);
            }
            let values = word.word.values(&rules.tiles, rules.formula());
            let pieces = word.word.pieces().iter().zip(values).zip(word.at.squares());
            for (nth, ((piece, value), square)) in pieces.enumerate() {
                faces[square.index()] = match (piece.symbol, board.tile(square)) {
                    (Symbol::Tile(tile), None) if scene.is_news() => {
                        let style = scene.tile_style(nth, theme.typed_tile[shade(square)], theme);
                        Face::Typed(chip(tile, value, style))
                    }
                    (Symbol::Tile(tile), None) => typed(square, tile, value),
                    (Symbol::Tile(tile), Some(laid)) if tile == laid => continue,
                    (_, Some(laid)) => Face::Misfit(rules.tiles.shown(laid)),
                    (_, None) => Face::Misfit(fit(word.word.text_of(piece), 2)),
                };
            }
        }
        Subject::Browsed(_) | Subject::Points(_) | Subject::Written(..) => {}
        Subject::Nothing | Subject::Latest(_) => {
            let at = app.preview.start;
            let is_chosen = app.focus.pane == Pane::Board
                || at.start != Square::CENTRE && scene.shown.game.is_none()
                || scene.shown.draft.is_some_and(|draft| draft.is_placed())
                || matches!(app.preview.typed, Typed::Start(Some(_)));
            if is_chosen && !board.is_covered(at.start) {
                faces[at.start.index()] = Face::Start(arrow(at.direction));
            }
        }
    }
    faces
}

/// The tiles of the last play are added up in the look that they had when typed, and then settle.
fn last_style(scene: &Scene, square: Square, theme: &Theme) -> Style {
    let (typed, settled) = (theme.typed_tile[shade(square)], theme.last_tile[shade(square)]);
    let play = scene.news.and(scene.rows.last()).and_then(|row| row.play.as_ref());
    let Some(nth) = play.and_then(|play| play.at.squares().position(|at| at == square)) else {
        return settled;
    };
    let share = scene.highlights.running.map(|_| 0.0).or(scene.highlights.finale);
    scene.tile_style(nth, theme.blend(typed, settled, share.unwrap_or(1.0)), theme)
}

/// The tiles on the board at the moment shown, and the play among them that came last.
fn laid<'a>(scene: &Scene<'a>) -> (Cow<'a, Board>, Option<&'a Laying>) {
    let (shown, board) = (scene.shown, Cow::Borrowed(&scene.app.preview.board));
    let line = scene.app.listed_move().into_iter().flat_map(|listed| listed.earlier());
    let line = Vec::from_iter(line.filter_map(|action| Some(&action.play()?.laying)));
    match (shown.game, shown.past_turn(), scene.subject) {
        _ if let Some(&last) = line.last() => {
            let before = line.iter().fold(board.into_owned(), |board, laying| board.with(laying));
            (Cow::Owned(before), Some(last))
        }
        (None, ..) => (board, None),
        (Some(game), Some(index), Subject::Browsed(row)) => {
            let laying = row.play.as_ref().map(|play| &play.laying);
            let after = game.board_before(index + 1);
            let with_unlaid = laying.filter(|_| row.is_unlaid()).map(|laying| after.with(laying));
            (Cow::Owned(with_unlaid.unwrap_or(after)), laying)
        }
        (_, None, Subject::Latest(row))
            if let Some(play) = row.play.as_ref().filter(|_| row.is_unlaid()) =>
        {
            (Cow::Owned(board.with(&play.laying)), Some(&play.laying))
        }
        (Some(game), index, _) => {
            let earlier = game.rows().iter().take(index.unwrap_or(usize::MAX));
            (board, earlier.rev().find_map(|row| row.standing_play()).map(|play| &play.laying))
        }
    }
}
