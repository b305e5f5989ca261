//! The large numbers under the word.

use ratatui::layout::Rect;
use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use super::{Zones, arrow};
use crate::app::features::News;
use crate::app::screens::{Intent, Obstacle, TypedWord};
use crate::core::game::{Game, Row};
use crate::core::{Coordinate, Points, RACK_SIZE, Rack, ScoredPlay};
use crate::ui::canvas::Canvas;
use crate::ui::geometry::{row, rows, split_bottom, split_left, split_top};
use crate::ui::highlights::signed;
use crate::ui::scene::{Scene, Subject};
use crate::ui::text::{first_facts, fit, spread_styled, wrap};
use crate::ui::theme::Theme;
use crate::ui::widgets::digits;

/// A number and what it is. A word that does not lie on the board has a caption alone.
struct Figure {
    caption: String,
    points: Option<Points>,
    style: Style,
    /// What the last key did to it.
    change: Points,
}

impl Figure {
    fn new(caption: impl Into<String>, points: impl Into<Option<Points>>, style: Style) -> Self {
        Self { caption: caption.into(), points: points.into(), style, change: 0 }
    }
}

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, Zones { figures: area, scale, .. }: Zones) {
    let (theme, mut figures) = (canvas.theme, of_subject(scene, canvas.theme));
    // The running total replaces the last figure, whose value stays in view in the caption.
    if let Some(running) = scene.highlights.running.filter(|_| scene.is_news()) {
        let whole = figures.iter().rev().find_map(|figure| figure.points).unwrap_or(running);
        figures.pop();
        figures.push(Figure::new(format!("makes {whole}"), running, theme.strong));
    }
    let is_crowded = figures.len() > area.height.into();
    let Some(scale) = scale else {
        let shown = &figures[usize::from(is_crowded)..];
        let line = |it: &Figure| {
            let points = it.points.map(|points| points.to_string()).unwrap_or_default();
            spread_styled((&it.caption, theme.quiet), (&points, it.style), area.width)
        };
        return canvas.lines(split_bottom(area, rows(shown.len())).1, shown.iter().map(line));
    };
    match &figures[..] {
        [first, second] => {
            // A long first figure takes room from the second, and keeps its size.
            let needed = digits::size(first.points.unwrap_or(0), scale).width + 2;
            let (left, right) = split_left(area, needed.max(area.width / 2));
            for (figure, cell) in [(first, left), (second, right)] {
                draw_number(canvas, cell, figure, scale);
                if figure.points.is_some() && !cell.is_empty() {
                    draw_caption(canvas, cell, &figure.caption);
                }
            }
        }
        only => {
            for figure in only {
                let beside = split_left(area, draw_number(canvas, area, figure, scale) + 2).1;
                let caption =
                    fit(first_facts(&figure.caption, beside.width.into()), beside.width.into());
                canvas.text(row(beside, usize::from(area.height / 2)), &caption, theme.quiet);
            }
        }
    }
}

/// The row under the cell may be the pane's border, so the caption clears a space at each end.
fn draw_caption(canvas: &mut Canvas, cell: Rect, caption: &str) {
    let text = format!(" {} ", fit(caption, usize::from(cell.width) + 1));
    let width = rows(text.width()).min(cell.width + 2);
    let place = Rect::new(cell.x.saturating_sub(1), cell.bottom(), width, 1);
    canvas.clear(place);
    canvas.text(place, &text, canvas.theme.quiet);
}

/// Gives the width that it has taken. Only a number too long for its cell is drawn smaller.
fn draw_number(canvas: &mut Canvas, cell: Rect, figure: &Figure, scale: u16) -> u16 {
    let theme = canvas.theme;
    let Some(points) = figure.points else {
        let lines = wrap(&figure.caption, cell.width, theme.quiet);
        canvas.lines(split_top(cell, cell.height.saturating_sub(rows(lines.len())) / 2).1, lines);
        return cell.width;
    };
    let Some(scale) = (1..=scale).rfind(|&it| digits::size(points, it).width <= cell.width) else {
        canvas.text(
            split_bottom(cell, 1).1,
            &fit(&points.to_string(), cell.width.into()),
            figure.style,
        );
        return cell.width;
    };
    digits::draw(canvas, cell, points, scale, figure.style);
    let (width, change) = (digits::size(points, scale).width, signed(figure.change));
    let beside = split_left(row(cell, 0), width + 1).1;
    if figure.change != 0 && change.width() <= beside.width.into() {
        canvas.text(beside, &change, if figure.change > 0 { theme.good } else { theme.warning });
    }
    width
}

