//! The word being typed, as tiles, and what it scores.

pub(in crate::ui) mod chips;
mod figures;

use ratatui::layout::Rect;
use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use crate::app::{Pane, Target};
use crate::core::{Direction, RACK_SIZE};
use crate::ui::canvas::{Canvas, padded};
use crate::ui::geometry::{centred, rows, split_bottom, split_right, split_top};
use crate::ui::scene::{Scene, Subject};
use crate::ui::text::{spread_styled, wrap};
use crate::ui::theme::Theme;
use crate::ui::widgets::tiles::Chip;
use crate::ui::widgets::{digits, tile_row};

/// Two lines of a sentence, and a row of space.
const MAX_TILE_ROWS: u16 = 7;

/// The pane's parts. They depend on its size alone, so the score never moves or shrinks.
#[derive(Clone, Copy)]
struct Zones {
    tiles: Rect,
    figures: Rect,
    /// The size of the digits. With none, each figure is a line of text.
    scale: Option<u16>,
}

impl Zones {
    fn of(area: Rect, is_scorer: bool) -> Self {
        // In a game the totals are what is largest.
        let scale = match (area.height, area.width) {
            (16.., 72..) if is_scorer => Some(3),
            (12.., 48..) if is_scorer => Some(2),
            (6.., _) => Some(1),
            _ => None,
        };
        // In a low pane the captions go on the border.
        let captions = u16::from(is_scorer && area.height >= 9);
        let height = scale.map_or(if is_scorer || area.height > 3 { 2 } else { 1 }, |scale| {
            digits::size(0, scale).height
        });
        let used = centred(area, area.width, MAX_TILE_ROWS + height + captions);
        let (tiles, figures) = split_bottom(split_bottom(used, captions).0, height);
        Self { tiles, figures, scale }
    }
}

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, area: Rect) {
    let (theme, focused) = (canvas.theme, scene.is_focused(Pane::Word));
    let unpadded = canvas.pane(area, &title(scene), focused, Target::Pane(Pane::Word));
    if let Subject::Typed(typed) = scene.subject
        && let Some(spot) = typed.spot()
    {
        let more = if typed.spots.len() > 1 { " · ↓ next" } else { "" };
        let said = format!("spot {} of {}{more}", spot + 1, typed.spots.len());
        canvas.footnote(area, &said, theme.strong);
    }
    let (first, rest) = split_top(padded(unpadded), 1);
    draw_box(canvas, scene, first);
    let zones = Zones::of(rest, scene.shown.game.is_none());
    if let Subject::Nothing = scene.subject {
        return draw_invitation(canvas, scene, zones);
    }
    let chips = chips::of_subject(scene, theme);
    // A whole rack of tiles is worth the pane's padding.
    let first_line = match scene.app.preview.written() {
        Some((written, _)) => written.words().first().map_or(0, Vec::len),
        None => chips.len(),
    };
    let needs_padding = (rest.width + 1..=unpadded.width).contains(&rows(4 * first_line));
    let wide = Rect { x: unpadded.x, width: unpadded.width, ..zones.tiles };
    tile_row::draw(canvas, if needs_padding { wide } else { zones.tiles }, &chips);
    if let (true, Some(game), Subject::Browsed(row) | Subject::Latest(row)) =
        (chips.is_empty(), scene.shown.game, scene.subject)
    {
        let said = format!("{}: {}", game.name(row.turn.seat), game.describe(row));
        let place = split_top(zones.tiles, zones.tiles.height / 3).1;
        canvas.lines(place, wrap(&said, place.width, theme.text));
    }
    figures::draw(canvas, scene, zones);
}

