//! The players' totals, as large as there is room for.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use super::algorithm;
use crate::app::{Target, unusual_rules};
use crate::core::Points;
use crate::core::game::{ClockRule, Game, Race, Seat};
use crate::ui::canvas::{Canvas, padded};
use crate::ui::geometry::{columns, row, rows, split_bottom, split_left, split_top};
use crate::ui::scene::Scene;
use crate::ui::text::spread_styled;
use crate::ui::theme::Theme;
use crate::ui::widgets::bars::Bars;
use crate::ui::widgets::digits;

/// Totals are sized for three digits from the start, so that they do not shrink as the game goes on.
const USUAL_TOTAL: Points = 100;
const GAP: u16 = 2;
const LEFT: &str = " (left)";

/// The heights of the pane for a list, and for each size of digits that the width allows.
pub(in crate::ui) fn heights(game: &Game, width: u16) -> [u16; 5] {
    let players = game.players().len();
    let with_scale = |scale| {
        let digit = digits::size(USUAL_TOTAL, scale);
        let across = across(game, width.saturating_sub(4), digit.width)?;
        Some(rows(players.div_ceil(across)) * (digit.height + scale.min(2)) + 2)
    };
    let list = rows(players) + 2;
    let small = with_scale(1).unwrap_or(list);
    let large = with_scale(2).unwrap_or(small);
    // The digits of three or four totals come after the sheet has had its rows.
    if players <= 2 {
        [small, small, large, large, with_scale(3).unwrap_or(large)]
    } else {
        [list, list, list, small, large]
    }
}

/// How many totals of this width go side by side: all of them, or else two.
fn across(game: &Game, width: u16, digits: u16) -> Option<usize> {
    let (players, clock) =
        (game.players().len(), if game.house().clock == ClockRule::None { 0 } else { 6 });
    let beside_name = |seat| if game.is_playing(seat) { clock } else { LEFT.len() };
    let label =
        game.seats().map(|seat| game.name(seat).width() + 2 + beside_name(seat)).max().unwrap_or(0);
    let each = digits.max(rows(label));
    [players, players.min(2)].into_iter().find(|&count| rows(count) * (each + GAP) <= width + GAP)
}

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, area: Rect) {
    let title = match scene.sheet.and_then(Game::share_of_top) {
        Some(share) => format!("Scores · {share}% of par"),
        None if scene.app.clock.is_paused() => "Scores · clock paused".to_owned(),
        None => "Scores".to_owned(),
    };
    let is_unusual = unusual_rules(scene.shown.rules).is_some();
    let inside = padded(canvas.pane(area, &title, false, Target::Sheet));
    if is_unusual && !scene.app.clock.is_paused() {
        let said = format!("Unusual rules{}", title.trim_start_matches("Scores"));
        canvas.caption(row(area, 0), &said, canvas.theme.selected);
    }
    algorithm::draw_line(canvas, scene, split_bottom(area, 1).1);
    if let Some(game) = scene.sheet {
        draw_totals(canvas, scene, game, inside);
    }
}

pub(in crate::ui) fn draw_totals(canvas: &mut Canvas, scene: &Scene, game: &Game, area: Rect) {
    let (theme, players) = (canvas.theme, game.players().len());
    let is_final = game.is_over() && scene.rows.len() == game.rows().len();
    let winners = if is_final && players > 1 && scene.game_against_par().is_none() {
        game.result().winners
    } else {
        Vec::new()
    };
    let name = |seat| match seat {
        _ if winners.contains(&seat) => format!("★ {}", game.name(seat)),
        _ if Race(&scene.rows).has_left(seat) => format!("  {}{LEFT}", game.name(seat)),
        _ if scene.player_up() == Some(seat) => format!("▶ {}", game.name(seat)),
        _ => format!("  {}", game.name(seat)),
    };
    let widest = game
        .seats()
        .map(|seat| scene.total(seat))
        .chain([USUAL_TOTAL])
        .max_by_key(|it| it.to_string().len());
    let grid = (1..=3).rev().find_map(|scale| {
        let Size { width, height } = digits::size(widest?, scale);
        let across = across(game, area.width, width)?;
        let each = area.height / rows(players.div_ceil(across));
        (each > height).then_some((scale, across, each, u16::from(each > height + 1)))
    });

    let Some((scale, across, height, gap)) = grid else {
        let name = |seat| format!("{} {}", name(seat), clock(scene, game, seat, theme).0);
        let label_width = game.seats().map(|seat| name(seat).width()).max().unwrap_or(0);
        let bars = Bars::new(game.seats().map(|seat| scene.total(seat)), label_width, area.width);
        let line = |seat| {
            bars.line(
                &name(seat),
                Some(counting(scene, seat)),
                theme.player(seat),
                theme.player(seat),
            )
        };
        return canvas.lines(area, game.seats_in_order().map(line));
    };
    let lines = (0..).map(|nth| split_top(split_top(area, nth * height).1, height).0);
    for (seat, cell) in game.seats_in_order().zip(lines.flat_map(|line| columns(line, across, GAP)))
    {
        let style = theme.player(seat);
        let (time, time_style) = clock(scene, game, seat, theme);
        let line = split_left(row(cell, 0), digits::size(USUAL_TOTAL, scale).width.max(24)).0;
        canvas.widget(line, spread_styled((&name(seat), style), (&time, time_style), line.width));
        let indent =
            cell.width.saturating_sub(digits::size(widest.unwrap_or(0), scale).width).min(2);
        digits::draw(
            canvas,
            split_left(split_top(cell, 1 + gap).1, indent).1,
            counting(scene, seat),
            scale,
            style,
        );
    }
}

/// The time left, which counts up again with a minus once it has run out.
fn clock(scene: &Scene, game: &Game, seat: Seat, theme: &Theme) -> (String, Style) {
    let Some(left) = game.time_left(seat, scene.app.clock.this_turn()) else {
        return Default::default();
    };
    let seconds =
        if left > 0 { left.unsigned_abs().div_ceil(1000) } else { left.unsigned_abs() / 1000 };
    let (sign, style) = match left {
        ..0 => ("-", theme.warning),
        _ if scene.player_up() == Some(seat) => ("", theme.strong),
        _ => ("", theme.quiet),
    };
    (format!("{sign}{}:{:02}", seconds / 60, seconds % 60), style)
}

/// The total, or while the last play is being added, as far as it has been counted.
fn counting(scene: &Scene, seat: Seat) -> Points {
    let adding =
        scene.rows.last().filter(|row| row.turn.seat == seat).zip(scene.highlights.running);
    scene.total(seat).saturating_sub(adding.map_or(0, |(row, running)| row.points() - running))
}
