//! The word list in use, and its verdicts.

use std::path::PathBuf;
use std::sync::Arc;

use super::advice::Adviser;
use super::named_lists::{InUse, NamedLists};
use super::{GameList, ListMismatch, LoadedWords, Supply, WordSource};
use crate::app::screens::{Lexicon, Screen, Shown};
use crate::app::{
    Ability, Destination, Effect, Job, Outbox, Preferences, Setting, StoreWork, sentence,
};
use crate::core::{
    Breakdown, HouseWords, Letter, LexiconName, ListMark, Ruling, StandIn, TileSet, WordList,
    WordScore,
};
use crate::formats::dictionary::Dictionary;
use crate::formats::printable::counted;
use crate::formats::text::Progress;
use crate::formats::{FileError, SystemList};

const STILL_LOADING: &str = "The word list is still loading.";

#[derive(Clone, Debug)]
pub(crate) enum WordCommand {
    /// With no ruling, the word is left to the list again.
    Rule(Vec<Letter>, Option<Ruling>),
    Load(WordSource),
    /// This file is the list that the game or the position names.
    LoadNamed(PathBuf),
    ShowMarks(bool),
    ToggleMarks,
    ToggleOffensive,
    ToggleAdvice,
    JudgeLastPlay,
    /// The dealt game goes on with the list that is loaded.
    AgreeToList,
}

#[derive(Debug, Default)]
pub(crate) struct WordJudge {
    lists: Option<Lists>,
    /// The built-in everyday words, which a low level plays from when there is no full list.
    everyday_list: Option<Arc<WordList>>,
    /// The game is against such a level, and has had no full list so far.
    needs_no_judge: bool,
    /// Whether the player of this game has been told that their words are not checked.
    has_told_unchecked: bool,
    pub(in crate::app) game_list: GameList,
    supply: Supply,
    named: NamedLists,
    /// The user is trying a rack in a review or a study. Their word is judged by the same list as
    /// the best moves, even if that list only stands in for a missing one.
    is_trying: bool,
    ignores_house_words: bool,
    /// The tiles that the list, or the one being loaded, is spelled in.
    tiles: Option<TileSet>,
    loading: Job<(WordSource, Result<LoadedWords, FileError>)>,
    /// For games played with challenges.
    marks_hidden: bool,

    dictionary: Arc<Dictionary>,
    pub(super) adviser: Adviser,
}

#[derive(Debug)]
struct Lists {
    as_loaded: Arc<WordList>,
    at_home: Arc<WordList>,
    mark: Option<ListMark>,
    /// This list was loaded only because the remembered one could not be read.
    is_fallback: bool,
}

impl WordCommand {
    pub(in crate::app) fn needs(&self) -> Option<Ability> {
        match self {
            Self::ToggleAdvice => Some(Ability::ChooseAdvice),
            Self::Rule(..)
            | Self::Load(_)
            | Self::LoadNamed(_)
            | Self::ShowMarks(_)
            | Self::ToggleMarks
            | Self::ToggleOffensive
            | Self::JudgeLastPlay
            | Self::AgreeToList => None,
        }
    }
}

impl WordJudge {
    pub(in crate::app) fn new(preferences: Preferences) -> Self {
        let Preferences { hides_marks, allows_offensive, dictionary, has_given_words, .. } =
            preferences;
        let (named, adviser) = (NamedLists::new(has_given_words), Adviser::new(allows_offensive));
        Self { marks_hidden: hides_marks, adviser, dictionary, named, ..Self::default() }
    }

