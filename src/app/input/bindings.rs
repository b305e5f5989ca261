//! The one table behind the key map, the menu, the help page and the hint line.

use std::fmt::Display;
use std::sync::{Arc, LazyLock};

use super::Section;
use super::actions::{
    best_plays, correct_opening, escape, give_up_the_board, lay_at_the_guess, reset_layout,
    shuffle_rack, sort_rack, step_spot,
};
use crate::app::features::{
    Errand, WordCommand, WordSource, pick_algorithm, rematch, step_picker, to_best_spot,
};
use crate::app::focus::FocusChange;
use crate::app::key::Key::{self, *};
use crate::app::screens::{
    DealtChange, DraftChange, GameChange, PremiumEdit, RecentChange, RulesChange, Visit,
};
use crate::app::widgets::{Edit, Gesture, Layer};
use crate::app::{
    Ability, Command, Context, Destination, Kind, PageKind, Pane, PathPurpose, Request, key,
};
use crate::core::game::{Award, Game};
use crate::core::{Direction, Premium, Ruling, SIDE, Vocabulary};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    Anywhere,
    In(Pane),
    Dialog(Layer),
}

/// Where a row belongs, beyond what the mode permits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum When {
    Always,
    FreeScoring,
    InGame,
    /// The person has a rack from our bag.
    Playing,
    /// A rack is on the screen, dealt or being tried, and the box is empty.
    PlayingIdle,
    NotPlaying,
    /// The next person has yet to ask for their rack.
    Covered,
    NoBoard,
    /// The typed word has a spot that Enter will not take unasked.
    Doubting,
    /// The row stands in for another, which the mode refuses.
    Without(Ability),
    /// A rack of the review is being tried.
    Trying,
    Studying,
    /// A game has turns, and the arrows are not needed for editing.
    Steppable,
    /// The scorer has recent words, and the arrows are not needed for editing.
    Recalling,
    Browsing,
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
    /// What the mode must permit. A command says so itself, and other rows are told.
    pub(in crate::app) needs: Option<Ability>,
    /// The keys as the help page writes them; empty if only the menu has it.
    pub label: String,
    pub title: &'static str,
    /// Other words that people type in the menu to find it.
    pub(super) keywords: &'static str,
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
    use Ability::{EditTurns, Exchange, Help, Hint, Pass, Read, Review, UseBoard};
    let (word, board, algorithm, anywhere) = (Place::In(Pane::Word), Place::In(Pane::Board), Place::In(Pane::Algorithm), Place::Anywhere);
    let (edge, down) = (SIDE as isize, Direction::Down);
    let moves = [(Left, Edit::GoToPrevChar), (Right, Edit::GoToNextChar), (Home, Edit::GoToStart), (End, Edit::GoToEnd), (Ctrl('a'), Edit::GoToStart), (Ctrl('e'), Edit::GoToEnd), (WordLeft, Edit::GoToPrevWord), (WordRight, Edit::GoToNextWord)].map(|(key, edit)| (key, Gesture::Edit(edit)));
    let deletes = [(Delete, Edit::DeleteNextChar), (Ctrl('w'), Edit::DeletePrevWord), (Ctrl('u'), Edit::DeleteFromStart)].map(|(key, edit)| (key, Gesture::Edit(edit)));
    let (enter, backspace) = ([(Enter, Gesture::Accept)], [(Backspace, Gesture::Edit(Edit::DeletePrevChar))]);
    let scroll = [(Up, -1), (Down, 1), (PageUp, -10), (PageDown, 10), (Home, isize::MIN), (End, isize::MAX)].map(|(key, by)| (key, Gesture::Move(by)));
    let cycle = [(Left, Gesture::Cycle(-1)), (Right, Gesture::Cycle(1))];
    let algorithms = [(Up, Action::Derive(step_picker, -1)), (Down, Action::Derive(step_picker, 1))];
    let premium = RulesChange::Premium;
    let toggles = ('1'..).map(Char).zip(Premium::ALL.map(PremiumEdit::Toggle)).chain([(Char('0'), PremiumEdit::Remove)]);
    vec![
        word.keys("← → Home End", "With nothing typed: step through the turns", [(Left, Step(-1)), (Right, Step(1)), (Home, Step(isize::MIN)), (End, Step(isize::MAX))]).when(Steppable).hint("←→", "turns"),
        word.keys("←", "With nothing typed: recall or remove a recent word", [(Left, Request::RecentWords(0))]).when(Recalling),
        anywhere.keys("Esc", "After trying your own move: go back to the review", [(Esc, Visit::Review)]).when(Trying),
        anywhere.keys("Space", "Between two people's turns: show the rack", [(Char(' '), DealtChange::Uncover)]).when(Covered),
        word.keys(key::LAY, "Accept the program's spot and score, where it has asked", [(key::LAY, Action::Derive(|context, _| lay_at_the_guess(context), 0))]).when(Doubting).needs(EditTurns).hint(key::LAY, "lay it"),
        word.keys("Space", "With nothing typed: shuffle the rack", [(Char(' '), Action::Derive(|context, _| shuffle_rack(context), 0))]).when(PlayingIdle),
        word.keys(key::SORT, "With nothing typed: sort the rack", [(key::SORT, Action::Derive(|context, _| sort_rack(context), 0))]).when(PlayingIdle),
        word.keys("↑ ↓", "Previous or next spot for the word", [(Up, Action::Derive(step_spot, -1)), (Down, Action::Derive(step_spot, 1))]).when(InGame),
        hint_only(word, "↑↓", "other spots").when(OtherSpots),
        word.keys("↑ ↓", "Previous or next algorithm", algorithms.clone()).when(FreeScoring).hint("↑↓", "algorithm"),
        algorithm.keys("↑ ↓", "Previous or next algorithm", algorithms).when(FreeScoring).hint("↑↓", "algorithm"),
        algorithm.keys("↑ ↓", "Choose another algorithm from a list", [Up, Down].map(|key| (key, Command::Menu(Some(Algorithm))))).when(InGame).needs(Ability::Switch).hint("↑↓", "algorithm"),
        word.keys("← → Home End", "Move along the text; with Ctrl or Alt, ← and → move by a word", moves.clone()),
        word.keys("Delete Ctrl+W Ctrl+U", "Delete a letter, a word, or all before the caret", deletes.clone()),
        word.keys("Enter", "Keep the word, or in a game lay it; a number alone picks that algorithm", enter.clone()),
        algorithm.keys("0 1 2 3", "In free scoring: the algorithm of that number", ('0'..='9').map(Char).zip((0..).map(|number| Action::Derive(|context, number| pick_algorithm(context, number as usize), number)))).when(FreeScoring),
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
        anywhere.keys("/ Ctrl+P", "The menu; type to find any action", [(key::MENU, Command::Menu(None)), (Ctrl('p'), Command::Menu(None))]),
        anywhere.keys("Ctrl+L", "Repaint the screen", [(Ctrl('l'), Command::Repaint)]),
        hint_only(anywhere, key::BEST_PLAYS, "best plays").when(Browsing).needs(Review),

        Turn.entry("Pass", GameChange::Pass).label("-").found_by("skip miss"),
        Turn.entry("Exchange tiles", Command::Require(Exchange).then(DraftChange::Fill("-".into()))).label("-abc").found_by("swap trade change new letters"),
        Turn.key(key::HINT, "Hint", Command::Hint).when(Playing),
        hint_only(anywhere, key::HINT, "hint").needs(Hint),
        More.entry("Shuffle the rack", Action::Derive(|context, _| shuffle_rack(context), 0)).label("Space").when(Playing),
        More.entry("Sort the rack", Action::Derive(|context, _| sort_rack(context), 0)).label(key::SORT).when(Playing),
        Turn.key(key::CHALLENGE, "Challenge the last play, or the one shown", Request::Challenge { row: None, other_rules: false }).listed_if(can_challenge).found_by("dispute wrong invalid"),
        More.key(key::CLOCK, "Pause or start the clock", Command::ToggleClock).when(Timed).hint(key::CLOCK, "clock"),
        Turn.key(key::UNDO, "Undo", Command::Undo).listed_if(|context| context.shown.game.is_some()).found_by("mistake oops"),
        Turn.folder("More…", More).when(InGame),
        Game.key(key::SHEET, "Score sheet in full; correct a turn", Request::Sheet).hint(key::SHEET, "sheet").found_by("fix edit history"),
        Game.key(key::END, "End the game", Request::Ending).listed_if(is_under_way).found_by("finish stop winner"),
        Game.key(key::END, "Resign: give up the game", Request::ConfirmResign),
        Game.key(key::REVIEW, "Review the game", Visit::Review).listed_if(|context| context.shown.game.is_some_and(|game| game.is_over())),
        hint_only(anywhere, key::REVIEW, "review").when(Over).needs(Review),
        Game.entry("Show the result", Request::Page(PageKind::Result)).when(Over),
        Game.key(key::REMATCH, "Rematch, with the next player starting", Action::Derive(|context, _| rematch(context), 0)).when(Over).needs(Ability::Switch),
        Games.key(key::EXPORT, "Export the game as GCG, HTML or CSV", Request::Path(Path::Export)).found_by("save share print web page spreadsheet"),
        Game.key(key::NEW_GAME, "New game", Request::NewGame(None)),
        Game.entry("Play the computer", Request::NewGame(Some(Kind::Computer))).listed_if(|context| context.shown.game.is_none() && context.shown.text().is_empty()),
        Games.entry("Play against par", Request::NewGame(Some(Kind::Par))).listed_if(|context| context.shown.game.is_some()),
        Game.entry("Today's puzzle", Errand::TodaysPuzzle).listed_if(|context| context.shown.game.is_none() && context.shown.text().is_empty()),
        Game.entry("Back to free scoring, on the first screen", Destination::FreeScoring).found_by("home leave exit close single words scorer"),
        Game.folder("Other games, open and export…", Games).when(InGame),
        Games.entry("Recent games", Errand::RecentGames),
        Games.entry("Practise my misses", Errand::Practice).listed_if(|context| context.shown.game.is_some()),
        Game.entry("Whose misses: choose a player or a folder", Command::ChoosePupil).when(Studying),
        Games.entry("Standings", Errand::Standings),
        Games.key(key::OPEN, "Open a game record or a text file", Request::Path(Path::Open)),
        Games.entry("Delete this game", Request::ConfirmDelete(None)),
        Word.key(key::LOOK_UP, "Look up a word or a pattern", Request::LookUp).found_by("anagrams patterns meaning means definition dictionary check"),
        Word.key(key::BEST_SPOT, "Best spot for this word", Action::Derive(|context, _| to_best_spot(context), 0)).when(NotPlaying).needs(UseBoard).listed_if(|context| !context.shown.text().is_empty() && context.shown.game.is_none()),
        Word.key(key::BEST_PLAYS, "Best plays for a rack", Action::Derive(|context, _| best_plays(context), 0)).needs(Ability::BestPlays).listed_if(|context| context.shown.own_rack().is_none()),
        Word.key(key::BREAKDOWN, "Breakdown in full", Request::Page(PageKind::Breakdown)).listed_if(|context| !context.shown.text().is_empty() && context.shown.game.is_none()),
        Program.folder("Set-up…", Setup).when(InGame),
        Program.key(key::HELP, "Help", Request::Page(PageKind::Help)),
        Program.key(key::QUIT, "Quit", Command::Quit).also(Ctrl('q')),
        Setup.folder("Language…", Language),
        Setup.folder("Board…", Board).needs(UseBoard),
        Setup.folder("Algorithm…", Algorithm),
        Setup.folder("Word list…", WordList),
        Setup.entry("Motion on or off", Command::ToggleMotion).switch(|context| context.motion.is_on()),
        More.key(key::UNSEEN, "Unseen tiles", Request::Page(PageKind::Unseen)),
        More.entry("Add a rack or a note to a turn", Request::Annotation(None)),
        More.entry("Review the game so far", Visit::Review).label(key::REVIEW).when(InGame).listed_if(is_under_way),
        More.entry("Rename or reorder the players", Request::Players),
        More.entry("A player joins or comes back", Request::Join),
        More.entry("A player leaves", Request::Leave),
        More.entry("Give a handicap", Request::Award(Award::Handicap(0), None)),
        More.entry("Carry on with no board", Action::Derive(|context, _| give_up_the_board(context), 0)).needs(EditTurns).listed_if(|context| context.shown.has_board()),
        More.entry("Move or turn the opening word", Action::Derive(|context, _| correct_opening(context), 0)).needs(EditTurns).listed_if(|context| context.shown.has_board()),
        More.entry("Judge the last play", WordCommand::JudgeLastPlay).needs(EditTurns),
        More.entry("Overtime penalty", Request::Award(Award::Overtime(0), None)),
        More.entry("Adjust a score", Request::Award(Award::Adjustment { points: 0, reason: String::new() }, None)),
        More.entry("Step through the turns", Step(isize::MIN)),
        More.key(key::REDO, "Redo", Command::Redo),
        More.key(Esc, "Clear the word, or else leave this pane", Action::Derive(|context, _| escape(context), 0)),
        Language.entry("Load tiles from a file", Request::Path(Path::Tiles)),
        Language.entry("Show tile values and counts", Request::Page(PageKind::Tiles)),
        Board.entry("Unlock the premiums", GameChange::Unlock).listed_if(|context| context.shown.is_board_locked()),
        Board.entry("Reset the premiums", Action::Derive(|context, _| reset_layout(context), 0)).needs(Ability::EditRules).listed_if(|context| context.preview.rules.layout.is_edited()),
        Board.entry("Clear the layout of premiums", RulesChange::ClearPremiums),
        Board.entry("Symmetry on or off: mirror each edit", ToggleMirroring).switch(|context| context.focus.mirrored),
        Board.entry("Save the board layout", Request::Path(Path::SaveLayout)),
        Board.entry("Load a board layout", Request::Path(Path::Layout)),
        anywhere.keys(key::EXPORT, "In free scoring: save the board layout", [(key::EXPORT, Request::Path(Path::SaveLayout))]).when(FreeScoring),
        Algorithm.entry("New algorithm…", Request::NewAlgorithm),
        Algorithm.key(key::EDIT, "Edit this algorithm, or a copy of it", Request::EditAlgorithm).when(FreeScoring),
        Algorithm.entry("Delete this algorithm", Request::ConfirmDeleteAlgorithm).listed_if(|context| context.algorithms.path_of(context.shown.algorithm).is_some()),
        Algorithm.key(key::COMPARE, "Compare the recent words under every algorithm", Request::Page(PageKind::Comparison)).when(FreeScoring),
        Algorithm.entry("Recent words: recall or remove one", Request::RecentWords(0)).label("←"),
        Algorithm.entry("Clear the recent words", RecentChange::Clear).listed_if(|context| !context.shown.recent.is_empty()),
        Algorithm.entry("Load an algorithm from a file", Request::Path(Path::Algorithm)),
        WordList.entry("Word marks on or off", WordCommand::ToggleMarks).switch(|context| context.words.shows_marks()),
        WordList.entry("Advice in everyday words on or off", WordCommand::ToggleAdvice).switch(|context| context.words.advises_everyday_words()).listed_if(|context| context.words.advice().is_some()),
        WordList.entry("Offensive words on or off", WordCommand::ToggleOffensive).switch(|context| context.words.allowed() == Vocabulary::Whole),
        WordList.entry("House words: list or remove them", Request::HouseWords),
        WordList.entry("Load a word list", Request::Path(Path::Words)),
        WordList.entry("Load the lexicon that this game names", Request::Path(Path::Lexicon)).listed_if(|context| context.words.lexicon_on_offer().is_some()),
        WordList.entry("Use the built-in word list", WordCommand::Load(WordSource::BuiltIn)).listed_if(|context| context.preview.rules.tiles.uses_wordnik()),
        WordList.entry("Use this computer's word list", WordCommand::Load(WordSource::System)).listed_if(|context| !context.preview.rules.tiles.uses_wordnik()),
        WordList.entry("Use no word list (none)", WordCommand::Load(WordSource::NoList)),

        word.essential("letters", "Type a word from this rack, then Enter").when(Trying),
        word.essential("↑ ↓", "Try the word's other spots").when(Trying),
        anywhere.essential("Space", "With nothing typed: shuffle the rack").when(Trying),
        anywhere.essential("Esc", "Go back to the review").when(Trying),
        anywhere.essential(key::MENU, "Open the menu, and type to find anything").when(Trying),
        word.essential("letters", "Type a try, then Enter; - passes, and -qv exchanges").when(Studying),
        word.essential("↑ ↓", "Try the word's other spots").when(Studying),
        word.essential("Enter", "With nothing typed: show the best moves").when(Studying),
        word.essential(key::UNSEEN, "Show the unseen tiles").when(Studying),
        anywhere.essential("Esc", "Close the position").when(Studying),
        board.essential("arrows", "Move the cursor"),
        board.essential("Space", "Change the square: plain, DL, TL, DW, TW").when(Editable),
        board.essential("Enter", "Start the word here; again, turn it"),
        board.essential("Tab", "Go on to the next pane"),
        anywhere.essential("← →", "Step through the turns").when(Browsing),
        anywhere.essential("Enter", "Correct this turn").when(Browsing).needs(EditTurns),
        anywhere.essential("Esc", "Go back to the game as it stands").when(Browsing),
        anywhere.essential(key::BEST_PLAYS, "List the best plays for this rack").when(Browsing).needs(Review),
        anywhere.essential("Enter", "Show the result").when(Over),
        anywhere.essential(key::REVIEW, "Review the game, turn by turn").when(Over).needs(Review),
        anywhere.essential(key::EXPORT, "Export the game").when(Over),
        anywhere.essential(key::REMATCH, "Start a rematch").when(Over),
        anywhere.essential("Space", "Show your rack, once the others look away").when(Covered),
        anywhere.essential("← →", "Step through the turns").when(Covered),
        anywhere.essential(key::SHEET, "Show the score sheet in full").when(Covered),
        anywhere.essential(key::UNDO, "Undo the last person's turn").when(Covered),
        anywhere.essential(key::MENU, "Open the menu, and type to find anything").when(Covered),
        anywhere.essential("letters", "Type the word and any cross words, or a sum, then Enter").when(NoBoard),
        anywhere.essential("1 2 3 4", "After a letter: DL, TL, DW or TW, as in q1uiz3").when(NoBoard),
        anywhere.essential("0 !", "After a letter, 0 makes it a blank; ! adds the bingo bonus").when(NoBoard),
        anywhere.essential("-", "Pass, or swap tiles: -3 swaps three").when(NoBoard),
        anywhere.essential(key::END, "End the game").when(NoBoard),
        word.essential("letters", "Type a word to score it; ? is a blank").when(FreeScoring),
        anywhere.essential("↑ ↓", "Try another algorithm").when(FreeScoring),
        word.essential("Tab", "Go to the board, where Space changes a square").when(FreeScoring),
        algorithm.essential("Enter", "Go back to the word"),
        algorithm.essential("0 1 2 3", "Pick an algorithm by its number").when(FreeScoring),
        anywhere.essential(key::NEW_GAME, "Play the computer, or keep the score of a real game").when(FreeScoring),
        anywhere.essential("letters", "Type a word from your rack, then Enter").when(Playing),
        word.essential("↑ ↓", "Try the word's other spots").when(Playing),
        anywhere.essential("-", "Pass, or swap tiles: -qv gives back Q and V").when(Playing).needs(Exchange),
        anywhere.essential("-", "Pass").when(Without(Exchange)).needs(Pass),
        anywhere.essential(key::HINT, "Get a hint").needs(Hint),
        anywhere.essential("letters", "Type the word or its points, then Enter; ? is a blank").needs(EditTurns),
        word.essential("↑ ↓", "Try the word's other spots, or type its square first: 8F horn").needs(EditTurns),
        anywhere.essential("-", "Pass, or swap tiles: -3 swaps three").needs(EditTurns),
        anywhere.essential(key::UNDO, "Undo the last turn").needs(EditTurns),
        board.essential(key::END, "End the game").needs(EditTurns),
        algorithm.essential("↑ ↓", "Compare another algorithm").when(InGame),
        anywhere.essential(key::UNSEEN, "Show the unseen tiles").when(Without(Help)).needs(Read),
        anywhere.essential(key::MENU, "Open the menu, and type to find anything"),

        Layer::Every.keys([(Esc, Gesture::Cancel), (Enter, Gesture::Accept)]),
        Layer::Text.keys(moves.into_iter().chain(deletes).chain(backspace)),
        hint_only(Place::Dialog(Layer::Filter), "type", "to filter"),
        hint_only(Place::Dialog(Layer::Blanks), "a letter", "names the blank"),
        hint_only(Place::Dialog(Layer::BestPlays), "type", "the rack, ? for a blank"),
        Layer::List.keys(scroll.clone()).hint("↑↓", "choose"),
        Layer::Help.keys(scroll.clone()).hint("↓", "every key"),
        Layer::Page.keys(scroll.clone().into_iter().chain([(Char(' '), Gesture::Accept)])).hint("↑↓", "scroll"),
        Layer::Form.keys([(Up, -1), (BackTab, -1), (Down, 1), (Tab, 1)].map(|(key, by)| (key, Gesture::Move(by)))).hint("↑↓", "field"),
        Layer::Form.keys([(key::USUAL_RULES, Gesture::Reset)]),
        Layer::Choice.keys(cycle.clone().into_iter().chain([(Char(' '), Gesture::Cycle(1))])).hint("←→", "change"),
        Layer::Path.keys([(Tab, Gesture::Complete)]).hint("Tab", "complete"),
        Layer::Question.keys(['y', 'Y', 'n', 'N'].map(|c| (Char(c), Gesture::Answer(c.eq_ignore_ascii_case(&'y'))))),
        Layer::Sheet.keys([(Char(' '), Gesture::View)]).hint("Space", "view"),
        Layer::Sheet.keys([(Delete, Gesture::Remove)]).hint("Delete", "remove").needs(EditTurns),
        Layer::Sheet.keys([(Char('-'), Gesture::InsertPass)]).hint("-", "insert pass").needs(EditTurns),
        Layer::Sheet.keys([(key::CHALLENGE, Gesture::Challenge)]).hint(key::CHALLENGE, "challenge").needs(EditTurns),
        Layer::Sheet.keys([(key::ANNOTATE, Gesture::Annotate)]).hint(key::ANNOTATE, "rack, note"),
        Layer::Review.keys(scroll.clone()).hint("↑↓", "turn"),
        Layer::Review.keys(['m', 'M'].map(|c| (Char(c), Gesture::NextMiss))),
        Layer::Review.keys(cycle.clone()),
        Layer::Review.keys([(Char(' '), Gesture::View), (Tab, Gesture::Rank)]),
        Layer::Review.keys(['w', 'W'].map(|c| (Char(c), Gesture::Run(WordCommand::ToggleAdvice.into())))),
        hint_only(Place::Dialog(Layer::ReviewHints), "m", "misses"),
        hint_only(Place::Dialog(Layer::ReviewHints), "←→", "plays"),
        hint_only(Place::Dialog(Layer::ReviewHints), "Space", "hide"),
        hint_only(Place::Dialog(Layer::ReviewHints), "w", "advice"),
        Layer::Review.keys([(key::ANNOTATE, Gesture::Annotate), (key::HELP, Gesture::Help), (key::MENU, Gesture::Other)]),
        Layer::Review.keys(['l', 'L'].map(|c| (Char(c), Gesture::Run(Request::Path(Path::Lexicon).into())))),
        Layer::Practice.keys(['w', 'W'].map(|c| (Char(c), Gesture::Run(Command::ChoosePupil)))).hint("w", "whose misses, or a folder"),
        Layer::Practice.keys(['l', 'L'].map(|c| (Char(c), Gesture::Run(Request::Path(Path::Lexicon).into())))),
        Layer::Study.keys(cycle.clone()),
        hint_only(Place::Dialog(Layer::Study), "type", "a try"),
        Layer::LookUp.keys([(Tab, Gesture::View)]).hint("Tab", "two-letter words"),
        Layer::LookUp.keys(scroll.clone().into_iter().take(4)).hint("↑↓", "scroll"),
        Layer::LookUp.keys([(key::ALLOW, Ruling::Allowed), (key::FORBID, Ruling::Forbidden)].map(|(key, ruling)| (key, Gesture::Rule(ruling)))),
        Layer::Ranking.keys([(Tab, Gesture::Rank)]).hint("Tab", "ranking"),
        Layer::Removable.keys([(Delete, Gesture::Remove)]).hint("Delete", "delete"),
        Layer::Sentence.keys(cycle.clone()).hint("←→", "change"),
        Layer::Sentence.keys([(Tab, Gesture::Step(1)), (BackTab, Gesture::Step(-1))]).hint("Tab", "next part"),
        Layer::Sentence.keys([(Delete, Gesture::Remove)]).hint("Delete", "remove"),
        Layer::Sentence.keys([(key::AND, Gesture::And), (key::ANNOTATE, Gesture::Annotate)]),
        Layer::Sentence.keys([(PageUp, -1), (Char('<'), -1), (PageDown, 1), (Char('>'), 1)].map(|(key, by)| (key, Gesture::Reorder(by)))).hint("< >", "move"),
        Layer::LetterGrid.keys(cycle.clone()).hint("←↑↓→", "move"),
        Layer::LetterGrid.keys([(Delete, Gesture::Remove)]).hint("Delete", "reset"),
        Layer::Editor.keys([(Up, -1), (BackTab, -1), (Down, 1), (Tab, 1)].map(|(key, by)| (key, Gesture::Move(by)))),
        Layer::Editor.keys([(key::UNDO, Gesture::Undo), (key::REDO, Gesture::Redo)]).hint(key::UNDO, "undo"),
        Layer::Editor.keys([(key::SAVE, Gesture::Save)]).hint(key::SAVE, "save"),
        Layer::Editor.keys([(key::BREAKDOWN, Gesture::Run(Request::Page(PageKind::Breakdown).into()))]),
        Layer::Algorithms.keys(cycle).hint("←→", "algorithm"),
        hint_only(Place::Dialog(Layer::Result), key::REVIEW, "review").needs(Review),
        hint_only(Place::Dialog(Layer::Result), key::REMATCH, "rematch"),
        hint_only(Place::Dialog(Layer::Result), key::UNDO, "undo the ending").needs(EditTurns),
        hint_only(Place::Dialog(Layer::Result), key::EXPORT, "export"),
        hint_only(Place::Dialog(Layer::Result), key::NEW_GAME, "new game"),
    ]
});

