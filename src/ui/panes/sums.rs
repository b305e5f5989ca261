//! How the play adds up.

use std::collections::BTreeMap;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::app::key::{BEST_SPOT, BREAKDOWN, CHALLENGE, LOOK_UP};
use crate::app::screens::{Intent, Obstacle, TypedWord};
use crate::app::{Ability, Pane, Target, sentence};
use crate::core::game::Row;
use crate::core::{AppliedRule, Breakdown, Misfit, Piece, Points, Premium, WordScore};
use crate::ui::canvas::{Canvas, padded};
use crate::ui::geometry::{rows, split_bottom};
use crate::ui::scene::{Scene, Subject};
use crate::ui::text::{column, fit, spread_styled, wrap};
use crate::ui::theme::Theme;

/// Lines that belong together: one word's sum, or one remark.
type Paragraph = Vec<Line<'static>>;

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, area: Rect) {
    // In four rows a border would leave room for too little.
    let inside = padded(if area.height > 4 {
        canvas.pane(area, "How it adds up", false, Target::Pane(Pane::Word))
    } else {
        area
    });
    let (theme, room) = (canvas.theme, usize::from(inside.height));
    let mut paragraphs = paragraphs(scene, theme, inside.width);
    let needed: usize = paragraphs.iter().map(Vec::len).sum();
    match scene.subject {
        Subject::Nothing if needed > room => return,
        Subject::Typed(typed)
            if needed + 2 <= room
                && scene.shown.game.is_none()
                && !typed.is_plain_text()
                && scene.app.keys().is_none() =>
        {
            paragraphs.push(vec![
                Line::default(),
                Line::styled(format!("{BEST_SPOT} moves it to its best spot."), theme.quiet),
            ]);
        }
        Subject::Nothing
        | Subject::Typed(_)
        | Subject::Points(_)
        | Subject::Written(..)
        | Subject::Suggested(_)
        | Subject::Browsed(_)
        | Subject::Latest(_) => {}
    }
    // With no board the pane is narrow, and every word's score matters more than the first one's sum.
    if needed > room
        && !scene.shown.has_board()
        && let Some(breakdown) = scene.subject.arithmetic()
    {
        paragraphs.iter_mut().take(breakdown.words().len()).for_each(|sum| sum.truncate(1));
    }
    let key = if scene.shown.has_board() { legend(theme, inside.width) } else { Vec::new() };
    if !matches!(scene.subject, Subject::Nothing) && paragraphs.concat().len() + key.len() < room {
        canvas.lines(split_bottom(inside, rows(key.len())).1, key);
    }
    canvas.lines(inside, within(paragraphs, room, theme));
}

/// As much as fits, and then how to see the rest.
fn within(paragraphs: Vec<Paragraph>, height: usize, theme: &Theme) -> Vec<Line<'static>> {
    if paragraphs.iter().map(Vec::len).sum::<usize>() <= height {
        return paragraphs.concat();
    }
    let mut lines = paragraphs.concat();
    lines.truncate(height.saturating_sub(1));
    lines.push(Line::styled(format!("There is more · {BREAKDOWN} shows all"), theme.quiet));
    lines
}

