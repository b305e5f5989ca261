//! The status line: what Enter will do, in words.

use super::screens::study;
use crate::app::features::WordJudge;
use crate::app::key::{HINT, LAY, MENU, NEW_GAME, REMATCH, UNDO};
use crate::app::screens::{Intent, Obstacle, Preview, Shown, Typed, TypedWord, marks};
use crate::app::{Ability, App, Notice, Tone, sentence};
use crate::core::game::{Act, EndingRule, Game, MarkedTile, Move, Round, Stall, Written};
use crate::core::{Algorithm, Coordinate, Infraction, TileSet};
use crate::formats::printable::{counted, excerpt};

/// On the board Enter only places the word, which leaves people looking for the key that scores it.
const TO_LAY_IT: &str = "Shift+Tab and Enter lay it.";

pub(crate) fn status(app: &App) -> Notice {
    let (preview, shown, warned) = (&app.preview, app.shown(), app.warned);
    let text = match &preview.intent {
        _ if app.words.list_mismatch().is_some() => {
            "The word list has changed since this game began. Enter asks what to do.".to_owned()
        }
        Intent::Wait if shown.kept().is_some() && app.autosave.is_pending() => "Saving…".to_owned(),
        Intent::Wait => invitation(preview, shown, &app.words),
        Intent::Keep => {
            let points = preview.own_score(preview.rules.formula()).unwrap_or(0);
            format!("Enter keeps it in the recent list: {}.", counted(points, "point"))
        }
        Intent::Pick(algorithm) => {
            format!("Enter picks {}. Or type a square: 8D is across, D8 is down.", algorithm.name())
        }
        Intent::NewAlgorithm => format!(
            "Enter starts an algorithm of your own, from {} or an example.",
            shown.algorithm.name()
        ),
        // A word that is not in the list is a try, and no offence.
        Intent::Refuse(obstacle @ Obstacle::Misspelt(..)) if warned => {
            let advice = match app.near_words.latest().map(|near| near.split_last()) {
                Some(Some((last, []))) => format!("Did you mean {last}?"),
                Some(Some((last, others))) => {
                    format!("Did you mean {} or {last}?", others.join(", "))
                }
                Some(None) if shown.permits(Ability::Hint) => {
                    format!("Nothing like it fits. {HINT} gives a hint.")
                }
                Some(None) | None => "Try another word.".to_owned(),
            };
            return Notice::new(Tone::Plain, format!("{obstacle}. {advice}"));
        }
        Intent::Refuse(obstacle)
            if warned && shown.game.is_some_and(|it| it.is_against_a_low_level()) =>
        {
            let is_stuck = matches!(obstacle, Obstacle::Lacks(_));
            let advice = if is_stuck { " The - key swaps or passes." } else { "" };
            return Notice::new(Tone::Plain, format!("Not quite: {obstacle}.{advice}"));
        }
        Intent::Refuse(obstacle) if warned => format!("Refused: {obstacle}.{}", other_way(preview)),
        Intent::Refuse(obstacle) => {
            let verb = if preview.word().is_some() { "lay" } else { "do" };
            return Notice::new(
                Tone::Quiet,
                format!("Enter cannot {verb} this: {obstacle}.{}", other_way(preview)),
            );
        }
        Intent::GoBackTo(algorithm) => {
            format!("This game is scored by {0}. Enter goes back to {0}.", algorithm.name())
        }
        Intent::NameBlanks(_) if shown.rack_in_hand().is_some() => {
            "Enter asks for the blank's letter. You can also type the letter in place of ?."
                .to_owned()
        }
        Intent::NameBlanks(_) if shown.game.is_none() => {
            format!(
                "Enter asks for the blank's letter, and starts a game for one. {UNDO} undoes it."
            )
        }
        Intent::NameBlanks(_) => {
            format!("Enter asks for the blank's letter, and lays the word at {}.", preview.start)
        }
        Intent::Play(chosen, infractions) => {
            let mut said = playing(preview, shown, chosen, infractions, warned);
            if app.words.is_unchecked() && preview.word().is_some() {
                said.push_str(" Its words are not checked.");
            }
            match preview.word().and_then(disagreement) {
                Some(figures) => return Notice::new(Tone::Warning, format!("{figures} {said}")),
                None => said,
            }
        }
        Intent::Doubt { paper, .. } => return doubt(preview, paper.as_ref(), warned),
        Intent::Correct(index) => {
            format!("Enter corrects {}. Esc goes back to the game.", row_name(shown, *index))
        }
        Intent::Compare(None) => {
            "Find the best play for this rack. Enter gives up, and shows it.".to_owned()
        }
        Intent::Compare(Some((word, points))) => {
            format!("Enter compares {word} at {} for {points} with the best play.", preview.start)
        }
        Intent::Judge(tried) => study::status(app, tried.as_ref()),
        Intent::ComeBack => "Enter or Esc goes back to the game.".to_owned(),
        Intent::OfferEnding(stall) => {
            let reason = match stall {
                Stall::EveryonePassedTwice => "Everyone has passed twice",
                Stall::SixScorelessTurns => "Six scoreless turns in a row",
                Stall::ThreePasses => "Three passes in a row",
            };
            format!("{reason}. Press Enter to end the game, or play on.")
        }
        Intent::ShowResult => {
            format!("The game is over. Enter shows the result; {REMATCH} starts a rematch.")
        }
        Intent::Place(to) if shown.game.is_none() => {
            let premium = preview
                .rules
                .layout
                .premium(to.start)
                .map_or("plain".into(), |it| format!("a {}", it.name()));
            let enter = match to.start == preview.start.start {
                true if shown.text().is_empty() => "turns the arrow",
                true => "turns the word",
                false => "moves the word",
            };
            format!("{} is {premium}: Space or right-click changes it. Enter {enter}.", to.start)
        }
        Intent::Place(to) if shown.text().is_empty() => {
            format!("The next word starts here. Enter turns it to {}.", in_words(*to))
        }
        Intent::Place(to) if to.start == preview.start.start => {
            format!("Enter turns the word to read from {}. {TO_LAY_IT}", in_words(*to))
        }
        Intent::Place(to) => format!("Enter moves the word's start to {}. {TO_LAY_IT}", to.start),
        Intent::FocusWord => format!(
            "Scoring by {}. Enter, or any letter, goes back to the word.",
            shown.algorithm.name()
        ),
    };
    Notice::new(if warned { Tone::Warning } else { Tone::Plain }, text)
}

