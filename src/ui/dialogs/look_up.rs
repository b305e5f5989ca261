//! The look-up: a word's verdict, and the words around it.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::lists::prompt;
use super::{inner_width, scrolled, window};
use crate::app::dialogs::{Findings, LookUp};
use crate::app::features::Explanation;
use crate::app::key::{ALLOW, FORBID};
use crate::app::sentence;
use crate::core::{FoundWord, Letter, Matches, Ruling, SearchError, Tile, TileSet, WordList};
use crate::formats::printable::counted;
use crate::ui::canvas::Canvas;
use crate::ui::geometry::{centred, rows, split_top};
use crate::ui::scene::Scene;
use crate::ui::text::{column, fit, spread_styled, wrap};
use crate::ui::theme::Theme;

const WIDTH: u16 = 68;
const MIN_HEIGHT: usize = 9;
const MAX_HEIGHT: usize = 24;
const MARGIN: u16 = 10;
const GUIDE: &str = "Type a word for its verdict, or some tiles to see what they make.\n\
    ? is a blank or any one tile, * is any number, and [aeiou] is one of those: qu??, *ology.";

type Lines = Vec<Line<'static>>;

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, asked: &LookUp, area: Rect) {
    let (theme, width, words) = (canvas.theme, inner_width(area, WIDTH), &scene.app.words);
    let title = if asked.shows_two_letter_words { "Two-letter words" } else { "Look up" };
    let tiles = &scene.rules.tiles;
    let lines = match (words.judging(), asked.pattern(tiles)) {
        (None, _) => wrap(&words.why_no_list(), width, theme.text),
        (_, Err(SearchError::Empty)) => wrap(GUIDE, width, theme.quiet),
        (_, Err(error)) => wrap(&sentence(error), width, theme.warning),
        (Some(list), Ok(_)) => {
            let page = Page { theme, tiles, width };
            let verdict = asked
                .word(tiles)
                .map(|word| page.verdict(list, &word, scene.app.meaning.explanation()));
            let found = asked.findings.as_ref().map(|findings| page.findings(findings, asked));
            let lines = Lines::from_iter(verdict.into_iter().chain(found).flatten());
            if lines.is_empty() { wrap("No word fits.", width, theme.quiet) } else { lines }
        }
    };
    // The window grows downwards, so that the line being typed stays where it is.
    let height = (lines.len() + 2).clamp(MIN_HEIGHT, MAX_HEIGHT);
    let (place, _) = split_top(centred(area, area.width, rows(MAX_HEIGHT + 2)), rows(height + 2));
    let inside = window(canvas, place, title, width, height);
    let rest = prompt(canvas, inside, "›", &asked.line, &asked.suggestion);
    scrolled(canvas, rest, lines, asked.scroll);
}

struct Page<'a> {
    theme: &'a Theme,
    tiles: &'a TileSet,
    width: u16,
}

impl Page<'_> {
    fn verdict(&self, list: &WordList, word: &[Letter], explanation: &Explanation) -> Lines {
        let Self { theme, tiles, width } = *self;
        let (mark, style, offer) = match list.graph.contains(word) {
            true => ('✓', theme.good.bold(), format!("{FORBID} forbids it in your games.")),
            false => ('✗', theme.warning.bold(), format!("{ALLOW} allows it in your games.")),
        };
        let offer = match list.house.ruling(word) {
            Some(Ruling::Allowed) => format!("{FORBID} takes that back."),
            Some(Ruling::Forbidden) => format!("{ALLOW} takes that back."),
            None => offer,
        };
        let said = format!("{mark} {} is {}", tiles.faces(word), list.verdict(word));
        let name = list.house.ruling(word).map_or(fit(&list.name, 20), |_| String::new());
        let mut lines = match width {
            60.. => vec![spread_styled((&said, style), (&name, theme.quiet), width)],
            _ => [wrap(&said, width, style), wrap(&name, width, theme.quiet)].concat(),
        };
        lines.extend(match (&list.definitions(word)[..], explanation) {
            ([], Explanation::Found(meaning)) => {
                meaning.senses().iter().flat_map(|text| wrap(text, width, theme.text)).collect()
            }
            ([], Explanation::WordNetMayKnow(package)) => {
                wrap(&format!("Install {package} for more meanings."), width, theme.quiet)
            }
            (senses, _) => senses.iter().flat_map(|text| wrap(text, width, theme.text)).collect(),
        });
        lines.extend(wrap(&offer, width, theme.quiet));
        lines.push(Line::default());
        lines
    }

    fn findings(&self, findings: &Findings, asked: &LookUp) -> Lines {
        let Findings { hooks: [before, after], fitting, anagrams, shorter } = findings;
        let letters = |label, hooked: &Matches, end: fn(&[Tile]) -> Option<&Tile>| {
            let faces = hooked.words.iter().filter_map(|word| end(&word.tiles));
            self.section(label, &Vec::from_iter(faces.map(|&it| self.tiles.face(it))).join(" "))
        };
        let label = if asked.shows_two_letter_words { "" } else { "Pattern" };
        [
            letters("Add first", before, <[Tile]>::first),
            letters("Add last", after, <[Tile]>::last),
            self.words(label, fitting),
            self.words("Anagrams", anagrams),
            self.words("Shorter", shorter),
        ]
        .concat()
    }

    /// A letter that needs a blank is in lower case, as on the board.
    fn words(&self, label: &str, matches: &Matches) -> Lines {
        let shown =
            |word: &FoundWord| String::from_iter(word.tiles.iter().map(|&it| self.tiles.shown(it)));
        let mut text = Vec::from_iter(matches.words.iter().map(shown)).join(" ");
        if matches.total > matches.words.len() {
            let all = counted(matches.total, "word");
            text.insert_str(0, &format!("The first {} of {all}:\n", matches.words.len()));
        }
        self.section(label, &text)
    }

    fn section(&self, label: &str, text: &str) -> Lines {
        let margin = if label.is_empty() { 0 } else { MARGIN };
        let mut lines = wrap(text, self.width.saturating_sub(margin), self.theme.text);
        for (nth, line) in lines.iter_mut().enumerate() {
            let label = column(if nth == 0 { label } else { "" }, margin.into());
            line.spans.insert(0, Span::styled(label, self.theme.accent));
        }
        lines
    }
}
