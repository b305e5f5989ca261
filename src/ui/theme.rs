//! Colours. Panes keep the terminal's own background and use mid-tones that show on dark and
//! light; the board and tiles set both their colours. Without colour, marks and weights remain.

use ratatui::style::{Color, Style};

use crate::app::Tone;
use crate::core::Premium;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Depth {
    None,
    Sixteen,
    Indexed,
    True,
}

#[derive(Clone, Debug)]
pub(crate) struct Theme {
    pub(super) has_colour: bool,
    pub(super) text: Style,
    pub(super) strong: Style,
    pub(super) quiet: Style,
    pub(super) accent: Style,
    pub(super) good: Style,
    pub(super) warning: Style,
    pub(super) selected: Style,
    /// Pairs are two shades, laid like a chessboard so that neighbours stay apart.
    pub(super) plain_square: [Style; 2],
    premiums: [Style; 4],
    pub(super) tile: [Style; 2],
    pub(super) typed_tile: [Style; 2],
    pub(super) last_tile: [Style; 2],
    /// Patched over any of the three.
    pub(super) blank: Style,
    pub(super) misfit: Style,
    pub(super) cursor: Style,
}

impl Theme {
    pub(crate) fn from_environment(variable: impl Fn(&str) -> Option<String>) -> Self {
        let value = |name| variable(name).unwrap_or_default().to_lowercase();
        let term = value("TERM");
        Self::new(if !value("NO_COLOR").is_empty() || term == "dumb" || term.starts_with("vt") {
            Depth::None
        } else if matches!(value("COLORTERM").as_str(), "truecolor" | "24bit") {
            Depth::True
        } else if ["256", "direct", "kitty", "alacritty", "ghostty", "foot"]
            .iter()
            .any(|it| term.contains(it))
            || cfg!(windows)
        {
            Depth::Indexed
        } else {
            Depth::Sixteen
        })
    }

    pub(crate) fn new(depth: Depth) -> Self {
        if depth == Depth::None {
            return Self::colourless();
        }
        let colour = |rgb: u32, index: u8, basic: Color| match depth {
            Depth::True => Color::from_u32(rgb),
            Depth::Indexed => Color::Indexed(index),
            _ => basic,
        };
        let on = |fg, bg| Style::new().fg(fg).bg(bg);
        let (ink, white) =
            (colour(0x2b2014, 16, Color::Black), colour(0xffffff, 231, Color::White));
        // In 16 colours, bold would turn black letters grey.
        let heavy = if depth == Depth::Sixteen { Style::new() } else { Style::new().bold() };
        let tile = |shades: [(u32, u8); 2], basic| {
            shades.map(|(rgb, index)| on(ink, colour(rgb, index, basic)).patch(heavy))
        };
        let dot = colour(0x6fa58c, 72, Color::Green);
        Self {
            has_colour: true,
            text: Style::new(),
            strong: Style::new().bold(),
            quiet: Style::new().fg(colour(0x808080, 244, Color::DarkGray)),
            accent: Style::new().fg(colour(0xc47a08, 172, Color::Cyan)).bold(),
            good: Style::new().fg(colour(0x2a9d55, 35, Color::Green)).bold(),
            warning: Style::new().fg(colour(0xe5484d, 167, Color::Red)).bold(),
            selected: on(ink, colour(0xffc94d, 221, Color::Cyan)).patch(heavy),
            plain_square: [0x1f5c45, 0x1b533e].map(|rgb| on(dot, colour(rgb, 23, Color::Black))),
            premiums: [
                on(colour(0x123a55, 17, Color::Black), colour(0x8fcbea, 117, Color::LightCyan)),
                on(white, colour(0x2a62c4, 26, Color::Blue)),
                on(colour(0x641627, 52, Color::Black), colour(0xf0a3b3, 217, Color::LightMagenta)),
                on(white, colour(0xcf3535, 160, Color::Red)),
            ],
            tile: tile([(0xeedfb5, 223), (0xfdf5dc, 230)], Color::Gray),
            typed_tile: tile([(0xffd45e, 221), (0xf7c23e, 220)], Color::LightYellow),
            last_tile: tile([(0xe3f7c4, 194), (0xd2ebab, 193)], Color::White)
                .map(Style::underlined),
            blank: Style::new().fg(colour(0xb3261e, 124, Color::Red)).italic(),
            misfit: on(white, colour(0x6b6b6b, 242, Color::DarkGray)),
            cursor: on(white, colour(0x14100a, 16, Color::Black)).bold(),
        }
    }

    fn colourless() -> Self {
        let plain = Style::new();
        Self {
            has_colour: false,
            text: plain,
            strong: plain.bold(),
            quiet: plain.dim(),
            accent: plain.bold(),
            good: plain.bold(),
            warning: plain.bold(),
            selected: plain.reversed(),
            plain_square: [plain.dim(); 2],
            premiums: [plain; 4],
            tile: [plain.reversed(); 2],
            typed_tile: [plain.reversed().bold(); 2],
            last_tile: [plain.reversed().bold().underlined(); 2],
            blank: plain.italic(),
            misfit: plain.bold().underlined(),
            cursor: plain.bold(),
        }
    }

    pub(super) fn premium(&self, premium: Premium) -> Style {
        self.premiums[premium as usize]
    }

    pub(super) fn tone(&self, tone: Tone) -> Style {
        match tone {
            Tone::Quiet => self.quiet,
            Tone::Plain => self.text,
            Tone::Warning => self.warning,
        }
    }
}
