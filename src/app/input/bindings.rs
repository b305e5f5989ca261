//! The one table behind the key map, the menu, the help page and the hint line.

use std::sync::{Arc, LazyLock};

use super::Key::{self, *};
use super::{Edit, Gesture, Section};
use crate::app::activity::{
    DealtChange, DraftChange, GameChange, PremiumEdit, RulesChange, step_spot,
};
use crate::app::features::{
    WordCommand, WordSource, begin_dealt, cycle_algorithm, note_help, open_review, pick_algorithm,
    to_best_spot,
};
use crate::app::focus::FocusChange;
use crate::app::overlay::{Dialog, GameKind, PageKind, PathPurpose};
use crate::app::{Command, Context, Destination, Pane};
use crate::core::game::{Award, Game};
use crate::core::{Direction, Layout, Premium, Ruling, SIDE, Vocabulary};
use crate::formats::SystemList;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    Anywhere,
    In(Pane),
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
    Help,
    Result,
    Question,
    Blanks,
    BestPlays,
    Sheet,
    Removable,
    Leaderboard,
    Review,
    Ranking,
    LookUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum When {
    Always,
    FreeScoring,
    InGame,
    /// The tiles are real ones, or a record's.
    AtTable,
    UnderWayAtTable,
    /// The person has a rack from our bag.
    Playing,
    /// A rack is on the screen, dealt or being tried, and the box is empty.
    PlayingIdle,
    /// The person has a rack from our bag, and may have hints and undo.
    Helpable,
    NotPlaying,
    InPuzzle,
    /// A rack of the review is being tried.
    Trying,
    /// A game has turns, and the arrows are not needed for editing.
    Steppable,
    Browsing,
    /// The turn that is shown can be corrected.
    Correctable,
    /// A turn is shown, and its best plays would be no help in a game under way.
    Studying,
    Over,
    /// The typed word has more than one legal place.
    OtherSpots,
    /// The premiums are not locked.
    Editable,
    /// A game under way has a clock.
    Timed,
}

#[derive(Clone, Debug)]
pub(crate) enum Action {
    Run(Command),
    /// The command depends on the state of things, and on this number.
    Derive(fn(Context, isize) -> Command, isize),
    Gesture(Gesture),
}

#[derive(Debug)]
pub(crate) struct Binding {
    pub place: Place,
    pub(in crate::app) when: When,
    /// The keys as the help page writes them; empty if only the menu has it.
    pub label: &'static str,
    pub title: &'static str,
    pub keys: Vec<(Key, Action)>,
    in_menu: Option<(Section, Action)>,
    /// An entry that is not worth listing now can still be found by typing.
    pub(in crate::app) is_worth_listing: fn(Context) -> bool,
    /// Whether the thing that this entry switches is on.
    pub(in crate::app) is_on: Option<fn(Context) -> bool>,
    /// The keys and their meaning for the first page of help.
    pub(super) essential: Option<super::Hint>,
    /// The keys and the word for the hint line.
    pub(super) hint: Option<super::Hint>,
}

