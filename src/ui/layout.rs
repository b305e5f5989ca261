//! Where the panes go. The board takes the largest squares that fit, and the other panes share what
//! is beside it and below it. Nothing here can see the word, a notice or a list, so the panes hold still.

use ratatui::layout::{Rect, Size};

use super::geometry::{row, rows, split_bottom, split_left, split_right, split_top};
use super::panes::{Part, scores, tile_values};
use crate::core::game::Game;
use crate::core::{SIDE, TileSet};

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
/// With this much under the board, the tile values go there too.
const TWO_PANES_BELOW: u16 = 14;
/// A side this wide becomes two columns.
const TWO_COLUMNS: u16 = 84;

/// All that the layout knows of a screen.
#[derive(Clone, Copy)]
pub(super) enum Plan<'a> {
    Scorer {
        tiles: &'a TileSet,
        is_editing: bool,
    },
    Game {
        game: &'a Game,
        has_rack: bool,
    },
    /// The totals and the sheet have the board's room.
    NoBoard(&'a Game),
    /// With its game, if the position has scores.
    Study(Option<&'a Game>),
}

#[derive(Debug, PartialEq)]
pub(super) struct Layout {
    pub parts: Vec<(Part, Rect)>,
    /// All between the header and the status line.
    pub body: Rect,
    pub beside_board: Rect,
    /// It may be empty.
    pub under_board: Rect,
}

/// The heights that a pane can use, from the least that works to the most that it has a use for.
type Heights = [u16; 6];

impl Layout {
    /// `None` if the three panes do not fit.
    pub(super) fn fit(area: Rect, plan: Plan) -> Option<Self> {
        let (whole, _) = split_bottom(area, FOOTER_HEIGHT);
        let needed = |square| board_size(square).height.max(SMALLEST_BODY);
        let fits = |&(square, side): &(Size, u16)| {
            whole.width >= board_size(square).width + side && whole.height >= needed(square)
        };
        let (square, _) = SQUARES.into_iter().find(fits)?;
        // A second spare row keeps the header's tiles off the titles of the panes.
        let (header, body) = split_top(whole, (whole.height - needed(square)).min(2));
        if let Plan::NoBoard(_) = plan {
            return Some(Self::without_a_board(header, body, plan));
        }
        let size = board_size(square);
        let (side, right) = split_right(body, size.width);
        // Four rows have no room for a frame, which is only worth giving up on a small screen.
        let has_sums_below =
            right.height >= size.height + MIN_SUMS_HEIGHT + u16::from(square.height > 1);
        let (board, below) =
            split_top(right, if has_sums_below { size.height } else { right.height });

        let (mut first, mut second) = match plan {
            Plan::Scorer { .. } => (vec![Part::Algorithm], vec![Part::Recent, Part::TileValues]),
            Plan::Game { .. } | Plan::NoBoard(_) => {
                (vec![Part::Scores], vec![Part::Sheet, Part::Chart])
            }
            Plan::Study(_) => (vec![Part::Scores], vec![Part::Study]),
        };
        first.extend([Part::Rack, Part::Word]);
        let mut under = Vec::new();
        if has_sums_below { &mut under } else { &mut second }.insert(0, Part::Sums);
        if below.height >= TWO_PANES_BELOW {
            under.extend(second.pop_if(|last| *last == Part::TileValues));
        }
        let is_split = side.width >= TWO_COLUMNS;
        if !is_split {
            first.append(&mut second);
        }
        let (left, middle) =
            split_left(side, if is_split { side.width * 11 / 20 } else { side.width });
        let mut parts = vec![(Part::Header, row(header, 0)), (Part::Board(square), board)];
        for (column, place) in [(first, left), (second, middle), (under, below)] {
            parts.extend(stack(&column, place, plan));
        }
        parts.retain(|(_, place)| !place.is_empty());
        Some(Self { parts, body, beside_board: side, under_board: below })
    }

    fn without_a_board(header: Rect, body: Rect, plan: Plan) -> Self {
        let (side, right) = split_left(body, (body.width / 8 * 3).max(30));
        let mut parts = vec![(Part::Header, row(header, 0))];
        parts.extend(stack(&[Part::Word, Part::Marks, Part::Sums, Part::Chart], side, plan));
        parts.extend(stack(&[Part::Scores, Part::Sheet], right, plan));
        parts.retain(|(_, place)| !place.is_empty());
        Self { parts, body, beside_board: side, under_board: Rect::ZERO }
    }

    pub(super) fn place_of(&self, part: Part) -> Option<Rect> {
        self.parts.iter().find(|(own, _)| *own == part).map(|&(_, place)| place)
    }
}

/// Raises every pane to its next height while there is room, and gives what remains to one of them.
fn stack(parts: &[Part], mut area: Rect, plan: Plan) -> Vec<(Part, Rect)> {
    let wishes = Vec::from_iter(parts.iter().map(|&part| heights(part, area.width, plan)));
    let mut given = vec![0; parts.len()];
    for step in 0..Heights::default().len() {
        for (nth, wish) in wishes.iter().enumerate() {
            let free = area.height.saturating_sub(given.iter().sum::<u16>() - given[nth]);
            if wish[step] <= free || step == 0 {
                given[nth] = wish[step].min(free).max(given[nth]);
            }
        }
    }
    let takers = [
        Part::Study,
        Part::Chart,
        Part::Sheet,
        Part::Recent,
        Part::TileValues,
        Part::Word,
        Part::Sums,
    ];
    let shown = |taker| (0..parts.len()).find(|&nth| parts[nth] == taker && given[nth] > 0);
    if let Some(nth) = takers.into_iter().find_map(shown) {
        given[nth] += area.height.saturating_sub(given.iter().sum());
    }
    let place = |(&part, height)| {
        let own;
        (own, area) = split_top(area, height);
        (part, own)
    };
    parts.iter().zip(given).map(place).collect()
}

fn heights(part: Part, width: u16, plan: Plan) -> Heights {
    // The last height that is given holds for the later steps.
    let rising = |steps: &[u16]| std::array::from_fn(|step| steps[step.min(steps.len() - 1)]);
    let is_wide = width >= 52;
    let rack = if is_wide { 7 } else { 5 };
    match plan {
        Plan::Scorer { tiles, is_editing } => match part {
            Part::Algorithm if is_editing => rising(&[12, 12, 14, 14, 18]),
            Part::Algorithm => rising(&[7, 9, 9, 9, 9, 12]),
            Part::Word if width >= 76 => rising(&[8, 10, 12, 15, 15, 19]),
            Part::Word if is_wide => rising(&[8, 10, 12, 15]),
            Part::Word => rising(&[8, 10, 12]),
            Part::Sums => rising(&[3, 5, 5, 5, 5, 7]),
            Part::Recent if is_editing => rising(&[0, 0, 0, 0, 5]),
            Part::Recent => rising(&[3, 3, 5, 5, 7]),
            Part::TileValues => rising(&[0, 0, 0, 0, tile_values::height(tiles, width)]),
            Part::Header | Part::Summary | Part::Board(_) | Part::Marks => [0; 6],
            Part::Rack | Part::Scores | Part::Sheet | Part::Study | Part::Chart => [0; 6],
        },
        Plan::Game { game, has_rack } => match part {
            Part::Scores => rising(&scores::heights(game, width)),
            Part::Rack if has_rack => rising(&[3, 5, 5, 5, rack]),
            Part::Word => rising(&[5, 6, 9, 9, 12]),
            Part::Sums => rising(&[3, 5, 5, 5, 7]),
            // It has three rounds of two players, or a whole round of more.
            Part::Sheet => rising(&[rows(game.players().len()).max(3) + 2, 7, 7, 9, 11]),
            Part::Chart => rising(&[0, 0, 0, 0, 0, 8]),
            Part::Header | Part::Summary | Part::Board(_) | Part::Marks => [0; 6],
            Part::Rack | Part::Algorithm | Part::Recent | Part::TileValues | Part::Study => [0; 6],
        },
        Plan::NoBoard(game) => match part {
            Part::Scores => rising(&scores::heights(game, width)),
            Part::Sheet => rising(&[7, 9, 12]),
            Part::Word => rising(&[12, 12, 13]),
            Part::Marks => rising(&[6]),
            Part::Sums => rising(&[4, 5, 7]),
            Part::Chart => rising(&[0, 0, 0, 8]),
            Part::Header | Part::Summary | Part::Board(_) => [0; 6],
            Part::Rack | Part::Algorithm | Part::Recent | Part::TileValues | Part::Study => [0; 6],
        },
        Plan::Study(game) => match part {
            Part::Scores => game.map_or([0; 6], |game| {
                let (list, [.., large]) =
                    (rows(game.players().len()) + 2, scores::heights(game, width));
                rising(&[list, list, list, large])
            }),
            Part::Rack => rising(&[3, 3, 5, rack]),
            Part::Word => rising(&[6, 6, 6, 9]),
            Part::Study => rising(&[5, 8, 12]),
            Part::Sums => rising(&[0, 0, 0, 0, 3, 5]),
            Part::Header | Part::Summary | Part::Board(_) | Part::Marks => [0; 6],
            Part::Algorithm | Part::Recent | Part::TileValues | Part::Sheet | Part::Chart => [0; 6],
        },
    }
}

/// The squares, their coordinates and the border. Squares two rows high start half a row down.
pub(super) fn board_size(square: Size) -> Size {
    Size::new(
        square.width * SIDE as u16 + 5,
        square.height * SIDE as u16 + 3 + u16::from(square.height == 2),
    )
}
