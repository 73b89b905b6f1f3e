//! Shapes and measures text. DejaVu is built in, and the system's fonts supply the scripts that it lacks.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use cosmic_text::fontdb::Source;
use cosmic_text::{
    Attrs, Buffer, Color, Family, FontSystem, Metrics, PhysicalGlyph, Shaping, SwashCache, Weight, Wrap,
};
use unicode_bidi::{Direction, get_base_direction};

use super::drawing::{Anchor, Face, Lettering};
use crate::diagram::Span;
use crate::scene::{Ink, Theme};
use crate::text::Sentence;

pub(super) struct Fonts(Mutex<Typesetter>);

struct Typesetter {
    system: FontSystem,
    images: SwashCache,
    /// An animation has the same few lines in frame after frame.
    known: HashMap<Lettering, Arc<Typeset>>,
}

struct Typeset {
    width: u32,
    glyphs: Vec<(PhysicalGlyph, Ink)>,
    /// The first character that no font has.
    missing: Option<char>,
}

impl Fonts {
    pub fn load() -> Self {
        use dejavu::{sans, sans_mono};
        let own = [sans::regular(), sans::bold(), sans_mono::regular(), sans_mono::bold()];
        let system = FontSystem::new_with_fonts(own.map(|font| Source::Binary(Arc::new(font))));
        Self(Mutex::new(Typesetter { system, images: SwashCache::new(), known: HashMap::new() }))
    }

    fn typesetter(&self) -> MutexGuard<'_, Typesetter> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn width(&self, lettering: &Lettering) -> u32 {
        self.typesetter().set(lettering).width
    }

    /// Lines of at most `width` pixels, each with the side that it is read from.
    pub fn wrap(&self, text: &Sentence, plain: &Span, size: u32, width: u32) -> Vec<(Lettering, Anchor)> {
        let lettering = |part: &Sentence| {
            let spans = Span::of(part, plain.ink).into_iter();
            let spans = spans.map(|span| Span { is_bold: span.is_bold || plain.is_bold, ..span });
            Lettering { face: Face::Sans, size, spans: spans.collect() }
        };
        let mut lines = Vec::new();
        for paragraph in text.paragraphs() {
            let is_right_to_left = get_base_direction(paragraph.as_str()) == Direction::Rtl;
            for line in paragraph.wrapped_by(width, |part| self.width(&lettering(part))) {
                let mut line = lettering(&line);
                if is_right_to_left {
                    // The isolate gives the line its paragraph's direction, whatever it begins with.
                    line.spans.insert(0, Span::new('\u{2067}', plain.ink));
                    line.spans.push(Span::new('\u{2069}', plain.ink));
                }
                lines.push((line, if is_right_to_left { Anchor::Right } else { Anchor::Left }));
            }
        }
        lines
    }

    /// Hands each pixel to `blend`, as seen from the left end of the baseline. Fails with a character
    /// that no font has.
    pub fn render(
        &self,
        lettering: &Lettering,
        theme: Theme,
        mut blend: impl FnMut(i32, i32, [u8; 4]),
    ) -> Result<(), char> {
        let mut typesetter = self.typesetter();
        let line = typesetter.set(lettering);
        let Typesetter { system, images, .. } = &mut *typesetter;
        for (glyph, ink) in &line.glyphs {
            let [red, green, blue] = theme.rgb(*ink);
            images.with_pixels(system, glyph.cache_key, Color::rgb(red, green, blue), |x, y, colour| {
                blend(glyph.x + x, glyph.y + y, colour.as_rgba());
            });
        }
        line.missing.map_or(Ok(()), Err)
    }
}

impl Typesetter {
    fn set(&mut self, lettering: &Lettering) -> Arc<Typeset> {
        if let Some(known) = self.known.get(lettering) {
            return known.clone();
        }
        let line = Arc::new(self.shape(lettering));
        self.known.insert(lettering.clone(), line.clone());
        line
    }

    fn shape(&mut self, Lettering { face, size, spans }: &Lettering) -> Typeset {
        let style = |index: usize, span: &Span| {
            let family = if face.of(span) == Face::Mono { "DejaVu Sans Mono" } else { "DejaVu Sans" };
            let weight = if span.is_bold { Weight::BOLD } else { Weight::NORMAL };
            Attrs::new().family(Family::Name(family)).weight(weight).metadata(index)
        };
        let mut buffer = Buffer::new_empty(Metrics::relative((*size).max(1) as f32, 1.0));
        buffer.set_wrap(Wrap::None);
        let styled = spans.iter().enumerate().map(|(index, span)| (span.text.as_str(), style(index, span)));
        buffer.set_rich_text(styled, &Attrs::new(), Shaping::Advanced, None);
        buffer.shape_until_scroll(&mut self.system, false);
        let Some(run) = buffer.layout_runs().next() else {
            return Typeset { width: 0, glyphs: Vec::new(), missing: None };
        };
        let left = run.glyphs.iter().map(|glyph| glyph.x).fold(f32::INFINITY, f32::min);
        let glyphs =
            run.glyphs.iter().map(|glyph| (glyph.physical((-left, 0.0), 1.0), spans[glyph.metadata].ink));
        let missing = run.glyphs.iter().find(|glyph| glyph.glyph_id == 0);
        Typeset {
            width: run.glyphs.iter().map(|glyph| glyph.w).sum::<f32>().ceil() as u32,
            glyphs: glyphs.collect(),
            missing: missing.and_then(|glyph| run.text[glyph.start..].chars().next()),
        }
    }
}
