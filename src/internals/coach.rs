//! Games and positions on which the judge is measured.

use std::error::Error;
use std::time::{Duration, Instant};

use crate::core::analysis::{Effort, Inquiry, Position, Ranking};
use crate::core::game::{Contest, EndingRule, Game, HouseRules, Level, Players, Seat};
use crate::core::strategy::PlayerView;
use crate::core::{Cancel, Rules, Vocabulary, WordList, run_to_end};

type Fallible<T> = Result<T, Box<dyn Error + Send + Sync>>;

/// The judge, with the standard rules and the whole built-in list.
pub struct Coach(WordList);

/// A position from a game of the expert against itself.
pub struct Sample(Position);

/// How a game went for one of its players.
pub struct Played {
    /// 1 for a win, 0 for a loss, and a half for a draw.
    pub result: f64,
    pub spread: i64,
    /// The chance of winning that was given at each turn with tiles in the bag.
    pub chances: Vec<f64>,
}

impl Default for Coach {
    fn default() -> Self {
        Self(WordList::wordnik(&Rules::default().tiles))
    }
}

impl Coach {
    /// The positions of one game.
    pub fn samples(&self, bag: u64) -> Fallible<Vec<Sample>> {
        let (mut game, mut samples) = (dealt(bag)?, Vec::new());
        while !game.is_over() {
            let view = PlayerView::of(&game);
            samples.push(Sample(view.position.clone()));
            game.play(Level::Expert.choose(&view, &self.0, Vocabulary::Whole))?;
        }
        Ok(samples)
    }

    /// How long it takes to prove the best move of an ending, if that is within the work limit.
    pub fn time_proof(&self, Sample(position): &Sample) -> Option<Duration> {
        let request = Inquiry::new(Ranking::Value, Vocabulary::Whole, Effort::Full);
        let start = Instant::now();
        let analysis =
            run_to_end(|cancel| position.analyse(&self.0, &request, cancel, &mut |_| {}));
        analysis.is_exact().then(|| start.elapsed())
    }

    /// Makes so many trials of the move with the best value, on this thread.
    pub fn make_trials(&self, Sample(position): &Sample, count: usize) {
        std::hint::black_box(position.mean_of_trials(&self.0, count));
    }

    /// Plays a game against the expert. This seat follows the simulation, or is the expert too.
    pub fn play(&self, bag: u64, seat: usize, simulates: bool) -> Fallible<Played> {
        let (mut game, mut chances) = (dealt(bag)?, Vec::new());
        while !game.is_over() {
            let view = PlayerView::of(&game);
            let is_advised = game.to_move() == Seat(seat) && !view.position.is_solvable();
            let ranking = if is_advised && simulates { Ranking::Wins } else { Ranking::Value };
            let request = Inquiry {
                seed: view.seed,
                ..Inquiry::new(ranking, Vocabulary::Whole, Effort::Quick)
            };
            let analysis =
                view.position.analyse(&self.0, &request, &Cancel::default(), &mut |_| {})?;
            let best = analysis.candidates.first().ok_or("no move")?;
            chances.extend(view.position.chance_after(best).filter(|_| is_advised));
            game.play(best.action.to_move())?;
        }
        let spread = game.total(Seat(seat)) - game.total(Seat(1 - seat));
        Ok(Played { result: (1 + spread.signum()) as f64 / 2.0, spread, chances })
    }
}

impl Sample {
    pub fn is_ending(&self) -> bool {
        self.0.is_solvable()
    }
}

fn dealt(bag: u64) -> Fallible<Game> {
    let house = HouseRules { ending: EndingRule::Tournament, ..HouseRules::default() };
    Ok(Game::dealt(Players::typed("a,b")?, Rules::default(), house, Contest::OPEN, bag)?)
}
