//! What has just happened to a score, and how far the motion that explains it has got. The news
//! stays until the next input, so that it can be read with motion off too.

use std::time::Duration;

use crate::app::screens::{Changed, Preview, Shown};
use crate::app::{Outbox, Setting, StoreWork};
use crate::core::{Breakdown, Points};

const LENGTH: Duration = Duration::from_millis(1100);
const FRAME: Duration = Duration::from_millis(25);

#[derive(Debug, Default)]
pub(crate) struct Motion {
    is_on: bool,
    news: Option<News>,
    began: Option<Duration>,
}

#[derive(Debug)]
pub(crate) enum News {
    /// The word went to the recent list, where it may beat all the others.
    Kept { is_best: bool },
    /// A turn scored, and the game then had this many rows.
    Scored { rows: usize },
    /// The algorithm or the board changed under the word, which had these scores before.
    Rescored { own: Points, breakdown: Breakdown },
}

impl Motion {
    pub(in crate::app) fn new(is_on: bool) -> Self {
        Self { is_on, ..Self::default() }
    }

    pub(in crate::app) fn is_on(&self) -> bool {
        self.is_on
    }

    pub(crate) fn news(&self) -> Option<&News> {
        self.news.as_ref()
    }

    /// How far the motion has got, from 0 to 1, while there is any.
    pub(crate) fn progress(&self, now: Duration) -> Option<f32> {
        let elapsed = now.saturating_sub(self.began?);
        (elapsed < LENGTH).then(|| elapsed.div_duration_f32(LENGTH))
    }

    pub(in crate::app) fn next_frame(&self, now: Duration) -> Option<Duration> {
        let end = self.began? + LENGTH;
        (now < end).then(|| end.min(now + FRAME))
    }

    pub(in crate::app) fn toggle(&mut self, outbox: &mut Outbox) {
        (self.is_on, self.began) = (!self.is_on, None);
        outbox.push(StoreWork::Remember(Setting::Motion(self.is_on)));
        outbox.say(if self.is_on { "Motion is on." } else { "Motion is off." });
    }

    pub(in crate::app) fn stop(&mut self) {
        (self.news, self.began) = (None, None);
    }

    /// `before` is the preview from before the change.
    pub(in crate::app) fn follow(
        &mut self,
        changed: Changed,
        shown: Shown,
        before: &Preview,
        now: Duration,
    ) {
        self.news = match changed {
            Changed::Kept => Some(News::Kept { is_best: has_a_new_best(shown) }),
            Changed::Played | Changed::Awarded => shown.game.and_then(|game| {
                // A play that ends the game is not the last row.
                let last = game.rows().last().filter(|row| !row.turn.act.is_ending())?;
                (last.points() > 0).then(|| News::Scored { rows: game.rows().len() })
            }),
            Changed::Algorithm | Changed::Layout => before.word().map(|typed| News::Rescored {
                own: typed.word.score(&before.rules.tiles, before.rules.formula()),
                breakdown: typed.breakdown(&before.rules),
            }),
            Changed::Text
            | Changed::Tiles
            | Changed::Recent
            | Changed::HandedOver
            | Changed::Game
            | Changed::GameUndone => return,
        };
        self.began = (self.is_on && self.news.is_some()).then_some(now);
    }
}

/// The first word of a list has nothing to beat.
fn has_a_new_best(Shown { rules, recent, .. }: Shown) -> bool {
    let mut scores = recent.iter().map(|word| rules.formula().score(&rules.tiles, word));
    scores.next().zip(scores.max()).is_some_and(|(latest, best)| latest > best)
}
