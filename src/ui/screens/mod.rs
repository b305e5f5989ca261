//! What a review or a study draws over the panes.

mod learner;
mod review;
pub(super) mod study;
mod summary;

use super::canvas::Canvas;
use super::dialogs::Room;
use super::scene::Scene;
use crate::app::screens::Screen;

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, room: &Room) {
    match &scene.app.screen {
        Screen::Review(review) if scene.is_reviewing() => review::draw(canvas, scene, review, room),
        Screen::Study(study) => study::draw_without_position(canvas, scene, study, room.whole),
        Screen::Review(_) | Screen::Base(_) => {}
    }
}
