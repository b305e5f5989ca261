//! The word being typed, as tiles, and what it scores.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use crate::app::screens::TypedWord;
use crate::app::{Pane, Target};
use crate::core::game::{Game, Row};
use crate::core::{
    Coordinate, Direction, Piece, Points, RACK_SIZE, Rack, ScoredPlay, Symbol, TileScore,
};
use crate::ui::canvas::{Canvas, padded};
use crate::ui::geometry::{
    centred, columns, row, rows, split_bottom, split_left, split_right, split_top,
};
use crate::ui::scene::{Scene, Subject};
use crate::ui::text::{first_facts, spread_styled, wrap};
use crate::ui::theme::Theme;
use crate::ui::widgets::digits;
use crate::ui::widgets::tiles::{self, Chip};

/// A number and what it is. There is none for a word that does not fit the board.
struct Figure {
    caption: String,
    points: Option<Points>,
    style: Style,
}

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, area: Rect) {
    let (shown, theme) = (scene.shown, canvas.theme);
    let focused = scene.is_focused(Pane::Word);
    let inside = padded(canvas.pane(area, &title(scene), focused, Target::Pane(Pane::Word)));
    if let Subject::Typed(typed) = scene.subject
        && let Some(spot) = typed.spot()
    {
        let more = if typed.spots.len() > 1 { " · ↓ next" } else { "" };
        canvas.caption(
            split_bottom(area, 1).1,
            &format!("spot {} of {}{more}", spot + 1, typed.spots.len()),
            theme.strong,
        );
    }
    let (first, rest) = split_top(inside, 1);
    match (shown.draft, shown.game, scene.subject) {
        (Some(draft), game, _) => {
            let placeholder = match game {
                None => "type a word",
                Some(_) if scene.has_rack() => "a word from your rack",
                Some(game) if game.is_over() => "the game is over",
                Some(_) => "the word, or its points",
            };
            let (verdict, style) = verdict(scene, theme)
                .filter(|it| it.0.width() + shown.text().width() + 2 < first.width.into())
                .unwrap_or_default();
            let (input, right) = split_right(first, rows(verdict.width()));
            canvas.input(input, draft.line(), placeholder, focused);
            canvas.text(right, &verdict, style);
        }
        (None, Some(game), Subject::Browsed(row)) => {
            let rack = game
                .shown_rack(row)
                .map(|rack| rack.to_typed(&scene.rules.tiles))
                .unwrap_or_default();
            let name = (game.name(row.turn.seat), theme.player(row.turn.seat));
            canvas.widget(first, spread_styled(name, (&rack, theme.text), first.width));
        }
        _ => {}
    }

    // The tiles take up to a row of space, three rows and a row for premiums. The figures have the
    // rest, after a row of space where there is one.
    if matches!(scene.subject, Subject::Nothing) {
        return draw_invitation(canvas, scene, rest);
    }
    let (chips, figures) = contents(scene, theme);
    let has_premiums = chips.iter().any(|chip| chip.premium.is_some());
    let small_figures = if figures.len() > 1 && rest.width < 48 { 4 } else { 3 };
    let rest = centred(rest, rest.width, 14);
    let tiles_height = match rest.height.saturating_sub(small_figures) {
        0 => rest.height.saturating_sub(2).min(2),
        spare @ (1 | 2) => spare - u16::from(spare == 2 && rest.width < 48 && !has_premiums),
        spare @ 3..=5 => spare.min(4) - u16::from(spare == 4),
        _ => 5,
    };
    let (middle, bottom) = split_top(rest, tiles_height);
    let bottom = split_top(bottom, (bottom.height > small_figures).into()).1;
    let bottom = split_top(bottom, 7).0;
    tiles::draw_word(canvas, middle, &chips);
    if let (true, Some(game), Subject::Browsed(row) | Subject::Latest(row)) =
        (chips.is_empty(), shown.game, scene.subject)
    {
        let said = format!("{}: {}", game.name(row.turn.seat), game.describe(row));
        canvas.lines(split_top(middle, middle.height / 3).1, wrap(&said, middle.width, theme.text));
    }
    let room = usize::from(bottom.width) / figures.len().max(1);
    let fitted = |it: Figure| Figure {
        caption: first_facts(&it.caption, room.saturating_sub(9)).to_owned(),
        ..it
    };
    draw_figures(canvas, bottom, &Vec::from_iter(figures.into_iter().map(fitted)));
}

