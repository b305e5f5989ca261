use ratatui::layout::Rect;
use ratatui::text::Line;
use tui_big_text::{BigText, PixelSize};
use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, padded};
use super::layout::{LARGE_WORD_HEIGHT, row, split_bottom, split_top};
use super::scene::{Scene, Subject};
use super::text::{fit, spread_styled};
use super::theme::Theme;
use super::tiles::{self, Chip};
use crate::app::activity::TypedWord;
use crate::app::{Pane, Target};
use crate::core::game::Row;
use crate::core::{Coordinate, Direction, Points, RACK_SIZE, Rack, Symbol, TileScore};

const BIG_DIGIT: (u16, u16) = (4, 4);

/// A number with its label, or a label with nothing to show.
type Figure = (String, Option<Points>);

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, area: Rect) {
    let (app, theme) = (scene.app, canvas.theme);
    let focused = scene.is_focused(Pane::Word);
    let inside = padded(canvas.pane(area, &title(scene), focused, Target::Pane(Pane::Word)));
    let (first, rest) = split_top(inside, 1);
    let (middle, bottom) =
        split_bottom(rest, if area.height >= LARGE_WORD_HEIGHT { BIG_DIGIT.1 + 2 } else { 2 });

    if let Some((_, viewed)) = app.activity.browsed() {
        draw_turn(canvas, scene, viewed, first, middle);
    } else {
        let placeholder = match app.activity.game() {
            None => "type a word",
            Some(game) if game.is_over() => "the game is over",
            Some(_) => "a play, like 8F horn",
        };
        if let Some(draft) = app.activity.draft() {
            canvas.input(first, draft.line(), placeholder, focused);
        }
        if let Subject::Typed(preview) = scene.subject() {
            tiles::draw(canvas, middle, &typed_chips(scene, preview, theme));
        }
    }
    draw_figures(canvas, bottom, &figures(scene));
}

/// The word and both its scores on one line, for when this pane may be out of sight.
pub(super) fn draw_summary(canvas: &mut Canvas, scene: &Scene, area: Rect) {
    let app = scene.app;
    let [own, placed] = figures(scene).map(|(_, points)| number(points));
    let left = match app.activity.game() {
        Some(game) if app.focus.pane == Pane::Word || app.activity.text().is_empty() => {
            game.scoreline()
        }
        None if app.focus.pane == Pane::Word || app.activity.text().is_empty() => {
            app.activity.algorithm().name().to_owned()
        }
        _ => app.activity.text().to_owned(),
    };
    let right = if app.activity.browsed().is_some() {
        String::new()
    } else {
        format!("word {own} · board {placed}")
    };
    let area = padded(area);
    canvas.widget(
        area,
        spread_styled((&left, canvas.theme.strong), (&right, canvas.theme.accent), area.width),
    );
}

fn title(scene: &Scene) -> String {
    match (scene.app.activity.game(), scene.app.activity.past_turn()) {
        (Some(game), Some(index)) if scene.app.activity.draft().is_none() => {
            format!("Turn {} of {}", index + 1, game.rows().len())
        }
        (_, Some(index)) => format!("Correcting turn {}", index + 1),
        (Some(game), _) if !game.is_over() && game.players().len() > 1 => {
            format!("Word · {}", game.name(game.to_move()))
        }
        _ => "Word".to_owned(),
    }
}

fn typed_chips(scene: &Scene, preview: &TypedWord, theme: &Theme) -> Vec<Chip> {
    let rules = scene.rules;
    let mut squares = preview.at.squares();
    let mut chips = Vec::new();
    for piece in preview.word.pieces() {
        let is_laid =
            |&square: &_| preview.scored().is_some_and(|play| play.laying.tile(square).is_some());
        let premium =
            squares.next().filter(is_laid).and_then(|square| rules.layout.premium(square));
        chips.push(match piece.symbol {
            Symbol::Tile(tile) => Chip {
                premium,
                ..Chip::tile(tile, piece.value(&rules.tiles, rules.algorithm), &rules.tiles, theme)
            },
            Symbol::Through | Symbol::Unmatched => {
                Chip::unmatched(preview.word.text_of(piece), theme)
            }
        });
    }
    chips
}

