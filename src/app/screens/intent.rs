//! What Enter will do. The status line, the hint line and the key itself all read it from here.

use super::{Preview, Shown, Typed, TypedWord};
use crate::app::key::UNDO;
use crate::app::{Ability, Focus, Moment, Pane, Stage};
use crate::core::game::{Exchange, Illegal, Move, Stall, Written, WrittenError};
use crate::core::{
    Algorithm, Coordinate, CoordinateError, Infraction, Letter, Misfit, Piece, Points, Rack,
    RackError, Tile, WordList,
};

#[derive(Debug)]
pub(crate) enum Intent {
    /// There is no word yet.
    Wait,
    Keep,
    Pick(&'static Algorithm),
    NewAlgorithm,
    Refuse(Obstacle),
    /// The picker shows another algorithm than the game's, which is this one.
    GoBackTo(&'static Algorithm),
    NameBlanks(Vec<Infraction>),
    Play(Move, Vec<Infraction>),
    /// The word's spot is only our guess, and there is reason to doubt it.
    Doubt {
        /// What Enter writes down instead, if the players gave their points.
        paper: Option<Written>,
        /// What Enter would do if they had chosen that spot, unless the word has none.
        laying: Option<Box<Self>>,
    },
    Correct(usize),
    /// An earlier turn of a dealt game is shown, and cannot be changed.
    ComeBack,
    /// Ends a try at an earlier rack with this word and its points, or by giving up.
    Compare(Option<(String, Points)>),
    /// Judges this try at a position that is being studied, or with none shows the answer.
    Judge(Option<Move>),
    OfferEnding(Stall),
    ShowResult,
    Place(Coordinate),
    FocusWord,
}

/// Why the text cannot be a turn.
#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum Obstacle {
    #[error("the game is over. {UNDO} undoes the ending")]
    EndingEntered,
    #[error("the game is over")]
    GameOver,
    #[error(transparent)]
    Coordinate(CoordinateError),
    #[error(transparent)]
    Rack(RackError),
    #[error("the first word is read as the rack, and {0}")]
    TypedRack(RackError),
    #[error(transparent)]
    Misfit(Misfit),
    #[error("it fits nowhere. To lay it anyway, type its square first: 8F horn")]
    FitsNowhere,
    #[error("a turn has at most a million points")]
    TooManyPoints,
    #[error("the sum is not finished")]
    UnfinishedSum,
    #[error("the sum is less than 0")]
    NegativeSum,
    #[error(transparent)]
    Written(#[from] WrittenError),
    #[error("a mark goes after its letter, as in q1uiz, and no square is needed")]
    MarkFirst,
    #[error("{0} is not a premium. Put a space before your points")]
    NoSuchMark(char),
    #[error("type {0} straight after the letter that is on {1}, as in q{0}uiz")]
    WhichLetter(char, &'static str),
    #[error("the word makes more than {0}. For a premium, leave out the space")]
    SpaceBeforeMark(Points),
    #[error("a tile has only one premium. Put a space before points")]
    TwoPremiums,
    #[error("it is not your turn yet")]
    NotYourTurn,
    #[error(transparent)]
    Illegal(Illegal),
    #[error("your rack is missing {0}")]
    Lacks(String),
    #[error("it fits nowhere on the board")]
    NoSpot,
    #[error("the bag has too few tiles for that exchange")]
    BagTooLow,
    #[error("there is no word list to judge it by")]
    NoList,
    #[error("there it makes {0} not in the word list")]
    Unlisted(String),
    /// The main word, as text and as letters.
    #[error("{0} is not in the word list")]
    Misspelt(String, Vec<Letter>),
}

impl Intent {
    pub(super) fn of(
        shown: Shown,
        preview: &Preview,
        focus: Focus,
        list: Option<&WordList>,
    ) -> Self {
        let intent = Self::at_a_table(shown, preview, focus);
        match shown.moment {
            _ if shown.permits(Ability::BreakRules) => intent.doubting_the_spot(shown, preview),
            Moment::Trying(_) => intent.in_a_try(preview, list),
            Moment::Studying => intent.in_a_study(shown, preview, list),
            Moment::Live | Moment::Browsing(_) | Moment::Correcting(_) => {
                intent.held_to_the_rules(shown, preview, list)
            }
        }
    }

    /// We do not trust our guess at a spot if the typed points differ from what it makes, or if the
    /// board is missing some of the real tiles.
    fn doubting_the_spot(self, shown: Shown, preview: &Preview) -> Self {
        let is_placed = shown.draft.is_some_and(|draft| draft.is_placed());
        let Some(typed) = preview.word().filter(|typed| !typed.has_coordinate && !is_placed) else {
            return self;
        };
        let paper = typed.on_paper();
        let is_in_doubt =
            shown.lacks_tiles() || paper.is_some() && typed.disputed_points().is_some();
        if matches!(self, Self::Play(..) | Self::NameBlanks(_)) && is_in_doubt {
            Self::Doubt { paper, laying: Some(self.into()) }
        } else if matches!(self, Self::Refuse(Obstacle::FitsNowhere)) && paper.is_some() {
            Self::Doubt { paper, laying: None }
        } else {
            self
        }
    }

    fn in_a_try(self, preview: &Preview, list: Option<&WordList>) -> Self {
        match (
            self.with_only_legal_words(preview, list),
            preview.word().and_then(TypedWord::scored),
        ) {
            (Self::Play(..), Some(play)) => {
                Self::Compare(Some((play.breakdown.main_word(&preview.rules.tiles), play.points())))
            }
            (Self::Play(..) | Self::Wait, _) => Self::Compare(None),
            (other, _) => other,
        }
    }

    fn in_a_study(self, shown: Shown, preview: &Preview, list: Option<&WordList>) -> Self {
        let exchangeable = shown.game.map_or(0, |game| game.exchangeable());
        match self.with_only_legal_words(preview, list) {
            Self::Play(Move::Exchange(exchange), _) if exchange.len() > exchangeable => {
                Self::Refuse(Obstacle::BagTooLow)
            }
            Self::Play(Move::Exchange(Exchange::Count(_)), _) => {
                Self::Refuse(Obstacle::Illegal(Illegal::TilesNotNamed))
            }
            Self::Play(chosen, _) => Self::Judge(Some(chosen)),
            Self::Wait if matches!(preview.typed, Typed::Nothing) => Self::Judge(None),
            other => other,
        }
    }

    /// A dealt game overlooks nothing, and lays only words that are in the list.
    fn held_to_the_rules(self, shown: Shown, preview: &Preview, list: Option<&WordList>) -> Self {
        let obstacle = match (&self, preview.word()) {
            (Self::Correct(_), _) => return Self::ComeBack,
            (Self::Play(..) | Self::NameBlanks(_) | Self::Refuse(_), _)
                if shown.mode().stage == Stage::OpponentsTurn =>
            {
                Obstacle::NotYourTurn
            }
            (Self::Play(chosen, _), _)
                if misspelling(preview, list).is_none()
                    && let Some(Err(illegal)) = shown.game.map(|game| game.check(chosen)) =>
            {
                Obstacle::Illegal(illegal)
            }
            _ => return self.with_only_legal_words(preview, list),
        };
        Self::Refuse(obstacle)
    }

    fn with_only_legal_words(self, preview: &Preview, list: Option<&WordList>) -> Self {
        let obstacle = match (&self, preview.word()) {
            (Self::Refuse(Obstacle::FitsNowhere) | Self::Play(..), _)
                if let Some(misspelt) = misspelling(preview, list) =>
            {
                misspelt
            }
            (Self::Refuse(Obstacle::FitsNowhere), Some(typed)) => {
                let letters: Rack =
                    typed.as_typed.pieces().iter().filter_map(Piece::tile).collect();
                let rack = preview.rack();
                match letters.without(&rack) {
                    lacking if lacking.len() <= rack.count(Tile::BLANK) => Obstacle::NoSpot,
                    lacking => {
                        let faces =
                            lacking.tiles().iter().map(|&tile| preview.rules.tiles.face(tile));
                        Obstacle::Lacks(Vec::from_iter(faces).join(", "))
                    }
                }
            }
            (Self::NameBlanks(broken) | Self::Play(_, broken), _) if !broken.is_empty() => {
                Obstacle::Illegal(Illegal::BreaksRules(broken.clone()))
            }
            (Self::Play(..), Some(typed)) => {
                let Some(list) = list else { return Self::Refuse(Obstacle::NoList) };
                let words = typed.scored().into_iter().flat_map(|play| play.breakdown.words());
                let unlisted = words.filter(|word| list.can_judge && list.lacks(word));
                let names = Vec::from_iter(unlisted.map(|word| word.text(&preview.rules.tiles)));
                match names.len() {
                    0 => return self,
                    1 => Obstacle::Unlisted(format!("{}, which is", names[0])),
                    _ => Obstacle::Unlisted(format!("{}, which are", names.join(" and "))),
                }
            }
            _ => return self,
        };
        Self::Refuse(obstacle)
    }

    fn at_a_table(shown: Shown, preview: &Preview, focus: Focus) -> Self {
        let live = shown.game.filter(|_| shown.past_turn().is_none());
        let is_over = live.is_some_and(|game| game.is_over());
        match (focus.pane, &preview.typed) {
            (Pane::Word | Pane::Algorithm, _) if focus.is_on_new_algorithm => Self::NewAlgorithm,
            (Pane::Algorithm, _) => Self::FocusWord,
            (Pane::Board, _) => {
                let Coordinate { start, direction } = preview.start;
                let direction = if start == focus.cursor { direction.turned() } else { direction };
                Self::Place(Coordinate::new(focus.cursor, direction))
            }
            _ if let Some((index, _)) = shown.browsed() => Self::Correct(index),
            (_, Typed::Nothing) if is_over => Self::ShowResult,
            (_, Typed::Nothing) if let Some(stall) = live.and_then(|game| game.stall()) => {
                Self::OfferEnding(stall)
            }
            _ if is_over && shown.permits(Ability::EditTurns) => {
                Self::Refuse(Obstacle::EndingEntered)
            }
            _ if is_over => Self::Refuse(Obstacle::GameOver),
            (_, Typed::Nothing | Typed::Start(_)) => Self::Wait,
            _ if shown.kept().is_some() => Self::Wait,
            (_, Typed::Algorithm(algorithm)) => Self::Pick(algorithm),
            (_, Typed::NoWord(Err(obstacle))) => Self::Refuse(obstacle.clone()),
            _ if preview.written().is_some() && shown.algorithm != shown.rules.algorithm() => {
                Self::GoBackTo(shown.rules.algorithm())
            }
            (_, Typed::NoWord(Ok(chosen))) => {
                Self::Play(chosen.clone(), infractions(shown, preview, chosen))
            }
            (_, Typed::Word(typed)) if shown.game.is_some() || typed.has_coordinate => {
                Self::laying(shown, preview, typed)
            }
            (_, Typed::Word(_)) => Self::Keep,
        }
    }

    fn laying(shown: Shown, preview: &Preview, typed: &TypedWord) -> Self {
        let (chosen, laying) = match &typed.play {
            _ if shown.algorithm != shown.rules.algorithm() => {
                return Self::GoBackTo(shown.rules.algorithm());
            }
            Err(misfit @ Misfit::NoTile(_)) => {
                return Self::Refuse(Obstacle::Misfit(misfit.clone()));
            }
            _ if typed.fits_nowhere => return Self::Refuse(Obstacle::FitsNowhere),
            Err(misfit) => return Self::Refuse(Obstacle::Misfit(misfit.clone())),
            Ok((play, scored)) => (Move::Play(play.clone()), &scored.laying),
        };
        let infractions = infractions(shown, preview, &chosen);
        if laying.tiles().iter().any(|&(_, tile)| tile == Tile::BLANK) {
            Self::NameBlanks(infractions)
        } else {
            Self::Play(chosen, infractions)
        }
    }

    /// The word for Enter in the hint line.
    pub(in crate::app) fn verb(&self, in_game: bool) -> Option<&'static str> {
        Some(match self {
            Self::Wait | Self::Refuse(_) | Self::FocusWord | Self::ComeBack => return None,
            Self::Keep => "keep",
            Self::Pick(_) => "pick",
            Self::NewAlgorithm => "make one",
            Self::GoBackTo(_) => "go back",
            Self::NameBlanks(_) | Self::Play(..) if !in_game => "start a game",
            Self::NameBlanks(_) | Self::Play(Move::Play(_), _) => "lay",
            Self::Play(Move::Points(_) | Move::Written(_), _)
            | Self::Doubt { paper: Some(_), .. } => "write",
            Self::Doubt { paper: None, .. } => "lay",
            Self::Play(Move::Pass, _) => "pass",
            Self::Play(Move::Exchange(_), _) => "exchange",
            Self::Compare(_) | Self::Judge(Some(_)) => "compare",
            Self::Judge(None) => "answer",
            Self::Correct(_) => "correct",
            Self::OfferEnding(_) => "end",
            Self::ShowResult => "result",
            Self::Place(_) => "place",
        })
    }
}

/// If the main word is not in the list, that is the only fault worth reporting.
fn misspelling(preview: &Preview, list: Option<&WordList>) -> Option<Obstacle> {
    let (typed, list) = (preview.word()?, list.filter(|list| list.can_judge)?);
    let letters = match typed.scored() {
        Some(play) => play.breakdown.words().first()?.letters()?,
        None => typed.as_typed.letters()?,
    };
    (letters.len() > 1 && !list.graph.contains(&letters))
        .then(|| Obstacle::Misspelt(preview.rules.tiles.faces(&letters), letters))
}

fn infractions(shown: Shown, preview: &Preview, chosen: &Move) -> Vec<Infraction> {
    let rack = preview.typed_rack.as_ref();
    match (shown.game, shown.past_turn(), shown.tried_rack) {
        (Some(game), None, None) => game.infractions(chosen, rack).unwrap_or_default(),
        (Some(game), Some(index), None) => {
            game.infractions_instead_of(index, chosen, rack).unwrap_or_default()
        }
        (.., tried_rack) => outside_the_game(preview, chosen, rack.or(tried_rack)),
    }
}

/// Free scoring has no game to ask, and a try must not be refused for its record's mistakes.
fn outside_the_game(preview: &Preview, chosen: &Move, rack: Option<&Rack>) -> Vec<Infraction> {
    let tiles = &preview.rules.tiles;
    let (mut infractions, spent) = match (chosen, preview.word().and_then(TypedWord::scored)) {
        (Move::Exchange(Exchange::Tiles(spent)), _) => (Vec::new(), spent.clone()),
        (_, Some(play)) => {
            (Infraction::all(&preview.board, &play.laying, tiles), play.laying.rack())
        }
        _ => return Vec::new(),
    };
    let lacking = rack.filter(|rack| !rack.holds(&spent));
    infractions.extend(lacking.map(|rack| Infraction::NotOnRack(rack.to_typed(tiles))));
    infractions
}
