//! Colours. Panes keep the terminal's own background and use mid-tones that show on dark and
//! light; the board and tiles set both their colours. Without colour, marks and weights remain.

use ratatui::style::{Color, Style};
use termprofile::{DetectorSettings, EnvVarSource, TermProfile, TermVars};

use crate::app::Tone;
use crate::core::Premium;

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
    pub(crate) fn detect(environment: &impl EnvVarSource) -> Self {
        let is_set = |name| environment.var(name).is_some_and(|value| !value.is_empty());
        // Asking tmux would start a process before the first frame.
        let settings = DetectorSettings::new().enable_tmux_info(false);
        let mut variables = TermVars::from_source(environment, &std::io::stdout(), settings);
        // We always draw on a terminal, and a build server's variables say nothing about it.
        (variables.meta.is_terminal, variables.special) = (true, Default::default());
        Self::new(match environment.var("COLORTERM").as_deref() {
            // The library takes only 1 or true for NO_COLOR, and doubts COLORTERM inside tmux.
            _ if is_set("NO_COLOR") => TermProfile::NoColor,
            Some("truecolor" | "24bit") => TermProfile::TrueColor,
            _ if cfg!(windows) && !is_set("TERM") => TermProfile::Ansi256,
            _ => TermProfile::detect_with_vars(variables),
        })
    }

    pub(crate) fn new(depth: TermProfile) -> Self {
        if depth <= TermProfile::NoColor {
            return Self::colourless();
        }
        // Of 16 colours the nearest is often not one that can be told apart, so those are named.
        let colour = |rgb: u32, basic: Color| {
            let adapted = depth.adapt_color(Color::from_u32(rgb));
            adapted.filter(|_| depth > TermProfile::Ansi16).unwrap_or(basic)
        };
        let on = |fg, bg| Style::new().fg(fg).bg(bg);
        let (ink, white) = (colour(0x2b2014, Color::Black), colour(0xffffff, Color::White));
        // In 16 colours, bold would turn black letters grey.
        let heavy = if depth == TermProfile::Ansi16 { Style::new() } else { Style::new().bold() };
        let tile =
            |shades: [u32; 2], basic| shades.map(|rgb| on(ink, colour(rgb, basic)).patch(heavy));
        let dot = colour(0x6fa58c, Color::Green);
        Self {
            has_colour: true,
            text: Style::new(),
            strong: Style::new().bold(),
            quiet: Style::new().fg(colour(0x808080, Color::DarkGray)),
            accent: Style::new().fg(colour(0xc47a08, Color::Cyan)).bold(),
            good: Style::new().fg(colour(0x2a9d55, Color::Green)).bold(),
            warning: Style::new().fg(colour(0xe5484d, Color::Red)).bold(),
            selected: on(ink, colour(0xffc94d, Color::Cyan)).patch(heavy),
            plain_square: [0x1f5c45, 0x1b533e].map(|rgb| on(dot, colour(rgb, Color::Black))),
            premiums: [
                on(colour(0x123a55, Color::Black), colour(0x8fcbea, Color::LightCyan)),
                on(white, colour(0x2a62c4, Color::Blue)),
                on(colour(0x641627, Color::Black), colour(0xf0a3b3, Color::LightMagenta)),
                on(white, colour(0xcf3535, Color::Red)),
            ],
            tile: tile([0xeedfb5, 0xfdf5dc], Color::Gray),
            typed_tile: tile([0xffd45e, 0xf7c23e], Color::LightYellow),
            last_tile: tile([0xe3f7c4, 0xd2ebab], Color::White).map(Style::underlined),
            blank: Style::new().fg(colour(0xb3261e, Color::Red)).italic(),
            misfit: on(white, colour(0x6b6b6b, Color::DarkGray)),
            cursor: on(white, colour(0x14100a, Color::Black)).bold(),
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
