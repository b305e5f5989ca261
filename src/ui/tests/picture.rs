//! The README's pictures are the program's own frames, written out as SVG.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::{env, fs};

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};
use termprofile::TermProfile;

use crate::app::Command;
use crate::testing::Driver;

const SIZE: (u16, u16) = (120, 38);
const CELL: (usize, usize) = (8, 18);
/// A row is cut into pieces this wide, and a piece is written again only when it changes.
const PIECE: usize = 30;
const MOTION_STEP_MS: u32 = 70;
const PAPER: &str = "#17181c";
const INK: &str = "#dcdcdc";
/// Block characters are drawn as shapes, since fonts leave gaps between them. A character's place
/// here has a bit for each quarter: top left, top right, bottom left, bottom right.
const QUARTERS: &str = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";

/// Each frame, with the milliseconds that it stays.
type Film = Vec<(Buffer, u32)>;

#[test]
fn the_readmes_first_picture_is_the_first_screen() {
    let (mut driver, mut film) = (Driver::after("fox\ncabbage\n<Esc>"), Film::new());
    driver.run(Command::ToggleMotion);
    let typing = "quartz".split_inclusive(|_| true).map(|letter| (letter, 220));
    let script = [
        ("\n", 1800),
        ("<Down>", 1300),
        ("<Down><Down>", 1500),
        ("<Esc>0\nquartz<Tab><Right>", 700),
    ];
    for (keys, pause) in typing.chain(script).chain([("4", 2400)]) {
        driver.keys(keys);
        while keys == "\n" && driver.app.next_wake().is_some() {
            film.push((frame(&driver), MOTION_STEP_MS));
            driver.wait(f64::from(MOTION_STEP_MS) / 1000.0);
        }
        film.push((frame(&driver), pause));
    }
    // A viewer that does not animate shows the first frame, so the film starts on the finished sum.
    let finished = film.iter().position(|&(_, pause)| pause == 1800).unwrap();
    film.rotate_left(finished);
    assert_shows(&film, "first-screen");
}

#[test]
fn the_readmes_second_picture_is_a_game() {
    let keys = "<^n>Ann,Bo\n8F horn\nh6 farm\n10F paste\n9H mob\n11E bit\n6H f[r]ozen\nL2 quake";
    assert_shows(&vec![(frame(&Driver::after(keys)), 1)], "game");
}

fn frame(driver: &Driver) -> Buffer {
    driver.draw(SIZE.0, SIZE.1, TermProfile::TrueColor).0
}

fn assert_shows(film: &Film, name: &str) {
    let (file, picture) = (format!("{}/assets/{name}.svg", env!("CARGO_MANIFEST_DIR")), svg(film));
    if env::var_os("UPDATE_PICTURE").is_some() {
        fs::write(&file, &picture).unwrap();
    }
    assert!(
        fs::read_to_string(file).unwrap() == picture,
        "the screen has changed: run UPDATE_PICTURE=1 cargo test picture"
    );
}

fn svg(film: &Film) -> String {
    let mut frames_of: BTreeMap<String, Vec<bool>> = BTreeMap::new();
    for (nth, (buffer, _)) in film.iter().enumerate() {
        for (place, cells) in buffer.content.chunks(PIECE).enumerate() {
            let (x, y) = (place * PIECE % usize::from(SIZE.0), place * PIECE / usize::from(SIZE.0));
            let drawing = piece(cells, x * CELL.0, y * CELL.1);
            frames_of.entry(drawing).or_insert_with(|| vec![false; film.len()])[nth] = true;
        }
    }
    // Pieces that come and go together share one animation.
    let mut groups: BTreeMap<Vec<bool>, String> = BTreeMap::new();
    for (drawing, frames) in frames_of {
        groups.entry(frames).or_default().push_str(&drawing);
    }
    let body =
        String::from_iter(groups.iter().map(|(frames, drawing)| group(film, frames, drawing)));
    let (width, height) = (usize::from(SIZE.0) * CELL.0 + 16, usize::from(SIZE.1) * CELL.1 + 16);
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-8 -8 {width} {height}" width="{width}" height="{height}">
<rect x="-8" y="-8" width="{width}" height="{height}" rx="8" fill="{PAPER}"/>
<g shape-rendering="crispEdges" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="14" text-anchor="middle">
{body}</g>
</svg>
"#
    )
}

