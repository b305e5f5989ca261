/// A group of the menu's entries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Section {
    Turn,
    Game,
    Games,
    Word,
    Setup,
    Program,
    More,
    Language,
    Board,
    Algorithm,
    WordList,
}

use Section::*;

impl Section {
    pub(in crate::app) const ALL: [Self; 11] =
        [Turn, Game, Games, Word, Setup, Program, More, Language, Board, Algorithm, WordList];

    pub(in crate::app) fn title(self) -> &'static str {
        match self {
            Turn => "Turn",
            Game => "Game",
            Games => "Games",
            Word => "Word",
            Setup => "Set-up",
            Program => "Program",
            More => "More",
            Language => "Language",
            Board => "Board",
            Algorithm => "Algorithm",
            WordList => "Word list",
        }
    }

    /// Whether its entries are behind one entry of another section.
    pub(in crate::app) fn is_folded(self, in_game: bool) -> bool {
        match self {
            Turn | Game | Word | Program => false,
            Games | Setup => in_game,
            More | Language | Board | Algorithm | WordList => true,
        }
    }
}
