//! The dialogs that are a list to choose from.

use super::table::Column::{Figure, Rest};
use super::table::{draw_row, scrolling};
use ratatui::layout::Rect;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::move_line::{heading, legend, move_line};
use super::{inner_width, list, preamble, window};
use crate::app::dialogs::{Leaderboard, PathPrompt, RackPrompt};
use crate::app::widgets::{ListedMove, MoveCursor, Picker, TextLine};
use crate::app::{PathPurpose, sentence};
use crate::core::Rack;
use crate::core::analysis::Analysis;
use crate::formats::printable::file_name;
use crate::ui::canvas::Canvas;
use crate::ui::geometry::{first_visible, row, rows, split_left, split_top};
use crate::ui::scene::Scene;
use crate::ui::text::{first_facts, fit, spread, wrap};

const WIDTH: u16 = 56;
const GROUP_WIDTH: u16 = 10;
const MAX_ROWS: usize = 24;

pub(super) fn picker(canvas: &mut Canvas, scene: &Scene, picker: &Picker, area: Rect) {
    let theme = canvas.theme;
    let widest = picker
        .items
        .iter()
        .map(|it| it.group.width() + it.label.width() + it.detail.width() + 2)
        .max();
    let width = inner_width(area, WIDTH.max(rows(widest.unwrap_or(0) + 4).min(72)));
    let mut intro: Vec<Line> =
        picker.intro.iter().flat_map(|text| wrap(text, width, theme.text)).collect();
    let meaning = scene.app.meaning.line(width).filter(|_| picker.about.is_some());
    intro.extend(meaning.map(|meaning| Line::styled(fit(&meaning, width.into()), theme.quiet)));
    intro.extend((!intro.is_empty()).then(Line::default));
    let height = intro.len()
        + 2 * usize::from(picker.filter.is_some())
        + picker.listed_count().min(MAX_ROWS);
    let inside = window(canvas, area, picker.title, width, height);
    let mut rest = preamble(canvas, inside, intro, 2);
    if let Some(filter) = &picker.filter {
        rest = prompt(canvas, rest, "›", filter, "type to find");
    }
    let shown = picker.shown();
    if shown.is_empty() {
        canvas.text(rest, "  Nothing matches. Clear the text to see the list.", theme.quiet);
    }
    // A group's name stands in the margin, beside the first of its entries in view.
    let margin =
        shown.iter().map(|item| item.group.width()).max().filter(|&it| it > 0 && width >= 50);
    let (groups, rest) = split_left(rest, margin.map_or(0, |_| GROUP_WIDTH));
    let first = first_visible(picker.selected.0, shown.len(), rest.height.into());
    for (nth, item) in shown.iter().enumerate().skip(first) {
        if nth == first || shown[nth - 1].group != item.group {
            canvas.text(row(groups, nth - first), item.group, theme.quiet);
        }
    }
    list(canvas, rest, shown.len(), Some(picker.selected.0), |index, width| {
        let item = shown[index];
        (
            spread(&item.label, &format!("{} ", item.detail), width),
            if item.is_available { theme.text } else { theme.quiet },
        )
    });
}

pub(super) fn path_prompt(canvas: &mut Canvas, scene: &Scene, path: &PathPrompt, area: Rect) {
    let (theme, names) = (canvas.theme, &path.completions);
    let ((title, help), width) = (wording(path.purpose), inner_width(area, 70));
    let lexicon =
        scene.app.words.lexicon_on_offer().filter(|_| path.purpose == PathPurpose::Lexicon);
    let title = &lexicon.map_or(title.to_owned(), |lexicon| format!("{title} {lexicon}"));
    let intro = match &path.error {
        Some(error) => wrap(&sentence(error), width, theme.warning),
        None => wrap(help, width, theme.quiet),
    };
    let inside = window(canvas, area, title, width, intro.len() + 12);
    let rest = preamble(canvas, inside, intro, 3);
    let rest = prompt(canvas, rest, "File", &path.line, &path.default);
    list(canvas, rest, names.len(), path.selected.map(|it| it.0), |index, _| {
        (names[index].clone(), theme.text)
    });
}

/// The dialog's title, and a line of help.
fn wording(purpose: PathPurpose) -> (&'static str, &'static str) {
    match purpose {
        PathPurpose::Open => {
            ("Open", "A GCG record or a folder of them, a CGP position, or a text file to rank.")
        }
        PathPurpose::Algorithm => {
            ("Load an algorithm", "A TOML file with keys such as vowel = 2; see docs/scoring.md.")
        }
        PathPurpose::Tiles => ("Load tiles", "A tile set file."),
        PathPurpose::Layout => ("Load a board layout", "A board file."),
        PathPurpose::Words => {
            ("Load a word list", "A text file with one word a line. It is remembered.")
        }
        PathPurpose::Lexicon => (
            "Load the word list",
            "Choose your copy of this list, with one word a line. Every record and position that names the list will use it.",
        ),
        PathPurpose::Practice => ("Practise a folder", "A folder of GCG records or saved games."),
        PathPurpose::Export => (
            "Export",
            "Type a name, or only its ending: .gcg for a game record, .html for a web page or .csv for a spreadsheet.",
        ),
        PathPurpose::SaveLayout => {
            ("Save the board layout", "You can load it again from the menu, or with --board.")
        }
    }
}