/// Empty places for tiles, and a word on what will happen.
fn draw_invitation(canvas: &mut Canvas, scene: &Scene, area: Rect) {
    let theme = canvas.theme;
    let text = match scene.shown.game {
        None => "Type any word, and its tiles and its score appear here.",
        Some(_) => "Type the word, and it finds its place.",
    };
    let said = wrap(text, area.width, theme.quiet);
    let (slots, below) = split_top(
        centred(area, area.width, 9),
        area.height.saturating_sub(rows(said.len())).clamp(1, 5),
    );
    if scene.has_rack() {
        return canvas.lines(centred(area, area.width, rows(said.len())), said);
    }
    let count =
        usize::from((area.width + 1) / if slots.height >= 3 { 5 } else { 4 }).min(RACK_SIZE);
    tiles::draw_word(canvas, slots, &vec![Chip::plain("", theme.faded_tile); count]);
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
        _ if scene.celebration().is_some() => "★ BINGO! ★".to_owned(),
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
    let (list, typed) = (scene.app.words.marking()?, scene.app.preview.word()?);
    let verdicts: Vec<bool> = match typed.scored() {
        Some(play) => {
            play.breakdown.words().iter().map(|word| list.judge(word)).collect::<Option<_>>()?
        }
        None => vec![list.graph.contains(&typed.word.letters()?)],
    };
    Some(match verdicts[..] {
        _ if typed.word.pieces().len() < 2 && verdicts == [false] => return None,
        [true] => ("✓ a word".to_owned(), theme.good),
        [true, ..] if verdicts.contains(&false) => ("✗ cross word".to_owned(), theme.quiet),
        _ if verdicts.contains(&false) => ("✗ not listed".to_owned(), theme.quiet),
        _ => ("✓ all words".to_owned(), theme.good),
    })
}

fn contents(scene: &Scene, theme: &Theme) -> (Vec<Chip>, Vec<Figure>) {
    let (preview, game) = (&scene.app.preview, scene.shown.game);
    let figure =
        |caption: &str, points, style| Figure { caption: caption.to_owned(), points, style };
    let on_board = |at, points, style| figure(&format!("on board {}", place(at)), points, style);
    match (scene.subject, game) {
        (Subject::Typed(typed), _) => {
            let own = figure("word score", preview.own_score(scene.rules.formula()), theme.accent);
            let placed = match typed.fits_nowhere {
                true if scene.is_misspelt() => figure("", None, theme.quiet),
                true => figure("fits nowhere", None, theme.quiet),
                false if typed.scored().is_none() => figure("not on board", None, theme.quiet),
                false => on_board(
                    typed.at,
                    typed.scored().map(ScoredPlay::points),
                    if game.is_some() { theme.accent } else { theme.strong },
                ),
            };
            (
                typed_chips(scene, typed, theme),
                if game.is_some() { vec![placed] } else { vec![own, placed] },
            )
        }
        (Subject::Points(points), _) => {
            (Vec::new(), vec![figure("points · with no word", Some(points), theme.accent)])
        }
        (Subject::Suggested(play), _) => (
            play_chips(scene, play, theme.typed_tile, theme),
            vec![on_board(play.at, Some(play.points()), theme.accent)],
        ),
        (Subject::Latest(_), Some(game)) if game.is_over() => {
            let best = game.best_play().and_then(|row| Some((row, row.play.as_ref()?)));
            let shown = best.map(|(row, play)| {
                let caption = format!("best word · {}", game.name(row.turn.seat));
                (
                    play_chips(scene, play, theme.tile, theme),
                    vec![figure(&caption, Some(row.points()), theme.quiet)],
                )
            });
            shown.unwrap_or_default()
        }
        (Subject::Browsed(row) | Subject::Latest(row), Some(game)) => {
            // The last play is faded, so that it is not taken for the word of the player who is up.
            let shades =
                if scene.shown.past_turn().is_some() { theme.tile } else { [theme.faded_tile; 2] };
            let chips = row.play.as_ref().map(|play| play_chips(scene, play, shades, theme));
            (chips.unwrap_or_default(), turn_figures(scene, game, row, theme))
        }
        _ => Default::default(),
    }
}

fn turn_figures(scene: &Scene, game: &Game, row: &Row, theme: &Theme) -> Vec<Figure> {
    let is_browsed = scene.shown.past_turn().is_some();
    if let Some(round) = game.rounds().last().filter(|it| std::ptr::eq(it.top, row) && !is_browsed)
    {
        let figure = |caption: &str, row: &Row, style| Figure {
            caption: caption.to_owned(),
            points: Some(row.points()),
            style,
        };
        return vec![
            figure("yours", round.own, theme.strong),
            figure("par", round.top, theme.accent),
        ];
    }
    let caption = match &row.play {
        _ if row.is_misrecorded() => format!("ours is {}", row.computed),
        Some(play) if is_browsed => format!("played {}", place(play.at)),
        Some(_) => format!("last play · {}", game.name(row.turn.seat)),
        None if row.points() == 0 && !is_browsed => return Vec::new(),
        None => "points".to_owned(),
    };
    let made = Figure {
        caption,
        points: Some(row.points()),
        style: if is_browsed { theme.strong } else { theme.quiet },
    };
    let best = scene.app.best_move().filter(|_| is_browsed).map(|best| {
        // Many records give only the tiles played, and the best play of those is no verdict.
        let held = row.turn.rack.as_ref().map(Rack::len).filter(|&held| held < RACK_SIZE);
        let of_few = held.map(|held| format!(" of {held}")).unwrap_or_default();
        let caption = format!("best{of_few}: {}", best.action.name(&scene.rules.tiles));
        Figure { caption, points: Some(best.action.points()), style: theme.accent }
    });
    [made].into_iter().chain(best).collect()
}

