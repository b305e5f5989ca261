//! What the latest news does to the tiles and the figures in this frame. A kept word and a play in a
//! game are added up in the same way, a beat at a time.

use ratatui::style::Style;
use ratatui::text::Span;

use super::theme::Theme;
use crate::core::{Breakdown, Points, Premium, TileScore, TileSet};

/// The share of the motion that the adding takes. In the rest, the word arrives in its list.
const ADDING: f32 = 0.72;
/// A premium or a bonus stays in view as long as this many tiles.
const SPECIAL_BEAT: f32 = 2.5;

#[derive(Clone, Default)]
pub(super) struct Highlights {
    /// One for each tile of the main word.
    tiles: Vec<Mark>,
    /// The total so far, while the word is being added up.
    pub running: Option<Points>,
    /// What is happening, in a few words.
    pub remark: Option<String>,
    /// How far the end of the motion has got, from 0 to 1, while it lasts.
    pub finale: Option<f32>,
}

#[derive(Clone, Default)]
struct Mark {
    /// It stands above the tile.
    note: String,
    glow: Glow,
}

#[derive(Clone, Copy, Default)]
enum Glow {
    #[default]
    Still,
    Waiting,
    Giving,
    Firing(Premium),
    Rose,
    Fell,
}

/// One step of the adding. A number is a tile's place in the main word.
enum Beat {
    Tile(usize),
    Premium(usize, Premium),
    Bonus(String),
}

impl Highlights {
    /// With no progress, this is how the adding ends.
    pub(super) fn adding(breakdown: &Breakdown, tiles: &TileSet, progress: Option<f32>) -> Self {
        let main = main_word(breakdown);
        let given = |points: Points| Mark { note: signed(points), glow: Glow::Still };
        let Some(progress) = progress.filter(|&progress| progress < ADDING) else {
            return Self {
                tiles: main.iter().map(|tile| given(tile.points())).collect(),
                finale: progress.map(|progress| (progress - ADDING) / (1.0 - ADDING)),
                ..Self::default()
            };
        };
        let beats = beats(breakdown, tiles);
        let length = |beat: &Beat| if let Beat::Tile(_) = beat { 1.0 } else { SPECIAL_BEAT };
        let mut time = progress / ADDING * beats.iter().map(|(it, _)| length(it)).sum::<f32>();
        let waiting = Mark { note: String::new(), glow: Glow::Waiting };
        let (mut marks, mut total) = (vec![waiting; main.len()], 0);
        for (beat, after) in beats {
            match beat {
                Beat::Tile(nth) => marks[nth] = given(main[nth].value()),
                Beat::Premium(nth, _) => marks[nth] = given(main[nth].points()),
                Beat::Bonus(_) => {}
            }
            let share = time / length(&beat);
            if share >= 1.0 {
                (time, total) = (time - length(&beat), after);
                continue;
            }
            let remark = match beat {
                Beat::Tile(nth) => {
                    marks[nth].glow = Glow::Giving;
                    None
                }
                Beat::Premium(nth, premium) => {
                    let lit =
                        if premium.word_multiplier() > 1 { 0..marks.len() } else { nth..nth + 1 };
                    marks[lit].iter_mut().for_each(|mark| mark.glow = Glow::Firing(premium));
                    let times = premium.word_multiplier() * premium.letter_multiplier();
                    marks[nth].note = format!("×{times}");
                    Some(format!("{} ×{times}", premium.name()))
                }
                Beat::Bonus(name) => Some(format!("{name} {}", signed(after - total))),
            };
            let running = Some(between(total, after, 1.5 * share + 0.2));
            return Self { tiles: marks, running, remark, finale: None };
        }
        Self::adding(breakdown, tiles, Some(ADDING))
    }

    /// A turn with no word has nothing to explain, so its points are soon counted.
    pub(super) fn counting(points: Points, progress: Option<f32>) -> Self {
        let share = progress.map(|progress| 3.0 * progress).filter(|&share| share < 1.0);
        Self { running: share.map(|share| between(0, points, share)), ..Self::default() }
    }

