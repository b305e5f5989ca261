//! Reads the table of bindings for a key press, and says what a click does.

use super::bindings::{Action, BINDINGS, Binding, Place, When};
use super::{Gesture, Key, Layer};
use crate::app::activity::{DraftChange, PremiumEdit, RulesChange};
use crate::app::features::pick_algorithm;
use crate::app::focus::FocusChange;
use crate::app::overlay::Dialog;
use crate::app::{Command, Context, Message, NEEDS_GAME, Pane, Target};
use crate::core::Coordinate;
use crate::core::game::ClockRule;

/// What the input does in the panes. `confirmed` is whether an Enter has just been warned.
pub(in crate::app) fn command(input: &Message, context: Context, confirmed: bool) -> Command {
    let focus = context.focus;
    match *input {
        Message::Key(key) => press(key, context, confirmed),
        Message::Paste(ref text) => DraftChange::Type(text.clone()).into(),
        Message::Click(Target::Pane(pane)) => FocusChange::Pane(pane).into(),
        Message::Click(Target::Algorithm(number)) => {
            Command::from(FocusChange::Pane(Pane::Algorithm)).then(pick_algorithm(context, number))
        }
        Message::Click(Target::Square(square))
            if (focus.pane, focus.cursor) == (Pane::Board, square) =>
        {
            context.preview.intent.command(context, false)
        }
        Message::Click(Target::Square(start))
            if context.activity.game().is_some() && context.activity.draft().is_some() =>
        {
            Command::from(FocusChange::Square(start))
                .then(DraftChange::Place(Coordinate { start, ..context.preview.start }))
        }
        Message::Click(Target::Square(square)) => FocusChange::Square(square).into(),
        Message::Click(Target::Sheet) => Dialog::Sheet.into(),
        Message::RightClick(Target::Square(square)) => Command::from(FocusChange::Square(square))
            .then(RulesChange::Premium(PremiumEdit::Cycle)),
        _ => Command::NOTHING,
    }
}

fn press(key: Key, context: Context, confirmed: bool) -> Command {
    let here = || BINDINGS.iter().filter(|it| it.is_in_focus(context));
    match (here().filter(|it| it.applies(context)).find_map(|it| it.action(key)), key) {
        (Some(action), _) => action.command(context, confirmed),
        (None, Key::Char(' ')) if context.focus.pane != Pane::Word => Command::NOTHING,
        (None, Key::Char(c)) => DraftChange::Type(c.into()).into(),
        _ if context.activity.game().is_none()
            && here().any(|it| {
                matches!(it.when, When::InGame | When::AtTable) && it.action(key).is_some()
            }) =>
        {
            Binding::needs_game()
        }
        _ => Command::NOTHING,
    }
}

/// What the input means to a dialog with these layers. The key that opens a page also closes it.
pub(in crate::app) fn gesture(
    input: &Message,
    layers: &'static [Layer],
    opens_it: bool,
) -> Gesture {
    match *input {
        Message::Key(_) if opens_it => Gesture::Cancel,
        Message::Key(key) => match (dialog_bindings(layers).find_map(|it| it.action(key)), key) {
            (Some(Action::Gesture(gesture)), _) => gesture.clone(),
            (_, Key::Char(c)) => Gesture::Type(c.into()),
            (_, Key::Ctrl(_) | Key::F(_)) => Gesture::Other,
            _ => Gesture::Nothing,
        },
        Message::Paste(ref text) => Gesture::Paste(text.clone()),
        Message::Click(Target::Row(row)) => Gesture::Click(row),
        Message::Click(target) if target != Target::Dialog => Gesture::Cancel,
        _ => Gesture::Nothing,
    }
}

/// In the order of the dialog's layers, so that an earlier layer wins a key.
pub(super) fn dialog_bindings(layers: &'static [Layer]) -> impl Iterator<Item = &'static Binding> {
    let layers = layers.iter().chain(&[Layer::Every]);
    layers.flat_map(|&layer| BINDINGS.iter().filter(move |it| it.place == Place::Dialog(layer)))
}

impl Action {
    pub(super) fn command(&self, context: Context, confirmed: bool) -> Command {
        match self {
            Self::Run(command) => command.clone(),
            Self::Derive(command, number) => command(context, *number),
            Self::Gesture(Gesture::Accept) => context.preview.intent.command(context, confirmed),
            Self::Gesture(Gesture::Edit(edit)) => DraftChange::Edit(*edit).into(),
            Self::Gesture(_) => Command::NOTHING,
        }
    }
}

impl Binding {
    pub(in crate::app) fn needs_game() -> Command {
        Command::say(NEEDS_GAME)
    }

    fn action(&self, key: Key) -> Option<&Action> {
        self.keys.iter().find(|(own, _)| *own == key).map(|(_, action)| action)
    }

    pub(super) fn is_in_focus(&self, context: Context) -> bool {
        match self.place {
            Place::Anywhere => true,
            Place::In(pane) => context.focus.pane == pane,
            Place::Dialog(_) => false,
        }
    }

    pub(in crate::app) fn applies(&self, Context { activity, preview, .. }: Context) -> bool {
        let (game, is_browsing) = (activity.game(), activity.browsed().is_some());
        match self.when {
            When::Always => true,
            When::FreeScoring => game.is_none(),
            When::InGame => game.is_some(),
            When::AtTable => game.is_some_and(|game| game.deal().is_none()),
            When::Playing => activity.own_rack().is_some(),
            When::NotPlaying => activity.own_rack().is_none(),
            When::Trying => activity.tried_rack().is_some(),
            When::UnderWayAtTable => {
                game.is_some_and(|game| game.deal().is_none() && !game.is_over())
            }
            When::PlayingIdle => activity.rack_in_hand().is_some() && activity.text().is_empty(),
            When::Helpable => activity.own_rack().is_some() && !activity.is_in_puzzle(),
            When::InPuzzle => activity.is_in_puzzle(),
            When::Correctable => is_browsing && activity.dealt_game().is_none(),
            When::Studying => is_browsing && activity.own_rack().is_none(),
            When::Over => game.is_some_and(|game| game.is_over()),
            When::OtherSpots => preview.word().is_some_and(|typed| typed.spots.len() > 1),
            When::Editable => !activity.is_board_locked(),
            When::Timed => {
                game.is_some_and(|game| game.house().clock != ClockRule::None && !game.is_over())
            }
            When::Browsing => is_browsing,
            When::Steppable => {
                let is_idle = activity.text().is_empty() && activity.past_turn().is_none();
                is_browsing || is_idle && game.is_some_and(|game| !game.rows().is_empty())
            }
        }
    }
}
