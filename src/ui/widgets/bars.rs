//! A bar chart in lines of text.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::core::Points;
use crate::ui::text::column;

/// Lines of a label, a bar and a score, with the bars drawn to one scale.
pub(in crate::ui) struct Bars {
    label_width: usize,
    bar_width: usize,
    points_width: usize,
    highest: Points,
}

impl Bars {
    pub(in crate::ui) fn new(
        scores: impl Iterator<Item = Points> + Clone,
        label_width: usize,
        width: u16,
    ) -> Self {
        let points_width = scores.clone().map(|it| it.to_string().len()).max().unwrap_or(0).max(3);
        let room = usize::from(width).saturating_sub(points_width + 2);
        let label_width = label_width.min(room);
        Self {
            label_width,
            bar_width: room - label_width,
            points_width,
            highest: scores.max().unwrap_or(0).max(1),
        }
    }

    pub(in crate::ui) fn line(
        &self,
        label: &str,
        points: Option<Points>,
        style: Style,
        bar_style: Style,
    ) -> Line<'static> {
        self.growing(label, points, points.unwrap_or(0), style, bar_style)
    }

    /// A line whose bar is as long as `length` points, so far.
    pub(in crate::ui) fn growing(
        &self,
        label: &str,
        points: Option<Points>,
        length: Points,
        style: Style,
        bar_style: Style,
    ) -> Line<'static> {
        let Self { label_width, bar_width, points_width, highest } = *self;
        let halves = (length as f64 / highest as f64 * (2 * bar_width) as f64).ceil() as usize;
        let bar = "━".repeat(halves / 2) + &"╸".repeat(halves % 2);
        Line::from(vec![
            Span::styled(column(label, label_width) + " ", style),
            Span::styled(column(&bar, bar_width), bar_style),
            Span::styled(
                format!(" {:>points_width$}", points.map(|it| it.to_string()).unwrap_or_default()),
                style,
            ),
        ])
    }
}