/// The text that is being typed, with a remark at its right where there is room for one.
fn draw_box(canvas: &mut Canvas, scene: &Scene, line: Rect) {
    let (shown, theme) = (scene.shown, canvas.theme);
    let Some(draft) = shown.draft else {
        if let (Some(game), Subject::Browsed(row)) = (shown.game, scene.subject) {
            let rack = game.shown_rack(row).map(|rack| rack.to_typed(&scene.rules.tiles));
            let name = (game.name(row.turn.seat), theme.player(row.turn.seat));
            canvas.widget(
                line,
                spread_styled(name, (&rack.unwrap_or_default(), theme.text), line.width),
            );
        } else if let Some(remark) = scene.highlights.remark.as_ref().filter(|_| scene.is_news()) {
            canvas
                .widget(line, spread_styled(("", theme.text), (remark, theme.accent), line.width));
        }
        return;
    };
    let placeholder = match shown.game {
        None if shown.kept().is_some() => "next word",
        None => "type a word",
        Some(_) if scene.has_rack() => "a word from your rack",
        Some(game) if game.is_over() => "the game is over",
        Some(_) => "the word, or its points",
    };
    let beat = scene.highlights.remark.clone().filter(|_| scene.is_news());
    let (remark, style) = beat
        .map(|remark| (remark, theme.accent))
        .or_else(|| verdict(scene, theme))
        .filter(|it| it.0.width() + shown.text().width() < line.width.into())
        .unwrap_or_default();
    let (input, right) = split_right(line, rows(remark.width()));
    let placeholder =
        if remark.is_empty() || placeholder.len() < input.width.into() { placeholder } else { "" };
    canvas.input(input, draft.line(), placeholder, scene.is_focused(Pane::Word));
    canvas.text(right, &remark, style);
}

/// Empty places for tiles, and a word on what will happen.
fn draw_invitation(canvas: &mut Canvas, scene: &Scene, Zones { tiles, figures, .. }: Zones) {
    let theme = canvas.theme;
    let text = match scene.shown.game {
        None => "Type any word, and its tiles and its score appear here.",
        Some(_) if scene.shown.text().starts_with('-') => "",
        Some(_) if scene.shown.is_covered => "Only the player whose turn it is should look.",
        Some(_) if !scene.shown.has_board() => "Type the word. q1uiz3 doubles the Q and the word.",
        Some(_) => "Type the word, and it finds its place.",
    };
    let (said, whole) = (wrap(text, figures.width, theme.quiet), tiles.union(figures));
    if scene.has_rack() {
        return canvas.lines(centred(whole, whole.width, rows(said.len())), said);
    }
    let count = usize::from((tiles.width + 1) / 5).min(RACK_SIZE);
    let (slots, below) = split_bottom(whole, figures.height.max(rows(said.len())));
    tile_row::draw(canvas, slots, &vec![Chip::plain("", theme.faded_tile); count]);
    canvas.lines(below, said);
}

fn title(scene: &Scene) -> String {
    let shown = scene.shown;
    match (shown.game, shown.past_turn()) {
        (Some(game), Some(index)) if shown.draft.is_none() => {
            match game.rows().get(index).is_some_and(|row| row.turn.act.is_numbered()) {
                true => format!("{} of {}", game.row_title(index), game.numbered_rows()),
                false => game.row_title(index),
            }
        }
        _ if let Some(cheer) = scene.cheer() => cheer.to_owned(),
        (Some(game), Some(index)) if shown.tried_rack.is_some() => {
            format!("Your try at {}", game.row_name(index))
        }
        (Some(game), Some(index)) => format!("Correcting {}", game.row_name(index)),
        (Some(game), _) if !game.is_over() && game.players().len() > 1 && !scene.has_rack() => {
            format!("Word · {}", game.name(game.to_move()))
        }
        _ => "Word".to_owned(),
    }
}

/// Whether every word that the typed one makes is in the list.
fn verdict(scene: &Scene, theme: &Theme) -> Option<(String, Style)> {
    let (list, preview) = (scene.app.words.marking()?, &scene.app.preview);
    let written = preview.written().map(|(_, breakdown)| breakdown);
    let (verdicts, length): (Vec<bool>, _) =
        match written.or_else(|| Some(&preview.word()?.scored()?.breakdown)) {
            Some(breakdown) => (
                breakdown.words().iter().map(|word| list.judge(word)).collect::<Option<_>>()?,
                breakdown.words().first()?.tiles().len(),
            ),
            None => {
                let letters = preview.word()?.word.letters()?;
                (vec![list.graph.contains(&letters)], letters.len())
            }
        };
    Some(match verdicts[..] {
        _ if length < 2 && verdicts == [false] => return None,
        [true] => ("✓ a word".to_owned(), theme.good),
        // In the scorer, text that is no word is no mistake.
        [false] if scene.shown.game.is_none() => ("not in the list".to_owned(), theme.quiet),
        [true, ..] if verdicts.contains(&false) => ("✗ cross word".to_owned(), theme.quiet),
        _ if verdicts.contains(&false) => ("✗ not listed".to_owned(), theme.quiet),
        _ => ("✓ all words".to_owned(), theme.good),
    })
}

pub(in crate::ui) fn arrow(direction: Direction) -> &'static str {
    if direction == Direction::Across { "→" } else { "↓" }
}
