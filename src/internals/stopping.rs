//! Each kind of slow work on its hardest input, for timing how soon it stops.

use std::thread;
use std::time::{Duration, Instant};

use super::Fallible;
use crate::core::analysis::{Duel, Effort, Inquiry, Position, Ranking};
use crate::core::game::{Countdown, Game, Level};
use crate::core::notation::read_position;
use crate::core::review::Review;
use crate::core::strategy::PlayerView;
use crate::core::{
    Algorithm, Board, Cancel, Cancelled, GraphBuilder, Rack, Rules, Search, Vocabulary, WordList,
};
use crate::formats::gcg;

const OPEN_BOARD: &str = "15/15/15/15/7R7/7E7/7T7/4ORDAINS4/7I7/7N7/7S7/15/15/15/15";
/// As many plays and words as the screen asks for.
const PLAYS: usize = 50;
const WORDS: usize = 300;

#[derive(Clone, Copy, Debug)]
pub enum SlowWork {
    BestPlays,
    PositionalBestPlays,
    EveryWord,
    WordsFromBlanks,
    EverydayGraph,
    PoliteGraph,
    ClubMove,
    Ending,
    Simulation,
    LongReview,
}

impl SlowWork {
    pub const ALL: [Self; 10] = [
        Self::BestPlays,
        Self::PositionalBestPlays,
        Self::EveryWord,
        Self::WordsFromBlanks,
        Self::EverydayGraph,
        Self::PoliteGraph,
        Self::ClubMove,
        Self::Ending,
        Self::Simulation,
        Self::LongReview,
    ];
}

/// A word list, an open board, racks of blanks, and a record of 900 passes.
pub struct HardInputs {
    list: WordList,
    rules: Rules,
    positional: Rules,
    board: Board,
    blanks: Rack,
    two_blanks: Rack,
    every_word: Search,
    from_blanks: Search,
    passes: Game,
}

impl HardInputs {
    pub fn new<'a>(words: impl Iterator<Item = &'a str>) -> Fallible<Self> {
        let (rules, mut builder) = (Rules::default(), GraphBuilder::default());
        for letters in words.filter_map(|word| rules.tiles.spell(word)) {
            builder.add(&letters);
        }
        let positional = Algorithm::named("positional").ok_or("there is no Positional")?;
        let turns = ">a: RETAI?? - +0 0\n>b: SOLEN?? - +0 0\n".repeat(450);
        let record =
            gcg::read(&format!("#player1 a A\n#player2 b B\n{turns}"), &Default::default());
        Ok(Self {
            list: WordList::new(String::new(), builder.build()),
            positional: Rules::new(rules.tiles.clone(), rules.layout.clone(), positional),
            board: read_position(OPEN_BOARD, &rules.tiles)?,
            blanks: Rack::typed("???????", &rules.tiles)?,
            two_blanks: Rack::typed("SALET??", &rules.tiles)?,
            every_word: Search::pattern("*", &rules.tiles)?,
            from_blanks: Search::From(Search::tiles(&"?".repeat(15), &rules.tiles)?),
            passes: record.map_err(|faults| faults[0].to_string())?.game,
            rules,
        })
    }

    /// Cancels the work after this delay, and gives how much longer it ran. `None` if it had ended.
    pub fn time_to_stop(&self, work: SlowWork, delay: Duration) -> Option<Duration> {
        // A new list has yet to build its smaller graphs.
        let list = WordList::new(String::new(), self.list.graph.clone());
        let cancel = Cancel::default();
        thread::scope(|scope| {
            let worker = scope.spawn(|| {
                _ = self.run(work, &list, &cancel);
                Instant::now()
            });
            thread::sleep(delay);
            let cancelled = Instant::now();
            cancel.cancel();
            worker.join().ok()?.checked_duration_since(cancelled)
        })
    }

    fn run(&self, work: SlowWork, list: &WordList, cancel: &Cancel) -> Result<(), Cancelled> {
        let Self { rules, board, blanks, .. } = self;
        let polite = Vocabulary::Polite;
        let position = |rules: &Rules, rack: &Rack| {
            Position::outside_a_game(rules.clone(), board.clone(), rack.clone(), Default::default())
        };
        let analyse = |position: Position, ranking| {
            let request = Inquiry { count: PLAYS, ..Inquiry::new(ranking, polite, Effort::Full) };
            position.analyse(list, &request, cancel, &mut |_| {}).map(drop)
        };
        let best_plays = |rules| analyse(position(rules, blanks), Ranking::Value);
        let find = |search: &Search| search.run_until(list, polite, rules, WORDS, cancel).map(drop);
        let choose = |level: Level| {
            let view = PlayerView { position: position(rules, blanks), seed: 0 };
            level.choose_until(&view, list, Vocabulary::Whole, cancel).map(drop)
        };
        let build = |vocabulary| list.words(vocabulary, &rules.tiles, cancel).map(drop);
        match work {
            SlowWork::BestPlays => best_plays(rules),
            SlowWork::PositionalBestPlays => best_plays(&self.positional),
            SlowWork::EveryWord => find(&self.every_word),
            SlowWork::WordsFromBlanks => find(&self.from_blanks),
            SlowWork::EverydayGraph => build(Vocabulary::Everyday),
            SlowWork::PoliteGraph => build(polite),
            SlowWork::ClubMove => choose(Level::Club),
            SlowWork::Ending => {
                let unseen = self.two_blanks.clone();
                let duel = Ok(Duel::new(unseen, 0, Countdown::TOURNAMENT));
                let position = Position { bag: Some(0), duel, ..position(rules, &self.two_blanks) };
                analyse(position, Ranking::Value)
            }
            SlowWork::Simulation => analyse(position(rules, &self.two_blanks), Ranking::Wins),
            SlowWork::LongReview => Review::of(&self.passes, list, polite, cancel).map(drop),
        }
    }
}
