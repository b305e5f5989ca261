//! The tiles of the word that the panes are about.

use ratatui::style::Style;
use ratatui::text::Span;

use crate::app::Target;
use crate::app::features::News;
use crate::app::screens::TypedWord;
use crate::core::{Breakdown, Piece, Premium, TileScore};
use crate::ui::scene::{Scene, Subject};
use crate::ui::theme::Theme;
use crate::ui::widgets::tiles::Chip;

pub(super) fn of_subject(scene: &Scene, theme: &Theme) -> Vec<Chip> {
    let (play, shades) = match (scene.subject, scene.shown.game) {
        (Subject::Typed(typed), _) => return of_typed(scene, typed, theme),
        (Subject::Nothing | Subject::Points(_), _) => return Vec::new(),
        (Subject::Written(_, breakdown), _) => return of_written(scene, breakdown, theme),
        (Subject::Suggested(play), _) => (Some(&play.breakdown), theme.typed_tile),
        (Subject::Latest(_), Some(game)) if game.is_over() => {
            (game.best_play().and_then(|row| row.breakdown()), theme.tile)
        }
        (Subject::Browsed(row), _) => (row.breakdown(), theme.tile),
        (Subject::Latest(row), _) if scene.is_news() => (row.breakdown(), theme.typed_tile),
        // The last play is faded, so that it is not taken for the word of the player who is up.
        (Subject::Latest(row), _) => (row.breakdown(), [theme.faded_tile; 2]),
    };
    play.map(|play| of_play(scene, play, shades, theme)).unwrap_or_default()
}

/// The main word of a play that has been scored.
pub(in crate::ui) fn of_play(
    scene: &Scene,
    breakdown: &Breakdown,
    shades: [Style; 2],
    theme: &Theme,
) -> Vec<Chip> {
    let tiles = breakdown.words().iter().take(1).flat_map(|word| word.tiles());
    let chip = |(nth, score): (usize, &TileScore)| {
        chip(scene, (nth, score), score.premium(), shades[nth % 2], theme)
    };
    tiles.enumerate().map(chip).collect()
}

/// Every word of the turn, since a click on any of their tiles marks it.
fn of_written(scene: &Scene, breakdown: &Breakdown, theme: &Theme) -> Vec<Chip> {
    let (mut chips, mut nth) = (Vec::new(), 0);
    for (number, word) in breakdown.words().iter().enumerate() {
        chips.extend((number > 0).then(|| Chip::plain(" ", theme.text)));
        let shades = if number == 0 { theme.typed_tile } else { theme.tile };
        for score in word.tiles() {
            let chip = chip(scene, (nth, score), score.premium(), shades[nth % 2], theme);
            chips.push(Chip { target: Some(Target::WordTile(nth)), ..chip });
            nth += 1;
        }
    }
    chips
}

fn of_typed(scene: &Scene, typed: &TypedWord, theme: &Theme) -> Vec<Chip> {
    let (rules, in_game) = (scene.rules, scene.shown.game.is_some());
    let own = typed.word.word_score(&rules.tiles, rules.formula());
    let (mut squares, mut scores) = (typed.at.squares(), own.tiles().iter().enumerate());
    let is_text = typed.is_plain_text() && !in_game;
    let is_kept = matches!(scene.news, Some(News::Kept { .. }));
    let of_piece = |piece: &Piece| {
        let laid =
            |square: &_| typed.scored().is_some_and(|play| play.laying.tile(*square).is_some());
        let (square, text) = (squares.next().filter(laid), typed.word.text_of(piece));
        let score = piece.tile().and_then(|_| scores.next());
        let mut chip = match score {
            Some(_) if is_text && text.trim().is_empty() => Chip::plain(" ", theme.text),
            Some((nth, score)) => {
                let is_gold = is_kept || in_game && square.is_some();
                let shades = if is_gold { theme.typed_tile } else { theme.tile };
                let premium = square.and_then(|square| rules.layout.premium(square));
                chip(scene, (nth, score), premium, shades[nth % 2], theme)
            }
            // Punctuation is part of a sentence, but a letter with no tile is a surprise.
            None if is_text && !text.contains(char::is_alphabetic) => {
                Chip::plain(text, theme.strong)
            }
            None => Chip::unmatched(text, theme),
        };
        chip.position = (is_text && rules.formula().counts_positions()).then_some(piece.position);
        chip
    };
    typed.word.pieces().iter().map(of_piece).collect()
}

/// Its label is the premium under it, or else what its position or its repetition multiplies it by.
fn chip(
    scene: &Scene,
    (nth, score): (usize, &TileScore),
    premium: Option<Premium>,
    usual: Style,
    theme: &Theme,
) -> Chip {
    let is_news = scene.is_news();
    let style = if is_news { scene.tile_style(nth, usual, theme) } else { usual };
    let factor = Some(score.position_factor * score.repeat_factor).filter(|&factor| factor != 1);
    let label = premium
        .map(|premium| Span::styled(premium.label(), theme.premium(premium)))
        .or(factor.map(|factor| Span::styled(format!("×{factor}"), theme.accent)));
    Chip {
        note: scene.highlights.note(nth, theme).filter(|_| is_news),
        label,
        ..Chip::tile(score.tile, score.value(), &scene.rules.tiles, style, theme)
    }
}