pub(super) fn leaderboard(canvas: &mut Canvas, scene: &Scene, board: &Leaderboard, area: Rect) {
    let theme = canvas.theme;
    let title =
        format!("Best lines · {} · {}", scene.shown.algorithm.name(), file_name(&board.path));
    let inside = window(canvas, area, &title, 110, board.lines.len() + 1);
    let number_width =
        board.lines.iter().map(|line| line.number.to_string().len()).max().unwrap_or(0).max(4);
    let score_width = board.lines.first().map_or(0, |line| line.score().to_string().len()).max(5);
    let columns = [Figure(3), Figure(rows(score_width) + 1), Figure(rows(number_width) + 1), Rest];
    let (heading, rest) = split_top(inside, (inside.height > 1).into());
    draw_row(canvas, heading, &columns, &["#", "Score", "Line", " Text"], theme.quiet);
    scrolling(canvas, rest, &columns, board.lines.len(), Some(board.selected.0), |index| {
        let line = &board.lines[index];
        let figures = [(index + 1).to_string(), line.score().to_string(), line.number.to_string()];
        ([&figures[..], &[format!(" {}", line.text)]].concat(), theme.text, Some(index))
    });
}

pub(super) fn best_plays(canvas: &mut Canvas, scene: &Scene, dialog: &RackPrompt, area: Rect) {
    let (app, theme, tiles) = (scene.app, canvas.theme, &scene.rules.tiles);
    let plays =
        if app.words.advises_everyday_words() { "Best everyday plays" } else { "Best plays" };
    let title = match dialog.analysis() {
        Some(analysis) if analysis.progress < 1.0 => {
            format!("{plays} · looking {:.0}%", 100.0 * analysis.progress)
        }
        _ => plays.to_owned(),
    };
    let title = first_facts(&title, usize::from(area.width).saturating_sub(4));
    let inside = window(canvas, area, title, area.width, area.height.into());
    let rest = prompt(canvas, inside, "Rack", &dialog.rack, "up to 7 tiles");
    let remark = match (Rack::typed(dialog.rack.text(), tiles), dialog.analysis()) {
        _ if app.words.list().is_none() => app.words.why_no_list(),
        (Err(error), _) => sentence(error),
        (Ok(rack), _) if rack.is_empty() => {
            "Type the tiles on the rack, with ? for a blank.".to_owned()
        }
        (_, None) => "Looking…".to_owned(),
        (_, Some(analysis)) if analysis.candidates.is_empty() => {
            "There is no legal play.".to_owned()
        }
        (_, Some(analysis)) => return moves(canvas, scene, rest, analysis, &dialog.cursor),
    };
    canvas.lines(rest, wrap(&remark, rest.width, theme.quiet));
}

/// A list of best moves, under a line on what they are ranked by.
pub(in crate::ui) fn moves(
    canvas: &mut Canvas,
    scene: &Scene,
    area: Rect,
    analysis: &Analysis,
    cursor: &MoveCursor,
) {
    let (theme, tiles, stand_in) = (canvas.theme, &scene.rules.tiles, scene.app.words.stand_in());
    let doubt = stand_in.map(|it| format!("{}. The menu loads that list.", legend(it)));
    let doubt = doubt.map(|it| wrap(&it, area.width, theme.warning)).unwrap_or_default();
    let area = preamble(canvas, area, doubt, 2);
    let about = analysis.caveat().or_else(|| heading(analysis, stand_in)).map(sentence);
    let about = about.map(|it| wrap(&it, area.width, theme.quiet)).unwrap_or_default();
    let (above, rest) = split_top(area, rows(about.len()).min(area.height / 3));
    canvas.lines(above, about);
    let moves = ListedMove::all(analysis);
    list(canvas, rest, moves.len(), Some(cursor.row(&moves)), |nth, width| {
        let style = if moves[nth].step > 0 { theme.quiet } else { theme.text };
        (move_line(moves[nth], analysis, stand_in, tiles, width), style)
    });
}

/// A labelled line editor with a rule under it. Gives the area below.
pub(super) fn prompt(
    canvas: &mut Canvas,
    area: Rect,
    label: &str,
    line: &TextLine,
    placeholder: &str,
) -> Rect {
    let (top, rest) = split_top(area, 1);
    let (rule, rest) = split_top(rest, u16::from(rest.height > 3));
    let indent = rows(label.width() + 1).min(top.width);
    canvas.text(top, label, canvas.theme.accent);
    canvas.input(
        Rect { x: top.x + indent, width: top.width - indent, ..top },
        line,
        placeholder,
        true,
    );
    canvas.fill(rule, "─", canvas.theme.quiet);
    rest
}