/// Shows the drawing during the frames that have it.
fn group(film: &Film, frames: &[bool], drawing: &str) -> String {
    if !frames.contains(&false) {
        return drawing.to_owned();
    }
    let display = |nth: usize| if frames[nth] { "inline" } else { "none" };
    let until = |nth: usize| film[..nth].iter().map(|(_, pause)| pause).sum::<u32>();
    let length = until(film.len());
    let changes = (0..film.len()).filter(|&nth| nth == 0 || frames[nth] != frames[nth - 1]);
    let share = |nth| format!("{:.4}", f64::from(until(nth)) / f64::from(length));
    let times = Vec::from_iter(changes.clone().map(share)).join(";");
    let values = Vec::from_iter(changes.map(display)).join(";");
    format!(
        r#"<g display="{}"><animate attributeName="display" calcMode="discrete" dur="{length}ms" repeatCount="indefinite" keyTimes="{times}" values="{values}"/>
{drawing}</g>
"#,
        display(0)
    )
}

fn piece(cells: &[Cell], left: usize, top: usize) -> String {
    let mut drawing = String::new();
    let half = |nth: usize| {
        Vec::from_iter(
            cells.iter().flat_map(|cell| [0, 1].map(|side| quarter(cell, 2 * nth + side))),
        )
    };
    let halves = if half(0) == half(1) { vec![half(0)] } else { vec![half(0), half(1)] };
    let height = CELL.1 / halves.len();
    for (nth, quarters) in halves.iter().enumerate() {
        let (mut x, y) = (left, top + nth * height);
        for run in quarters.chunk_by(PartialEq::eq) {
            let (width, fill) = (run.len() * CELL.0 / 2, &run[0]);
            if fill != PAPER {
                write!(drawing, r#"<path d="M{x} {y}h{width}v{height}h-{width}z" fill="{fill}"/>"#)
                    .unwrap();
            }
            x += width;
        }
    }
    let written = Vec::from_iter(
        cells.iter().enumerate().filter(|(_, cell)| !QUARTERS.contains(cell.symbol())),
    );
    for run in written.chunk_by(|a, b| look(a.1) == look(b.1)) {
        // Each character has its own place, so the grid holds in any font.
        let span = |(nth, cell): &(usize, &Cell)| {
            let text = cell.symbol().replace('&', "&amp;").replace('<', "&lt;");
            format!(r#"<tspan x="{}">{text}</tspan>"#, left + nth * CELL.0 + CELL.0 / 2)
        };
        let spans = String::from_iter(run.iter().map(span));
        writeln!(drawing, r#"<text y="{}" {}>{spans}</text>"#, top + 14, look(run[0].1)).unwrap();
    }
    drawing
}

fn quarter(cell: &Cell, nth: usize) -> String {
    let bits = QUARTERS.chars().position(|block| cell.symbol().starts_with(block)).unwrap_or(0);
    if bits >> nth & 1 == 1 { colour(cell.fg, INK) } else { colour(cell.bg, PAPER) }
}

fn look(cell: &Cell) -> String {
    let given = |modifier, text| if cell.modifier.contains(modifier) { text } else { "" };
    let bold = given(Modifier::BOLD, r#" font-weight="bold""#);
    format!(
        r#"fill="{}"{bold}{}"#,
        colour(cell.fg, INK),
        given(Modifier::ITALIC, r#" font-style="italic""#)
    )
}

fn colour(colour: Color, default: &str) -> String {
    let Color::Rgb(red, green, blue) = colour else { return default.to_owned() };
    format!("#{red:02x}{green:02x}{blue:02x}")
}