/// Where two rows have one key, the earlier wins. Hints and the menu keep this order.
#[rustfmt::skip]
pub(crate) static BINDINGS: LazyLock<Vec<Binding>> = LazyLock::new(|| {
    use {Direction::Across, FocusChange::{MoveCursor, NextPane, PreviousPane, ToggleMirroring}, GameChange::Step, PathPurpose as Path, Section::*, When::*};
    let (word, board, algorithm, anywhere) = (Place::In(Pane::Word), Place::In(Pane::Board), Place::In(Pane::Algorithm), Place::Anywhere);
    let (edge, down) = (SIDE as isize, Direction::Down);
    let moves = [(Left, Edit::GoToPrevChar), (Right, Edit::GoToNextChar), (Home, Edit::GoToStart), (End, Edit::GoToEnd), (Ctrl('a'), Edit::GoToStart), (Ctrl('e'), Edit::GoToEnd)].map(|(key, edit)| (key, Gesture::Edit(edit)));
    let deletes = [(Delete, Edit::DeleteNextChar), (Ctrl('w'), Edit::DeletePrevWord), (Ctrl('u'), Edit::DeleteFromStart)].map(|(key, edit)| (key, Gesture::Edit(edit)));
    let (enter, backspace) = ([(Enter, Gesture::Accept)], [(Backspace, Gesture::Edit(Edit::DeletePrevChar))]);
    let scroll = [(Up, -1), (Down, 1), (PageUp, -10), (PageDown, 10), (Home, isize::MIN), (End, isize::MAX)].map(|(key, by)| (key, Gesture::Move(by)));
    let cycle = [(Left, Gesture::Cycle(-1)), (Right, Gesture::Cycle(1))];
    let algorithms = [(Up, Action::Derive(cycle_algorithm, -1)), (Down, Action::Derive(cycle_algorithm, 1))];
    let premium = RulesChange::Premium;
    let toggles = ('1'..).map(Char).zip(Premium::ALL.map(PremiumEdit::Toggle)).chain([(Char('0'), PremiumEdit::Remove)]);
    vec![
        word.keys("← → Home End", "With an empty box in a game: step through the turns", [(Left, Step(-1)), (Right, Step(1)), (Home, Step(isize::MIN)), (End, Step(isize::MAX))]).when(Steppable).hint("←→", "turns"),
        anywhere.keys("Esc", "While trying a rack: go back to the review", [(Esc, Action::Derive(|it, _| open_review(it), 0))]).when(Trying),
        word.keys("Space", "With an empty box: shuffle the rack", [(Char(' '), DealtChange::Shuffle)]).when(PlayingIdle),
        word.keys("↑ ↓", "Previous or next spot for the word", [(Up, Action::Derive(step_spot, -1)), (Down, Action::Derive(step_spot, 1))]).when(InGame),
        hint_only(word, "↑↓", "other spots").when(OtherSpots),
        word.keys("↑ ↓", "Previous or next algorithm", algorithms.clone()).when(FreeScoring).hint("↑↓", "algorithm"),
        algorithm.keys("↑ ↓", "Previous or next algorithm", algorithms).hint("↑↓", "algorithm"),
        word.keys("← → Home End", "Move along the word (also Ctrl+A, Ctrl+E)", moves.clone()),
        word.keys("Delete Ctrl+W Ctrl+U", "Delete a letter, a word, or all before the caret", deletes.clone()),
        word.keys("Enter", "Keep the word in the recent list; in a game, lay it", enter.clone()),
        algorithm.keys("0 1 2 3", "In free scoring: the algorithm of that number", ('0'..='7').map(Char).zip((0..).map(|number| Action::Derive(|it, number| pick_algorithm(it, number as usize), number)))).when(FreeScoring),
        algorithm.keys("Enter", "Go back to the word", enter.clone()),

        board.keys("arrows", "Move the cursor", [(Left, MoveCursor(Across, -1)), (Right, MoveCursor(Across, 1)), (Up, MoveCursor(down, -1)), (Down, MoveCursor(down, 1))]).hint("←↑↓→", "move"),
        board.keys("Home End PgUp PgDn", "Move the cursor to an edge", [(Home, MoveCursor(Across, -edge)), (End, MoveCursor(Across, edge)), (PageUp, MoveCursor(down, -edge)), (PageDown, MoveCursor(down, edge))]),
        board.keys("Space", "Cycle the square: plain, DL, TL, DW, TW", [(Char(' '), premium(PremiumEdit::Cycle))]),
        hint_only(board, "Space", "premium").when(Editable),
        board.keys("1 2 3 4 0", "In free scoring: toggle DL, TL, DW, TW; 0 is plain", toggles.map(|(key, edit)| (key, premium(edit)))).when(FreeScoring),
        board.keys("Delete", "Make the square plain", [(Delete, premium(PremiumEdit::Remove))]),
        board.keys("Enter", "Start the word at the cursor; again, turn it", enter.clone()),

        anywhere.keys("Tab Shift+Tab", "Next or previous pane: Word, Board, Algorithm", [(Tab, NextPane), (BackTab, PreviousPane)]),
        anywhere.keys("Backspace", "Delete the letter before the caret", backspace.clone()),
        anywhere.keys("/ Ctrl+P", "The menu; type to find any action", [(Char('/'), Dialog::Menu(None)), (Ctrl('p'), Dialog::Menu(None))]),
        anywhere.keys("Ctrl+L", "Repaint the screen", [(Ctrl('l'), Command::Repaint)]),
        hint_only(anywhere, "F6", "best plays").when(Studying),

        Turn.entry("Pass", GameChange::Pass).label("-").when(InGame).listed_if(is_under_way),
        Turn.entry("Exchange tiles", Command::from(DraftChange::Fill("-".into())).then(Command::say("Type the tiles to give back, and then Enter."))).label("-abc").when(InGame).listed_if(|it| is_under_way(it) && it.activity.game().is_some_and(|game| !game.is_duplicate())),
        Turn.key("F5", F(5), "Hint", Command::Hint).when(Playing).listed_if(|it| !it.activity.is_in_puzzle()),
        hint_only(anywhere, "F5", "hint").when(Helpable),
        More.entry("Shuffle the rack", DealtChange::Shuffle).label("Space").when(Playing),
        Turn.key("F4", F(4), "Challenge the last play, or the one shown", Dialog::Challenge { row: None, other_rules: false }).when(AtTable).listed_if(can_challenge),
        More.key("Ctrl+T", Ctrl('t'), "Pause or start the clock", Command::ToggleClock).when(Timed).hint("^T", "clock"),
        Turn.key("Ctrl+Z", Ctrl('z'), "Undo", Command::Undo).listed_if(|it| it.activity.game().is_some()),
        Turn.folder("More…", More).when(InGame),
        Game.key("F2", F(2), "Score sheet in full; correct a turn", Dialog::Sheet).when(InGame).hint("F2", "sheet"),
        Game.key("F8", F(8), "End the game", Dialog::Ending).when(AtTable).listed_if(is_under_way),
        Game.key("F8", F(8), "Resign", Dialog::ConfirmResign).when(Playing),
        Game.key("F9", F(9), "Review the game", Action::Derive(|it, _| open_review(it), 0)).when(InGame).listed_if(|it| it.activity.game().is_some_and(|game| game.is_over())),
        hint_only(anywhere, "F9", "review").when(Over),
        Game.entry("Show the result", Dialog::Page(PageKind::Result)).when(Over),
        Game.key("Ctrl+R", Ctrl('r'), "Rematch, with the next player starting", Action::Derive(|it, _| rematch(it), 0)).when(Over),
        Game.key("Ctrl+S", Ctrl('s'), "Export the game as GCG, HTML or CSV", Dialog::Path(Path::Export)).when(InGame),
        Game.key("Ctrl+N", Ctrl('n'), "New game", Dialog::NewGame(None)),
        Game.entry("Play the computer", Dialog::NewGame(Some(GameKind::Computer))).listed_if(|it| it.activity.game().is_none() && it.preview.word().is_none()),
        Games.entry("Play against par", Dialog::NewGame(Some(GameKind::Par))).listed_if(|it| it.activity.game().is_some()),
        Game.entry("Today's puzzle", Command::TodaysPuzzle).listed_if(|it| it.activity.game().is_none() && it.preview.word().is_none()),
        Game.folder("Other games…", Games).when(InGame),
        Games.entry("Recent games", Command::ListGames),
        Games.entry("Standings", Command::ShowStandings),
        Games.key("Ctrl+O", Ctrl('o'), "Open a game record or a text file", Dialog::Path(Path::Open)),
        Games.entry("Delete this game", Dialog::ConfirmDelete(None)).when(InGame),
        Games.entry("Back to free scoring", Destination::FreeScoring).when(InGame),
        Word.entry("Use this computer's word list", Action::Derive(|it, _| use_system_list(it), 0)).listed_if(|it| it.words.offer().is_some()),
        Word.key("Ctrl+F", Ctrl('f'), "Look up a word: anagrams, patterns, house words", Command::LookUp).listed_if(|it| !it.activity.is_in_puzzle() && it.words.offer().is_none()),
        Word.key("F5", F(5), "Best spot for this word", Action::Derive(|it, _| to_best_spot(it), 0)).when(NotPlaying).listed_if(|it| it.preview.word().is_some() && it.activity.game().is_none()),
        Word.key("F6", F(6), "Best plays for a rack", Action::Derive(|it, _| best_plays(it), 0)).listed_if(|it| it.activity.own_rack().is_none()),
        Word.key("F7", F(7), "Breakdown in full", Dialog::Page(PageKind::Breakdown)).listed_if(|it| it.preview.word().is_some() && it.activity.game().is_none()),
        Program.folder("Set-up…", Setup).when(InGame),
        Program.key("F1", F(1), "Help", Dialog::Page(PageKind::Help)),
        Program.key("Ctrl+C Ctrl+Q", Ctrl('c'), "Quit", Command::Quit).also(Ctrl('q')),
        Setup.folder("Language…", Language),
        Setup.folder("Board…", Board),
        Setup.folder("Algorithm…", Algorithm),
        Setup.folder("Word list…", WordList),
        Setup.entry("Motion on or off", Command::ToggleMotion).switch(|it| it.motion.is_on()),
        More.key("F3", F(3), "Unseen tiles", Dialog::Page(PageKind::Unseen)).when(InGame),
        More.entry("Add a rack or a note to a turn", Dialog::Annotation { row: None, in_review: false }).when(InGame),
        More.entry("Review the game so far", Action::Derive(|it, _| open_review(it), 0)).label("F9").when(UnderWayAtTable),
        More.entry("Rename or reorder the players", Dialog::Players).when(AtTable),
        More.entry("Move or turn the opening word", Action::Derive(|it, _| correct_opening(it), 0)).when(AtTable),
        More.entry("Judge the last play", WordCommand::JudgeLastPlay).when(AtTable),
        More.entry("Overtime penalty", Dialog::Award(Award::Overtime(0), None)).when(AtTable),
        More.entry("Adjust a score", Dialog::Award(Award::Adjustment { points: 0, reason: String::new() }, None)).when(AtTable),
        More.entry("Step through the turns", Step(isize::MIN)).when(InGame),
        More.key("Ctrl+Y", Ctrl('y'), "Redo", Command::Redo),
        More.key("Esc", Esc, "Clear the word", DraftChange::Escape),
        Language.entry("Load tiles from a file", Dialog::Path(Path::Tiles)),
        Language.entry("Show tile values and counts", Dialog::Page(PageKind::Tiles)),
        Board.entry("Unlock the premiums", GameChange::Unlock).when(AtTable).listed_if(|it| it.activity.is_board_locked()),
        Board.entry("Reset the layout to standard", RulesChange::Layout(Layout::standard().into())).listed_if(|it| it.preview.rules.layout.is_edited()),
        Board.entry("Clear the layout of premiums", RulesChange::ClearPremiums),
        Board.entry("Symmetry on or off: mirror each edit", ToggleMirroring).switch(|it| it.focus.mirrored),
        Board.entry("Save the board layout", Dialog::Path(Path::SaveLayout)),
        Board.entry("Load a board layout", Dialog::Path(Path::Layout)),
        anywhere.keys("Ctrl+S", "In free scoring: save the board layout", [(Ctrl('s'), Dialog::Path(Path::SaveLayout))]).when(FreeScoring),
        Algorithm.entry("Load an algorithm from a file", Dialog::Path(Path::Algorithm)),
        WordList.entry("Word marks on or off", WordCommand::ToggleMarks).switch(|it| it.words.shows_marks()),
        WordList.entry("Offensive words on or off", WordCommand::ToggleOffensive).switch(|it| it.words.allowed() == Vocabulary::Whole),
        WordList.entry("House words: list or remove them", Dialog::HouseWords),
        WordList.entry("Load a word list", Dialog::Path(Path::Words)),
        WordList.entry("Use the built-in word list", WordCommand::Load(WordSource::BuiltIn)),

        board.essential("arrows", "Move the cursor"),
        board.essential("Space", "Change the square: plain, DL, TL, DW, TW").when(Editable),
        board.essential("Enter", "Start the word here; again, turn it"),
        board.essential("Tab", "Go on to the next pane"),
        anywhere.essential("← →", "Step through the turns").when(Browsing),
        anywhere.essential("Enter", "Correct this turn").when(Correctable),
        anywhere.essential("Esc", "Go back to the game as it stands").when(Browsing),
        anywhere.essential("F6", "List the best plays for this rack").when(Studying),
        anywhere.essential("Enter", "Show the result").when(Over),
        anywhere.essential("F9", "Review the game, turn by turn").when(Over),
        anywhere.essential("Ctrl+S", "Export the game").when(Over),
        anywhere.essential("Ctrl+R", "Start a rematch").when(Over),
        word.essential("letters", "Type a word to score it; ? is a blank").when(FreeScoring),
        anywhere.essential("↑ ↓", "Try another algorithm").when(FreeScoring),
        word.essential("Tab", "Go to the board, where Space changes a square").when(FreeScoring),
        algorithm.essential("Enter", "Go back to the word"),
        algorithm.essential("0 1 2 3", "Pick an algorithm by its number").when(FreeScoring),
        anywhere.essential("Ctrl+N", "Play the computer, or keep the score of a real game").when(FreeScoring),
        anywhere.essential("letters", "Type a word from your rack, then Enter").when(Playing),
        word.essential("↑ ↓", "Try the word's other spots").when(Playing),
        anywhere.essential("-", "Then Enter passes; -qv exchanges those tiles").when(Helpable),
        anywhere.essential("F5", "Get a hint").when(Helpable),
        anywhere.essential("letters", "Type the word, or only its points, then Enter").when(AtTable),
        word.essential("↑ ↓", "Try the word's other spots, or type its square first: 8F horn").when(AtTable),
        anywhere.essential("-", "Then Enter passes; -3 exchanges three tiles").when(AtTable),
        anywhere.essential("Ctrl+Z", "Undo the last turn").when(AtTable),
        board.essential("F8", "End the game").when(AtTable),
        algorithm.essential("↑ ↓", "Compare another algorithm").when(InGame),
        anywhere.essential("-", "Then Enter passes").when(InPuzzle),
        anywhere.essential("F3", "Show the unseen tiles").when(InPuzzle),
        anywhere.essential("/", "Open the menu, and type to find anything"),

        Layer::Every.keys([(Esc, Gesture::Cancel), (Enter, Gesture::Accept)]),
        Layer::Text.keys(moves.into_iter().chain(deletes).chain(backspace)),
        hint_only(Place::Dialog(Layer::Filter), "type", "to filter"),
        hint_only(Place::Dialog(Layer::Blanks), "a letter", "names the blank"),
        hint_only(Place::Dialog(Layer::BestPlays), "type", "the rack, ? for a blank"),
        Layer::List.keys(scroll.clone()).hint("↑↓", "choose"),
        Layer::Help.keys(scroll.clone()).hint("↓", "every key"),
        Layer::Page.keys(scroll.clone().into_iter().chain([(Char(' '), Gesture::Accept)])).hint("↑↓", "scroll"),
        Layer::Form.keys([(Up, -1), (BackTab, -1), (Down, 1), (Tab, 1)].map(|(key, by)| (key, Gesture::Move(by)))).hint("↑↓", "field"),
        Layer::Choice.keys(cycle.clone().into_iter().chain([(Char(' '), Gesture::Cycle(1))])).hint("←→", "change"),
        Layer::Path.keys([(Tab, Gesture::Complete)]).hint("Tab", "complete"),
        Layer::Question.keys(['y', 'Y', 'n', 'N'].map(|c| (Char(c), Gesture::Answer(c.eq_ignore_ascii_case(&'y'))))),
        Layer::Sheet.keys([(Char(' '), Gesture::View)]).hint("Space", "view"),
        Layer::Sheet.keys([(Delete, Gesture::Remove)]).hint("Delete", "remove"),
        Layer::Sheet.keys([(Char('-'), Gesture::InsertPass)]).hint("-", "insert pass"),
        Layer::Sheet.keys([(F(4), Gesture::Challenge)]).hint("F4", "challenge"),
        Layer::Sheet.keys([(Char('#'), Gesture::Annotate)]).hint("#", "rack, note"),
        Layer::Review.keys(scroll.clone()).hint("↑↓", "turn"),
        Layer::Review.keys(['m', 'M'].map(|c| (Char(c), Gesture::NextMiss))).hint("m", "misses"),
        Layer::Review.keys([(Char(' '), Gesture::View)]).hint("Space", "hide"),
        Layer::Review.keys(cycle.clone()).hint("←→", "plays"),
        Layer::Review.keys([(Char('#'), Gesture::Annotate), (F(1), Gesture::Help)]),
        Layer::LookUp.keys([(Tab, Gesture::View)]).hint("Tab", "two-letter words"),
        Layer::LookUp.keys(scroll.clone().into_iter().take(4)).hint("↑↓", "scroll"),
        Layer::LookUp.keys([(Char('+'), Ruling::Allowed), (Ctrl('x'), Ruling::Forbidden)].map(|(key, ruling)| (key, Gesture::Rule(ruling)))),
        Layer::Ranking.keys([(Tab, Gesture::Rank)]).hint("Tab", "ranking"),
        Layer::Removable.keys([(Delete, Gesture::Remove)]).hint("Delete", "delete"),
        Layer::Leaderboard.keys(cycle).hint("←→", "algorithm"),
        hint_only(Place::Dialog(Layer::Result), "F9", "review"),
        hint_only(Place::Dialog(Layer::Result), "^R", "rematch"),
        hint_only(Place::Dialog(Layer::Result), "^Z", "undo the ending").when(AtTable),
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
        Binding {
            place: self,
            when: When::Always,
            label,
            title,
            keys,
            in_menu: None,
            is_worth_listing: |_| true,
            is_on: None,
            essential: None,
            hint: None,
        }
    }

    fn essential(self, keys: &'static str, meaning: &'static str) -> Binding {
        Binding { essential: Some((keys, meaning)), ..self.keys::<Action>("", "", []) }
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

impl Section {
    fn entry(self, title: &'static str, action: impl Into<Action>) -> Binding {
        Binding {
            in_menu: Some((self, action.into())),
            ..Place::Anywhere.keys::<Action>("", title, [])
        }
    }

    /// An action with a key. It is in the menu too, since some terminals keep keys for themselves.
    fn key(
        self,
        label: &'static str,
        key: Key,
        title: &'static str,
        action: impl Into<Action>,
    ) -> Binding {
        self.entry(title, action).label(label).also(key)
    }

    fn folder(self, title: &'static str, inside: Self) -> Binding {
        self.entry(title, Dialog::Menu(Some(inside)))
    }
}

fn can_challenge(Context { activity, .. }: Context) -> bool {
    let challengeable = |game: &Arc<Game>| {
        activity.past_turn().or(game.last_move()).is_some_and(|row| game.can_challenge(row))
    };
    activity.game().is_some_and(challengeable)
}

fn rematch(context: Context) -> Command {
    let Some(game) = context.activity.game() else { return Command::NOTHING };
    let note = game.as_puzzle().map(|_| Command::say("This is a whole game against par."));
    match game.deal() {
        Some(_) => begin_dealt(context, Ok(game.rematch())).then(note.unwrap_or(Command::NOTHING)),
        None => Destination::NewGame(game.rematch().into()).into(),
    }
}

/// In a dealt game the list is help, like a hint.
fn best_plays(Context { activity, .. }: Context) -> Command {
    activity.game().map_or(Command::NOTHING, |game| note_help(game)).then(Dialog::BestPlays)
}

fn use_system_list(context: Context) -> Command {
    let tiles = &context.preview.rules.tiles;
    match SystemList::for_tiles(tiles) {
        Some(list) => WordCommand::Load(WordSource::File(list.path())).into(),
        None => Command::say(format!("No such list is known for {} tiles.", tiles.name())),
    }
}

fn correct_opening(context: Context) -> Command {
    match context.activity.game().and_then(|game| game.opening()) {
        Some(row) => {
            Command::say("↓ and ↑ step through its places.").then(GameChange::Correct(row))
        }
        None => Command::say("No word has been laid yet."),
    }
}

fn is_under_way(context: Context) -> bool {
    context.activity.game().is_some_and(|game| !game.is_over())
}

impl Binding {
    fn label(self, label: &'static str) -> Self {
        Self { label, ..self }
    }

    fn also(mut self, key: Key) -> Self {
        self.keys.extend(self.in_menu.clone().map(|(_, action)| (key, action)));
        self
    }

    fn when(self, when: When) -> Self {
        Self { when, ..self }
    }

    fn switch(self, is_on: fn(Context) -> bool) -> Self {
        Self { is_on: Some(is_on), ..self }
    }

    fn listed_if(self, is_worth_listing: fn(Context) -> bool) -> Self {
        Self { is_worth_listing, ..self }
    }

    fn hint(self, keys: &'static str, word: &'static str) -> Self {
        Self { hint: Some((keys, word)), ..self }
    }

    pub(in crate::app) fn menu_command(
        &self,
        section: Section,
        context: Context,
    ) -> Option<Command> {
        let (_, action) = self.in_menu.as_ref().filter(|(own, _)| *own == section)?;
        Some(action.command(context, false))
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