/// Not everyone knows that the order of a coordinate's letter and number gives the direction.
fn other_way(preview: &Preview) -> String {
    let misplaced = preview.word().filter(|typed| typed.has_coordinate && typed.play.is_err());
    let turned = misplaced.and_then(|typed| {
        let turned = Coordinate::new(typed.at.start, typed.at.direction.turned());
        typed.spots.iter().any(|(play, _)| play.at == turned).then_some(turned)
    });
    turned.map_or(String::new(), |at| format!(" For {}, type {at}.", at.direction.name()))
}

fn row_name(shown: Shown, index: usize) -> String {
    shown.game.map(|game| game.row_name(index)).unwrap_or_default()
}

fn invitation(preview: &Preview, shown: Shown, words: &WordJudge) -> String {
    match (&preview.typed, shown.game, shown.past_turn()) {
        (Typed::Start(None), ..) => {
            "A coordinate places the word: 8D is across, D8 is down.".to_owned()
        }
        (Typed::Start(Some(at)), ..) => {
            format!("The word starts at {}. Type a space and the word, then Enter.", in_words(*at))
        }
        (_, None, _) if shown.kept().is_some() => {
            "Kept. Type a word to see its score, or press ↓ to score this one another way."
                .to_owned()
        }
        (_, None, _) => {
            format!("Type a word to see its score. {NEW_GAME} keeps score or plays the computer.")
        }
        (.., Some(index)) => {
            format!("Type {} as it should be, then Enter. Esc cancels.", row_name(shown, index))
        }
        (_, Some(game), None) if game.person_up().is_some() => own_turn(game, shown, words),
        (_, Some(game), None) => {
            let what = if !game.has_board() {
                "the word, as in quiz dw, or a sum. - is a pass".to_owned()
            } else if game.lacks_tiles() {
                format!("the word or its points. Type {MENU}no board to drop the board")
            } else if game.players().len() == 1 {
                format!("a word, then Enter. {MENU}free goes back to free scoring")
            } else {
                "the word or its points. ? is a blank, - a pass or swap".to_owned()
            };
            format!("{} to play: type {what}.", excerpt(game.name(game.to_move())))
        }
    }
}

