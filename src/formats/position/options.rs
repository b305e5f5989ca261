//! The options at the end of a CGP position, as `bb 35;` or as MAGPIE's `-bb 35`.

use std::mem::discriminant;

use super::PositionError;
use crate::core::game::Countdown;
use crate::core::{Layout, LexiconName, MAX_VALUE, Overrides, Points, RACK_SIZE, Rules, TileSet};
use crate::formats::printable::excerpt;

/// An option that would change the answer, and was not obeyed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Ignored {
    #[error("the variant '{0}' is not played here, so the classic game is assumed")]
    Variant(String),
    #[error("'{named}' is not a known board, so the {used} board is used")]
    UnknownBoard { named: String, used: String },
    #[error("'{named}' is not a known tile set, so the {used} tiles are used")]
    UnknownTiles { named: String, used: String },
    #[error("the position is for the {named} tiles, but the {used} tiles that you chose are used")]
    OtherTiles { named: String, used: String },
    #[error("the position is for the board '{named}', but the {used} board that you chose is used")]
    OtherBoard { named: String, used: String },
    #[error("the position's bingo bonus is {named}, but the board that you chose gives {used}")]
    OtherBonus { named: Points, used: Points },
    #[error("the option 'etl {0}' is ignored, so an exchange needs {RACK_SIZE} tiles in the bag")]
    ExchangeLimit(String),
    #[error(
        "the option 'mcnz {0}' is ignored, so {full} scoreless turns end the game",
        full = Countdown::TOURNAMENT.full
    )]
    ScorelessLimit(String),
    #[error("the option 'lm challenge' is ignored, so the tiles of that play count as unseen")]
    ShownTiles,
}

impl Ignored {
    /// Whether it could change even which plays score most.
    pub(crate) fn changes_scores(&self) -> bool {
        match self {
            Self::Variant(_)
            | Self::UnknownBoard { .. }
            | Self::UnknownTiles { .. }
            | Self::OtherTiles { .. }
            | Self::OtherBoard { .. }
            | Self::OtherBonus { .. } => true,
            Self::ExchangeLimit(_) | Self::ScorelessLimit(_) | Self::ShownTiles => false,
        }
    }

    /// For an option that is never followed. Its usual value changes nothing.
    fn of_option(name: &str, value: &str) -> Option<Self> {
        let differs_from = |usual| value.parse() != Ok(usual);
        match name.strip_prefix('-').unwrap_or(name) {
            "etl" if differs_from(RACK_SIZE) => Some(Self::ExchangeLimit(excerpt(value))),
            "mcnz" if differs_from(Countdown::TOURNAMENT.full) => {
                Some(Self::ScorelessLimit(excerpt(value)))
            }
            "lm" if value == "challenge" => Some(Self::ShownTiles),
            _ => None,
        }
    }
}

#[derive(Debug, Default)]
pub(super) struct Options<'text> {
    lexicon: Option<&'text str>,
    tiles: Option<&'text str>,
    board: Option<&'text str>,
    bingo_bonus: Option<&'text str>,
    variant: Option<&'text str>,
    unfollowed: Vec<Ignored>,
}

impl<'text> Options<'text> {
    /// Passes over the scores, a table's further columns and the options that change no answer.
    pub(super) fn parse(fields: &[&'text str]) -> Result<Self, PositionError> {
        let mut options = Self::default();
        for (index, &name) in fields.iter().enumerate() {
            let value = fields.get(index + 1).copied().filter(|next| options.slot(next).is_none());
            let unfollowed = value.and_then(|value| Ignored::of_option(name, value));
            if let Some(ignored) = unfollowed {
                // Of an option that is repeated, the last one counts.
                options.unfollowed.retain(|it| discriminant(it) != discriminant(&ignored));
                options.unfollowed.push(ignored);
            }
            if let Some(slot) = options.slot(name) {
                *slot = Some(value.ok_or_else(|| PositionError::NoValue(name.to_owned()))?);
            }
        }
        Ok(options)
    }

    pub(super) fn lexicon(&self) -> Option<LexiconName> {
        LexiconName::new(self.lexicon?)
    }

    fn slot(&mut self, name: &str) -> Option<&mut Option<&'text str>> {
        match name.strip_prefix('-').unwrap_or(name) {
            "lex" => Some(&mut self.lexicon),
            "ld" => Some(&mut self.tiles),
            "bdn" => Some(&mut self.board),
            "bb" => Some(&mut self.bingo_bonus),
            "var" => Some(&mut self.variant),
            _ => None,
        }
    }

