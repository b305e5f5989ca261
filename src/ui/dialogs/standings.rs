//! Each name's record across the finished games.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::{inner_width, list, preamble, window};
use crate::core::game::{HeadToHead, Standing};
use crate::formats::printable::counted;
use crate::ui::canvas::Canvas;
use crate::ui::geometry::{rows, split_bottom};
use crate::ui::text::{column, wrap};

const MAX_OPPONENTS_SHOWN: usize = 6;

pub(super) fn draw(canvas: &mut Canvas, standings: &[Standing], selected: usize, area: Rect) {
    let (theme, width) = (canvas.theme, inner_width(area, 76));
    let name_width = usize::from(width).saturating_sub(55).clamp(8, 20);
    // A narrow window drops whole columns from the right.
    let line = |cells: [String; 6]| {
        let [name, games, wins, average, best_game, best_word] = cells;
        let cells = [
            column(&name, name_width),
            format!("{games:>6}"),
            format!("{wins:>6}"),
            format!("{average:>9}"),
            format!("{best_game:>11}"),
            format!("  {best_word}"),
        ];
        let ends = [0, 6, 12, 21, 32, 53].map(|end| name_width + end + 2);
        String::from_iter(
            cells
                .into_iter()
                .zip(ends)
                .filter(|&(_, end)| end <= width.into())
                .map(|(cell, _)| cell),
        )
    };
    let met = standings
        .iter()
        .map(|it| it.opponents().count().min(MAX_OPPONENTS_SHOWN) + usize::from(it.aided > 0))
        .max()
        .unwrap_or(0);
    let inside = window(canvas, area, "Standings", width, standings.len() + met + 2);
    let (above, below) = split_bottom(inside, rows(met + 1).min(inside.height / 2));
    let heading =
        line(["Name", "Games", "Wins", "Average", "Best game", "Best word"].map(String::from));
    let rest = preamble(canvas, above, vec![Line::styled(format!("  {heading}"), theme.quiet)], 1);
    list(canvas, rest, standings.len(), Some(selected), |index, _| {
        let it = &standings[index];
        let word = it
            .best_word
            .as_ref()
            .map(|(points, word)| format!("{word} {points}"))
            .unwrap_or_default();
        let best = it.best_game.unwrap_or_default().to_string();
        (
            line([
                it.name.clone(),
                format!("{}{}", if it.aided > 0 { "*" } else { "" }, it.games),
                it.wins.to_string(),
                format!("{:.0}", it.average()),
                best,
                word,
            ]),
            theme.text,
        )
    });

    let Some(own) = standings.get(selected) else { return };
    let mut opponents: Vec<&HeadToHead> = own.opponents().collect();
    opponents.sort_by_key(|it| std::cmp::Reverse(it.won + it.lost + it.drawn));
    let said = opponents.into_iter().take(MAX_OPPONENTS_SHOWN).flat_map(
        |HeadToHead { name, won, lost, drawn }| {
            let draws = if *drawn > 0 { format!(", drew {drawn}") } else { String::new() };
            wrap(
                &format!("{} against {name}: won {won}, lost {lost}{draws}", own.name),
                width,
                theme.text,
            )
        },
    );
    let aided = format!("* {} with hints or undos", counted(own.aided, "game"));
    let aided = wrap(if own.aided > 0 { &aided } else { "" }, width, theme.quiet);
    canvas.lines(split_bottom(below, below.height.saturating_sub(1)).1, said.chain(aided));
}