/// What Enter does about a guessed spot that is in doubt, and the key for the other choice.
fn doubt(preview: &Preview, paper: Option<&Written>, warned: bool) -> Notice {
    let spot = preview.word().and_then(TypedWord::scored).map(|play| (play.at, play.points()));
    let (tone, text) = match (paper.and_then(|it| it.paper), spot) {
        (Some(paper), Some((at, points))) if paper == points => (
            Tone::Plain,
            format!(
                "Enter writes down {paper} without laying the word. Press {LAY} to lay it at {at}."
            ),
        ),
        (Some(paper), Some((at, points))) => (
            Tone::Warning,
            format!(
                "You typed {paper}, but {at} makes {points}. Enter writes {paper} only; {LAY} lays it for {points}."
            ),
        ),
        (Some(paper), None) => (
            Tone::Plain,
            format!("The word fits nowhere, so Enter writes down {paper} without laying it."),
        ),
        (None, _) => (
            if warned { Tone::Warning } else { Tone::Plain },
            format!(
                "Tiles are missing, so {} is a guess. Add its points, or press Enter {}.",
                preview.start,
                if warned { "again" } else { "twice" }
            ),
        ),
    };
    Notice::new(tone, text)
}

/// Says so if the points typed after the word are not what it makes.
fn disagreement(typed: &TypedWord) -> Option<String> {
    let (claimed, _) = typed.disputed_points()?;
    let elsewhere = typed.spots.iter().find(|(_, spot)| spot.points() == claimed);
    Some(match elsewhere {
        Some((_, spot)) => format!("You typed {claimed}, which it makes at {}.", spot.at),
        None => format!("You typed {claimed}, but no spot makes that."),
    })
}

fn playing(
    preview: &Preview,
    shown: Shown,
    chosen: &Move,
    broken: &[Infraction],
    warned: bool,
) -> String {
    let (verb, what, detail) = match (chosen, preview.word().and_then(|typed| typed.scored())) {
        (_, Some(play)) => {
            let place = format!(" at {} for {}", play.at, play.points());
            ("lays", play.breakdown.main_word(&preview.rules.tiles), place)
        }
        (Move::Written(written), _) => {
            let (ours, rules) = (written.breakdown(&preview.rules), &preview.rules);
            let is_marked = written.words().iter().flatten().any(|(_, premium)| premium.is_some());
            let bonus = rules.bingo_bonus(written.may_be_bingo() && !written.is_bingo());
            let remark = match written.paper {
                Some(paper) if is_marked && paper != ours.points() => {
                    format!(", though its marks make {}", ours.points())
                }
                None if bonus > 0 => {
                    format!(". If it used all seven tiles, {} adds {bonus}", marks::BINGO)
                }
                None => marks_in_words(written, &rules.tiles),
                Some(_) => String::new(),
            };
            (
                "writes down",
                Vec::from_iter(ours.words().iter().map(|word| word.text(&rules.tiles))).join(" + "),
                format!(" for {}{remark}", written.points(rules)),
            )
        }
        (Move::Exchange(exchange), _) => (
            "writes down",
            format!("an exchange of {}", counted(exchange.len(), "tile")),
            String::new(),
        ),
        (Move::Points(points), _) => {
            ("writes down", counted(*points, "point"), ", with no word".to_owned())
        }
        (Move::Pass | Move::Play(_), None) => ("writes down", "a pass".to_owned(), String::new()),
    };
    match (shown.game, shown.past_turn()) {
        _ if !broken.is_empty() => {
            let again = if warned { "again" } else { "twice" };
            let may_be_a_blank =
                broken.iter().any(|it| matches!(it, Infraction::OverSupply { .. }));
            let blank = if may_be_a_blank { " Type ? for a blank." } else { "" };
            format!(
                "{} Enter {again} {verb} {what} anyway.{blank}",
                sentence(Infraction::list(broken))
            )
        }
        (None, _) => {
            let (algorithm, layout) = (preview.rules.algorithm(), &preview.rules.layout);
            let by = if algorithm == Algorithm::scrabble() {
                String::new()
            } else {
                format!(" by {}", algorithm.name())
            };
            let on = if layout.is_edited() { " on the edited board" } else { "" };
            format!("Enter starts a game for one{by}{on}: {what}{detail}. {UNDO} undoes it.")
        }
        (Some(game), Some(index)) if matches!(chosen, Move::Play(play) if game.moves_whole_game(index, play)) =>
        {
            format!("Enter moves the whole game, with {what}{detail}. Esc cancels.")
        }
        (_, Some(index)) => {
            format!("Enter changes {} to {what}{detail}. Esc cancels.", row_name(shown, index))
        }
        (Some(game), _) if game.is_duplicate() => match chosen {
            Move::Pass => "Enter passes, and shows par.".to_owned(),
            Move::Play(_) | Move::Points(_) | Move::Written(_) | Move::Exchange(_) => {
                format!("Enter plays {what}{detail}, and shows par.")
            }
        },
        (Some(game), _) if game.deal().is_some() && preview.word().is_none() => match chosen {
            Move::Exchange(tiles) => {
                format!("Enter exchanges {}.", counted(tiles.len(), "tile"))
            }
            Move::Pass if game.exchangeable() == 0 => match game.house().ending {
                EndingRule::Home => "Enter passes. The game ends when everyone has passed twice.",
                EndingRule::Tournament => "Enter passes. Six passes in a row end the game.",
            }
            .to_owned(),
            Move::Pass => {
                "Type the tiles that you want to swap. With none, Enter passes.".to_owned()
            }
            Move::Play(_) | Move::Points(_) | Move::Written(_) => {
                format!("Enter {verb} {what}{detail}.")
            }
        },
        _ if *chosen == Move::Pass => {
            "Enter writes down a pass. For a swap, type how many tiles, as in -3.".to_owned()
        }
        _ => format!("Enter {verb} {what}{detail}."),
    }
}

