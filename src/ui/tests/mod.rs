mod motion;
mod picture;
mod steady;

use std::collections::HashMap;

use insta::assert_snapshot;
use ratatui::layout::Position;
use ratatui::style::Color;

use termprofile::TermProfile;

use super::Theme;
use crate::app::Target;
use crate::core::{Rules, Square, TileSet};
use crate::testing::Driver;

const GAME: &str = "<^n>Ann,Bo\n8F horn\nh6 farm\n10F paste";

#[test]
fn first_screen() {
    assert_snapshot!(Driver::new().screen(80, 24));
}

#[test]
fn game_in_progress() {
    assert_snapshot!(Driver::after(GAME).screen(80, 24));
}

#[test]
fn large_terminal() {
    assert_snapshot!(Driver::after("cabbage\nquartz<Tab><Right><Right> ").screen(120, 40));
}

#[test]
fn small_terminal() {
    let mut driver = Driver::after(GAME);
    assert_snapshot!(
        [driver.screen(50, 16), driver.keys("<Tab>").screen(50, 16), driver.screen(23, 2)]
            .join("\n\n")
    );
}

#[test]
fn long_tiles_keep_the_grid() {
    let mut driver =
        Driver::with(Rules { tiles: TileSet::named("catalan").unwrap(), ..Rules::default() });
    assert_snapshot!(driver.keys("<^n>a,b,c,d\n8G col·legi\nG7 a.qui\n\nH6 ny日").screen(80, 24));
}

#[test]
fn a_breakdown_too_long_for_its_place_opens_in_full() {
    let mut driver = Driver::after("8D retains\n9D oxymora");
    assert!(
        driver.screen(80, 24).contains("more · F7") && !driver.screen(80, 24).contains("Bingo")
    );
    assert!(driver.keys("<F7>").screen(80, 24).contains("Bingo"));
}

#[test]
fn each_square_is_found_by_the_mouse_where_it_is_drawn() {
    for (width, height) in [(80, 24), (100, 40), (120, 40), (200, 60)] {
        let (buffer, drawn) =
            Driver::after("<Tab><Home><PageDown>z").draw(width, height, TermProfile::NoColor);
        let letters = buffer.area.positions().filter(|&at| buffer[at].symbol() == "Z");
        let squares = letters
            .filter_map(|at| drawn.target_at(at))
            .filter(|it| matches!(it, Target::Square(_)));
        assert_eq!(Vec::from_iter(squares), [Target::Square(Square::new(14, 0).unwrap())]);
    }
    assert_eq!(
        Driver::new().draw(80, 24, TermProfile::NoColor).1.target_at(Position::new(5, 3)),
        Some(Target::Algorithm(2))
    );
}

#[test]
fn colours_stay_within_what_the_terminal_says_it_has() {
    let colours = |variables: &[(&str, &str)]| {
        let theme = Theme::detect(&HashMap::<&str, &str>::from_iter(variables.iter().copied()));
        theme.tile[0].bg
    };
    assert!(matches!(
        colours(&[("TERM", "xterm-256color"), ("COLORTERM", "truecolor")]),
        Some(Color::Rgb(..))
    ));
    assert!(matches!(
        colours(&[("TERM", "xterm-256color"), ("NO_COLOR", ""), ("CI", "true")]),
        Some(Color::Indexed(_))
    ));
    assert_eq!(colours(&[("COLORTERM", "truecolor"), ("NO_COLOR", "please")]), None);

    let used = |depth| {
        Driver::after(GAME)
            .draw(120, 40, depth)
            .0
            .content
            .into_iter()
            .flat_map(|cell| [cell.fg, cell.bg])
    };
    assert!(used(TermProfile::NoColor).all(|colour| colour == Color::Reset));
    assert!(
        used(TermProfile::Ansi16)
            .all(|colour| !matches!(colour, Color::Rgb(..) | Color::Indexed(_)))
    );
}

#[test]
fn the_result() {
    assert_snapshot!(Driver::after(&format!("{GAME}\n9H mob\n<F8>qa\n\n")).screen(80, 24));
}

#[test]
fn the_layout_reaches_every_edge_and_cuts_no_fact() {
    for (width, height) in
        [(80, 24), (100, 30), (120, 30), (120, 38), (160, 45), (200, 55), (220, 26), (82, 60)]
    {
        for keys in
            ["quartz", "<^n>a,b,c,d\n8F horn\n-qz\nh6 farm\n<F4><Home>\n<F8>\nqz\nk\nxj\n<Esc>"]
        {
            let screen = Driver::after(keys).screen(width, height);
            let lines: Vec<&str> = screen.lines().collect();
            assert_eq!(lines[2].chars().count(), usize::from(width), "{screen}");
            let last = lines[usize::from(height) - 3];
            assert!(last.starts_with(['╰', '┗']), "{screen}");
            assert!(!screen.replace("New algorithm…", "").contains('…'), "{screen}");
        }
    }
}

#[test]
fn only_a_screen_without_colour_has_brackets_and_pointers_on_the_board() {
    let marks = |depth| {
        let (buffer, _) = Driver::after("quiz<Tab><Down>").draw(120, 38, depth);
        ["[", "◀"].map(|mark| buffer.content.iter().any(|cell| cell.symbol() == mark))
    };
    assert_eq!([marks(TermProfile::Ansi16), marks(TermProfile::NoColor)], [[false; 2], [true; 2]]);
}
