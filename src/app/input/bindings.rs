//! The one table behind the key map, the menu, the help page and the hint line.

use std::sync::LazyLock;

use super::Key::{self, *};
use super::{Edit, Gesture};
use crate::app::activity::{DraftChange, GameChange, PremiumEdit, RulesChange};
use crate::app::features::{WordCommand, WordSource};
use crate::app::focus::FocusChange;
use crate::app::overlay::{Dialog, PageKind, PathPurpose};
use crate::app::{Command, Context, Destination, Pane};
use crate::core::game::Award;
use crate::core::{ALGORITHMS, Direction, Layout, Premium, SIDE};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    Anywhere,
    In(Pane),
    WordOrAlgorithm,
    Dialog(Layer),
}

/// A set of keys that dialogs share. Each dialog names the layers that it uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layer {
    Every,
    Text,
    List,
    Filter,
    Form,
    Choice,
    Path,
    Page,
    Result,
    Question,
    Blanks,
    BestPlays,
    Sheet,
    Leaderboard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum When {
    Always,
    FreeScoring,
    InGame,
    /// A game has turns, and the arrows are not needed for editing.
    Steppable,
    Browsing,
}

#[derive(Clone, Debug)]
pub(crate) enum Action {
    Run(Command),
    /// The command depends on the word in the box.
    Derive(fn(Context) -> Command),
    Gesture(Gesture),
}

#[derive(Debug)]
pub(crate) struct Binding {
    pub place: Place,
    pub(super) when: When,
    /// The keys as the help page writes them; empty if only the menu has it.
    pub label: &'static str,
    pub title: &'static str,
    pub keys: Vec<(Key, Action)>,
    in_menu: Option<Action>,
    /// The keys and the word for the hint line.
    pub(super) hint: Option<super::Hint>,
}

