//! The dialogs that only show something.

use std::collections::BTreeMap;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::{comparison, help, inner_width, par, result, scrolled, window};
use crate::app::PageKind;
use crate::app::dialogs::Page;
use crate::core::game::Game;
use crate::core::{Formula, Tile, TileSet};
use crate::formats::printable::counted;
use crate::ui::canvas::Canvas;
use crate::ui::panes::sums;
use crate::ui::scene::{Scene, Subject};
use crate::ui::text::{column, gap, spread, wrap};
use crate::ui::theme::Theme;
use crate::ui::widgets::tiles::Chip;

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, page: &Page, area: Rect) {
    let (theme, tiles, game) = (canvas.theme, &scene.rules.tiles, scene.shown.game);
    let width = inner_width(
        area,
        if matches!(page.kind, PageKind::AllKeys | PageKind::Breakdown) { 76 } else { 60 },
    );
    let (title, lines) = match &page.kind {
        PageKind::Help => ("Help".to_owned(), help::essential_lines(scene, theme, width)),
        PageKind::ReviewHelp => ("The review".to_owned(), help::review_lines(theme, width)),
        PageKind::AllKeys => ("Every key".to_owned(), help::lines(scene, theme, width)),
        PageKind::Tiles => (format!("{} tiles", tiles.name()), reference(tiles, theme, width)),
        PageKind::Unseen => (
            "Unseen tiles".to_owned(),
            game.map(|game| unseen(game, scene, theme, width)).unwrap_or_default(),
        ),
        PageKind::Breakdown => ("Breakdown".to_owned(), full_breakdown(scene, theme, width)),
        PageKind::Result if let Some(game) = scene.game_against_par() => {
            return par::draw(canvas, scene, game, area);
        }
        PageKind::Result => {
            return game.iter().for_each(|game| result::draw(canvas, scene, game, area));
        }
        PageKind::Comparison => return comparison::draw(canvas, scene, page.scroll, area),
        PageKind::Failure(text) => ("That did not work".to_owned(), wrap(text, width, theme.text)),
    };
    let inside = window(canvas, area, &title, width, lines.len());
    scrolled(canvas, inside, lines, page.scroll);
}

fn full_breakdown(scene: &Scene, theme: &Theme, width: u16) -> Vec<Line<'static>> {
    // In the review this is the only place for the move that was made, and for its note.
    let subject = scene.shown.browsed().map_or(scene.subject, |(_, row)| Subject::Browsed(row));
    let scene = &Scene { subject, ..scene.clone() };
    let mut lines = sums::paragraphs(scene, theme, width).concat();
    if let Some(play) = scene.subject.arithmetic() {
        lines.push(Line::styled(
            spread("Total", &format!("{}  ", play.points()), width.into()),
            theme.accent,
        ));
    }
    lines
}

/// The tiles by value, as on the side of the board.
fn reference(tiles: &TileSet, theme: &Theme, width: u16) -> Vec<Line<'static>> {
    const LABEL: u16 = 12;
    let mut by_value: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for tile in tiles.kinds() {
        by_value
            .entry(Formula::SCRABBLE.value(tiles, tile))
            .or_default()
            .push((tile, tiles.count(tile)));
    }
    let summary = tiles
        .total()
        .map_or("This tile set does not say how many tiles it has.".to_owned(), |total| {
            format!("{}; ? is the blank.", counted(total, "tile"))
        });
    let mut lines = [wrap(&summary, width, theme.quiet), vec![Line::default()]].concat();
    for (value, kinds) in by_value {
        for (nth, mut line) in
            grid(&kinds, tiles, theme, width.saturating_sub(LABEL)).into_iter().enumerate()
        {
            let label = if nth == 0 { counted(value, "point") } else { String::new() };
            line.spans.insert(0, Span::styled(column(&label, LABEL.into()), theme.strong));
            lines.push(line);
        }
    }
    lines
}

fn unseen(game: &Game, scene: &Scene, theme: &Theme, width: u16) -> Vec<Line<'static>> {
    let tiles = &game.rules().tiles;
    let Some(mut left) = game.unseen(&scene.app.preview.board) else {
        return wrap("This tile set does not say how many tiles it has.", width, theme.text);
    };
    let is_anyones_turn = !game.is_over() || scene.shown.past_turn().is_some();
    let known = scene
        .app
        .preview
        .typed_rack
        .clone()
        .or_else(|| scene.shown.known_rack())
        .filter(|_| is_anyones_turn);
    for (tile, count) in &mut left {
        *count = count.saturating_sub(known.as_ref().map_or(0, |rack| rack.count(*tile)));
    }
    let places = match known {
        Some(rack) => format!("beyond the board and {}", rack.to_typed(tiles)),
        None => "in the bag and on the racks".to_owned(),
    };
    let count = |is: &dyn Fn(Tile) -> bool| {
        left.iter().filter(|(tile, _)| is(*tile)).map(|(_, count)| count).sum::<usize>()
    };
    let (all, blanks) = (count(&|_| true), count(&Tile::is_blank));
    let vowels = count(&|tile| tile.letter().is_some_and(|letter| tiles.is_vowel(letter)));
    let summary = format!(
        "{} {places}: {}, {}, {}.",
        counted(all, "tile"),
        counted(vowels, "vowel"),
        counted(all - vowels - blanks, "consonant"),
        counted(blanks, "blank")
    );
    let kinds: Vec<_> = left
        .iter()
        .filter(|&&(_, count)| count > 0)
        .map(|&(tile, count)| (tile, Some(count)))
        .collect();
    let spaced =
        grid(&kinds, tiles, theme, width).into_iter().flat_map(|line| [Line::default(), line]);
    wrap(&summary, width, theme.text).into_iter().chain(spaced).collect()
}

/// Tiles with their counts, in even columns.
fn grid(
    kinds: &[(Tile, Option<usize>)],
    tiles: &TileSet,
    theme: &Theme,
    width: u16,
) -> Vec<Line<'static>> {
    let cell_width = tiles.kinds().map(|tile| tiles.face(tile).width()).max().unwrap_or(1) + 7;
    let cell = |&(tile, count): &(Tile, Option<usize>)| {
        let chip =
            Chip::tile(tile, Formula::SCRABBLE.value(tiles, tile), tiles, theme.tile[0], theme);
        let count = count.map(|count| format!(" ×{count}")).unwrap_or_default();
        let padding = gap(cell_width.saturating_sub(chip.face().width() + count.width()).max(1));
        [Span::styled(chip.face(), chip.style), Span::raw(count + &padding)]
    };
    kinds
        .chunks((usize::from(width) / cell_width).max(1))
        .map(|row| row.iter().flat_map(cell).collect())
        .collect()
}
