//! Colours. Panes keep the terminal's own background and use mid-tones that show on dark and
//! light; the board and tiles set both their colours. Without colour, marks and weights remain.

use ratatui::style::{Color, Style};
use termprofile::{DetectorSettings, EnvVarSource, TermProfile, TermVars};

use crate::app::Tone;
use crate::core::Premium;
use crate::core::game::{MAX_SEATS, Seat};
use crate::platform::Platform;

#[derive(Clone, Debug)]
pub(crate) struct Theme {
    pub(super) has_colour: bool,
    pub(super) text: Style,
    pub(super) strong: Style,
    pub(super) quiet: Style,
    pub(super) border: Style,
    pub(super) accent: Style,
    pub(super) good: Style,
    pub(super) warning: Style,
    pub(super) selected: Style,
    pub(super) notice_band: Style,
    pub(super) warning_band: Style,
    players: [Style; MAX_SEATS],
    /// Pairs are two shades, laid like a chessboard so that neighbours stay apart.
    pub(super) plain_square: [Style; 2],
    /// Where the two shades are the same, a dot shows each plain square.
    pub(super) plain_mark: &'static str,
    premiums: [Style; 4],
    pub(super) tile: [Style; 2],
    pub(super) typed_tile: [Style; 2],
    pub(super) last_tile: [Style; 2],
    /// The tile that is giving its value, and those whose values have just changed.
    pub(super) lit_tile: Style,
    pub(super) risen_tile: Style,
    pub(super) fallen_tile: Style,
    /// Patched over any of those.
    pub(super) blank: Style,
    /// A tile that is not in play, or the place for one.
    pub(super) faded_tile: Style,
    pub(super) misfit: Style,
    confetti: [Style; 4],
    pub(super) cursor: Option<Color>,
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
            _ if Platform::CURRENT.is_windows() && !is_set("TERM") => TermProfile::Ansi256,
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
        let (ink, white) = (colour(0x2b2014, Color::Black), colour(0xffffff, Color::White));
        let pen = |rgb, basic| Style::new().fg(colour(rgb, basic));
        let on = |fg, rgb, basic| Style::new().fg(fg).bg(colour(rgb, basic));
        // In 16 colours, bold would turn black letters grey.
        let heavy = if depth == TermProfile::Ansi16 { Style::new() } else { Style::new().bold() };
        let tile = |rgb, basic| on(ink, rgb, basic).patch(heavy);
        let premium = |text, ground, (label, basic)| on(colour(text, label), ground, basic);
        let is_true = depth == TermProfile::TrueColor;
        // Two close shades would come out of the 256 colours as two different hues.
        let shades = |fine: [u32; 2], coarse: [u32; 2]| if is_true { fine } else { coarse };
        let wood = shades([0xf3e4bc, 0xe2d0a0], [0xffffd7, 0xffd7af]);
        let felt = shades([0x1f5c45, 0x1b533e], [0x005f5f; 2]);
        Self {
            has_colour: true,
            text: Style::new(),
            strong: Style::new().bold(),
            quiet: pen(0x82868a, Color::DarkGray),
            border: pen(0x686d72, Color::DarkGray),
            accent: pen(0xcc8408, Color::Cyan).bold(),
            good: pen(0x2a9d55, Color::Green).bold(),
            warning: pen(0xe5484d, Color::Red).bold(),
            selected: tile(0xffc94d, Color::Cyan),
            notice_band: on(white, 0x27584a, Color::Blue),
            warning_band: on(white, 0xa82f2f, Color::Red).bold(),
            players: [
                (0x3d8fe0, Color::LightBlue),
                (0xe0608a, Color::Magenta),
                (0x2fa568, Color::Green),
                (0x9d74e8, Color::Red),
                (0xc77d1a, Color::Yellow),
                (0x1f9fae, Color::Cyan),
            ]
            .map(|(rgb, basic)| pen(rgb, basic).bold()),
            plain_square: felt.map(|rgb| on(colour(0x4f9a86, Color::Black), rgb, Color::Green)),
            plain_mark: if is_true { "" } else { "·" },
            premiums: [
                premium(0x0f2f42, 0x5a9cc0, (Color::Black, Color::Cyan)),
                premium(0xc9dbf7, 0x2a5aa8, (Color::White, Color::Blue)),
                premium(0x4d1524, 0xc4869a, (Color::White, Color::Magenta)),
                premium(
                    0xf8d8d4,
                    if is_true { 0xb03a38 } else { 0xaf0000 },
                    (Color::White, Color::Red),
                ),
            ],
            tile: [tile(wood[0], Color::Gray), tile(wood[1], Color::White)],
            typed_tile: shades([0xffd057, 0xf0b932], [0xffd75f, 0xffd700])
                .map(|rgb| tile(rgb, Color::LightYellow)),
            last_tile: [0xffffff, 0xe9ece6].map(|rgb| tile(rgb, Color::White).underlined()),
            lit_tile: tile(0xff9d2e, Color::LightRed),
            risen_tile: tile(0x8fe3a5, Color::LightGreen),
            fallen_tile: tile(0xff8fa3, Color::LightMagenta),
            blank: pen(0xb3261e, Color::Red).italic(),
            faded_tile: on(colour(0xe0d8c0, Color::Gray), 0x6f6a5a, Color::DarkGray),
            misfit: on(white, 0x6b6b6b, Color::DarkGray),
            confetti: [
                (0xff8fa3, Color::LightMagenta),
                (0xffd057, Color::LightYellow),
                (0x8fe3a5, Color::LightGreen),
                (0x8fd0ff, Color::LightCyan),
            ]
            .map(|(rgb, basic)| tile(rgb, basic)),
            cursor: Some(colour(0x5ef2e8, Color::White)),
        }
    }

    fn colourless() -> Self {
        let plain = Style::new();
        Self {
            has_colour: false,
            text: plain,
            strong: plain.bold(),
            quiet: plain.dim(),
            border: plain.dim(),
            accent: plain.bold(),
            good: plain.bold(),
            warning: plain.bold(),
            selected: plain.reversed(),
            notice_band: plain.reversed(),
            warning_band: plain.reversed().bold(),
            players: [plain.bold(); MAX_SEATS],
            plain_square: [plain.dim(); 2],
            plain_mark: "·",
            premiums: [plain; 4],
            tile: [plain.reversed(); 2],
            typed_tile: [plain.reversed().bold(); 2],
            last_tile: [plain.reversed().bold().underlined(); 2],
            lit_tile: plain.bold(),
            risen_tile: plain.bold(),
            fallen_tile: plain.bold(),
            blank: plain.italic(),
            faded_tile: plain.dim().underlined(),
            misfit: plain.bold().underlined(),
            confetti: [plain.reversed().bold(), plain.bold(), plain.reversed(), plain.reversed()],
            cursor: None,
        }
    }

    pub(super) fn player(&self, seat: Seat) -> Style {
        self.players[seat.0 % MAX_SEATS]
    }

    /// Bright colours that run along the nth tile of a word as its celebration goes from 0 to 1.
    pub(super) fn confetti(&self, nth: usize, progress: f32) -> Style {
        let steps_left = (7.0 * (1.0 - progress)) as usize;
        self.confetti[(nth + steps_left) % self.confetti.len()]
    }

    /// A ground this far between two others. Without 24-bit colour it is the nearer of the two.
    pub(super) fn blend(&self, from: Style, to: Style, share: f32) -> Style {
        let share = share.clamp(0.0, 1.0);
        let mix =
            |from: u8, to: u8| (f32::from(from) + (f32::from(to) - f32::from(from)) * share) as u8;
        let nearer = if share < 0.5 { from } else { to };
        match (from.bg, to.bg) {
            (Some(Color::Rgb(r, g, b)), Some(Color::Rgb(red, green, blue))) => {
                nearer.bg(Color::Rgb(mix(r, red), mix(g, green), mix(b, blue)))
            }
            _ => nearer,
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