/// Where two rows have one key, the earlier wins. Hints and the menu keep this order.
#[rustfmt::skip]
pub(crate) static BINDINGS: LazyLock<Vec<Binding>> = LazyLock::new(|| {
    use {Direction::Across, FocusChange::{MoveCursor, NextPane, PreviousPane, ToggleMirroring}, GameChange::Step, PathPurpose as Path, When::*};
    let (word, board, algorithm, anywhere) = (Place::In(Pane::Word), Place::In(Pane::Board), Place::In(Pane::Algorithm), Place::Anywhere);
    let (edge, down) = (SIDE as isize, Direction::Down);
    let moves = [(Left, Edit::GoToPrevChar), (Right, Edit::GoToNextChar), (Home, Edit::GoToStart), (End, Edit::GoToEnd), (Ctrl('a'), Edit::GoToStart), (Ctrl('e'), Edit::GoToEnd)].map(|(key, edit)| (key, Gesture::Edit(edit)));
    let deletes = [(Delete, Edit::DeleteNextChar), (Ctrl('w'), Edit::DeletePrevWord), (Ctrl('u'), Edit::DeleteFromStart)].map(|(key, edit)| (key, Gesture::Edit(edit)));
    let (enter, backspace) = ([(Enter, Gesture::Accept)], [(Backspace, Gesture::Edit(Edit::DeletePrevChar))]);
    let scroll = [(Up, -1), (Down, 1), (PageUp, -10), (PageDown, 10), (Home, isize::MIN), (End, isize::MAX)].map(|(key, by)| (key, Gesture::Move(by)));
    let cycle = [(Left, Gesture::Cycle(-1)), (Right, Gesture::Cycle(1))];
    let premium = RulesChange::Premium;
    let toggles = ('1'..).map(Char).zip(Premium::ALL.map(PremiumEdit::Toggle)).chain([(Char('0'), PremiumEdit::Remove)]);
    vec![
        word.keys("← → Home End", "With an empty box in a game: step through the turns", [(Left, Step(-1)), (Right, Step(1)), (Home, Step(isize::MIN)), (End, Step(isize::MAX))]).when(Steppable).hint("←→", "turns"),
        Place::WordOrAlgorithm.keys("↑ ↓", "Previous or next algorithm", [(Up, RulesChange::CycleAlgorithm(-1)), (Down, RulesChange::CycleAlgorithm(1))]).hint("↑↓", "algorithm"),
        word.keys("← → Home End", "Move along the word (also Ctrl+A, Ctrl+E)", moves.clone()),
        word.keys("Delete Ctrl+W Ctrl+U", "Delete a letter, a word, or all before the caret", deletes.clone()),
        word.keys("Enter", "Keep the word in the recent list; in a game, lay it", enter.clone()),
        algorithm.keys("0 1 2 3", "In free scoring: the algorithm of that number", ('0'..).map(Char).zip(ALGORITHMS.iter().map(RulesChange::Algorithm))).when(FreeScoring),
        algorithm.keys("Enter", "Go back to the word", enter.clone()),

        board.keys("arrows", "Move the cursor", [(Left, MoveCursor(Across, -1)), (Right, MoveCursor(Across, 1)), (Up, MoveCursor(down, -1)), (Down, MoveCursor(down, 1))]).hint("←↑↓→", "move"),
        board.keys("Home End PgUp PgDn", "Move the cursor to an edge", [(Home, MoveCursor(Across, -edge)), (End, MoveCursor(Across, edge)), (PageUp, MoveCursor(down, -edge)), (PageDown, MoveCursor(down, edge))]),
        board.keys("Space", "Cycle the square: plain, DL, TL, DW, TW", [(Char(' '), premium(PremiumEdit::Cycle))]).hint("Space", "premium"),
        board.keys("1 2 3 4 0", "In free scoring: toggle DL, TL, DW, TW; 0 is plain", toggles.map(|(key, edit)| (key, premium(edit)))).when(FreeScoring),
        board.keys("Delete", "Make the square plain", [(Delete, premium(PremiumEdit::Remove))]),
        board.keys("Enter", "Start the word at the cursor; again, turn it", enter.clone()),

        anywhere.keys("Tab Shift+Tab", "Next or previous pane: Word, Board, Algorithm", [(Tab, NextPane), (BackTab, PreviousPane)]),
        anywhere.keys("Backspace", "Delete the letter before the caret", backspace.clone()),
        anywhere.keys("/ Ctrl+P", "The menu of every action", [(Char('/'), Dialog::Menu), (Ctrl('p'), Dialog::Menu)]),
        anywhere.keys("Ctrl+L", "Repaint the screen", [(Ctrl('l'), Command::Repaint)]),
        hint_only(anywhere, "F6", "best plays").when(Browsing),

        command("Ctrl+N", Ctrl('n'), "New game", Dialog::NewGame),
        command("F2", F(2), "Score sheet in full; correct a turn", Dialog::Sheet).when(InGame).hint("F2", "sheet"),
        menu("Pass", GameChange::Pass).label("-").when(InGame),
        menu("Exchange tiles", DraftChange::Fill("-".into())).label("-abc").when(InGame),
        command("F4", F(4), "Challenge the last play", Dialog::Challenge).when(InGame),
        command("F8", F(8), "End the game", Dialog::Ending).when(InGame),
        command("F3", F(3), "Unseen tiles", Dialog::Page(PageKind::Unseen)).when(InGame),
        menu("Overtime penalty", Dialog::Award(Award::Overtime(0), None)).when(InGame),
        menu("Adjust a score", Dialog::Award(Award::Adjustment { points: 0, reason: String::new() }, None)).when(InGame),
        menu("Judge the last play", WordCommand::JudgeLastPlay).when(InGame),
        menu("Step through the turns", Step(isize::MIN)).when(InGame),
        command("F5", F(5), "Best spot for this word", Action::Derive(crate::app::features::to_best_spot)),
        command("F6", F(6), "Best plays for a rack", Dialog::BestPlays),
        command("F7", F(7), "Breakdown in full", Dialog::Page(PageKind::Breakdown)),
        command("Ctrl+Z", Ctrl('z'), "Undo", Command::Undo),
        command("Ctrl+Y", Ctrl('y'), "Redo", Command::Redo),
        command("Esc", Esc, "Clear the word", DraftChange::Escape),
        command("Ctrl+O", Ctrl('o'), "Open a game record or a text file", Dialog::Path(Path::Open)),
        command("Ctrl+S", Ctrl('s'), "Export the game as GCG or CSV", Dialog::Path(Path::Export)).when(InGame),
        anywhere.keys("Ctrl+S", "In free scoring: save the board layout", [(Ctrl('s'), Dialog::Path(Path::SaveLayout))]).when(FreeScoring),
        menu("Recent games", Command::ListGames),
        menu("Back to free scoring", Destination::FreeScoring).when(InGame),
        menu("Choose the tiles (language)", Dialog::Tiles),
        menu("Show tile values and counts", Dialog::Page(PageKind::Tiles)),
        menu("Choose the board layout", Dialog::Layouts),
        menu("Reset the layout to standard", RulesChange::Layout(Layout::standard().into())),
        menu("Clear the layout of premiums", RulesChange::ClearPremiums),
        menu("Symmetry on or off: mirror each edit", ToggleMirroring),
        menu("Save the board layout", Dialog::Path(Path::SaveLayout)),
        menu("Load a board layout", Dialog::Path(Path::Layout)),
        menu("Word marks on or off", WordCommand::ToggleMarks),
        menu("Load a word list", Dialog::Path(Path::Words)),
        menu("Use the built-in word list", WordCommand::Load(WordSource::BuiltIn)),
        menu("Next algorithm", RulesChange::CycleAlgorithm(1)),
        command("F1", F(1), "Help", Dialog::Page(PageKind::Help)),
        command("Ctrl+C Ctrl+Q", Ctrl('c'), "Quit", Command::Quit).also(Ctrl('q')),

        Layer::Every.keys([(Esc, Gesture::Cancel), (Enter, Gesture::Accept)]),
        Layer::Text.keys(moves.into_iter().chain(deletes).chain(backspace)),
        hint_only(Place::Dialog(Layer::Filter), "type", "to filter"),
        hint_only(Place::Dialog(Layer::Blanks), "a letter", "names the blank"),
        hint_only(Place::Dialog(Layer::BestPlays), "type", "the rack, ? for a blank"),
        Layer::List.keys(scroll.clone()).hint("↑↓", "choose"),
        Layer::Page.keys(scroll.into_iter().chain([(Char(' '), Gesture::Accept)])).hint("↑↓", "scroll"),
        Layer::Form.keys([(Up, -1), (BackTab, -1), (Down, 1), (Tab, 1)].map(|(key, by)| (key, Gesture::Move(by)))).hint("↑↓", "field"),
        Layer::Choice.keys(cycle.clone().into_iter().chain([(Char(' '), Gesture::Cycle(1))])).hint("←→", "change"),
        Layer::Path.keys([(Tab, Gesture::Complete)]).hint("Tab", "complete"),
        Layer::Question.keys(['y', 'Y', 'n', 'N'].map(|c| (Char(c), Gesture::Answer(c.eq_ignore_ascii_case(&'y'))))),
        Layer::Sheet.keys([(Char(' '), Gesture::View)]).hint("Space", "view"),
        Layer::Sheet.keys([(Delete, Gesture::Remove)]).hint("Delete", "remove"),
        Layer::Sheet.keys([(Char('-'), Gesture::InsertPass)]).hint("-", "insert pass"),
        Layer::Leaderboard.keys(cycle).hint("←→", "algorithm"),
        hint_only(Place::Dialog(Layer::Result), "^Z", "undo the ending"),
        hint_only(Place::Dialog(Layer::Result), "^S", "export"),
        hint_only(Place::Dialog(Layer::Result), "^N", "new game"),
    ]
});

