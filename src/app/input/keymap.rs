//! Reads the table of bindings for a key press, and says what a click does.

use super::Section;
use super::actions::{enter, mark_tile};
use super::bindings::{Action, BINDINGS, Binding, Place, When};
use crate::app::features::pick_algorithm;
use crate::app::focus::FocusChange;
use crate::app::key::Key;
use crate::app::screens::{DealtChange, DraftChange, Intent, PremiumEdit, RulesChange};
use crate::app::widgets::{Gesture, Keys, Layer};
use crate::app::{Ability, Command, Context, Message, Moment, Pane, Request, Stage, Target};
use crate::core::game::ClockRule;
use crate::core::{Coordinate, Letter, Premium, Square, Tile};

/// What the input does in the panes. `confirmed` is whether an Enter has just been warned.
pub(in crate::app) fn command(input: &Message, context: Context, confirmed: bool) -> Command {
    let focus = context.focus;
    match *input {
        Message::Key(key) => press(key, context, confirmed),
        Message::Paste(ref text) => DraftChange::Type(text.clone()).into(),
        Message::Click(Target::Pane(Pane::Algorithm)) if context.shown.game.is_some() => {
            Command::Menu(Some(Section::Algorithm))
        }
        Message::Click(Target::Pane(pane)) => FocusChange::Pane(pane).into(),
        Message::Click(Target::Algorithm(number)) => {
            Command::from(FocusChange::Pane(Pane::Algorithm)).then(pick_algorithm(context, number))
        }
        Message::Click(Target::Spot(at)) => {
            Command::from(FocusChange::Pane(Pane::Word)).then(DraftChange::StepTo(at))
        }
        Message::Click(Target::WordTile(nth)) => {
            mark_tile(context, nth, |(tile, premium)| (tile, Premium::after(premium)))
        }
        Message::RightClick(Target::WordTile(nth)) => mark_tile(context, nth, |(tile, premium)| {
            (tile.letter().map_or(tile, |letter| Tile::new(letter, !tile.is_blank())), premium)
        }),
        Message::Click(Target::Mark(mark)) => DraftChange::Type(mark.into()).into(),
        Message::Click(Target::RackTile(_)) if context.shown.is_covered => {
            DealtChange::Uncover.into()
        }
        Message::Click(Target::RackTile(nth)) => {
            match context.preview.held.get(nth).filter(|held| !held.is_spent) {
                Some(held) => DraftChange::Click(held.tile).into(),
                None => FocusChange::Pane(Pane::Word).into(),
            }
        }
        Message::Click(Target::Square(square))
            if let Some(letter) = letter_to_spell_with(square, context) =>
        {
            DraftChange::Click(Tile::Letter(letter)).into()
        }
        Message::Click(Target::Square(square))
            if (focus.pane, focus.cursor) == (Pane::Board, square) =>
        {
            enter(context, false)
        }
        Message::Click(Target::Square(start))
            if context.shown.game.is_some() && context.shown.draft.is_some() =>
        {
            let mut spots = context.preview.word().into_iter().flat_map(|typed| &typed.spots);
            let fitting = spots.find(|(play, _)| play.at.start == start).map(|(play, _)| play.at);
            let at = fitting.unwrap_or(Coordinate { start, ..context.preview.start });
            Command::from(FocusChange::Square(start)).then(DraftChange::Place(at))
        }
        Message::Click(Target::Square(square)) => FocusChange::Square(square).into(),
        Message::Click(Target::NewAlgorithm) => Request::NewAlgorithm.into(),
        Message::Click(Target::RecentWord(row))
            if let Some(word) = context.shown.recent.get(row) =>
        {
            DraftChange::Fill(word.to_string()).into()
        }
        Message::RightClick(Target::RecentWord(row)) => Request::RecentWords(row).into(),
        Message::Click(Target::Sheet) => Request::Sheet.into(),
        Message::RightClick(Target::Square(square)) => Command::from(FocusChange::Square(square))
            .then(RulesChange::Premium(PremiumEdit::Cycle)),
        _ => Command::NOTHING,
    }
}

/// A word that is spelled by clicking the rack needs the board's tiles too.
fn letter_to_spell_with(square: Square, Context { shown, preview, .. }: Context) -> Option<Letter> {
    let is_spelling = !preview.held.is_empty() && shown.draft?.takes_clicked_tiles();
    preview.board.tile(square).filter(|_| is_spelling)?.letter()
}

