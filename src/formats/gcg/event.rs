//! The fields of one `>NICK: RACK ACTION SCORE TOTAL` line.

use super::Fault;
use crate::core::{Coordinate, MAX_SCORE, Points};
use crate::formats::printable::excerpt;

/// No rack or word is written with more bytes than this.
const MAX_FIELD_BYTES: usize = 400;

#[derive(Debug)]
pub(super) struct Event<'text> {
    pub rack: Option<&'text str>,
    pub action: Action<'text>,
    pub score: Option<Points>,
    pub total: Option<Points>,
    pub commentary: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action<'text> {
    Play(Coordinate, &'text str),
    Pass,
    Exchange(&'text str),
    Withdrawn,
    Challenge,
    Time,
    WentOut(&'text str),
    LeftWith(&'text str),
    /// GCG has no line for this, so it comes only from a note of ours.
    Resigned,
}

impl Action<'_> {
    pub(super) fn is_move(&self) -> bool {
        match self {
            Self::Play(..) | Self::Pass | Self::Exchange(_) => true,
            Self::Withdrawn
            | Self::Challenge
            | Self::Time
            | Self::WentOut(_)
            | Self::LeftWith(_)
            | Self::Resigned => false,
        }
    }
}

impl<'text> Event<'text> {
    /// Reads what follows the nickname's colon. Text after the total is the writer's commentary.
    pub(super) fn parse(text: &'text str) -> Result<Self, Fault> {
        let no_action = || Fault::NoAction(excerpt(text.trim()));
        if text.split_whitespace().take(3).any(|field| field.len() > MAX_FIELD_BYTES) {
            return Err(no_action());
        }
        let mut fields = text.split_whitespace().peekable();
        let is_action = |field: &&str| {
            field.starts_with(['-', '(']) || field.contains(|c: char| c.is_ascii_digit())
        };
        let rack = fields.next_if(|field| !is_action(field));
        let head = fields.next().filter(is_action).ok_or_else(no_action)?;
        let in_brackets = head.strip_prefix('(').and_then(|it| it.strip_suffix(')'));
        let mut action = match (head, head.strip_prefix('-'), in_brackets) {
            ("-", ..) => Action::Pass,
            ("--", ..) => Action::Withdrawn,
            (_, Some(tiles), _) => Action::Exchange(tiles),
            (.., Some(word)) if word == "challenge" || word == "Challenge" => Action::Challenge,
            (.., Some(word)) if word == "time" || word == "Time" => Action::Time,
            (.., Some(tiles)) => Action::WentOut(tiles),
            _ => Action::Play(
                head.parse()?,
                fields.next_if(|it| !is_number(it)).ok_or(Fault::Missing("word"))?,
            ),
        };

        let first = fields.next_if(|it| is_number(it) || it.starts_with('+'));
        // Without totals, commentary such as "1st move" comes straight after the score.
        let second =
            fields.next_if(|it| is_number(it) && it.ends_with(|c: char| c.is_ascii_digit()));
        let (mut score, mut total) = (first, second);
        let is_scoreless = action.is_move() && !matches!(action, Action::Play(..));
        if is_scoreless
            && total.is_none()
            && first.is_some_and(|it| !it.starts_with('+') && it != "0")
        {
            (score, total) = (None, first);
        }
        if score.is_none() && !is_scoreless && action != Action::Withdrawn {
            return Err(fields
                .next()
                .map_or(Fault::Missing("score"), |it| Fault::Number(excerpt(it))));
        }
        if let (Action::WentOut(tiles), Some(score)) = (action, score) {
            let costs_nothing = rack == Some(tiles) && number(score)? == 0;
            if score.contains('-') || costs_nothing {
                action = Action::LeftWith(tiles);
            }
        }
        Ok(Self {
            rack: rack.filter(|rack| !rack.eq_ignore_ascii_case("UNKNOWN")),
            action,
            score: score.map(points).transpose()?,
            total: total.map(number).transpose()?,
            commentary: Vec::from_iter(fields).join(" "),
        })
    }
}

fn is_number(field: &str) -> bool {
    field.trim_start_matches(['+', '-']).starts_with(|c: char| c.is_ascii_digit())
}

fn number(field: &str) -> Result<Points, Fault> {
    field.strip_prefix('+').unwrap_or(field).parse().map_err(|_| Fault::Number(excerpt(field)))
}

/// A turn's score has a limit. A total has none, since it is a sum of those.
fn points(field: &str) -> Result<Points, Fault> {
    let points = Some(number(field)?).filter(|it| (-MAX_SCORE..=MAX_SCORE).contains(it));
    points.ok_or_else(|| Fault::Number(excerpt(field)))
}
