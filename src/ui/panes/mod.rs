//! The panes, a file for each.

mod algorithm;
mod board;
pub(super) mod footer;
mod header;
mod marks;
mod rack;
mod recent;
pub(super) mod scores;
mod sheet;
pub(super) mod sums;
pub(super) mod tile_values;
pub(super) mod word;

use ratatui::layout::{Rect, Size};

use super::canvas::{Canvas, padded};
use super::scene::Scene;
use super::screens::study;
use super::widgets::chart;
use crate::app::Target;

/// Something that the layout gives a place to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part {
    Header,
    /// The word and its scores on one line, for a terminal that shows one pane.
    Summary,
    Algorithm,
    Rack,
    Word,
    /// The keys that mark a word which has no board.
    Marks,
    /// With the size of its squares.
    Board(Size),
    Sums,
    Scores,
    Sheet,
    /// The tries at a position that is being studied, and its best moves.
    Study,
    Chart,
    Recent,
    TileValues,
}

impl Part {
    /// What has been entered so far.
    pub(super) fn list(scene: &Scene) -> Self {
        match scene.shown.game {
            _ if scene.study.is_some() => Self::Study,
            Some(_) => Self::Sheet,
            None => Self::Recent,
        }
    }
}

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, part: Part, area: Rect) {
    match part {
        _ if area.is_empty() => {}
        Part::Header => header::draw(canvas, scene, area),
        Part::Summary => header::draw_summary(canvas, scene, area),
        Part::Algorithm => algorithm::draw(canvas, scene, area),
        Part::Rack => rack::draw(canvas, scene, area),
        Part::Word => word::draw(canvas, scene, area),
        Part::Board(square) => board::draw(canvas, scene, area, square),
        Part::Marks => marks::draw(canvas, scene, area),
        Part::Sums => sums::draw(canvas, scene, area),
        Part::Scores => scores::draw(canvas, scene, area),
        Part::Sheet => sheet::draw(canvas, scene, area),
        Part::Study => study::draw(canvas, scene, area),
        Part::Recent => recent::draw(canvas, scene, area),
        Part::TileValues => tile_values::draw(canvas, scene, area),
        Part::Chart => {
            let inside = padded(canvas.pane(area, "The race", false, Target::Sheet));
            if let Some(game) = scene.sheet {
                chart::draw(canvas, inside, game, &scene.rows);
            }
        }
    }
}
