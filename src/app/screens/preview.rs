//! What the text in the box means. It is worked out once for each message, and everything that
//! draws or acts on the word reads it from here.

use super::{Draft, HeldTile, Intent, Shown, intent::Obstacle, marks, sum};
use crate::app::Focus;
use crate::core::finder::{Habits, could_stand, paid_from, spots, spots_for_rack};
use crate::core::game::{Exchange, Move, Written};
use crate::core::{
    Algorithm, Board, Breakdown, Coordinate, CoordinateError, Formula, HouseWords, Misfit, Piece,
    Play, Points, RACK_SIZE, Rack, RackError, Rules, SIDE, ScoredPlay, Tile, TileSet, Word,
    WordList,
};

#[derive(Debug)]
pub(crate) struct Preview {
    /// The screen's tiles and layout, under the picked algorithm.
    pub rules: Rules,
    /// The board that the word would be played on.
    pub board: Board,
    pub typed: Typed,
    /// Where the word starts, or where the next one will.
    pub start: Coordinate,
    pub intent: Intent,
    /// The person's rack in a dealt game.
    pub held: Vec<HeldTile>,
    /// The rack that was typed in front of the move.
    pub typed_rack: Option<Rack>,
    /// What the words make that are being written down with no board.
    written: Option<Breakdown>,
}

#[derive(Debug)]
pub(crate) enum Typed {
    Nothing,
    /// A coordinate, or the beginning of one, with no word yet.
    Start(Option<Coordinate>),
    /// In the scorer, the number that the picker shows beside this algorithm.
    Algorithm(&'static Algorithm),
    /// A move that shows no tiles on the board: words without a place, points alone, a pass or an exchange.
    NoWord(Result<Move, Obstacle>),
    Word(Box<TypedWord>),
}

#[derive(Debug)]
pub(crate) struct TypedWord {
    pub as_typed: Word,
    /// With the board's own tiles where it plays through them.
    pub word: Word,
    pub at: Coordinate,
    /// A coordinate was typed, which in free scoring makes Enter start a game.
    pub has_coordinate: bool,
    /// The play as written, and what it makes on the board.
    pub play: Result<(Play, ScoredPlay), Misfit>,
    /// In a game, every legal place for the word, the likeliest first.
    pub spots: Vec<(Play, ScoredPlay)>,
    /// Nobody placed the word, and it has no spot to go to.
    pub fits_nowhere: bool,
    /// The points that were typed after it.
    pub claimed: Option<Points>,
}

impl Preview {
    /// `formula` is that of an algorithm that is being edited.
    pub(in crate::app) fn of(
        shown: Shown,
        focus: Focus,
        formula: Option<Formula>,
        list: Option<&WordList>,
        habits: &Habits,
        algorithms: &[&'static Algorithm],
    ) -> Self {
        let rules = shown.rules.clone().with_algorithm(shown.algorithm);
        let rules =
            rules.with_formula(formula.unwrap_or_else(|| shown.algorithm.formula().clone()));
        let board = match (shown.game, shown.past_turn()) {
            (None, _) => Board::EMPTY,
            (Some(game), None) => game.board().clone(),
            (Some(game), Some(index)) => game.board_before(index),
        };
        let empty = Draft::default();
        let draft = shown.draft.unwrap_or(&empty);
        let (start, in_game) = (draft.start(focus.cursor), shown.game.is_some());
        let (rack, entry) = (shown.rack_in_hand(), shown.entry());
        let typed_rack = Rack::typed(entry.rack, &rules.tiles);
        let claimed = (!entry.points.is_empty()).then(|| sum::points(entry.points)).transpose();
        let resolver = Resolver {
            has_board: shown.has_board(),
            rules: &rules,
            board: &board,
            draft,
            start,
            in_game,
            list,
            habits,
            rack,
            text: entry.body,
            claimed: claimed.clone().unwrap_or_default(),
            typed_rack: typed_rack.as_ref().ok(),
        };

        let numbered = |text: &str| algorithms.get(text.trim().parse::<usize>().ok()?).copied();
        let typed = match &typed_rack {
            _ if let Some(algorithm) = numbered(shown.text()).filter(|_| !in_game) => {
                Typed::Algorithm(algorithm)
            }
            _ if let Err(obstacle) = claimed => Typed::NoWord(Err(obstacle)),
            Ok(_) => resolver.resolve(),
            Err(error) => Typed::NoWord(Err(Obstacle::TypedRack(error.clone()))),
        };
        let start = match &typed {
            Typed::Word(typed) => typed.at,
            Typed::Start(Some(at)) => *at,
            Typed::Nothing | Typed::Start(None) | Typed::Algorithm(_) | Typed::NoWord(_) => start,
        };
        let held = shown.held_tiles(&typed);
        let typed_rack = typed_rack.ok().filter(|rack| !rack.is_empty());
        let written = typed.written().map(|written| written.breakdown(&rules));
        let mut preview = Self {
            rules,
            board,
            typed,
            start,
            held,
            typed_rack,
            written,
            intent: Intent::FocusWord,
        };
        preview.intent = Intent::of(shown, &preview, focus, list);
        preview
    }

    /// The tiles that are held, in the order that they are shown.
    pub(in crate::app) fn rack(&self) -> Rack {
        self.held.iter().map(|held| held.tile).collect()
    }

    /// The words that are being written down with no board, and what they make.
    pub(crate) fn written(&self) -> Option<(&Written, &Breakdown)> {
        self.typed.written().zip(self.written.as_ref())
    }

    /// What the typed word makes without any board.
    pub(crate) fn own_score(&self, formula: &Formula) -> Option<Points> {
        Some(self.word()?.word.score(&self.rules.tiles, formula))
    }

    pub(crate) fn word(&self) -> Option<&TypedWord> {
        match &self.typed {
            Typed::Word(typed) => Some(typed),
            Typed::Nothing | Typed::Start(_) | Typed::Algorithm(_) | Typed::NoWord(_) => None,
        }
    }
}

impl Typed {
    fn written(&self) -> Option<&Written> {
        if let Self::NoWord(Ok(Move::Written(written))) = self { Some(written) } else { None }
    }
}

impl TypedWord {
    /// The word with its points from paper and no place, if it has such points.
    pub(super) fn on_paper(&self) -> Option<Written> {
        let tiles = marks::unmarked(&self.as_typed).or_else(|_| marks::unmarked(&self.word));
        Written::new(vec![tiles.ok()?], false, Some(self.claimed?)).ok()
    }