pub(in crate::ui) fn paragraphs(scene: &Scene, theme: &Theme, width: u16) -> Vec<Paragraph> {
    let subject = scene.subject;
    let remark = |text: &str| wrap(text, width, theme.quiet);
    let mut paragraphs = subject
        .arithmetic()
        .map(|breakdown| sums(scene, breakdown, theme, width))
        .unwrap_or_default();
    match subject {
        Subject::Nothing if scene.shown.has_board() => paragraphs.push(legend(theme, width)),
        Subject::Nothing => paragraphs.push(remark("Each word's sum appears here.")),
        Subject::Typed(typed) => {
            paragraphs.extend(misfit(scene, typed, theme, width));
            paragraphs.extend(positions(scene, typed).map(|said| remark(&said)));
            paragraphs.extend(two_scores(scene, typed).map(|said| remark(&said)));
        }
        Subject::Written(..) if paragraphs.is_empty() => {
            paragraphs.push(remark("The points are from your own sum."))
        }
        Subject::Suggested(_) | Subject::Points(_) | Subject::Written(..) => {}
        Subject::Browsed(row) | Subject::Latest(row) => {
            if row.arithmetic().is_none() {
                paragraphs.extend(scene.shown.game.map(|game| {
                    vec![other_turn(
                        game.name(row.turn.seat),
                        &game.describe(row),
                        row,
                        theme,
                        width,
                    )]
                }));
            }
            if row.is_misrecorded() {
                paragraphs.insert(
                    0,
                    wrap(
                        &format!("≠ Recorded as {}; we make it {}.", row.points(), row.computed),
                        width,
                        theme.warning,
                    ),
                );
            }
            if !row.turn.note.is_empty() {
                let note: String = row.turn.note.chars().take(20_000).collect();
                paragraphs.insert(
                    paragraphs.len().min(1),
                    wrap(&format!("Note: {note}"), width, theme.text.italic()),
                );
            }
        }
    }
    if let Some(meaning) = scene.app.meaning.line(width).filter(|_| scene.app.keys().is_none()) {
        let line = Line::styled(fit(&meaning, width.into()), theme.quiet);
        paragraphs.insert(paragraphs.len().min(1), vec![line]);
    }
    let judge = &scene.app.words;
    let loading = judge.progress();
    if let Some(progress) = loading.filter(|progress| progress.size().is_some()) {
        paragraphs.insert(0, remark(&format!("Loading the word list… {}%", progress.percent())));
    } else if (matches!(subject, Subject::Typed(_) | Subject::Written(..)) && !judge.is_declined()
        || scene.has_rack())
        && judge.judging().is_none()
        && loading.is_none()
        && judge.shows_marks()
        && paragraphs.len() < 4
    {
        paragraphs.push(remark(&scene.app.words.why_no_list()));
    }
    paragraphs
}

fn sums(scene: &Scene, breakdown: &Breakdown, theme: &Theme, width: u16) -> Vec<Paragraph> {
    // In the scorer the Word pane has the one mark that is needed.
    let list = scene.app.words.marking().filter(|_| scene.shown.game.is_some());
    let verdict = |word: &WordScore| {
        list.filter(|_| word.tiles().len() > 1).and_then(|list| list.judge(word))
    };
    let names: Vec<String> =
        breakdown.words().iter().map(|word| word.text(&scene.rules.tiles)).collect();
    let name_width = names.iter().map(|name| name.width()).max().unwrap_or(0).clamp(5, 15);

    let mut paragraphs = Vec::new();
    for (word, name) in breakdown.words().iter().zip(&names) {
        let mark = match verdict(word) {
            Some(true) => Span::styled(" ✓", theme.good),
            Some(false) => Span::styled(" ✗", theme.warning),
            None => Span::raw("  "),
        };
        paragraphs.push(sum(&column(name, name_width.max(name.width())), word, mark, theme, width));
    }
    if breakdown.bingo_bonus() > 0 {
        paragraphs.push(vec![spread_styled(
            ("★ Bingo: seven tiles", theme.accent),
            (&format!("{}  ", breakdown.bingo_bonus()), theme.strong),
            width,
        )]);
    }
    let missing: Vec<&str> = breakdown
        .words()
        .iter()
        .zip(&names)
        .filter(|(word, _)| verdict(word) == Some(false))
        .map(|(_, name)| name.as_str())
        .collect();
    if !missing.is_empty() && !scene.is_misspelt() {
        let remedy = if scene.shown.permits(Ability::EditTurns)
            && matches!(scene.subject, Subject::Latest(_))
        {
            format!(" {CHALLENGE} challenges it.")
        } else if scene.shown.permits(Ability::OwnWords) {
            format!(" {LOOK_UP} looks it up.")
        } else {
            String::new()
        };
        let text = format!("✗ {}: not in the word list.{remedy}", missing.join(", "));
        paragraphs.push(wrap(&text, width, theme.quiet));
    }
    paragraphs
}

/// The word, its arithmetic and its points; the arithmetic closes up, then wraps, to fit.
/// Each rule that applied has a line under them.
fn sum(name: &str, word: &WordScore, mark: Span<'static>, theme: &Theme, width: u16) -> Paragraph {
    let points = format!(" {}", word.points());
    let name = fit(name, usize::from(width).saturating_sub(points.len() + mark.width() + 2));
    let room = usize::from(width).saturating_sub(name.width() + 2 + points.len() + mark.width());
    let beside = [" + ", "+"]
        .into_iter()
        .map(|plus| word.arithmetic(plus))
        .find(|text| text.width() <= room);
    let first = Line::from(vec![
        Span::styled(name, theme.strong),
        Span::raw(format!("  {}", column(beside.as_deref().unwrap_or_default(), room))),
        Span::styled(points, theme.strong),
        mark,
    ]);
    let below = if beside.is_none() {
        wrap(&word.arithmetic(" + "), width, theme.text)
    } else {
        Vec::new()
    };
    let rule = |it: &AppliedRule| {
        // The brackets show that the total above already has these points.
        let added = format!("({} of it)  ", it.added());
        spread_styled((&format!("  {}", it.name()), theme.accent), (&added, theme.quiet), width)
    };
    [vec![first], below, word.rules.iter().map(rule).collect()].concat()
}

