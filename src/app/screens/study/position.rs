//! A position to study, from a file or from one of the user's own games.

use std::path::Path;
use std::sync::Arc;

use crate::app::screens::{Lexicon, PlaysQuery, TryQuery};
use crate::app::sentence;
use crate::core::analysis::{Action, Position, Ranking};
use crate::core::game::Game;
use crate::core::practice::Miss;
use crate::core::review::Setting;
use crate::core::{PlayedTo, Vocabulary};
use crate::formats::position::ParsedPosition;
use crate::formats::printable::file_name;

#[derive(Clone, Debug)]
pub(crate) struct Study {
    /// Where the position is from.
    pub source: String,
    /// What the panes show. It has no turns.
    pub game: Arc<Game>,
    /// What the judge is asked about.
    pub position: Position,
    pub played_to: Option<PlayedTo>,
    pub has_scores: bool,
    pub miss: Option<Miss>,
    /// What its file asked for that was not done.
    pub warnings: Vec<String>,
}

impl Study {
    pub(in crate::app) fn of_file(read: ParsedPosition, path: &Path) -> Self {
        let (position, [own, other]) = (read.to_judge(), read.scores.unwrap_or_default());
        let sides = [("To move", own), ("Opponent", other)];
        Self {
            source: file_name(path).to_string(),
            game: Game::set_up(read.rules, read.board, read.rack, &sides).into(),
            position,
            played_to: read.played_to,
            has_scores: read.scores.is_some(),
            miss: None,
            warnings: read.ignored.iter().map(sentence).collect(),
        }
    }

    pub(in crate::app) fn of_miss(miss: &Miss) -> Option<Self> {
        let Miss { game, row, .. } = miss;
        Some(Self {
            source: game.typed_names(game.seats()),
            game: game.set_up_before(*row)?.into(),
            position: game.position_before(*row, game.rows().get(*row)?.turn.rack.clone()?),
            played_to: game.played_to(),
            has_scores: true,
            miss: Some(miss.clone()),
            warnings: Vec::new(),
        })
    }

    /// What the moves are first ranked by, and a try is judged by. A miss goes by the ranking
    /// that found it. Elsewhere, once every draw from the bag can be worked out, winning matters most.
    pub(crate) fn ranking(&self) -> Ranking {
        match &self.miss {
            Some(miss) => miss.game.usual_ranking(),
            None if self.position.has_few_draws() => Ranking::Wins,
            None => Ranking::Value,
        }
    }

    /// Asks for the best moves, if there is a list to answer from.
    pub(in crate::app) fn query(&self, ranking: Ranking, words: &Lexicon) -> Option<PlaysQuery> {
        PlaysQuery::new(self.position.clone(), ranking, self.vocabulary(words), words)
    }

    pub(super) fn query_about(
        &self,
        tried: &Action,
        ranking: Ranking,
        words: &Lexicon,
    ) -> Option<TryQuery> {
        Some(TryQuery {
            position: self.position.clone(),
            tried: tried.clone(),
            ranking,
            setting: self.miss.as_ref().map(|it| Setting::of(&it.game, it.row)).unwrap_or_default(),
            list: words.list()?,
            vocabulary: self.vocabulary(words),
        })
    }

    fn vocabulary(&self, words: &Lexicon) -> Vocabulary {
        self.miss.as_ref().map_or(words.allowed, |miss| miss.words)
    }
}