fn of_subject(scene: &Scene, theme: &Theme) -> Vec<Figure> {
    match (scene.subject, scene.shown.game) {
        (Subject::Typed(typed), None) => in_the_scorer(scene, typed, theme),
        (Subject::Typed(typed), Some(_))
            if let Intent::Doubt { paper: Some(_), .. } = scene.app.preview.intent =>
        {
            vec![Figure::new("your sum", typed.claimed, theme.accent)]
        }
        (Subject::Typed(typed), Some(_)) => vec![match typed.scored() {
            Some(play) => on_board(typed.at, play, theme.accent),
            None if scene.is_misspelt() => Figure::new("", None, theme.quiet),
            None if matches!(scene.app.preview.intent, Intent::Refuse(Obstacle::Lacks(_))) => {
                Figure::new("not on your rack", None, theme.quiet)
            }
            None if typed.fits_nowhere => Figure::new("fits nowhere", None, theme.quiet),
            None => Figure::new("not on board", None, theme.quiet),
        }],
        (Subject::Points(points), _) => {
            vec![Figure::new("points · with no word", points, theme.accent)]
        }
        (Subject::Written(written, breakdown), _) => vec![match written.paper {
            Some(paper) => Figure::new("your sum", paper, theme.accent),
            None => Figure::new("points", breakdown.points(), theme.accent),
        }],
        (Subject::Suggested(play), _) => vec![on_board(play.at, play, theme.accent)],
        (Subject::Latest(_), Some(game)) if game.is_over() => {
            let caption = |row: &Row| format!("best word · {}", game.name(row.turn.seat));
            let best = game.best_play();
            Vec::from_iter(best.map(|row| Figure::new(caption(row), row.points(), theme.quiet)))
        }
        (Subject::Browsed(row) | Subject::Latest(row), Some(game)) => {
            of_turn(scene, game, row, theme)
        }
        (Subject::Nothing, _) | (Subject::Browsed(_) | Subject::Latest(_), None) => Vec::new(),
    }
}

fn in_the_scorer(scene: &Scene, typed: &TypedWord, theme: &Theme) -> Vec<Figure> {
    let mut own =
        Figure::new("word score", scene.app.preview.own_score(scene.rules.formula()), theme.accent);
    let mut placed = match typed.scored() {
        Some(play) => on_board(typed.at, play, theme.strong),
        None => Figure::new("does not lie on the board", None, theme.quiet),
    };
    if let Some(News::Rescored { own: before, breakdown }) = scene.news {
        own.change = own.points.map_or(0, |now| now - before);
        placed.change = placed.points.map_or(0, |now| now - breakdown.points());
    }
    vec![own, placed]
}

fn of_turn(scene: &Scene, game: &Game, row: &Row, theme: &Theme) -> Vec<Figure> {
    let is_browsed = scene.shown.past_turn().is_some();
    if let Some(round) = game.rounds().last().filter(|it| std::ptr::eq(it.top, row) && !is_browsed)
    {
        return vec![
            Figure::new("yours", round.own.points(), theme.strong),
            Figure::new("par", round.top.points(), theme.accent),
        ];
    }
    let caption = match &row.play {
        _ if row.is_misrecorded() => format!("we make {}", row.computed),
        Some(play) if is_browsed => format!("played {}", place(play.at)),
        _ if row.breakdown().is_some() && !is_browsed => {
            format!("last play · {}", game.name(row.turn.seat))
        }
        None if row.points() == 0 && !is_browsed => return Vec::new(),
        Some(_) | None => "points".to_owned(),
    };
    let style = if is_browsed || scene.is_news() { theme.strong } else { theme.quiet };
    let best = scene.app.best_move().filter(|_| is_browsed).map(|best| {
        // Many records give only the tiles played, and the best play of those is no verdict.
        let held = row.turn.rack.as_ref().map(Rack::len).filter(|&held| held < RACK_SIZE);
        let of_few = held.map(|held| format!(" of {held}")).unwrap_or_default();
        let caption = format!("best{of_few}: {}", best.action.name(&scene.rules.tiles));
        Figure::new(caption, best.action.points(), theme.accent)
    });
    [Figure::new(caption, row.points(), style)].into_iter().chain(best).collect()
}

fn on_board(at: Coordinate, play: &ScoredPlay, style: Style) -> Figure {
    Figure::new(format!("on board {}", place(at)), play.points(), style)
}

fn place(at: Coordinate) -> String {
    format!("{at} {}", arrow(at.direction))
}