/// A word that cannot lie on the board still has its own arithmetic.
fn misfit(scene: &Scene, preview: &TypedWord, theme: &Theme, width: u16) -> Vec<Paragraph> {
    // The status line gives these reasons.
    if matches!(
        scene.app.preview.intent,
        Intent::Refuse(Obstacle::Misspelt(..) | Obstacle::Lacks(_))
    ) {
        return Vec::new();
    }
    if preview.fits_nowhere && !matches!(preview.play, Err(Misfit::NoTile(_))) {
        return vec![wrap("It fits nowhere on the board.", width, theme.quiet)];
    }
    let Err(misfit) = &preview.play else { return Vec::new() };
    let remark = |text: String| wrap(&text, width, theme.quiet);
    if scene.shown.game.is_some() {
        return vec![remark(sentence(format_args!("not on the board: {misfit}")))];
    }
    let own = preview.word.word_score(&scene.rules.tiles, scene.rules.formula());
    let sum = (!own.tiles().is_empty()).then(|| sum("Sum", &own, Span::raw("  "), theme, width));
    // Nobody expects a sentence to fit on the board, so we do not explain why it does not.
    let has_no_tile = |piece: &&Piece| piece.tile().is_none();
    let mut texts =
        preview.word.pieces().iter().filter(has_no_tile).map(|it| preview.word.text_of(it));
    let letter = texts.find(|text| text.contains(char::is_alphabetic));
    let reason = match letter {
        Some(letter) => Some(sentence(Misfit::NoTile(letter.to_owned()))),
        None => (!preview.is_plain_text()).then(|| sentence(misfit)),
    };
    sum.into_iter().chain(reason.map(remark)).collect()
}

/// The scorer shows two figures, and the sum above is only that of the second.
fn two_scores(scene: &Scene, typed: &TypedWord) -> Option<String> {
    let (own, placed) =
        (scene.app.preview.own_score(scene.rules.formula())?, typed.scored()?.points());
    let is_unexplained =
        scene.shown.game.is_none() && own != placed && scene.app.editor().is_none();
    is_unexplained.then(|| format!("It is {own} by itself, and {placed} on the board."))
}

/// Under an algorithm that counts positions, says which of them multiply a tile.
fn positions(scene: &Scene, typed: &TypedWord) -> Option<String> {
    let formula = Some(scene.rules.formula())
        .filter(|it| it.counts_positions() && scene.shown.game.is_none())?;
    let own = typed.word.word_score(&scene.rules.tiles, formula);
    let mut by_factor: BTreeMap<Points, Vec<&str>> = BTreeMap::new();
    for score in own.tiles().iter().filter(|it| it.position_factor != 1 && !it.tile.is_blank()) {
        by_factor
            .entry(score.position_factor)
            .or_default()
            .push(scene.rules.tiles.face(score.tile));
    }
    let groups = Vec::from_iter(
        by_factor.iter().map(|(factor, faces)| format!("×{factor} for {}", faces.join(", "))),
    );
    (!groups.is_empty()).then(|| format!("By position: {}", groups.join(" · ")))
}

fn other_turn(player: &str, what: &str, row: &Row, theme: &Theme, width: u16) -> Line<'static> {
    spread_styled(
        (&format!("{player}: {what}"), theme.text),
        (&format!("{}  ", row.points()), theme.strong),
        width,
    )
}

fn legend(theme: &Theme, width: u16) -> Paragraph {
    let key = |premium: Premium| {
        [
            Span::styled(format!(" {} ", premium.label()), theme.premium(premium)),
            Span::styled(format!(" {:<15}", premium.name()), theme.quiet),
        ]
    };
    let in_a_row = if width >= 80 {
        4
    } else if width >= 40 {
        2
    } else {
        1
    };
    let line = |premiums: &[Premium]| premiums.iter().flat_map(|&it| key(it)).collect();
    Premium::ALL.chunks(in_a_row).map(line).collect()
}