fn typed_chips(scene: &Scene, typed: &TypedWord, theme: &Theme) -> Vec<Chip> {
    let (rules, mut squares) = (scene.rules, typed.at.squares());
    let in_game = scene.shown.game.is_some();
    let values = typed.word.values(&rules.tiles, rules.formula());
    let chip = |(nth, piece): (usize, &Piece)| {
        let square = squares.next();
        let Symbol::Tile(tile) = piece.symbol else {
            return Chip::unmatched(typed.word.text_of(piece), theme);
        };
        let newly_covered =
            square.filter(|&it| typed.scored().is_some_and(|play| play.laying.tile(it).is_some()));
        let style = if in_game && newly_covered.is_some() {
            theme.typed_tile[nth % 2]
        } else {
            theme.tile[nth % 2]
        };
        let chip = Chip::tile(tile, values[nth], &rules.tiles, style, theme);
        Chip { premium: newly_covered.and_then(|square| rules.layout.premium(square)), ..chip }
    };
    typed.word.pieces().iter().enumerate().map(chip).collect()
}

/// The main word of a play that has been scored.
pub(in crate::ui) fn play_chips(
    scene: &Scene,
    play: &ScoredPlay,
    shades: [Style; 2],
    theme: &Theme,
) -> Vec<Chip> {
    let chip = |(nth, it): (usize, &TileScore)| {
        let style =
            scene.celebration().map_or(shades[nth % 2], |progress| theme.confetti(nth, progress));
        Chip {
            premium: it.premium(),
            ..Chip::tile(it.tile, it.value(), &scene.rules.tiles, style, theme)
        }
    };
    play.breakdown
        .words()
        .iter()
        .take(1)
        .flat_map(|word| word.tiles())
        .enumerate()
        .map(chip)
        .collect()
}

/// Large digits with their captions under them or beside them; failing that, a line for each.
fn draw_figures(canvas: &mut Canvas, area: Rect, figures: &[Figure]) {
    let theme = canvas.theme;
    let cells: Vec<Rect> = columns(area, figures.len(), 0).collect();
    let scale_within = |room: &dyn Fn(&Figure, Rect) -> Option<Size>| {
        let scale = |(figure, &cell): (&Figure, &Rect)| {
            digits::scale_for(figure.points.unwrap_or(0).max(10), room(figure, cell)?)
        };
        figures.iter().zip(&cells).map(scale).min().flatten()
    };
    let beside = scale_within(&|it, cell| {
        Some(Size::new(cell.width.checked_sub(rows(it.caption.width() + 2))?, cell.height))
    });
    let under = scale_within(&|it, cell| {
        (it.caption.width() <= cell.width.into())
            .then_some(Size::new(cell.width.saturating_sub(1), cell.height.saturating_sub(1)))
    });
    let Some(scale) = beside.max(under) else {
        let line = |it: &Figure| {
            spread_styled(
                (&it.caption, theme.quiet),
                (&it.points.map_or("–".into(), |it| it.to_string()), it.style),
                area.width,
            )
        };
        return canvas.lines(split_bottom(area, rows(figures.len())).1, figures.iter().map(line));
    };
    for (figure, &cell) in figures.iter().zip(&cells) {
        let size = digits::size(figure.points.unwrap_or(0), scale);
        let (_, place) = split_bottom(cell, size.height + u16::from(beside < under));
        let caption = match beside < under {
            true => split_bottom(place, 1).1,
            false => row(split_left(place, size.width + 2).1, usize::from(size.height / 2)),
        };
        match figure.points {
            Some(points) => digits::draw(canvas, place, points, scale, figure.style),
            None => canvas.text(row(place, usize::from(size.height / 2)), "–", theme.quiet),
        }
        canvas.text(caption, &figure.caption, theme.quiet);
    }
}

fn place(at: Coordinate) -> String {
    format!("{at} {}", arrow(at.direction))
}

pub(in crate::ui) fn arrow(direction: Direction) -> &'static str {
    if direction == Direction::Across { "→" } else { "↓" }
}