/// The first row that the mode permits has the key. Failing that, the last is refused with its reason.
fn press(key: Key, context: Context, confirmed: bool) -> Command {
    let rows = BINDINGS.iter().filter(|row| row.is_in_focus(context) && row.belongs(context));
    let mut bound = rows.filter_map(|row| Some((row, row.action(key)?)));
    if let Some((_, action)) = bound.clone().find(|(row, _)| row.applies(context)) {
        return action.command(context, confirmed);
    }
    match (bound.next_back().and_then(|(row, _)| row.needs), key) {
        (Some(ability), _) => Command::Require(ability),
        (None, Key::Char(c)) if c != ' ' || context.focus.pane == Pane::Word => {
            DraftChange::Type(c.into()).into()
        }
        _ => Command::NOTHING,
    }
}

/// What the input means to a dialog or a list of moves, given what it would do in the panes.
/// `reopens` is whether that would open the very thing that is open.
pub(in crate::app) fn gesture(
    input: &Message,
    Keys { layers, .. }: Keys,
    for_panes: &Command,
    reopens: bool,
) -> Gesture {
    match *input {
        // The key that opens a page also closes it.
        Message::Key(_) if reopens => Gesture::Cancel,
        _ if matches!(for_panes, Command::Quit) => Gesture::Quit,
        _ if matches!(
            for_panes,
            Command::Repaint | Command::Open(Request::LookUp) | Command::Require(Ability::Help)
        ) =>
        {
            Gesture::Urgent
        }
        Message::Key(key) => match (dialog_bindings(layers).find_map(|row| row.action(key)), key) {
            (Some(Action::Gesture(gesture)), _) => gesture.clone(),
            (_, Key::Char(c)) => Gesture::Type(c.into()),
            (_, Key::Ctrl(_) | Key::F(_)) => Gesture::Other,
            _ => Gesture::Nothing,
        },
        Message::Paste(ref text) => Gesture::Paste(text.clone()),
        Message::Click(Target::Row(row)) => Gesture::Click(row),
        Message::Click(target) if target != Target::Dialog => Gesture::ClickOutside,
        _ => Gesture::Nothing,
    }
}

/// In the order of the dialog's layers, so that an earlier layer wins a key.
pub(super) fn dialog_bindings(layers: &'static [Layer]) -> impl Iterator<Item = &'static Binding> {
    let layers = layers.iter().chain(&[Layer::Every]);
    layers.flat_map(|&layer| BINDINGS.iter().filter(move |row| row.place == Place::Dialog(layer)))
}

impl Action {
    pub(super) fn needs(&self) -> Option<Ability> {
        if let Self::Run(command) = self { command.needs() } else { None }
    }
    pub(super) fn command(&self, context: Context, confirmed: bool) -> Command {
        match self {
            Self::Run(command) => command.clone(),
            Self::Derive(command, number) => command(context, *number),
            Self::Gesture(Gesture::Accept) => enter(context, confirmed),
            Self::Gesture(Gesture::Edit(edit)) => DraftChange::Edit(*edit).into(),
            Self::Gesture(_) => Command::NOTHING,
        }
    }
}

impl Binding {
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

    pub(super) fn applies(&self, context: Context) -> bool {
        self.belongs(context) && self.needs.is_none_or(|ability| context.shown.permits(ability))
    }

    pub(super) fn belongs(&self, Context { shown, preview, .. }: Context) -> bool {
        let (game, is_browsing) = (shown.game, shown.browsed().is_some());
        match self.when {
            When::Always => true,
            When::FreeScoring => game.is_none(),
            When::InGame => game.is_some(),
            When::Playing => shown.own_rack().is_some(),
            When::NotPlaying => !shown.is_playing(),
            When::Covered => shown.is_covered,
            When::NoBoard => !shown.has_board(),
            When::Doubting => {
                matches!(preview.intent, Intent::Doubt { laying: Some(_), .. })
                    && !shown.text().contains('#')
            }
            When::PlayingIdle => shown.rack_in_hand().is_some() && shown.text().is_empty(),
            When::Without(ability) => !shown.permits(ability),
            When::Trying => matches!(shown.moment, Moment::Trying(_)),
            When::Studying => shown.moment == Moment::Studying,
            When::Over => shown.mode().stage == Stage::Over,
            When::OtherSpots => preview.word().is_some_and(|typed| typed.spots.len() > 1),
            When::Editable => !shown.is_board_locked(),
            When::Timed => {
                game.is_some_and(|game| game.house().clock != ClockRule::None && !game.is_over())
            }
            When::Recalling => shown.text().is_empty() && !shown.recent.is_empty(),
            When::Browsing => is_browsing,
            When::Steppable => {
                let is_idle = shown.text().is_empty() && shown.past_turn().is_none();
                is_browsing || is_idle && game.is_some_and(|game| !game.rows().is_empty())
            }
        }
    }
}
