//! What a record will lose of a game, and what other programs will refuse in it.

use super::export::{Line, is_penalty, lines};
use super::{ending, pragmas, racks};
use crate::core::game::{Act, EndingRule, Exchange, Game};
use crate::core::{Algorithm, Layout};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Caveat {
    #[error("GCG cannot carry this board layout; the record may open on another.")]
    Layout,
    #[error("GCG cannot carry custom tiles; the record will need --tiles to open.")]
    Tiles,
    #[error("GCG cannot name this algorithm; other programs will score the plays differently.")]
    Algorithm,
    #[error(
        "GCG has no line for a score adjustment; it is written as a bonus or a penalty with a note."
    )]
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
    #[error(
        "GCG has no resignation; it is written as a note, and other programs show an unfinished game."
    )]
    Resignation,
    #[error(
        "GCG marks a blank by lower case, so a blank for a letter with no lower case becomes an ordinary tile."
    )]
    CaselessBlank,
    #[error("GCG has no tie-break; it is written as a note, and other programs show a draw.")]
    TieBreak,
    #[error("A rack that cannot be right is left out, and the tiles played take its place.")]
    ImpossibleRack,
    #[error("Few programs read more than two players.")]
    ManyPlayers,
    #[error("Few programs read a game for one.")]
    OnePlayer,
    #[error("Other programs refuse or misread the home ending.")]
    HomeEnding,
    #[error(
        "GCG has no home ending; it is written as the tournament one, less a penalty for each player. Quackle skips penalties."
    )]
    HomeAsPenalties,
    #[error("No leftover tiles were counted, and most programs refuse such an ending.")]
    NoLeftovers,
    #[error(
        "Some leftover tiles were given only as points, and most programs refuse such an ending."
    )]
    LeftoverPoints,
    #[error("MAGPIE refuses a second penalty for one player.")]
    SecondPenalty,
    #[error("Other programs refuse some pragmas, so they are reworded: {}.", .0.join(", "))]
    Pragmas(Vec<String>),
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
    let (written, refused) = (ending::as_written(game), pragmas::refused(game));
    let (rules, lines, players) = (game.rules(), lines(&written), game.players().len());
    let any = |is: &dyn Fn(&Line) -> bool| lines.iter().any(is);
    let has = |is: fn(&Act) -> bool| any(&|line| is(&line.row.turn.act));
    let of_lines = Vec::from_iter(lines.iter().flat_map(|line| of_line(game, line)).flatten());
    let found = |caveat: Caveat| (of_lines.contains(&caveat), caveat);
    let is_standard =
        [Layout::standard(), rules.tiles.board()].iter().all(|it| it.scores_like(&rules.layout));
    let mut laid =
        game.rows().iter().flat_map(|row| &row.play).flat_map(|play| play.laying.tiles());
    let is_caseless =
        |&(_, tile): &_| rules.tiles.shown(tile) == rules.tiles.face(tile) && tile.is_blank();
    let went_out = has(|act| matches!(act, Act::WentOut(_)));
    let is_home = game.house().ending == EndingRule::Home;
    let has_penalty_form = ending::as_penalties(game).is_some();
    let has_leftovers = has(|act| matches!(act, Act::WentOut(racks) if !racks.is_empty()));
    let has_points = any(&|line| line.row.turn.leftover_points != 0);
    let has_ending_lines = game.is_over() && game.resigner().is_none();
    let penalties =
        |seat| lines.iter().filter(|it| it.row.turn.seat == seat && is_penalty(it.row)).count();
    let mut with_empty_bag =
        game.rows().iter().zip(game.bag_sizes()).filter(|(_, bag)| *bag == Some(0));
    [
        (!is_standard, Caveat::Layout),
        (!rules.tiles.is_built_in(), Caveat::Tiles),
        (rules.algorithm() != Algorithm::scrabble(), Caveat::Algorithm),
        found(Caveat::Adjustment),
        found(Caveat::PointsOnly),
        found(Caveat::Handicap),
        found(Caveat::Seats),
        (game.resigner().is_some(), Caveat::Resignation),
        (laid.any(is_caseless), Caveat::CaselessBlank),
        (game.is_over() && game.result().on_tie_break, Caveat::TieBreak),
        (
            any(&|it| it.row.turn.rack.is_some() && racks::recorded(it.row).is_none()),
            Caveat::ImpossibleRack,
        ),
        (players > 2, Caveat::ManyPlayers),
        (players == 1, Caveat::OnePlayer),
        (has_leftovers && is_home && !has_penalty_form, Caveat::HomeEnding),
        (has_penalty_form, Caveat::HomeAsPenalties),
        (went_out && !has_leftovers && !has_points && players > 1, Caveat::NoLeftovers),
        (has_points, Caveat::LeftoverPoints),
        (!went_out && has(|act| matches!(act, Act::LeftWith(_))), Caveat::NobodyOut),
        found(Caveat::ExchangeByCount),
        found(Caveat::NoRackToPass),
        found(Caveat::NoRackForPoints),
        (
            !game.is_over()
                && with_empty_bag.any(|(row, _)| row.play.is_some() && row.turn.rack.is_none()),
            Caveat::UnknownLeftovers,
        ),
        (!has_ending_lines && any(&|line| is_penalty(line.row)), Caveat::PenaltyBeforeEnding),
        (game.seats().any(|seat| penalties(seat) > 1), Caveat::SecondPenalty),
        (any(&|line| line.row.play.is_some() && line.total < 0), Caveat::NegativeTotal),
        (!refused.is_empty(), Caveat::Pragmas(refused)),
    ]
    .into_iter()
    .filter_map(|(applies, caveat)| applies.then_some(caveat))
    .collect()
}

/// What other programs make of this kind of turn, whatever the rest of the game is.
fn of_line(game: &Game, line: &Line) -> [Option<Caveat>; 2] {
    let if_rackless = |caveat| line.rack.is_empty().then_some(caveat);
    match &line.row.turn.act {
        Act::Points(_) | Act::Written(_) | Act::Unlaid(_) => [Some(Caveat::PointsOnly), None],
        Act::Handicap(_) => [Some(Caveat::Handicap), None],
        Act::Joined { .. } | Act::Left => [Some(Caveat::Seats), None],
        Act::Pass | Act::LostTurn => [None, if_rackless(Caveat::NoRackToPass)],
        Act::Exchange(exchange) => {
            let is_by_count = matches!(exchange, Exchange::Count(_)) || game.is_secret(line.row);
            [is_by_count.then_some(Caveat::ExchangeByCount), if_rackless(Caveat::NoRackToPass)]
        }
        Act::Adjustment { .. } | Act::ChallengePenalty(_) => {
            [Some(Caveat::Adjustment), if_rackless(Caveat::NoRackForPoints)]
        }
        Act::ChallengeBonus(1..) | Act::Overtime(_) => [None, if_rackless(Caveat::NoRackForPoints)],
        Act::Play(_)
        | Act::Withdrawn
        | Act::ChallengeBonus(_)
        | Act::WentOut(_)
        | Act::LeftWith(_)
        | Act::Resigned => [None, None],
    }
}