    /// Marks the tiles that another algorithm or another premium has changed.
    pub(super) fn rescoring(before: &Breakdown, now: &Breakdown, progress: Option<f32>) -> Self {
        let times = |tile: &TileScore| tile.premium().map_or(1, Premium::word_multiplier);
        let mark = |(before, now): (&TileScore, &TileScore)| {
            // Another algorithm changes the values on the tiles, so its notes leave premiums out too.
            let in_value = Some(now.value() - before.value()).filter(|&change| change != 0);
            let (note, change) = match in_value.unwrap_or(now.points() - before.points()) {
                _ if times(before) != times(now) => {
                    (format!("×{}", times(now)), times(now) - times(before))
                }
                0 => return Mark::default(),
                change => (signed(change), change),
            };
            Mark { note, glow: if change > 0 { Glow::Rose } else { Glow::Fell } }
        };
        let tiles = main_word(before).iter().zip(main_word(now)).map(mark).collect();
        Self { tiles, finale: progress, ..Self::default() }
    }

    pub(super) fn saying(self, remark: Option<String>) -> Self {
        Self { remark, ..self }
    }

    /// The look of the main word's nth tile, which without any news would be `usual`.
    pub(super) fn style(&self, nth: usize, usual: Style, theme: &Theme) -> Style {
        let fading =
            |lit| self.finale.map_or(usual, |share| theme.blend(lit, usual, share * share));
        match self.tiles.get(nth).map(|mark| mark.glow).unwrap_or_default() {
            Glow::Still => usual,
            Glow::Waiting => theme.tile[nth % 2],
            Glow::Giving => theme.lit_tile,
            Glow::Firing(premium) => theme.premium(premium).bold(),
            Glow::Rose => fading(theme.risen_tile),
            Glow::Fell => fading(theme.fallen_tile),
        }
    }

    pub(super) fn note(&self, nth: usize, theme: &Theme) -> Option<Span<'static>> {
        let Mark { note, glow } = self.tiles.get(nth).filter(|mark| !mark.note.is_empty())?;
        let style = match glow {
            Glow::Still | Glow::Waiting => theme.accent.not_bold(),
            Glow::Giving | Glow::Firing(_) => theme.strong,
            Glow::Rose => theme.good,
            Glow::Fell => theme.warning,
        };
        Some(Span::styled(note.clone(), style))
    }
}

/// Each beat, with the total after it.
fn beats(breakdown: &Breakdown, tiles: &TileSet) -> Vec<(Beat, Points)> {
    let (main, mut beats, mut total) = (main_word(breakdown), Vec::new(), 0);
    for (nth, tile) in main.iter().enumerate() {
        beats.push((Beat::Tile(nth), total + tile.value()));
        total += tile.points();
        let premium = tile.premium().filter(|premium| premium.letter_multiplier() > 1);
        beats.extend(premium.map(|premium| (Beat::Premium(nth, premium), total)));
    }
    for (nth, tile) in main.iter().enumerate() {
        if let Some(premium) = tile.premium().filter(|premium| premium.word_multiplier() > 1) {
            total *= premium.word_multiplier();
            beats.push((Beat::Premium(nth, premium), total));
        }
    }
    let Some((word, crosses)) = breakdown.words().split_first() else { return beats };
    let bonuses = [("length".to_owned(), word.length_bonus())]
        .into_iter()
        .chain(
            word.rules.iter().map(|it| (it.rule.name.clone().unwrap_or("rule".into()), it.points)),
        )
        .chain(crosses.iter().map(|cross| (cross.text(tiles), cross.points())))
        .chain([("★ bingo".to_owned(), breakdown.bingo_bonus())]);
    for (name, points) in bonuses.filter(|&(_, points)| points != 0) {
        total = total.saturating_add(points);
        beats.push((Beat::Bonus(name), total));
    }
    beats
}

fn main_word(breakdown: &Breakdown) -> &[TileScore] {
    breakdown.words().first().map_or(&[], |word| word.tiles())
}

fn between(from: Points, to: Points, share: f32) -> Points {
    if share >= 1.0 { to } else { from + ((to - from) as f64 * f64::from(share)).round() as Points }
}

pub(super) fn signed(points: Points) -> String {
    format!("{}{}", if points < 0 { '−' } else { '+' }, points.unsigned_abs())
}
