//! Work that a command waits for. Its answer decides what the next key means, so keys that are
//! typed ahead are held back until it has come.

use std::path::PathBuf;
use std::sync::Arc;

use super::{GameId, Supply, write_page};
use crate::app::job::think;
use crate::app::screens::{PageQuery, PracticeMaterial};
use crate::app::{Command, Context, Destination, Effect, Job, Reply, Request, StoreWork};
use crate::core::game::Game;

#[derive(Clone, Debug)]
pub(crate) enum Errand {
    RecentGames,
    Standings,
    TodaysPuzzle,
    Practice,
    /// Practice from this folder, or else from the latest games, even while a position is studied.
    PracticeFrom(Option<PathBuf>),
    Reopen(GameId),
    /// Starts this dealt game, or says what words its tiles lack.
    FindWords(Arc<Game>),
    /// Reviews the game, and writes it as a web page.
    WritePage(PathBuf),
}

#[derive(Debug, Default)]
pub(in crate::app) struct Errands {
    /// It reads the saved games, and opens something over the screen.
    listing: Job<Command>,
    others: Vec<Job<Command>>,
}

impl Errands {
    pub(in crate::app) fn start(
        &mut self,
        errand: Errand,
        context: Context,
        on_screen: Option<GameId>,
    ) -> Option<Effect> {
        Some(match errand {
            Errand::RecentGames => StoreWork::ListGames(self.listing.start_with(
                move |mut games: Vec<super::RecentGame>| {
                    games.retain(|listed| Some(&listed.id) != on_screen.as_ref());
                    Request::RecentGames(games).into()
                },
            ))
            .into(),
            Errand::Standings => {
                StoreWork::Standings(self.listing.start_with(|all| Request::Standings(all).into()))
                    .into()
            }
            Errand::TodaysPuzzle => StoreWork::Puzzles(
                self.listing.start_with(|(today, earlier)| Command::BeginPuzzle(today, earlier)),
            )
            .into(),
            Errand::Practice => self.practise(None, context),
            Errand::PracticeFrom(folder) => self.practise(folder, context),
            Errand::Reopen(id) => {
                let name = id.clone();
                let resume = move |saved: Option<_>| {
                    saved.map_or(Command::NOTHING, |saved| {
                        Destination::SavedGame(name.clone(), saved).into()
                    })
                };
                StoreWork::Reopen(id, self.add(resume)).into()
            }
            Errand::FindWords(game) => {
                let tiles = game.rules().tiles.clone();
                Effect::FindWords(
                    tiles,
                    self.add(move |supply: Supply| Command::BeginDealt(game.clone(), supply)),
                )
            }
            Errand::WritePage(path) => {
                let query = PageQuery::new(
                    context.shown,
                    context.best_plays.ranking(context.shown),
                    &context.words.lexicon(),
                )?;
                think(query, self.add(move |page| write_page(page, path.clone())))
            }
        })
    }

    fn practise(&mut self, folder: Option<PathBuf>, context: Context) -> Effect {
        let begin =
            |read: Result<_, _>| read.map_or_else(Request::failure, PracticeMaterial::begin);
        let tiles = context.shown.rules.tiles.clone();
        StoreWork::Practice(tiles, folder, self.listing.start_with(begin)).into()
    }

    fn add<A>(&mut self, then: impl Fn(A) -> Command + Send + 'static) -> Reply<A> {
        self.others.push_mut(Job::default()).start_with(then)
    }

    /// Once the user presses another key, a list that is still being read must not open over their work.
    pub(in crate::app) fn abandon_listing(&mut self) {
        self.listing = Job::default();
    }

    pub(in crate::app) fn finished(&mut self) -> Vec<Command> {
        let commands =
            self.others.iter_mut().chain([&mut self.listing]).filter_map(Job::finish).collect();
        self.others.retain(Job::is_running);
        commands
    }

    pub(in crate::app) fn are_running(&self) -> bool {
        self.listing.is_running() || !self.others.is_empty()
    }
}
