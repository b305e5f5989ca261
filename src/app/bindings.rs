//! The one table behind the key map, the menu, the help screen and the hint line.

use super::Action::{self, *};
use super::Key::{
    self, Backspace, Char, Ctrl, Delete, Down, End, F, Home, Left, PageDown, PageUp, Right, Up,
};
use super::dialog::PathPurpose;
use super::{App, Pane, Viewing};
use crate::core::Direction::{Across, Down as Downward};
use crate::core::Premium::{DoubleLetter, DoubleWord, TripleLetter, TripleWord};

const EDGE: isize = crate::core::SIDE as isize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    Anywhere,
    In(Pane),
    WordOrAlgorithm,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum When {
    Always,
    FreeScoring,
    InGame,
    WordEmpty,
    /// A game has turns, and the arrows are not needed for editing.
    Steppable,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Binding {
    pub place: Place,
    pub when: When,
    /// The keys as the help screen writes them; empty if only the menu has it.
    pub label: &'static str,
    pub title: &'static str,
    pub keys: &'static [(Key, Action)],
    pub in_menu: Option<Action>,
    /// The keys and the word for the hint line.
    pub hint: Option<(&'static str, &'static str)>,
}

/// Where two rows have one key, the earlier wins. Hints and the menu keep this order.
#[rustfmt::skip]
pub(crate) static BINDINGS: &[Binding] = &[
    word("← → Home End", "With an empty box in a game: step through the turns",
        &[(Left, Step(-1)), (Right, Step(1)), (Home, Step(isize::MIN)), (End, Step(isize::MAX))])
        .when(When::Steppable).hint("←→", "turns"),
    keys("↑ ↓", "Previous or next algorithm", &[(Up, PreviousAlgorithm), (Down, NextAlgorithm)])
        .place(Place::WordOrAlgorithm).hint("↑↓", "algorithm"),
    word("← → Home End", "Move along the word (also Ctrl+A, Ctrl+E)",
        &[edit(Left), edit(Right), edit(Home), edit(End), edit(Ctrl('a')), edit(Ctrl('e'))]),
    word("Delete Ctrl+W Ctrl+U", "Delete a letter, a word, or all before the caret",
        &[edit(Delete), edit(Ctrl('w')), edit(Ctrl('u'))]),
    word("Enter", "Keep the word in the recent list; in a game, lay it", &[(Key::Enter, Enter)]),
    keys("0 1 2 3", "In free scoring: the algorithm of that number", &[pick(0), pick(1), pick(2), pick(3), pick(4), pick(5), pick(6), pick(7)])
        .place(Place::In(Pane::Algorithm)).when(When::FreeScoring),
    keys("Enter", "Go back to the word", &[(Key::Enter, Enter)]).place(Place::In(Pane::Algorithm)),

    board("arrows", "Move the cursor",
        &[(Left, MoveCursor(Across, -1)), (Right, MoveCursor(Across, 1)), (Up, MoveCursor(Downward, -1)), (Down, MoveCursor(Downward, 1))])
        .hint("←↑↓→", "move"),
    board("Home End PgUp PgDn", "Move the cursor to an edge",
        &[(Home, MoveCursor(Across, -EDGE)), (End, MoveCursor(Across, EDGE)), (PageUp, MoveCursor(Downward, -EDGE)), (PageDown, MoveCursor(Downward, EDGE))]),
    board("Space", "Cycle the square: plain, DL, TL, DW, TW", &[(Char(' '), CyclePremium)]).hint("Space", "premium"),
    board("1 2 3 4 0", "In free scoring: toggle DL, TL, DW, TW; 0 is plain",
        &[(Char('1'), TogglePremium(DoubleLetter)), (Char('2'), TogglePremium(TripleLetter)),
          (Char('3'), TogglePremium(DoubleWord)), (Char('4'), TogglePremium(TripleWord)), (Char('0'), MakePlain)])
        .when(When::FreeScoring),
    board("Delete", "Make the square plain", &[(Delete, MakePlain)]),
    board("Enter", "Start the word at the cursor; again, turn it", &[(Key::Enter, Enter)]),

    keys("Tab Shift+Tab", "Next or previous pane: Word, Board, Algorithm", &[(Key::Tab, NextPane), (Key::BackTab, PreviousPane)]),
    keys("Backspace", "Delete the letter before the caret", &[edit(Backspace)]),
    keys("/", "With an empty box: the menu", &[(Char('/'), Menu)]).when(When::WordEmpty),
    keys("Ctrl+P", "The menu of every action", &[(Ctrl('p'), Menu)]),

    command("Ctrl+N", "New game", &[(Ctrl('n'), NewGame)]),
    command("F2", "Score sheet in full; correct a turn", &[(F(2), ShowSheet)]).when(When::InGame).hint("F2", "sheet"),
    menu_with("-", "Pass", Pass).when(When::InGame),
    menu_with("-abc", "Exchange tiles", Exchange).when(When::InGame),
    command("F4", "Challenge the last play", &[(F(4), Challenge)]).when(When::InGame),
    command("F8", "End the game", &[(F(8), EndGame)]).when(When::InGame),
    command("F3", "Unseen tiles", &[(F(3), ShowUnseen)]).when(When::InGame),
    menu("Overtime penalty", Overtime).when(When::InGame),
    menu("Adjust a score", Adjust).when(When::InGame),
    menu("Judge the last play", JudgeLastPlay).when(When::InGame),
    menu("Step through the turns", Step(isize::MIN)).when(When::InGame),
    command("F5", "Best spot for this word", &[(F(5), BestSpot)]),
    command("F6", "Best plays for a rack", &[(F(6), BestPlays)]),
    command("F7", "Breakdown in full", &[(F(7), ShowBreakdown)]),
    command("Ctrl+Z", "Undo", &[(Ctrl('z'), Undo)]),
    command("Ctrl+Y", "Redo", &[(Ctrl('y'), Redo)]),
    command("Esc", "Clear the word", &[(Key::Esc, Escape)]),
    command("Ctrl+O", "Open a game record or a text file", &[(Ctrl('o'), AskPath(PathPurpose::Open))]),
    command("Ctrl+S", "Export the game as GCG or CSV", &[(Ctrl('s'), AskPath(PathPurpose::Export))]).when(When::InGame),
    keys("Ctrl+S", "In free scoring: save the board layout", &[(Ctrl('s'), AskPath(PathPurpose::SaveLayout))]).when(When::FreeScoring),
    menu("Recent games", RecentGames),
    menu("Back to free scoring", FreeScoring).when(When::InGame),
    menu("Choose the tiles (language)", ChooseTiles),
    menu("Show tile values and counts", ShowTiles),
    menu("Choose the board layout", ChooseLayout),
    menu("Reset the layout to standard", ResetLayout),
    menu("Clear the layout of premiums", ClearLayout),
    menu("Symmetry on or off: mirror each edit", ToggleSymmetry),
    menu("Save the board layout", AskPath(PathPurpose::SaveLayout)),
    menu("Load a board layout", AskPath(PathPurpose::Layout)),
    menu("Word marks on or off", ToggleMarks),
    menu("Load a word list", AskPath(PathPurpose::Words)),
    menu("Use the built-in word list", UseBuiltInWords),
    menu("Next algorithm", NextAlgorithm),
    command("F1", "Help", &[(F(1), Help)]),
    command("Ctrl+C Ctrl+Q", "Quit", &[(Ctrl('c'), Quit), (Ctrl('q'), Quit)]),
];

const fn keys(label: &'static str, title: &'static str, keys: &'static [(Key, Action)]) -> Binding {
    Binding {
        place: Place::Anywhere,
        when: When::Always,
        label,
        title,
        keys,
        in_menu: None,
        hint: None,
    }
}

const fn word(
    label: &'static str,
    title: &'static str,
    pairs: &'static [(Key, Action)],
) -> Binding {
    keys(label, title, pairs).place(Place::In(Pane::Word))
}

const fn board(
    label: &'static str,
    title: &'static str,
    pairs: &'static [(Key, Action)],
) -> Binding {
    keys(label, title, pairs).place(Place::In(Pane::Board))
}

/// An action with a key, which is in the menu too since some terminals keep keys for themselves.
const fn command(
    label: &'static str,
    title: &'static str,
    pairs: &'static [(Key, Action)],
) -> Binding {
    Binding { in_menu: Some(pairs[0].1), ..keys(label, title, pairs) }
}

const fn menu(title: &'static str, action: Action) -> Binding {
    menu_with("", title, action)
}

/// A menu entry for something that can also be typed in the word box.
const fn menu_with(typed: &'static str, title: &'static str, action: Action) -> Binding {
    Binding { in_menu: Some(action), ..keys(typed, title, &[]) }
}

const fn edit(key: Key) -> (Key, Action) {
    (key, Edit(key))
}

const fn pick(number: u8) -> (Key, Action) {
    (Char((b'0' + number) as char), PickAlgorithm(number as usize))
}

impl Binding {
    const fn place(self, place: Place) -> Self {
        Self { place, ..self }
    }

    const fn when(self, when: When) -> Self {
        Self { when, ..self }
    }

    const fn hint(self, keys: &'static str, word: &'static str) -> Self {
        Self { hint: Some((keys, word)), ..self }
    }

    pub(super) fn is_in_focus(&self, app: &App) -> bool {
        match self.place {
            Place::Anywhere => true,
            Place::In(pane) => app.focus == pane,
            Place::WordOrAlgorithm => app.focus != Pane::Board,
        }
    }

    pub(super) fn is_available(&self, app: &App) -> bool {
        match self.when {
            When::Always => true,
            When::FreeScoring => app.game().is_none(),
            When::InGame => app.game().is_some(),
            When::WordEmpty => app.entry.line.is_empty(),
            When::Steppable => {
                let is_typing =
                    !app.entry.line.is_empty() || matches!(app.viewing, Viewing::Correcting(_));
                !is_typing && app.game().is_some_and(|game| !game.rows().is_empty())
            }
        }
    }
}
