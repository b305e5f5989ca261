//! One row of a list of best moves.

use unicode_width::UnicodeWidthStr;

use crate::app::widgets::ListedMove;
use crate::core::analysis::{Action, Analysis, Measure};
use crate::core::{StandIn, TileSet};
use crate::ui::text::spread;

/// From this width the tiles that are kept have their label.
const WIDE: usize = 44;

/// What the mark in a list of moves means.
pub(in crate::ui) fn legend(stand_in: &StandIn) -> String {
    format!("* may not be in {}", stand_in.lexicon)
}

/// What the moves are ranked by, and how the game ends after the first. Nothing is exact without
/// the list that the game was played to.
pub(in crate::ui) fn heading(analysis: &Analysis, stand_in: Option<&StandIn>) -> Option<String> {
    let Some(result) = analysis.result() else {
        return (analysis.measure != Measure::Score).then(|| analysis.basis().to_owned());
    };
    let first = analysis.candidates.first()?;
    let mut plays = [&first.action].into_iter().chain(&first.sequel).filter_map(Action::play);
    Some(match stand_in.filter(|_| analysis.measure != Measure::Value) {
        Some(it) if plays.any(|play| it.doubts(play)) => {
            format!("if the plays marked * are valid, the first move {result}")
        }
        Some(it) => format!("as a guess without {}, the first move {result}", it.lexicon),
        None if analysis.is_exact() => format!("{}: {result}", analysis.basis()),
        None => format!("{}: the first move seems best, and {result}", analysis.basis()),
    })
}

/// The move, the tiles that it keeps, its points, and last the figure that the list is ranked by.
pub(in crate::ui) fn move_line(
    listed: ListedMove,
    analysis: &Analysis,
    stand_in: Option<&StandIn>,
    tiles: &TileSet,
    width: usize,
) -> String {
    let (ListedMove { candidate, step }, action) = (listed, listed.action());
    let name = match action {
        Action::Play(play) => {
            let doubt = if stand_in.is_some_and(|it| it.doubts(play)) { "*" } else { "" };
            format!("{:<3} {}{doubt}", play.at, action.name(tiles))
        }
        Action::Exchange(_) | Action::Pass => action.name(tiles),
    };
    let points = action.play().map(|play| play.points().to_string()).unwrap_or_default();
    if step > 0 {
        let whose = if step % 2 == 1 { "reply" } else { "then " };
        return spread(&format!(" {whose} {name}"), &format!("{points}     "), width);
    }
    let value = candidate.value.round() as i64;
    let figure = match (analysis.measure, candidate.percent()) {
        (Measure::Score, _) => String::new(),
        (Measure::Wins, Some(percent)) => match candidate.draws {
            Some(draws) => {
                let about = if draws.is_proved { "" } else { "~" };
                format!(" {:>4}", format!("{about}{}/{}", draws.count(), draws.of))
            }
            None => format!("{percent:>4}%"),
        },
        (Measure::Ending, _) if candidate.is_exact => format!("{value:>+5}"),
        (Measure::Ending, _) => format!("{:>5}", format!("~{value:+}")),
        (Measure::Value | Measure::Wins, _) if width >= WIDE => format!("  value {value:>3}"),
        (Measure::Value | Measure::Wins, _) => format!(" val {value:>3}"),
    };
    let (kept, figures) = (candidate.leave.to_typed(tiles), format!("{points:>4}{figure}"));
    let full = if width >= WIDE && !kept.is_empty() {
        format!("keeps {kept:<6} {figures}")
    } else {
        format!("{kept}{figures}")
    };
    let fits = name.width() + full.width() < width;
    spread(&name, if fits { &full } else { figures.trim_start() }, width)
}