/// A turn of the past, in the place of the box.
fn draw_turn(canvas: &mut Canvas, scene: &Scene, viewed: &Row, first: Rect, middle: Rect) {
    let (theme, tiles) = (canvas.theme, &scene.rules.tiles);
    let Some(game) = scene.app.activity.game() else { return };
    let rack = viewed.turn.rack.as_ref().map(|rack| rack.to_typed(tiles)).unwrap_or_default();
    canvas.widget(
        first,
        spread_styled(
            (game.name(viewed.turn.seat), theme.strong),
            (&rack, theme.text),
            first.width,
        ),
    );
    match viewed.play.as_ref().and_then(|play| play.breakdown.words().first()) {
        Some(word) => {
            let chip = |it: &TileScore| Chip {
                premium: it.premium(),
                ..Chip::tile(it.tile, it.value(), tiles, theme)
            };
            tiles::draw(canvas, middle, &word.tiles().iter().map(chip).collect::<Vec<_>>());
        }
        None => canvas.text(middle, &fit(&game.describe(viewed), middle.width.into()), theme.text),
    }
}

fn figures(scene: &Scene) -> [Figure; 2] {
    let app = scene.app;
    if let Some((_, viewed)) = app.activity.browsed() {
        let at =
            viewed.play.as_ref().map(|play| format!(" {}", place(play.at))).unwrap_or_default();
        let made = if viewed.is_misrecorded() {
            format!("Ours {} ≠ recorded", viewed.computed)
        } else {
            format!("Played{at}")
        };
        let best = match app.best_plays.plays().and_then(<[_]>::first) {
            Some(best) => {
                // Many records give only the tiles played, and the best play of those is no verdict.
                let held =
                    viewed.turn.rack.as_ref().map(Rack::len).filter(|&held| held < RACK_SIZE);
                let of_few = held.map(|held| format!(" of {held}:")).unwrap_or_default();
                (
                    format!(
                        "Best{of_few} {} {}",
                        best.at,
                        best.breakdown.main_word(&scene.rules.tiles)
                    ),
                    Some(best.points()),
                )
            }
            None => ("Total".to_owned(), Some(viewed.total)),
        };
        return [(made, Some(viewed.points())), best];
    }
    let on_board = match scene.subject() {
        Subject::Typed(preview) => preview.scored().map(|play| play.points()),
        _ => Some(0),
    };
    [
        ("Word score".to_owned(), Some(app.preview.own_score(app.activity.algorithm()))),
        (format!("On board {}", place(app.preview.start)), on_board),
    ]
}

fn draw_figures(canvas: &mut Canvas, area: Rect, figures: &[Figure; 2]) {
    let theme = canvas.theme;
    let styles = [theme.strong, theme.accent];
    let digits = figures
        .each_ref()
        .map(|(_, points)| points.map_or("-".to_owned(), |points| points.to_string()));
    let captions =
        figures.each_ref().map(|(label, points)| format!("{label}  {}", number(*points)));
    let width_of = |texts: &[String; 2]| texts[0].width() + texts[1].width() + 1;
    // The digits are big only when both numbers can be, so that neither is ever cut.
    let is_big = area.height > BIG_DIGIT.1
        && width_of(&digits) * usize::from(BIG_DIGIT.0) <= area.width.into();
    let side_by_side = is_big && width_of(&captions) < area.width.into();

    let (above, labels) = split_bottom(area, if side_by_side { 1 } else { 2 });
    if side_by_side {
        canvas.widget(
            labels,
            spread_styled((&captions[0], styles[0]), (&captions[1], styles[1]), labels.width),
        );
    } else {
        for (nth, (label, points)) in figures.iter().enumerate() {
            canvas.widget(
                row(labels, nth),
                spread_styled((label, theme.text), (&number(*points), styles[nth]), labels.width),
            );
        }
    }
    if is_big {
        let (big, right_width) =
            (split_bottom(above, BIG_DIGIT.1).1, digits[1].len() as u16 * BIG_DIGIT.0);
        let places = [big, Rect { x: big.right() - right_width, width: right_width, ..big }];
        for ((text, place), style) in digits.into_iter().zip(places).zip(styles) {
            canvas.widget(
                place,
                BigText::builder()
                    .pixel_size(PixelSize::Quadrant)
                    .style(style)
                    .lines([Line::from(text)])
                    .build(),
            );
        }
    }
}

fn number(points: Option<Points>) -> String {
    points.map_or("–".to_owned(), |points| points.to_string())
}

fn place(at: Coordinate) -> String {
    format!("{at} {}", arrow(at.direction))
}

pub(super) fn arrow(direction: Direction) -> &'static str {
    if direction == Direction::Across { "→" } else { "↓" }
}
