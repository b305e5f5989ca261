//! What a record will lose of a game, and what other programs will refuse in it.

use super::export::{Line, lines};
use super::racks;
use crate::core::game::{Act, EndingRule, Exchange, Game};
use crate::core::{Algorithm, Layout};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Caveat {
    #[error("GCG cannot carry this board layout; the record may open on another.")]
    Layout,
    #[error("GCG cannot carry custom tiles; the record will need --tiles to open.")]
    Tiles,
    #[error("GCG cannot name this algorithm; other programs will score the plays differently.")]
    Algorithm,
    #[error("GCG has no free adjustment; it is written as a bonus or a penalty with a note.")]
    Adjustment,
    #[error(
        "GCG has no handicap; it is written as a bonus with a note, which other programs may refuse."
    )]
    Handicap,
    #[error(
        "GCG has no joining or leaving; each is a bonus of 0 with a note, which only this program follows."
    )]
    Seats,
    #[error(
        "GCG has no turn of points only. It is written as a pass with a score, which other programs refuse."
    )]
    PointsOnly,
    #[error("GCG has no resignation; it is written as a note, in an unfinished game.")]
    Resignation,
    #[error("GCG marks a blank by lower case, so one whose letter has none becomes a tile.")]
    CaselessBlank,
    #[error("GCG cannot say that the home rule broke the tie; the record will show a draw.")]
    TieBreak,
    #[error("A rack that cannot be right is left out, and the tiles played take its place.")]
    ImpossibleRack,
    #[error("Few programs read more than two players.")]
    ManyPlayers,
    #[error("Few programs read a game for one.")]
    OnePlayer,
    #[error("Other programs refuse or misread the home ending.")]
    HomeEnding,
    #[error("Nobody went out. Quackle misreads such an ending, and doubles the totals.")]
    NobodyOut,
    #[error("MAGPIE refuses an exchange that gives only how many tiles.")]
    ExchangeByCount,
    #[error(
        "No tile is known on the rack at a pass or an exchange, and most programs refuse that."
    )]
    NoRackToPass,
    #[error("No tile is known on the rack at a bonus or a penalty; Quackle may drop it or crash.")]
    NoRackForPoints,
    #[error(
        "The bag is empty but the leftover tiles are unknown, so MAGPIE and Woogles may stop early."
    )]
    UnknownLeftovers,
    #[error(
        "The game has a penalty but no ending; MAGPIE refuses that, and Macondo ends it there."
    )]
    PenaltyBeforeEnding,
    #[error("A total is negative after a play, and Macondo does not read such a play.")]
    NegativeTotal,
}

pub(crate) fn caveats(game: &Game) -> Vec<Caveat> {
    let (rules, lines, players) = (game.rules(), lines(game), game.players().len());
    let any = |is: &dyn Fn(&Line) -> bool| lines.iter().any(is);
    let has = |is: fn(&Act) -> bool| any(&|line| is(&line.row.turn.act));
    let rackless =
        |is: fn(&Act) -> bool| any(&|line| is(&line.row.turn.act) && line.rack.is_empty());
    let is_standard =
        [Layout::standard(), rules.tiles.board()].iter().all(|it| it.scores_like(&rules.layout));
    let mut laid =
        game.rows().iter().flat_map(|row| &row.play).flat_map(|play| play.laying.tiles());
    let is_caseless =
        |&(_, tile): &_| rules.tiles.shown(tile) == rules.tiles.face(tile) && tile.is_blank();
    let went_out = has(|act| matches!(act, Act::WentOut(_)));
    let mut with_empty_bag =
        game.rows().iter().zip(game.bag_sizes()).filter(|(_, bag)| *bag == Some(0));
    [
        (!is_standard, Caveat::Layout),
        (!rules.tiles.is_built_in(), Caveat::Tiles),
        (rules.algorithm() != Algorithm::scrabble(), Caveat::Algorithm),
        (
            has(|act| matches!(act, Act::Adjustment { .. } | Act::ChallengePenalty(_))),
            Caveat::Adjustment,
        ),
        (has(|act| matches!(act, Act::Points(_) | Act::Unlaid(_))), Caveat::PointsOnly),
        (has(|act| matches!(act, Act::Handicap(_))), Caveat::Handicap),
        (has(Act::changes_seats), Caveat::Seats),
        (game.resigner().is_some(), Caveat::Resignation),
        (laid.any(is_caseless), Caveat::CaselessBlank),
        (game.is_over() && game.result().on_tie_break && !went_out, Caveat::TieBreak),
        (
            any(&|it| it.row.turn.rack.is_some() && racks::recorded(it.row).is_none()),
            Caveat::ImpossibleRack,
        ),
        (players > 2, Caveat::ManyPlayers),
        (players == 1, Caveat::OnePlayer),
        (went_out && players > 1 && game.house().ending == EndingRule::Home, Caveat::HomeEnding),
        (!went_out && has(|act| matches!(act, Act::LeftWith(_))), Caveat::NobodyOut),
        (has(|act| matches!(act, Act::Exchange(Exchange::Count(_)))), Caveat::ExchangeByCount),
        (
            rackless(|act| matches!(act, Act::Pass | Act::LostTurn | Act::Exchange(_))),
            Caveat::NoRackToPass,
        ),
        (
            rackless(|act| {
                matches!(
                    act,
                    Act::ChallengeBonus(1..)
                        | Act::Overtime(_)
                        | Act::Adjustment { .. }
                        | Act::ChallengePenalty(_)
                )
            }),
            Caveat::NoRackForPoints,
        ),
        (
            !game.is_over()
                && with_empty_bag.any(|(row, _)| row.play.is_some() && row.turn.rack.is_none()),
            Caveat::UnknownLeftovers,
        ),
        (!game.is_over() && any(&|line| line.is_penalty()), Caveat::PenaltyBeforeEnding),
        (any(&|line| line.row.play.is_some() && line.total < 0), Caveat::NegativeTotal),
    ]
    .into_iter()
    .filter_map(|(applies, caveat)| applies.then_some(caveat))
    .collect()
}