    pub(in crate::app) fn lexicon(&self) -> Lexicon<'_> {
        let list = match self.named.in_use() {
            InUse::StandIn(list) => list,
            InUse::Usual | InUse::Named(_) | InUse::Loading => self.list(),
        };
        Lexicon {
            list: list.ok_or_else(|| self.why_no_list()),
            library: self.named.library(self.usual_list()).filter(|_| !self.loading.is_running()),
            allowed: self.allowed(),
            advised: self.advised(),
            dictionary: &self.dictionary,
        }
    }

    /// How far the list that is being loaded has got.
    pub(crate) fn progress(&self) -> Option<&Progress> {
        self.loading.progress().or(self.named.progress())
    }

    pub(super) fn dictionary(&self) -> &Arc<Dictionary> {
        &self.dictionary
    }

    /// The list of the game or the position on the screen.
    pub(crate) fn list(&self) -> Option<&Arc<WordList>> {
        self.named_or(self.usual_list())
    }

    /// The list that the program plays from, whatever position is being studied meanwhile.
    pub(super) fn usual_list(&self) -> Option<&Arc<WordList>> {
        self.usual_judge().or(self.everyday_list.as_ref().filter(|_| self.needs_no_judge))
    }

    fn named_or<'a>(&'a self, usual: Option<&'a Arc<WordList>>) -> Option<&'a Arc<WordList>> {
        match self.named.in_use() {
            InUse::Named(list) => Some(list),
            InUse::Loading => None,
            InUse::StandIn(list) if self.is_trying => list,
            InUse::Usual | InUse::StandIn(_) => usual,
        }
    }

    /// What is known of the words on the screen, if we lack the list that they were played to.
    pub(crate) fn stand_in(&self) -> Option<&StandIn> {
        let InUse::StandIn(list) = self.named.in_use() else { return None };
        list?.stand_in.as_deref()
    }

    /// The named list that the user can give a file for now.
    pub(crate) fn lexicon_on_offer(&self) -> Option<&LexiconName> {
        self.named.on_offer()
    }

    /// Whether the game goes on from everyday words alone, and takes the player's words on trust.
    pub(crate) fn is_unchecked(&self) -> bool {
        self.usual_list().is_some_and(|list| !list.can_judge)
    }

    /// The list that gives verdicts.
    pub(crate) fn judging(&self) -> Option<&Arc<WordList>> {
        self.named_or(self.usual_judge())
    }

    /// There is none until the user agrees that a dealt game may go on with a different list.
    fn usual_judge(&self) -> Option<&Arc<WordList>> {
        self.lists
            .as_ref()
            .filter(|_| self.list_mismatch().is_none())
            .map(|lists| if self.ignores_house_words { &lists.as_loaded } else { &lists.at_home })
    }

    pub(crate) fn list_mismatch(&self) -> Option<&ListMismatch> {
        self.game_list.list_mismatch()
    }

    /// Whether the user has chosen to have no list for these tiles.
    pub(crate) fn is_declined(&self) -> bool {
        self.is_missing() && self.supply == Supply::Declined
    }

    pub(in crate::app) fn house(&self) -> Option<&HouseWords> {
        self.lists.as_ref().map(|lists| &lists.at_home.house)
    }

    pub(crate) fn shows_marks(&self) -> bool {
        !self.marks_hidden
    }

    pub(in crate::app) fn switched(&mut self, destination: &Destination) {
        (self.game_list, self.adviser.chosen) = match destination {
            Destination::SavedGame(_, saved) => {
                (GameList::resumed(saved.list.clone()), saved.advice)
            }
            Destination::FreeScoring | Destination::NewGame(_) | Destination::Record(..) => {
                Default::default()
            }
        };
        self.has_told_unchecked = false;
        // The user may have installed the package that was named, so `observe` must look again.
        if matches!(destination, Destination::NewGame(_)) && self.is_missing() {
            self.tiles = None;
        }
    }

    /// Whether these tiles have no list, and none is on its way.
    pub(crate) fn is_missing(&self) -> bool {
        self.lists.is_none() && !self.loading.is_running()
    }

    /// The list, if words are to be marked as they are typed.
    pub(crate) fn marking(&self) -> Option<&WordList> {
        self.judging().map(Arc::as_ref).filter(|_| !self.marks_hidden)
    }

    /// What to say where a list is needed and there is none.
    pub(crate) fn why_no_list(&self) -> String {
        match &self.tiles {
            _ if self.list_mismatch().is_some() => {
                "This is not the word list that the game was played with.".to_owned()
            }
            _ if self.named.is_busy() => STILL_LOADING.to_owned(),
            _ if let Some(lexicon) = self.named.on_offer().filter(|_| self.is_missing()) => {
                format!("{lexicon} is not loaded. You can load it from the menu.")
            }
            Some(tiles) if self.is_unchecked() => format!(
                "Your words are not checked, because that needs a full word list. {}",
                self.supply.explain_lack(tiles)
            ),
            Some(tiles) if !self.loading.is_running() => self.supply.explain_lack(tiles),
            _ => STILL_LOADING.to_owned(),
        }
    }

    /// The list's verdict on each word of a play.
    pub(in crate::app) fn verdicts(&self, breakdown: &Breakdown, tiles: &TileSet) -> String {
        let Some(list) = self.judging() else { return self.why_no_list() };
        let verdict = |word: &WordScore| {
            Some(format!("{} is {}.", word.text(tiles), list.verdict(&word.letters()?)))
        };
        breakdown.words().iter().filter_map(verdict).collect::<Vec<_>>().join(" ")
    }

    pub(in crate::app) fn run(&mut self, command: WordCommand, shown: Shown, outbox: &mut Outbox) {
        let tiles = &shown.rules.tiles;
        if let (
            WordCommand::Load(
                WordSource::File(_) | WordSource::BuiltIn | WordSource::System | WordSource::NoList,
            )
            | WordCommand::Rule(..),
            InUse::Named(list),
        ) = (&command, self.named.in_use())
        {
            outbox.say(format!("That applies to other games. This one still uses {}.", list.name));
        }
        match command {
            WordCommand::Load(source) => self.load(source, tiles.clone(), outbox),
            WordCommand::LoadNamed(path) => {
                if let Some(lexicon) = self.named.on_offer() {
                    self.named.load(lexicon.clone(), Some(path), outbox);
                }
            }
            WordCommand::Rule(word, ruling) => self.rule(&word, ruling, tiles, outbox),
            WordCommand::ShowMarks(shown) if shown == self.shows_marks() => {}
            WordCommand::ShowMarks(_) | WordCommand::ToggleMarks => {
                self.marks_hidden = !self.marks_hidden;
                outbox.push(StoreWork::Remember(Setting::Marks(self.shows_marks())));
                let state = if self.marks_hidden {
                    "off. Type /judge to check the last play"
                } else {
                    "on"
                };
                outbox.say(format!("Word marks are {state}."));
            }
            WordCommand::ToggleOffensive => self.adviser.toggle_offensive(tiles, outbox),
            WordCommand::ToggleAdvice if self.is_unchecked() => {
                outbox.say(self.supply.explain_lack(tiles))
            }
            WordCommand::ToggleAdvice => self.adviser.toggle_everyday(tiles, outbox),
            WordCommand::AgreeToList => self.game_list.agree(),
            WordCommand::JudgeLastPlay => {
                let rows = shown.game.into_iter().flat_map(|game| game.rows());
                outbox.say(match rows.rev().find_map(|row| row.breakdown()) {
                    Some(breakdown) => self.verdicts(breakdown, tiles),
                    None => "No play has been made yet.".to_owned(),
                });
            }
        }
    }

    pub(in crate::app) fn observe(&mut self, shown: Shown, outbox: &mut Outbox) {
        let tiles = &shown.rules.tiles;
        self.adviser.observe(shown);
        self.ignores_house_words = !shown.permits(Ability::OwnWords);
        if self.tiles.as_ref() != Some(tiles) {
            self.load(WordSource::Remembered, tiles.clone(), outbox);
        }
        let in_play = self.lists.as_ref().filter(|_| shown.is_playing());
        let is_fallback = in_play.is_some_and(|lists| lists.is_fallback);
        self.game_list.check(in_play.and_then(|lists| lists.mark.as_ref()), is_fallback);
        self.needs_no_judge = self.game_list.agreed().is_none()
            && shown.game.is_some_and(|game| game.needs_only_everyday_words());
        if self.is_unchecked()
            && !self.loading.is_running()
            && !std::mem::replace(&mut self.has_told_unchecked, true)
        {
            outbox.say(self.why_no_list());
        }
    }

    /// Asks for the lists that the screen's game, position or practice names.
    pub(in crate::app) fn observe_names(&mut self, screen: &Screen, outbox: &mut Outbox) {
        let (usual, shown) = (self.usual_list().cloned(), screen.shown());
        let others = screen.practice().map_or(&[][..], |practice| practice.lexicons());
        self.is_trying = shown.tried_rack.is_some();
        self.named.observe(
            (screen.played_to(), others),
            usual.as_ref(),
            &shown.rules.tiles,
            outbox,
        );
    }

    /// Takes up the lists that were being loaded, once they have come.
    pub(in crate::app) fn receive(&mut self, outbox: &mut Outbox) {
        self.named.receive(outbox);
        let Some((source, loaded)) = self.loading.finish() else { return };
        outbox.notices.retain(|notice| !notice.text.contains(STILL_LOADING));
        let Some(tiles) = self.tiles.clone() else { return };
        let LoadedWords {
            list,
            mark,
            everyday,
            house,
            supply,
            summary,
            unreadable,
            introduction,
            failure,
            ..
        } = match loaded {
            Ok(loaded) => loaded,
            Err(error) => {
                // Forgetting the tiles makes `observe` fall back on the remembered list.
                self.tiles.take_if(|_| self.lists.is_none());
                return outbox.warn(error.to_string());
            }
        };
        if let Some(failure) = failure {
            outbox.warn(failure);
        }
        // Asking for a list that is not there must not cost the user the one that they have.
        if source == WordSource::System && list.is_none() && self.lists.is_some() {
            return outbox.say(match supply {
                Supply::NotInstalled(package) => format!("Install {package} first."),
                Supply::Ready
                | Supply::Unused
                | Supply::Declined
                | Supply::Broken
                | Supply::Nothing => format!("This computer has no {} list to use.", tiles.name()),
            });
        }
        let is_fallback = unreadable.is_some();
        match (&source, &list, summary, unreadable) {
            (.., Some(error)) => outbox.warn(format!("Your word list was not loaded. {error}")),
            (WordSource::File(path), Some(list), ..)
                if let Some(known) =
                    SystemList::for_tiles(&tiles).filter(|it| it.path() == *path) =>
            {
                outbox.say(format!(
                    "The list has {}. {}",
                    counted(list.graph.len(), "word"),
                    known.caveat
                ))
            }
            (WordSource::File(_), _, Some(summary), _) => outbox.say(summary),
            (_, Some(list), Some(_), _) => outbox.say(format!(
                "Judging by {}. You can choose another list from the menu.",
                list.name
            )),
            (WordSource::BuiltIn | WordSource::Wordnik | WordSource::System, Some(list), ..)
                if introduction.is_none() =>
            {
                outbox.say(format!("Using the {} list.", list.name))
            }
            (
                WordSource::BuiltIn | WordSource::Wordnik | WordSource::System | WordSource::NoList,
                None,
                ..,
            ) => outbox.say(supply.explain_lack(&tiles)),
            _ => {}
        }
        if let Some(introduction) = introduction {
            outbox.say(introduction);
        }
        let lists = |list: Arc<WordList>| Lists {
            at_home: list.with_house_words(house),
            as_loaded: list,
            mark,
            is_fallback,
        };
        (self.lists, self.everyday_list, self.supply) = (list.map(lists), everyday, supply);
        outbox.push(StoreWork::Remember(match source {
            WordSource::Remembered => return,
            WordSource::BuiltIn | WordSource::Wordnik | WordSource::System => {
                Setting::WordList(tiles, None)
            }
            WordSource::NoList => Setting::NoWordList(tiles),
            WordSource::File(path) => Setting::WordList(tiles, Some(path)),
        }));
    }

    fn rule(
        &mut self,
        word: &[Letter],
        ruling: Option<Ruling>,
        tiles: &TileSet,
        outbox: &mut Outbox,
    ) {
        let Some(Lists { as_loaded, at_home, .. }) =
            self.lists.as_mut().filter(|_| !self.loading.is_running())
        else {
            return outbox.say(self.why_no_list());
        };
        // A ruling that agrees with the list is not stored. It only removes an earlier ruling.
        let ruling = ruling.filter(|&it| (it == Ruling::Allowed) != as_loaded.graph.contains(word));
        let mut house = at_home.house.clone();
        match house.set(word, ruling) {
            Ok(()) => {
                *at_home = as_loaded.with_house_words(house);
                let written = HouseWords::written(word, tiles);
                outbox.push(StoreWork::Remember(Setting::HouseWord(
                    tiles.clone(),
                    written,
                    ruling,
                )));
            }
            Err(error) => outbox.warn(sentence(error)),
        }
    }

    fn load(&mut self, source: WordSource, tiles: TileSet, outbox: &mut Outbox) {
        if self.tiles.as_ref() != Some(&tiles) {
            (self.lists, self.everyday_list) = (None, None);
        }
        self.tiles = Some(tiles.clone());
        let named = source.clone();
        let reply = self.loading.start_with(move |loaded| (named.clone(), loaded));
        outbox.push(Effect::LoadWords(source, tiles, reply));
    }
}
