//! The top of the review: how each player did, and what that rests on.

use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::review::WIDE;
use crate::core::analysis::Ranking;
use crate::core::game::Game;
use crate::core::review::{Review, Summary};
use crate::ui::text::{spread, wrap};
use crate::ui::theme::Theme;

/// `labels` are what the list of turns calls the players.
pub(super) fn lines(
    game: &Game,
    labels: &[String],
    review: &Review,
    ranking: Ranking,
    room: u16,
    theme: &Theme,
) -> Vec<Line<'static>> {
    let (is_by_score, width) = (ranking == Ranking::Score, usize::from(room));
    let is_any_judged = review.turns.iter().any(|turn| turn.is_judged(ranking));
    let row = |[average, made, missed, standing, judged]: [&str; 5]| match width {
        WIDE.. => format!("{average:>7}{made:>7}{missed:>7}{standing:>11}{judged:>7}"),
        _ if is_any_judged => format!("{standing:>11}{judged:>7}"),
        _ => format!("{average:>11}{judged:>7}"),
    };
    let standing = if is_by_score { ["Share of", "top score"] } else { ["Value lost", "per turn"] };
    let headings = [
        ["Average", "Bingos", "Bingos", standing[0], "Turns"],
        ["score", "made", "missed", standing[1], "judged"],
    ];
    let mut lines = Vec::new();
    // A narrow pane has no line to spare, and says this in its title.
    if let Some(lexicon) = review.missing.as_ref().filter(|_| width >= WIDE) {
        let offer = format!("{lexicon} is not loaded. Press L to load it.");
        lines.extend(wrap(&offer, room, theme.warning));
    }
    lines.extend(headings.map(|it| Line::styled(spread("", &row(it), width), theme.quiet)));
    for (seat, it) in review.summaries(game, ranking) {
        let figures = figures(&it, is_by_score);
        let figures = row(figures.each_ref().map(String::as_str)).trim_start().to_owned();
        let (label, name) = (&labels[seat.0], game.name(seat));
        // Initials explain themselves, but a seat's number does not.
        let is_number = label.starts_with('#') && !name.starts_with('#');
        let name = if is_number { format!("{label} {name}") } else { name.to_owned() };
        let (mut name, style) = (name.as_str(), theme.player(seat));
        if name.width() + figures.width() >= width {
            lines.extend(wrap(std::mem::take(&mut name), room, style));
        }
        lines.push(Line::styled(spread(name, &figures, width), style));
    }
    if let Some(point) = review.turning_point(game, ranking) {
        lines.extend(wrap(&point.describe(game.name(point.seat)), room, theme.warning));
    }
    lines
}

fn figures(summary: &Summary, is_by_score: bool) -> [String; 5] {
    let or_dash = |figure: Option<String>| figure.unwrap_or("–".to_owned());
    [
        or_dash(summary.average.map(|average| format!("{average:.1}"))),
        summary.bingos.to_string(),
        or_dash((summary.judged > 0).then(|| summary.bingos_missed.to_string())),
        or_dash(summary.headline_figure(is_by_score)),
        format!("{}/{}", summary.judged, summary.turns),
    ]
}
