//! Where the panes go at each size of terminal. The board takes the largest squares that fit, and
//! the other panes share what is beside it and below it.

use ratatui::layout::{Rect, Size};

use super::dialogs::Room;
use super::geometry::{row, rows, split_bottom, split_left, split_right, split_top};
use super::panes::{Part, scores, tile_values};
use super::scene::{Scene, Subject};

use crate::app::screens::Study;
use crate::core::SIDE;

pub(super) const SMALLEST: (u16, u16) = (24, 10);
pub(super) const SMALL_SQUARE: Size = Size::new(3, 1);

/// From the largest square down, each with the narrowest side that suits it. An even width centres `DL`.
const SQUARES: [(Size, u16); 6] = [
    (Size::new(8, 3), 64),
    (Size::new(6, 3), 40),
    (Size::new(6, 2), 58),
    (Size::new(4, 2), 34),
    (Size::new(4, 1), 34),
    (SMALL_SQUARE, 30),
];
const FOOTER_HEIGHT: u16 = 2;
const SMALLEST_BODY: u16 = 22;
const MIN_SUMS_HEIGHT: u16 = 4;
/// A side this wide becomes two columns.
const TWO_COLUMNS: u16 = 84;

pub(super) struct Layout {
    pub parts: Vec<(Part, Rect)>,
    pub room: Room,
    /// The notices lie at the bottom of this, where the panes have made way for them.
    pub notices: Rect,
}

/// The heights that a pane can use, from the least that works to the most that it has a use for.
type Heights = [u16; 4];

impl Layout {
    /// `None` if the three panes do not fit. `notice_rows` is what the notices would take of an area.
    pub(super) fn fit(
        area: Rect,
        scene: &Scene,
        status_rows: u16,
        notice_rows: impl Fn(Rect) -> u16,
    ) -> Option<Self> {
        let (whole, _) = split_bottom(area, FOOTER_HEIGHT);
        let needed = |square| board_size(square).height.max(SMALLEST_BODY);
        let fits = |&(square, side): &(Size, u16)| {
            whole.width >= board_size(square).width + side && whole.height >= needed(square)
        };
        let (square, _) = SQUARES.into_iter().find(fits)?;
        // A second spare row keeps the header's tiles off the titles of the panes.
        let (header, body) = split_top(whole, (whole.height - needed(square)).min(2));
        let size = board_size(square);
        let (side, right) = split_right(body, size.width);
        // Four rows have no room for a frame, which is only worth giving up on a small screen.
        let has_sums_below =
            right.height >= size.height + MIN_SUMS_HEIGHT + u16::from(square.height > 1);
        let (board, below) =
            split_top(right, if has_sums_below { size.height } else { right.height });

        // Notices span the screen where the sums can make way, and otherwise keep clear of the board.
        let above_status = split_bottom(area, 1 + status_rows).0;
        let free_from = |notices: Rect| notices.bottom() - notice_rows(notices);
        let notices = match free_from(above_status) >= board.bottom() {
            true => above_status,
            false => split_left(above_status, side.width).0,
        };
        let cut = |column: Rect| {
            let end =
                if column.x < notices.right() { free_from(notices) } else { notices.bottom() };
            column.bottom().saturating_sub(end)
        };
        let uncovered = |column: Rect| split_bottom(column, cut(column)).0;

        let (mut first, mut second, mut under) = (Vec::new(), Vec::new(), Vec::new());
        let is_split = side.width >= TWO_COLUMNS;
        let in_game = scene.shown.game.is_some();
        first.push(if in_game { Part::Scores } else { Part::Algorithm });
        first.extend(scene.has_rack().then_some(Part::Rack));
        first.push(Part::Word);

        let beside = if is_split { &mut second } else { &mut first };
        if has_sums_below {
            under.push(Part::Sums)
        } else if scene.study.is_none() {
            beside.push(Part::Sums)
        }
        beside.push(Part::list(scene));
        beside.push(if in_game { Part::Chart } else { Part::TileValues });
        first.extend(in_game.then_some(Part::Algorithm));

        let (left, middle) =
            split_left(side, if is_split { side.width * 11 / 20 } else { side.width });
        let mut parts = vec![(Part::Header, row(header, 0)), (Part::Board(square), board)];
        for (column, place) in [(first, left), (second, middle), (under, below)] {
            parts.extend(stack(&column, place, cut(place), scene));
        }
        // With no word there are no sums, and their place is better spent on the tiles.
        let shows_values =
            parts.iter().any(|(part, place)| *part == Part::TileValues && !place.is_empty());
        let below = uncovered(below);
        let fits_values = below.height >= tile_values::height(&scene.rules.tiles, below.width);
        if !in_game && fits_values && !shows_values && matches!(scene.subject, Subject::Nothing) {
            parts.retain(|&(part, _)| part != Part::Sums);
            parts.push((Part::TileValues, below));
        }
        if !scene.has_board() {
            parts.retain(|(part, place)| {
                !matches!(part, Part::Board(_)) && !right.intersects(*place)
            });
            parts
                .iter_mut()
                .filter(|(part, _)| *part == Part::Sheet)
                .for_each(|it| it.0 = Part::Chart);
            let charts =
                parts.iter().filter(|(part, _)| *part == Part::Chart).map(|&(_, place)| place);
            let chart =
                charts.filter(|place| !place.is_empty()).reduce(Rect::union).unwrap_or_default();
            parts.retain(|(part, _)| *part != Part::Chart);
            parts.extend([(Part::Chart, chart), (Part::Sheet, uncovered(right))]);
        }
        let word =
            parts.iter().find(|(part, _)| *part == Part::Word).map_or(0, |(_, it)| it.bottom());
        let under_word =
            split_top(left, word.saturating_sub(left.y).min(left.height.saturating_sub(7))).1;
        let picker = parts
            .iter()
            .find(|(part, _)| *part == Part::Algorithm)
            .map(|&(_, place)| place)
            .unwrap_or_default();
        let room = Room {
            picker,
            whole: uncovered(body),
            beside_board: uncovered(side),
            under_board: below,
            under_word,
        };
        Some(Self { parts, room, notices })
    }
}

