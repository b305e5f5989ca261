//! Each name's record across the finished games.

use ratatui::layout::Rect;

use super::table::Column::{Figure, Text};
use super::table::scrolling;
use super::{inner_width, window};
use crate::core::game::{Finish, HeadToHead, Standing};
use crate::formats::printable::counted;
use crate::ui::canvas::Canvas;
use crate::ui::geometry::{rows, split_bottom};
use crate::ui::text::wrap;

const MAX_OPPONENTS_SHOWN: usize = 6;

const KEY: &str = "Last 5 ends with the newest game: W won, L lost, D drew, - no result.\n\
    Averages and best games leave out handicaps.";

/// A line of the tables.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Entry {
    Gap,
    /// Names the unusual scoring of the standing at this index, above its table.
    Caption(usize),
    Heading(&'static str),
    /// The index of a standing.
    Name(usize),
}

pub(super) fn draw(canvas: &mut Canvas, standings: &[Standing], selected: usize, area: Rect) {
    let (theme, width) = (canvas.theme, inner_width(area, 84));
    let entries = entries(standings);
    let details = |own: &Standing| {
        own.opponents().count().min(MAX_OPPONENTS_SHOWN) + usize::from(own.aided > 0)
    };
    let met = standings.iter().map(details).max().unwrap_or(0);
    let below_rows = 1 + met + wrap(KEY, width, theme.quiet).len();
    let inside = window(canvas, area, "Standings", width, entries.len() + below_rows);
    let (above, below) =
        split_bottom(inside, rows(below_rows).min(inside.height.saturating_sub(3)));
    let name = Text(width.saturating_sub(63).clamp(8, 20));
    let columns = [name, Figure(5), Figure(5), Figure(7), Figure(8), Figure(10), Text(0), Text(19)];
    let place = entries.iter().position(|&entry| entry == Entry::Name(selected));
    scrolling(canvas, above, &columns, entries.len(), place, |nth| match entries[nth] {
        Entry::Gap => (Vec::new(), theme.text, None),
        Entry::Caption(index) => (vec![standings[index].variant.to_string()], theme.strong, None),
        Entry::Heading(title) => {
            let titles =
                [title, "Games", "Wins", "Last 5", "Average", "Best game", "", "Best word"];
            (titles.map(String::from).into(), theme.quiet, None)
        }
        Entry::Name(index) => (cells(&standings[index]), theme.text, Some(index)),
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
    let mut aided = format!("* {} with hints or undos", counted(own.aided, "game"));
    if own.hinted_words > 0 {
        aided += &format!(". Hints gave {}.", counted(own.hinted_words, "word"));
    }
    let aided = wrap(if own.aided > 0 { &aided } else { "" }, width, theme.quiet);
    canvas.lines(
        split_bottom(below, below.height.saturating_sub(1)).1,
        said.chain(aided).chain(wrap(KEY, width, theme.quiet)),
    );
}

/// The standings come sorted into their tables.
fn entries(standings: &[Standing]) -> Vec<Entry> {
    let mut entries = Vec::new();
    for (index, own) in standings.iter().enumerate() {
        let is_in_the_same_table = standings[..index].last().is_some_and(|above| {
            above.is_against_computer == own.is_against_computer && above.variant == own.variant
        });
        if !is_in_the_same_table {
            entries.extend((index > 0).then_some(Entry::Gap));
            entries.extend((!own.variant.is_standard()).then_some(Entry::Caption(index)));
            let title = if own.is_against_computer { "Vs computer" } else { "At a table" };
            entries.push(Entry::Heading(title));
        }
        entries.push(Entry::Name(index));
    }
    entries
}

fn cells(own: &Standing) -> Vec<String> {
    let letter = |finish| match finish {
        Finish::Won => 'W',
        Finish::Drew => 'D',
        Finish::Lost => 'L',
        Finish::NoResult => '-',
    };
    vec![
        own.name.clone(),
        format!("{}{}", if own.aided > 0 { "*" } else { "" }, own.games),
        own.wins.to_string(),
        own.recent().map(letter).collect(),
        own.average().map_or("–".to_owned(), |average| format!("{average:.0}")),
        own.best_game.unwrap_or_default().to_string(),
        String::new(),
        own.best_word.as_ref().map(|(points, word)| format!("{word} {points}")).unwrap_or_default(),
    ]
}