    /// The rules to answer under. What the user chose wins over the position.
    pub(super) fn rules(&self, chosen: &Overrides) -> Result<(Rules, Vec<Ignored>), PositionError> {
        let mut rules = chosen.rules(TileSet::english());
        let ignored = [
            self.check_tiles(&rules.tiles, chosen.tiles.is_some())?,
            self.set_board(&mut rules.layout, chosen.layout.is_some()),
            self.set_bingo_bonus(&mut rules.layout, chosen.layout.is_some())?,
            self.variant
                .filter(|name| !name.eq_ignore_ascii_case("classic"))
                .map(|name| Ignored::Variant(excerpt(name))),
        ];
        Ok((rules, ignored.into_iter().flatten().chain(self.unfollowed.clone()).collect()))
    }

    /// Other tiles need another word list, so a position cannot switch to them by itself.
    fn check_tiles(
        &self,
        tiles: &TileSet,
        is_chosen: bool,
    ) -> Result<Option<Ignored>, PositionError> {
        let used = || tiles.name().to_owned();
        // Words With Friends and custom tiles have no language code, and are played to any list.
        let lexicon = self.lexicon.filter(|_| !tiles.aliases().is_empty());
        let declared = self.tiles.and_then(TileSet::named);
        let unknown = self.tiles.filter(|_| declared.is_none());
        let named = declared.or_else(|| TileSet::for_lexicon(lexicon?));
        match named.map(|set| set.name().to_owned()).filter(|name| name != tiles.name()) {
            Some(named) if is_chosen => Ok(Some(Ignored::OtherTiles { named, used: used() })),
            Some(named) => Err(PositionError::OtherTiles(named)),
            None => Ok(unknown
                .filter(|name| !name.eq_ignore_ascii_case(tiles.name()))
                .map(|name| Ignored::UnknownTiles { named: excerpt(name), used: used() })),
        }
    }

    fn set_board(&self, layout: &mut Layout, is_chosen: bool) -> Option<Ignored> {
        let name = self.board?;
        let is_standard =
            ["CrosswordGame", "standard15"].iter().any(|alias| name.eq_ignore_ascii_case(alias));
        let (named, used) = (excerpt(name), layout.name.clone());
        match if is_standard { Some(Layout::standard()) } else { Layout::named(name) } {
            None if name.eq_ignore_ascii_case(&used) => None,
            None => Some(Ignored::UnknownBoard { named, used }),
            Some(board) if is_chosen => {
                (!board.scores_like(layout)).then_some(Ignored::OtherBoard { named, used })
            }
            Some(board) => {
                *layout = board;
                None
            }
        }
    }

    fn set_bingo_bonus(
        &self,
        layout: &mut Layout,
        is_chosen: bool,
    ) -> Result<Option<Ignored>, PositionError> {
        let Some(text) = self.bingo_bonus else { return Ok(None) };
        let named = text.parse().ok().filter(|points| (0..=MAX_VALUE).contains(points));
        let named = named.ok_or_else(|| PositionError::BingoBonus(excerpt(text)))?;
        if !is_chosen {
            layout.set_bingo_bonus(named);
        }
        let used = layout.bingo_bonus();
        Ok((named != used).then_some(Ignored::OtherBonus { named, used }))
    }
}
