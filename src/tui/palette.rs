//! The scene's inks as styles that this terminal can show.

use std::time::Duration;

use crossterm::style::Colored;
use ratatui::buffer::Buffer;
use ratatui::style::{Color, Style};
use ratatui::text::Span;
use terminal_colorsaurus::{QueryOptions, ThemeMode};
use termprofile::{DetectorSettings, TermProfile};

use crate::diagram::{self, Charset};
use crate::scene::{Ink, Theme};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ColourDepth {
    None,
    Sixteen,
    Indexed,
    True,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Palette {
    pub theme: Theme,
    pub depth: ColourDepth,
    pub charset: Charset,
}

impl Palette {
    /// Asks the terminal, so it must come before anything else reads keys.
    pub fn detect(theme: Option<Theme>, charset: Charset) -> Self {
        let profile =
            TermProfile::detect(&std::io::stdout(), DetectorSettings::new().enable_tmux_info(false));
        // Any value of NO_COLOR makes crossterm drop colours, though termprofile knows only some.
        let profile = if Colored::ansi_color_disabled() { TermProfile::NoColor } else { profile };
        let depth = match profile {
            TermProfile::NoTty | TermProfile::NoColor => ColourDepth::None,
            TermProfile::Ansi16 => ColourDepth::Sixteen,
            TermProfile::Ansi256 => ColourDepth::Indexed,
            TermProfile::TrueColor => ColourDepth::True,
        };
        let mut query = QueryOptions::default();
        query.timeout = Duration::from_millis(150);
        let is_light = || {
            depth != ColourDepth::None
                && matches!(terminal_colorsaurus::theme_mode(query), Ok(ThemeMode::Light))
        };
        Self {
            theme: theme.unwrap_or_else(|| if is_light() { Theme::Light } else { Theme::Dark }),
            depth,
            charset,
        }
    }

    pub fn has_colour(self) -> bool {
        self.depth != ColourDepth::None
    }

    /// Whether there are colours enough to write in one on another.
    pub fn has_shades(self) -> bool {
        matches!(self.depth, ColourDepth::Indexed | ColourDepth::True)
    }

    pub fn has_half_blocks(self) -> bool {
        self.has_colour() && self.charset == Charset::Unicode
    }

    pub fn colour(self, ink: Ink) -> Color {
        use Color::*;
        const SIXTEEN: [Color; 16] = [
            Black,
            Red,
            Green,
            Yellow,
            Blue,
            Magenta,
            Cyan,
            Gray,
            DarkGray,
            LightRed,
            LightGreen,
            LightYellow,
            LightBlue,
            LightMagenta,
            LightCyan,
            White,
        ];
        match self.depth {
            ColourDepth::None => Reset,
            ColourDepth::Sixteen => SIXTEEN[usize::from(self.theme.of_16(ink))],
            ColourDepth::Indexed => Indexed(self.theme.of_256(ink)),
            ColourDepth::True => self.theme.rgb(ink).into(),
        }
    }

    pub fn text(self, ink: Ink) -> Style {
        Style::new().fg(self.colour(ink))
    }

    pub fn span(self, text: impl Into<String>, ink: Ink) -> Span<'static> {
        Span::styled(text.into(), self.text(ink))
    }

    pub fn page(self) -> Style {
        self.text(Ink::Text).bg(self.colour(Ink::Page))
    }

    /// Readable text on a ground of `ink`.
    pub fn on(self, ink: Ink) -> Style {
        let text = match (self.depth, self.theme.of_16(ink)) {
            (ColourDepth::Sixteen, 0 | 1 | 4 | 5 | 8) => Ink::White,
            (ColourDepth::Sixteen, _) => Ink::Black,
            _ => self.theme.text_on(ink),
        };
        self.text(text).bg(self.colour(ink))
    }

    /// As [`Self::on`], and standing out even without colour.
    pub fn badge(self, ink: Ink) -> Style {
        if self.has_colour() { self.on(ink).bold() } else { Style::new().reversed() }
    }

    pub fn styled(self, diagram::Span { text, ink, is_bold }: diagram::Span) -> Span<'static> {
        Span::styled(text, if is_bold { self.text(ink).bold() } else { self.text(ink) })
    }

    /// Replaces whatever is outside ASCII, titles included, if that was asked for.
    pub fn finish(self, buffer: &mut Buffer) {
        const STAND_INS: [(&str, char); 18] = [
            ("─", '-'),
            ("━", '='),
            ("│", '|'),
            ("┃", '#'),
            ("╭╮╰╯✓", '+'),
            ("●", 'O'),
            ("▶→", '>'),
            ("←◀", '<'),
            ("↑", '^'),
            ("↓", 'v'),
            ("✗", 'x'),
            ("·", '.'),
            ("×", 'x'),
            ("…", '~'),
            ("▁▂", '_'),
            ("▃▄", '-'),
            ("▅▆", '='),
            ("▇█", '#'),
        ];
        for cell in buffer
            .content
            .iter_mut()
            .filter(|cell| self.charset == Charset::Ascii && !cell.symbol().is_ascii())
        {
            let stand_in = STAND_INS.iter().find(|(symbols, _)| symbols.contains(cell.symbol()));
            cell.set_char(stand_in.map_or('?', |&(_, ascii)| ascii));
        }
    }
}