impl Place {
    fn keys<A: Into<Action>>(
        self,
        label: impl Display,
        title: &'static str,
        keys: impl IntoIterator<Item = (Key, A)>,
    ) -> Binding {
        let keys = Vec::from_iter(keys.into_iter().map(|(key, action)| (key, action.into())));
        Binding {
            place: self,
            when: When::Always,
            needs: keys.first().and_then(|(_, action)| action.needs()),
            label: label.to_string(),
            title,
            keywords: "",
            keys,
            in_menu: None,
            is_worth_listing: |_| true,
            is_on: None,
            essential: None,
            hint: None,
        }
    }

    fn essential(self, keys: impl Display, meaning: &'static str) -> Binding {
        Binding { essential: Some((keys.to_string(), meaning)), ..self.keys::<Action>("", "", []) }
    }
}

impl Layer {
    fn keys(self, keys: impl IntoIterator<Item = (Key, Gesture)>) -> Binding {
        Place::Dialog(self).keys("", "", keys)
    }
}

fn hint_only(place: Place, keys: impl Display, word: &'static str) -> Binding {
    place.keys::<Action>("", "", []).hint(keys, word)
}

impl Section {
    fn entry(self, title: &'static str, action: impl Into<Action>) -> Binding {
        let action = action.into();
        Binding {
            needs: action.needs(),
            in_menu: Some((self, action)),
            ..Place::Anywhere.keys::<Action>("", title, [])
        }
    }

