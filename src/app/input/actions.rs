//! The keys and menu entries whose commands depend on the state of things, Enter above all.

use crate::app::dialogs::correction;
use crate::app::focus::FocusChange;
use crate::app::key::UNDO;
use crate::app::screens::{Change, DraftChange, GameChange, Intent, RecentChange, RulesChange};
use crate::app::screens::{TypedWord, marks};
use crate::app::widgets::round;
use crate::app::{Command, Context, Moment, PageKind, Pane, Request};
use crate::core::game::{MarkedTile, Move};
use crate::core::{Rack, Random, Rules};

/// `confirmed` is whether the last input was an Enter that drew a warning.
pub(super) fn enter(context: Context, confirmed: bool) -> Command {
    match context.preview.intent {
        _ if context.words.list_mismatch().is_some() => Request::ConfirmList.into(),
        // The review and the study take the Enter that ends a try.
        Intent::Wait | Intent::Compare(_) | Intent::Judge(_) => Command::NOTHING,
        Intent::Keep => RecentChange::Keep.into(),
        Intent::Pick(algorithm) => {
            Command::from(RulesChange::Algorithm(algorithm)).then(DraftChange::Escape)
        }
        Intent::NewAlgorithm => Request::NewAlgorithm.into(),
        Intent::Refuse(_) => Command::Warn,
        Intent::GoBackTo(algorithm) => {
            Command::from(RulesChange::Algorithm(algorithm)).then(Command::say(format!(
                "Back to {}: a game keeps the algorithm of its first play.",
                algorithm.name()
            )))
        }
        Intent::NameBlanks(_) => Request::Blanks.into(),
        Intent::Play(_, ref infractions) if !infractions.is_empty() && !confirmed => Command::Warn,
        Intent::Play(ref chosen, _) => {
            let play = Command::from(GameChange::Play(chosen.clone(), confirmed));
            // Someone who types quickly never sees the status line that comes before Enter.
            match context.preview.word().and_then(TypedWord::disputed_points) {
                Some((claimed, ours)) => play.then(Command::warn(format!(
                    "Written down as {ours}, not your {claimed}. {UNDO} takes it back."
                ))),
                None => play,
            }
        }
        Intent::Doubt { paper: Some(ref written), .. } => {
            let said = format!("Written down with no tiles on the board. {UNDO} takes it back.");
            Command::from(GameChange::Play(Move::Written(written.clone()), false))
                .then(Command::say(said))
        }
        Intent::Doubt { paper: None, .. } if confirmed => lay_at_the_guess(context),
        Intent::Doubt { paper: None, .. } => Command::Warn,
        Intent::Correct(index) => correction(context.shown, index),
        Intent::ComeBack => DraftChange::Escape.into(),
        Intent::OfferEnding(_) => Request::Ending.into(),
        Intent::ShowResult => Request::Page(PageKind::Result).into(),
        Intent::Place(to) => DraftChange::Place(to).into(),
        Intent::FocusWord => FocusChange::Pane(Pane::Word).into(),
    }
}

pub(super) fn escape(Context { shown, .. }: Context) -> Command {
    let clear = Command::from(DraftChange::Escape);
    if shown.text().is_empty() { clear.then(FocusChange::Pane(Pane::Word)) } else { clear }
}

/// Takes the spot that is in doubt. A play that has more to be asked about is only placed there.
pub(super) fn lay_at_the_guess(Context { preview, .. }: Context) -> Command {
    let Intent::Doubt { laying: Some(laying), .. } = &preview.intent else {
        return Command::NOTHING;
    };
    if let Intent::Play(chosen, infractions) = &**laying
        && infractions.is_empty()
    {
        GameChange::Play(chosen.clone(), false).into()
    } else {
        DraftChange::Place(preview.start).into()
    }
}

/// Changes one tile of the words that are being written down with no board.
pub(super) fn mark_tile(
    Context { preview, .. }: Context,
    nth: usize,
    change: fn(MarkedTile) -> MarkedTile,
) -> Command {
    let Some((written, _)) = preview.written() else { return Command::NOTHING };
    DraftChange::Spell(marks::write(&written.clone().with_tile(nth, change), &preview.rules.tiles))
        .into()
}

pub(super) fn give_up_the_board(context: Context) -> Command {
    let Some(game) = context.shown.game else { return Command::NOTHING };
    let without =
        GameChange::Replace("giving up the board", (**game).clone().without_a_board().into());
    Command::say(format!("Only the sums are kept from here. {UNDO} brings the board back."))
        .then(without)
}

/// Goes to the next or the previous spot, and round from the last to the first.
pub(super) fn step_spot(context: Context, by: isize) -> Command {
    let Some(typed) = context.preview.word().filter(|typed| !typed.spots.is_empty()) else {
        return Command::NOTHING;
    };
    let count = typed.spots.len();
    let next = typed.spot().map_or(0, |spot| round(spot, by, count));
    DraftChange::StepTo(typed.spots[next].0.at).into()
}

/// A position that is being studied has its own list of best moves.
pub(super) fn best_plays(context: Context) -> Command {
    match context.shown.moment {
        Moment::Studying => Command::Change(Change::Reveal),
        Moment::Live | Moment::Browsing(_) | Moment::Correcting(_) | Moment::Trying(_) => {
            Request::BestPlays.into()
        }
    }
}

pub(super) fn correct_opening(context: Context) -> Command {
    match context.shown.game.and_then(|game| game.opening()) {
        Some(row) => {
            Command::say("↓ and ↑ step through its places.").then(GameChange::Correct(row))
        }
        None => Command::say("No word has been laid yet."),
    }
}

pub(super) fn reset_layout(context: Context) -> Command {
    let Rules { layout, tiles, .. } = &context.preview.rules;
    RulesChange::Layout(if layout.is_edited() { layout.unedited() } else { tiles.board() }.into())
        .into()
}

pub(super) fn shuffle_rack(Context { preview, date, .. }: Context) -> Command {
    let mut tiles = preview.rack().tiles().to_vec();
    Random::new(date.as_nanosecond() as u64, 0).shuffle(&mut tiles);
    Command::Change(Change::Arrange(Rack::from_iter(tiles)))
}

pub(super) fn sort_rack(Context { preview, .. }: Context) -> Command {
    let rack = preview.rack();
    let of_kind = |kind| std::iter::repeat_n(kind, rack.count(kind));
    Command::Change(Change::Arrange(preview.rules.tiles.kinds().flat_map(of_kind).collect()))
}
