//! The end of a game: the winner, the totals, the best word and the race.

use ratatui::layout::Rect;
use ratatui::text::Line;
use unicode_segmentation::UnicodeSegmentation;

use super::window;
use crate::core::game::{Game, Player, Seat};
use crate::formats::printable::{counted, printable};
use crate::ui::canvas::Canvas;
use crate::ui::geometry::{centred, columns, row, rows, split_bottom, split_top};
use crate::ui::panes::scores;
use crate::ui::panes::word::chips;
use crate::ui::scene::Scene;
use crate::ui::text::{centre, wrap};
use crate::ui::widgets::tiles::Chip;
use crate::ui::widgets::{chart, tile_row};

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, game: &Game, area: Rect) {
    let (theme, players) = (canvas.theme, game.players().len());
    let whole = window(canvas, area, "Result", area.width, area.height.into());
    let inside = centred(whole, 110, 40);
    let width = inside.width;
    let is_roomy = inside.height >= 24;
    let mut rest = inside;
    let mut take = |height: u16| {
        let taken;
        (taken, rest) = split_top(rest, height);
        taken
    };

    let (banner, headline) = headline(game);
    let letters: Vec<&str> = banner.graphemes(true).collect();
    let pitch = [6, 4].into_iter().find(|pitch| pitch * letters.len() <= width.into()).unwrap_or(4);
    if inside.height >= 16 && pitch * letters.len() <= width.into() {
        let place = centred(take(3), rows(pitch * letters.len()), 3);
        for (nth, (letter, cell)) in
            letters.iter().zip(columns(row(place, 1), letters.len(), 0)).enumerate()
        {
            if *letter != " " {
                let cell = Rect { width: cell.width - 1, height: 2, ..cell };
                Chip::plain(letter, theme.typed_tile[nth % 2]).draw(canvas, cell);
            }
        }
    }
    let said = wrap(&headline, width, theme.accent);
    canvas.lines(
        take(rows(said.len()) + u16::from(inside.height >= 16)),
        said.into_iter().map(Line::centered),
    );

    let totals = centred(
        take(if is_roomy { 7 } else { rows(players).max(4) }),
        width.min(rows(players) * if is_roomy { 26 } else { 18 }),
        7,
    );
    scores::draw_totals(canvas, scene, game, totals);
    let details = Rect { x: totals.x, width: totals.width, ..take(1) };
    for (seat, cell) in game.seats_in_order().zip(columns(details, players, 2)) {
        let (before, total) = (game.total_before_ending(seat), game.total(seat));
        let sign = if total < before { '−' } else { '+' };
        let sum = if total == before {
            String::new()
        } else {
            format!("  {total} = {before} {sign} {}", total.abs_diff(before))
        };
        canvas.text(
            cell,
            if sum.chars().count() <= cell.width.into() { &sum } else { "" },
            theme.quiet,
        );
    }
    let caption = take(1);
    if game.seats().any(|seat| game.total(seat) != game.total_before_ending(seat)) {
        let said = "The sums show what the leftover tiles added or took away.";
        canvas.text(caption, &centre(said, width.into()), theme.quiet);
    }

    if let Some((best, breakdown)) = game.best_play().and_then(|row| Some((row, row.breakdown()?)))
    {
        let has_hints = game.seats().any(|seat| game.hinted_words(seat) > 0);
        let unaided = if has_hints { " without a hint" } else { "" };
        let by = format!(
            "Best word{unaided}: {} for {}, by {}",
            game.describe(best),
            best.points(),
            game.name(best.turn.seat)
        );
        canvas.text(take(1), &centre(&by, width.into()), theme.strong);
        if is_roomy {
            let chips = chips::of_play(scene, breakdown, theme.tile, theme);
            tile_row::draw(canvas, centred(take(3), rows(5 * chips.len()), 3), &chips);
        }
    }
    if rest.height >= 4 {
        let (title, plot) = split_top(rest, 1 + u16::from(rest.height > 9));
        canvas.text(split_bottom(title, 1).1, "The race, turn by turn", theme.quiet);
        chart::draw(canvas, plot, game, &scene.rows);
    }
}

/// A few words to spell in tiles, and the result as a sentence.
fn headline(game: &Game) -> (String, String) {
    let result = game.result();
    let names: Vec<&str> = result.winners.iter().map(|&seat| game.name(seat)).collect();
    let points = counted(result.winners.first().map_or(0, |&seat| game.total(seat)), "point");
    let tie_break =
        if result.on_tie_break { ", having led before the leftover tiles counted" } else { "" };
    // Among several people, one's help takes nothing from another's win.
    let is_concerned = |seat: &Seat| game.people().count() == 1 || result.winners.contains(seat);
    let concerned = || game.people().filter(is_concerned);
    let help = match concerned().map(|seat| game.hinted_words(seat)).sum() {
        0_usize if concerned().any(|seat| game.help(seat).is_aided) => {
            ", in a game with hints or undos".to_owned()
        }
        0 => String::new(),
        words => format!(", in a game with {} from hints", counted(words, "word")),
    };
    let handicap = match result.winners.first().map_or(0, |&seat| game.handicap(seat)) {
        0 => String::new(),
        points => format!(", {points} of them a handicap"),
    };
    let wins = |name| match name {
        Player::YOU => "You win".to_owned(),
        _ => format!("{} wins", printable(name)),
    };
    match names[..] {
        [only] if game.players().len() == 1 => {
            ("WELL PLAYED".to_owned(), format!("{only} finishes with {points}"))
        }
        [winner] if let Some(seat) = game.resigner() => {
            (wins(winner).to_uppercase(), format!("{} resigned", game.name(seat)))
        }
        [winner] => (
            wins(winner).to_uppercase(),
            format!("{} with {points}{handicap}{tie_break}{help}", wins(winner)),
        ),
        _ => ("A DRAW".to_owned(), format!("A draw between {}", names.join(" and "))),
    }
}
