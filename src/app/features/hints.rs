//! What a hint says, and which words a player has been given.

use crate::app::key::HINT;
use crate::app::screens::{DealtChange, DraftChange};
use crate::app::{Command, Context, Moment, Stage};
use crate::core::ScoredPlay;
use crate::core::analysis::{Analysis, Ranking};
use crate::core::game::{Exchange, Game, Move};
use crate::formats::printable::counted;

/// The first hint about a play is a clue. If `hinted` is already that play, this gives its word.
pub(super) fn hint(game: &Game, best: Move, hinted: &mut Option<ScoredPlay>) -> Option<Command> {
    let is_by_score = game.usual_ranking() == Ranking::Score;
    Some(match best {
        Move::Play(play) => {
            let play = game.rules().score(game.board(), &play).ok()?;
            if hinted.replace(play.clone()).as_ref() == Some(&play) {
                DraftChange::Take(play.spelled(), None).into()
            } else {
                Command::say(format!("{} {HINT} again gives the word.", clue(game, &play)))
            }
        }
        Move::Exchange(Exchange::Tiles(tiles)) if !is_by_score => {
            let tiles = tiles.to_typed(&game.rules().tiles);
            Command::say(format!("An exchange is best. Type -{tiles} to make it."))
        }
        Move::Exchange(_) | Move::Pass | Move::Points(_) | Move::Written(_) => {
            Command::say(match game.exchangeable() {
                _ if !is_by_score => "A pass is best. Type - to pass.",
                0 => "No word fits. Type - to pass.",
                _ => "No word fits. Exchange some tiles: type - and then the tiles.",
            })
        }
    })
}

/// Where the play is and what it makes, without its word.
fn clue(game: &Game, play: &ScoredPlay) -> String {
    let length = play.breakdown.words().first().map_or(0, |main| main.tiles().len());
    let laid = |square| Some((square, game.board().tile(square)?));
    let way = play.at.direction.name();
    let place = match play.at.squares().take(length).find_map(laid) {
        Some((square, tile)) => {
            format!("through the {} at {square}", game.rules().tiles.face(tile))
        }
        None => format!("from {}", play.at.start),
    };
    let (points, letters) = (counted(play.points(), "point"), counted(length, "letter"));
    format!("You can make {points} {place}: {letters} {way}.")
}

/// Counts the words in a list of best plays as hints, because the player can copy them by hand.
/// A word that was in the box before the list opened is still their own. This gives `None` once
/// the game has them all.
pub(in crate::app) fn note_listed_words(listed: &Analysis, context: Context) -> Option<Command> {
    let Context { shown, preview, .. } = context;
    let is_to_play = shown.moment == Moment::Live && shown.mode().stage == Stage::OwnTurn;
    let game = shown.game.filter(|_| shown.is_playing() && is_to_play)?;
    let word = |play: &ScoredPlay| play.breakdown.main_word(&shown.rules.tiles).to_uppercase();
    let own = preview.word().and_then(|typed| typed.scored()).map(word);
    let plays = listed.candidates.iter().filter_map(|candidate| candidate.action.play());
    let plays =
        Vec::from_iter(plays.filter(|play| Some(word(play)) != own).map(ScoredPlay::spelled));
    let mut noted = Game::clone(game);
    plays.iter().for_each(|play| noted.note_hint(play));
    (noted.players() != game.players()).then(|| DealtChange::NoteHints(plays).into())
}