/// Raises every pane to its next height while there is room, and gives what remains to one of them.
/// The lowest panes then give up `cut` rows, so that those above do not move for a notice.
fn stack(parts: &[Part], mut area: Rect, cut: u16, scene: &Scene) -> Vec<(Part, Rect)> {
    let wishes: Vec<Heights> = parts.iter().map(|&part| heights(part, area.width, scene)).collect();
    let mut given = vec![0; parts.len()];
    for step in 0..Heights::default().len() {
        for (nth, wish) in wishes.iter().enumerate() {
            let free = area.height.saturating_sub(given.iter().sum::<u16>() - given[nth]);
            if wish[step] <= free || step == 0 {
                given[nth] = wish[step].min(free);
            }
        }
    }
    let takers = [
        Part::Study,
        Part::Chart,
        Part::Sheet,
        Part::TileValues,
        Part::Word,
        Part::Recent,
        Part::Sums,
    ];
    let hand_out = |given: &mut [u16], height: u16| {
        let shown =
            |taker: &Part| (0..parts.len()).find(|&nth| parts[nth] == *taker && given[nth] > 0);
        if let Some(nth) = takers.iter().find_map(shown) {
            given[nth] += height.saturating_sub(given.iter().sum());
        }
    };
    hand_out(&mut given, area.height);
    let room = area.height.saturating_sub(cut);
    let excess = |given: &[u16]| given.iter().sum::<u16>().saturating_sub(room);
    for nth in (0..parts.len()).rev() {
        let least = wishes[nth].into_iter().find(|&height| height > 0).unwrap_or(0);
        let least = if parts[nth] == Part::Sums { 0 } else { least };
        given[nth] -= excess(&given).min(given[nth].saturating_sub(least));
    }
    for nth in (0..parts.len()).rev().filter(|&nth| parts[nth] != Part::Algorithm) {
        given[nth] = if excess(&given) > 0 { 0 } else { given[nth] };
    }
    hand_out(&mut given, room);
    let place = |(&part, height)| {
        let own;
        (own, area) = split_top(area, height);
        (part, own)
    };
    parts.iter().zip(given).map(place).collect()
}

fn heights(part: Part, width: u16, scene: &Scene) -> Heights {
    let app = scene.app;
    let (algorithms, editor) = (rows(app.algorithms.listed().len()), app.editor());
    let is_wide = width >= 54;
    match (part, scene.shown.game) {
        (Part::Algorithm, Some(_)) => [1; 4],
        (Part::Algorithm, _) if let Some(editor) = editor => {
            let whole = rows(editor.rows().len()) + 3;
            [12, 12, whole.min(18), whole]
        }
        // Below the algorithms come the entry for a new one, two rows of description and the border.
        (Part::Algorithm, _) => [7, 9, algorithms.min(6) + 5, algorithms.min(12) + 5],
        (Part::Recent, _) if editor.is_some() => [0, 0, 0, 5],
        (Part::Scores, _) if let Some((_, exercise)) = scene.study => match &exercise.study {
            Study { has_scores: false, .. } => [0; 4],
            Study { game, .. } => {
                let (list, [_, _, large, _]) =
                    (rows(game.players().len()) + 2, scores::heights(game, width));
                [list, list, list, large]
            }
        },
        (Part::Rack, _) if scene.study.is_some() => [3, 3, 5, if is_wide { 7 } else { 5 }],
        (Part::Study, _) => [5, 8, 12, 12],
        (Part::Word, _) if scene.study.is_some() => [6, 6, 8, 10],
        (Part::Word, None) => [7, 10, 12, if is_wide { 17 } else { 13 }],
        (Part::Word, Some(_)) => [6, 8, 10, 11],
        (Part::Rack, _) => [3, 5, 5, if is_wide { 7 } else { 5 }],
        (Part::Scores, _) if let Some(game) = scene.shown.game => scores::heights(game, width),
        (Part::Sums, _) => [5, 5, 5, 7],
        (Part::Recent, _) => {
            let words = rows(scene.shown.recent().take(20).count()).max(1);
            [3, words.min(2) + 2, words.min(6) + 2, words + 2]
        }
        (Part::Sheet, _) => [3, 6, 8, 12],
        (Part::Chart, Some(_)) if scene.rounds() >= 2 => [0, 0, 0, 8],
        (Part::TileValues, _) => [0, 0, 0, tile_values::height(&scene.rules.tiles, width)],
        _ => [0; 4],
    }
}

/// The squares, their coordinates and the border. Squares two rows high start half a row down.
pub(super) fn board_size(square: Size) -> Size {
    Size::new(
        square.width * SIDE as u16 + 5,
        square.height * SIDE as u16 + 3 + u16::from(square.height == 2),
    )
}