    /// What it makes on the board, or by itself if it does not lie there.
    pub(crate) fn breakdown(&self, rules: &Rules) -> Breakdown {
        let alone = || Breakdown {
            words: vec![self.word.word_score(&rules.tiles, rules.formula())],
            bingo_bonus: 0,
        };
        self.scored().map_or_else(alone, |play| play.breakdown.clone())
    }

    /// Whether it is text that no place on any board could take, such as a sentence.
    pub(crate) fn is_plain_text(&self) -> bool {
        self.word.pieces().len() > SIDE || self.word.slots().is_err()
    }

    /// The points that were typed and the points that it makes, if they differ.
    pub(crate) fn disputed_points(&self) -> Option<(Points, Points)> {
        Some((self.claimed?, self.scored()?.points())).filter(|(claimed, ours)| claimed != ours)
    }
    pub(crate) fn scored(&self) -> Option<&ScoredPlay> {
        self.play.as_ref().ok().map(|(_, scored)| scored).filter(|_| !self.fits_nowhere)
    }

    /// Which of its spots the word is at, from 0.
    pub(crate) fn spot(&self) -> Option<usize> {
        let laid = self.scored()?.laying.tiles();
        self.spots.iter().position(|(_, spot)| spot.laying.tiles() == laid)
    }
}

struct Resolver<'a> {
    rules: &'a Rules,
    board: &'a Board,
    draft: &'a Draft,
    start: Coordinate,
    in_game: bool,
    has_board: bool,
    list: Option<&'a WordList>,
    habits: &'a Habits,
    /// In a dealt game, the tiles that must pay for the word.
    rack: Option<&'a Rack>,
    /// The move, without any rack in front of it or note after it.
    text: &'a str,
    claimed: Option<Points>,
    typed_rack: Option<&'a Rack>,
}

impl Resolver<'_> {
    fn resolve(&self) -> Typed {
        let (text, tiles) = (self.text, &self.rules.tiles);
        match (split_coordinate(text), text.trim().strip_prefix('-')) {
            _ if text.trim().is_empty() => Typed::Nothing,
            _ if self.in_game && self.rack.is_none() && sum::is_sum(text) => {
                Typed::NoWord(sum::points(text).map(Move::Points))
            }
            (_, None) if !self.has_board => Typed::NoWord(
                marks::read(text, self.claimed, |word| self.played(word))
                    .and_then(|written| marks::with_likely_points(written, self.rules))
                    .map(Move::Written),
            ),
            (Some((Ok(at), word)), _) => self.word(self.played(word), Some(at)),
            (Some((Err(error), _)), _) if self.in_game => {
                Typed::NoWord(Err(Obstacle::Coordinate(error)))
            }
            (_, Some(exchanged)) if self.in_game => {
                Typed::NoWord(pass_or_exchange(exchanged.trim(), tiles).map_err(Obstacle::Rack))
            }

            _ if matches!(text.trim().parse(), Ok(1..=15_u8)) => Typed::Start(None),
            _ if self.in_game => self.word(self.played(text), None),
            _ => self.word(Word::free(text, tiles), None),
        }
    }