/// Says what the marks mean, since a 2 that triples a letter is easily taken for a double word.
fn marks_in_words(written: &Written, tiles: &TileSet) -> String {
    let describe = |&(tile, premium): &MarkedTile| {
        let premium = premium?;
        let times = premium.word_multiplier() * premium.letter_multiplier();
        let what = if premium.word_multiplier() > 1 { "the word" } else { tiles.face(tile) };
        Some(format!("{what} {}", if times == 2 { "doubled" } else { "tripled" }))
    };
    let words = written.words();
    let marked_words = words.iter().filter(|word| word.iter().any(|it| it.1.is_some())).count();
    let marks = Vec::from_iter(words.iter().take(1).flatten().filter_map(describe));
    match marks.len() {
        _ if words.len() > 1 && marked_words == 1 => {
            ". Mark a shared tile in both words".to_owned()
        }
        0 => String::new(),
        1 | 2 => format!(", with {}", marks.join(" and ")),
        count => format!(", with {count} premiums"),
    }
}

/// In a dealt game: what the opponent has just done, and that it is time to answer.
fn own_turn(game: &Game, shown: Shown, words: &WordJudge) -> String {
    let name = |seat| excerpt(game.name(seat));
    let last = match (game.last_move().map(|index| &game.rows()[index]), game.rounds().last()) {
        _ if words.list().is_none() && game.opponent_to_move().is_some() => {
            return "The game is waiting for a word list.".to_owned();
        }
        _ if game.opponent_to_move().is_some() && game.is_duplicate() => {
            return "Finding par.".to_owned();
        }
        _ if game.opponent_to_move().is_some() => {
            return format!("{} is thinking.", name(game.to_move()));
        }
        (_, Some(round)) if round.top.play.is_none() => "That rack had no play.".to_owned(),
        (_, Some(Round { own, top })) if game.is_hinted(own) => {
            format!("The hint made {}, and par was {}.", own.points(), top.points())
        }
        (_, Some(round)) if round.share() == 100 => "You matched par!".to_owned(),
        (_, Some(Round { own, top })) if own.points() > top.points() => {
            format!("You beat par, which was {} for {}!", game.describe(top), top.points())
        }
        (_, Some(Round { own, top })) => {
            format!(
                "Par was {} for {}; you made {}.",
                game.describe(top),
                top.points(),
                own.points()
            )
        }
        (Some(row), _) => match (&row.play, &row.turn.act) {
            (Some(play), _) => {
                format!(
                    "{} played {} at {} for {}.",
                    name(row.turn.seat),
                    game.describe(row),
                    play.at,
                    row.points()
                )
            }
            (_, Act::Exchange(tiles)) => {
                format!("{} exchanged {}.", name(row.turn.seat), counted(tiles.len(), "tile"))
            }
            _ => format!("{} passed.", name(row.turn.seat)),
        },
        (None, _) if game.is_duplicate() => {
            let racks = game
                .puzzle_turn()
                .map_or("each rack".to_owned(), |(_, of)| format!("each of {of} racks"));
            let kind = if words.advises_everyday_words() { "everyday " } else { "" };
            return format!("Type your best word for {racks}. Par is the best {kind}play.");
        }
        (None, _) if game.people().count() > 1 => String::new(),
        (None, _) => {
            return "Type a word from your rack, then Enter. To swap tiles, type - first."
                .to_owned();
        }
    };
    let next = match name(game.to_move()) {
        up if shown.is_covered => format!("{up}: press Space to see your rack."),
        up if game.people().count() > 1 => format!("{up} to play: type a word."),
        _ => "Your turn: type a word.".to_owned(),
    };
    format!("{last} {next}").trim_start().to_owned()
}

fn in_words(at: Coordinate) -> String {
    format!("{} {}", at.start, at.direction.name())
}
