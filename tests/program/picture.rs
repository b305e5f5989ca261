//! The README's pictures are the real program's screens, written out as SVG.

use std::fmt::Write;
use std::{env, fs};

use vt100::{Cell, Color, Screen};

use crate::sandbox::Sandbox;
use crate::terminal::Terminal;

const SIZE: (u16, u16) = (120, 38);
const CELL: (u16, u16) = (8, 18);
const PAPER: &str = "#17181c";
const INK: &str = "#dcdcdc";

/// Block characters are drawn as shapes, since fonts leave gaps between them. A character's place
/// here has a bit for each quarter: top left, top right, bottom left, bottom right.
const QUARTERS: &str = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";

#[test]
fn the_readmes_first_picture_is_the_first_screen() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::sized(&sandbox, "", SIZE);
    terminal
        .expect("quit")
        .send("fox\rquiz\rjukebox")
        .expect("27 points")
        .expect("✓")
        .expect_caret(12, 9);
    assert_shows(&terminal, "first-screen");
}

#[test]
fn the_readmes_second_picture_is_a_game() {
    let sandbox = Sandbox::new();
    sandbox.write("state/scrabble-tui/settings.json", r#"{"motion": false}"#);
    let mut terminal = Terminal::sized(&sandbox, "--players Ann,Bo", SIZE);
    terminal
        .expect("to play")
        .send("8F horn\rh6 farm\r10F paste\r9H mob\r11E bit\r6H f[r]ozen\r")
        .expect("Total 55 44");
    terminal.send("L2 quake").expect("✓").expect("Enter lays QUAKE").expect_caret(12, 10);
    assert_shows(&terminal, "game");
}

fn assert_shows(terminal: &Terminal, name: &str) {
    let file = format!("{}/assets/{name}.svg", env!("CARGO_MANIFEST_DIR"));
    let picture = svg(terminal.emulator.screen());
    if env::var_os("UPDATE_PICTURE").is_some() {
        fs::write(&file, &picture).unwrap();
    }
    assert!(
        fs::read_to_string(file).unwrap() == picture,
        "the screen has changed: run UPDATE_PICTURE=1 cargo test picture"
    );
}

fn svg(screen: &Screen) -> String {
    let (mut shapes, mut texts) = (String::new(), String::new());
    for row in 0..SIZE.1 {
        let cells: Vec<(u16, &Cell)> = (0..SIZE.0)
            .map(|column| (column * CELL.0, screen.cell(row, column).unwrap()))
            .collect();
        let y = row * CELL.1;
        for half in 0..2 {
            let quarters: Vec<String> = cells
                .iter()
                .flat_map(|(_, cell)| [0, 1].map(|side| quarter(cell, 2 * half + side)))
                .collect();
            let mut x = 0;
            for run in quarters.chunk_by(PartialEq::eq) {
                let (width, height) = (run.len() as u16 * CELL.0 / 2, CELL.1 / 2);
                if run[0] != PAPER {
                    write!(
                        shapes,
                        r#"<path d="M{x} {}h{width}v{height}h-{width}z" fill="{}"/>"#,
                        y + half * height,
                        run[0]
                    )
                    .unwrap();
                }
                x += width;
            }
        }
        let written: Vec<_> =
            cells.iter().filter(|(_, cell)| !QUARTERS.contains(cell.contents())).collect();
        for run in written.chunk_by(|a, b| look(a.1) == look(b.1)) {
            let places: Vec<String> =
                run.iter().map(|(x, _)| (x + CELL.0 / 2).to_string()).collect();
            let text: String = run.iter().map(|(_, cell)| cell.contents()).collect();
            // Each character has its own place, so the grid holds in any font.
            let spans: String = places
                .iter()
                .zip(text.chars())
                .map(|(x, c)| format!(r#"<tspan x="{x}">&#{};</tspan>"#, c as u32))
                .collect();
            writeln!(texts, r#"<text y="{}" {}>{spans}</text>"#, y + 14, look(run[0].1)).unwrap();
        }
    }
    let (width, height) = (SIZE.0 * CELL.0 + 16, SIZE.1 * CELL.1 + 16);
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-8 -8 {width} {height}" width="{width}" height="{height}">
<rect x="-8" y="-8" width="{width}" height="{height}" rx="8" fill="{PAPER}"/>
<g shape-rendering="crispEdges">{shapes}</g>
<g font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="14" text-anchor="middle">
{texts}</g>
</svg>
"#
    )
}

fn quarter(cell: &Cell, nth: u16) -> String {
    let bits = QUARTERS.chars().position(|block| cell.contents().starts_with(block)).unwrap_or(0);
    if bits >> nth & 1 == 1 { colour(cell.fgcolor(), INK) } else { colour(cell.bgcolor(), PAPER) }
}

fn look(cell: &Cell) -> String {
    let (bold, italic) = (
        if cell.bold() { r#" font-weight="bold""# } else { "" },
        if cell.italic() { r#" font-style="italic""# } else { "" },
    );
    format!(r#"fill="{}"{bold}{italic}"#, colour(cell.fgcolor(), INK))
}

fn colour(colour: Color, default: &str) -> String {
    match colour {
        Color::Rgb(red, green, blue) => format!("#{red:02x}{green:02x}{blue:02x}"),
        _ => default.to_owned(),
    }
}