    /// In a game, the word list decides whether two letters are one tile, unless the text has a `|`.
    fn played(&self, text: &str) -> Word {
        let tiles = &self.rules.tiles;
        let word = Word::played(text, tiles).with_small_letters_as_blanks();
        let has_blank = word.pieces().iter().filter_map(Piece::tile).any(Tile::is_blank);
        let list = self.list.filter(|_| self.in_game && !text.contains('|'));
        match list.filter(|_| !has_blank).and_then(|list| list.other_tiling(&word.letters()?)) {
            Some(listed) => Word::played(&HouseWords::written(&listed, tiles), tiles),
            None => word,
        }
    }

    fn word(&self, as_typed: Word, typed_at: Option<Coordinate>) -> Typed {
        let Self { rules, board, draft, start, in_game, list, rack, typed_rack, .. } = *self;
        let slots = as_typed.slots().ok().filter(|slots| in_game && !slots.is_empty());
        let paid_by =
            |rack| Some((Some(rack), spots_for_rack(rules, board, list, slots.as_ref()?, rack)));
        // A typed rack narrows the spots, unless it was mistyped and pays for none.
        let narrowed = match rack {
            Some(rack) => paid_by(rack),
            None => typed_rack
                .filter(|it| !it.is_empty())
                .and_then(paid_by)
                .filter(|(_, paid)| !paid.is_empty()),
        };
        let (rack, mut spots) = narrowed.unwrap_or_else(|| {
            (
                rack,
                slots
                    .map(|slots| spots(rules, board, list, self.habits, &slots))
                    .unwrap_or_default(),
            )
        });
        // A dealt game would refuse the other spots, so they show only to explain why none works.
        if let Some(list) = list.filter(|list| list.can_judge && self.rack.is_some()) {
            let (sound, others): (Vec<_>, _) =
                spots.into_iter().partition(|(_, spot)| could_stand(spot, list, &rules.tiles));
            spots = if sound.is_empty() { others } else { sound };
        }
        // A spot that makes the typed points comes first, unless one of its cross words is not in the list.
        spots.sort_by_key(|(_, spot)| {
            self.claimed != Some(spot.points()) || !has_sound_crosses(spot, list)
        });
        let is_placed = typed_at.is_some() || draft.is_placed();
        let at = match typed_at {
            _ if as_typed.is_empty() => return Typed::Start(typed_at),
            Some(at) => at,
            None if let Some((likeliest, _)) = spots.first().filter(|_| !is_placed) => likeliest.at,
            // Among laid tiles, sliding would quietly make a different play.
            None if draft.is_placed() || !board.is_empty() => start,
            None => start.making_room_for(as_typed.pieces().len()),
        };
        let scored = |play| rules.score(board, &play).map(|scored| (play, scored));
        let play = as_typed.play_at(at).and_then(scored);
        let fits_nowhere = in_game && !is_placed && spots.is_empty();
        let paid = (rack.filter(|_| !fits_nowhere).zip(play.as_ref().ok()))
            .and_then(|(rack, (play, _))| paid_from(rules, board, rack, play.clone()));
        let word = match &paid {
            Some((play, _)) => {
                Word::played(&Word::typed_form(&play.slots, &rules.tiles), &rules.tiles)
            }
            None => as_typed.clone(),
        };
        Typed::Word(Box::new(TypedWord {
            play: paid.map_or(play, Ok),
            word: if in_game { word.over(board, at, &rules.tiles) } else { word },
            as_typed,
            at,
            has_coordinate: typed_at.is_some(),
            claimed: self.claimed,
            fits_nowhere,
            spots,
        }))
    }
}

fn has_sound_crosses(play: &ScoredPlay, list: Option<&WordList>) -> bool {
    list.is_none_or(|list| !play.breakdown.words().iter().skip(1).any(|word| list.lacks(word)))
}

/// A leading coordinate, on the board or not, and what follows it.
pub(super) fn split_coordinate(text: &str) -> Option<(Result<Coordinate, CoordinateError>, &str)> {
    let text = text.trim_start();
    let (head, word) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    match head.parse() {
        Err(CoordinateError::Malformed(_)) => None,
        at => Some((at, word.trim_start())),
    }
}

fn pass_or_exchange(exchanged: &str, tiles: &TileSet) -> Result<Move, RackError> {
    Ok(match exchanged.parse() {
        Ok(0) => Move::Pass,
        Ok(count @ ..=RACK_SIZE) => Move::Exchange(Exchange::Count(count)),
        Ok(count) => return Err(RackError::TooMany(count)),
        Err(_) => match Rack::typed(exchanged, tiles)? {
            rack if rack.is_empty() => Move::Pass,
            rack => Move::Exchange(Exchange::Tiles(rack)),
        },
    })
}
