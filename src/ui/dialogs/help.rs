//! The help page. Its keys come from the table of bindings.

use ratatui::text::{Line, Span};

use crate::app::Pane;
use crate::app::input::{BINDINGS, Place, essentials};
use crate::ui::scene::Scene;
use crate::ui::text::{spread, wrap};
use crate::ui::theme::Theme;

const TYPING: [(&str, &str); 8] = [
    ("letters", "Go into the word from any pane; ? is a blank"),
    ("24  19+8", "At a table, a turn of points only, or their sum"),
    ("q1uiz3 za", "With no board: 1 DL, 2 TL, 3 DW, 4 TW, 0 blank, ! bingo"),
    ("8D quant", "Places the word across; D8 quant places it down"),
    ("h6 fa.m", "In a game, a dot is a tile already on the board"),
    ("car[t]  CARt", "In a game, a blank standing for T"),
    ("wool 22", "At a table, a word with its points from the paper sheet"),
    ("-  -abc  -3", "In a game, a pass or an exchange"),
];

const MOUSE: [(&str, &str); 2] = [
    ("click", "Chooses what is there. A second click on a square puts the word there"),
    ("right-click", "Cycles a square's premium"),
];

const REVIEW: [(&str, &str); 18] = [
    ("★ good", "★ is best, (★) if valid; good is not clearly worse"),
    ("−12", "The best move was worth that much more"),
    ("−4%", "It gave up about that much of a win"),
    ("wise", "It scored less, but kept tiles that make up for it"),
    ("?", "The rack is not known. Press # to type it"),
    ("*", "A word of the play is not, or may not be, in the list"),
    ("val 29", "Value: its points, plus the worth of the tiles kept"),
    ("+8 ~+8", "Its gain by the end of the game; ~ is an estimate"),
    ("Judged", "The turns that have no ? or * in the last column"),
    ("Share", "A player's points, as a share of the top scores"),
    ("", " "),
    ("↑ ↓ m", "Go to another turn, or to the biggest misses"),
    ("← →", "Show the other moves, or step through the ending"),
    ("Space", "Hide the answers, or show them"),
    ("Enter", "Try the rack yourself"),
    ("w", "Compare with everyday words, or with every word"),
    ("L", "Load the word list that the record names"),
    ("Tab", "Rank by value, by score or by winning chances"),
];

pub(super) fn review_lines(theme: &Theme, width: u16) -> Vec<Line<'static>> {
    REVIEW.iter().flat_map(|(key, text)| entry(key, text, 8.min(width / 2), width, theme)).collect()
}

pub(super) fn essential_lines(scene: &Scene, theme: &Theme, width: u16) -> Vec<Line<'static>> {
    let entries = essentials(scene.app.context()).flat_map(|(key, meaning)| {
        [vec![Line::default()], entry(&key, meaning, 10.min(width / 2), width, theme)].concat()
    });
    entries.chain([Line::default(), Line::styled("↓ lists every key.", theme.quiet)]).collect()
}

fn entry(
    key: &str,
    meaning: &str,
    key_width: u16,
    width: u16,
    theme: &Theme,
) -> Vec<Line<'static>> {
    let mut lines = wrap(meaning, width - key_width, theme.text);
    for (nth, line) in lines.iter_mut().enumerate() {
        let key = spread(if nth == 0 { key } else { "" }, " ", key_width.into());
        line.spans.insert(0, Span::styled(key, theme.accent));
    }
    lines
}

pub(super) fn lines(scene: &Scene, theme: &Theme, width: u16) -> Vec<Line<'static>> {
    let keys = |places: &[Place]| -> Vec<(&str, &str)> {
        BINDINGS
            .iter()
            .filter(|row| places.contains(&row.place) && !row.keys.is_empty())
            .map(|row| (&*row.label, row.title))
            .collect()
    };
    let sections = [
        ("Typing", TYPING.to_vec()),
        ("Word pane", keys(&[Place::In(Pane::Word)])),
        ("Board pane", keys(&[Place::In(Pane::Board)])),
        ("Algorithm pane", keys(&[Place::In(Pane::Algorithm)])),
        ("Anywhere (the menu has more)", keys(&[Place::Anywhere])),
        ("Mouse", MOUSE.to_vec()),
        (
            "Algorithms",
            scene.app.algorithms.listed().iter().map(|it| (it.name(), it.description())).collect(),
        ),
    ];
    let key_width = (width / 2).min(22);
    let mut lines = Vec::new();
    for (heading, entries) in sections {
        lines.push(Span::styled(heading, theme.strong.underlined()).into());
        for (key, meaning) in entries {
            lines.extend(entry(key, meaning, key_width, width, theme));
        }
        lines.push(Line::default());
    }
    lines.pop();
    lines
}