    /// An action with a key. It is in the menu too, since some terminals keep keys for themselves.
    fn key(self, key: Key, title: &'static str, action: impl Into<Action>) -> Binding {
        self.entry(title, action).also(key)
    }

    fn folder(self, title: &'static str, inside: Self) -> Binding {
        self.entry(title, Command::Menu(Some(inside)))
    }
}

fn can_challenge(Context { shown, .. }: Context) -> bool {
    let challengeable = |game: &Arc<Game>| {
        shown.past_turn().or(game.last_move()).is_some_and(|row| game.can_challenge(row))
    };
    shown.game.is_some_and(challengeable)
}

fn is_under_way(context: Context) -> bool {
    context.shown.game.is_some_and(|game| !game.is_over())
}

impl Binding {
    fn label(self, label: impl Display) -> Self {
        Self { label: label.to_string(), ..self }
    }

    fn found_by(self, keywords: &'static str) -> Self {
        Self { keywords, ..self }
    }

    fn needs(self, ability: Ability) -> Self {
        Self { needs: Some(ability), ..self }
    }

    fn also(mut self, key: Key) -> Self {
        self.keys.extend(self.in_menu.clone().map(|(_, action)| (key, action)));
        self.label = format!("{} {key}", self.label).trim_start().to_owned();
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

    fn hint(self, keys: impl Display, word: &'static str) -> Self {
        Self { hint: Some((format!("{keys:#}"), word)), ..self }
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