impl Place {
    fn keys<A: Into<Action>>(
        self,
        label: &'static str,
        title: &'static str,
        keys: impl IntoIterator<Item = (Key, A)>,
    ) -> Binding {
        let keys = keys.into_iter().map(|(key, action)| (key, action.into())).collect();
        Binding { place: self, when: When::Always, label, title, keys, in_menu: None, hint: None }
    }
}

impl Layer {
    fn keys(self, keys: impl IntoIterator<Item = (Key, Gesture)>) -> Binding {
        Place::Dialog(self).keys("", "", keys)
    }
}

fn hint_only(place: Place, keys: &'static str, word: &'static str) -> Binding {
    place.keys::<Action>("", "", []).hint(keys, word)
}

fn menu(title: &'static str, action: impl Into<Action>) -> Binding {
    Binding { in_menu: Some(action.into()), ..Place::Anywhere.keys::<Action>("", title, []) }
}

/// An action with a key. It is in the menu too, since some terminals keep keys for themselves.
fn command(
    label: &'static str,
    key: Key,
    title: &'static str,
    action: impl Into<Action>,
) -> Binding {
    menu(title, action).label(label).also(key)
}

impl Binding {
    fn label(self, label: &'static str) -> Self {
        Self { label, ..self }
    }

    fn also(mut self, key: Key) -> Self {
        self.keys.extend(self.in_menu.clone().map(|action| (key, action)));
        self
    }

    fn when(self, when: When) -> Self {
        Self { when, ..self }
    }

    fn hint(self, keys: &'static str, word: &'static str) -> Self {
        Self { hint: Some((keys, word)), ..self }
    }

    pub(in crate::app) fn menu_command(&self, context: Context) -> Option<Command> {
        Some(self.in_menu.as_ref()?.command(context, false))
    }
}

impl<T: Into<Command>> From<T> for Action {
    fn from(command: T) -> Self {
        Self::Run(command.into())
    }
}

impl From<Gesture> for Action {
    fn from(gesture: Gesture) -> Self {
        Self::Gesture(gesture)
    }
}
