//! A remark that stands in for the sentence until the next key or, during playback, for a few seconds.

use std::time::Duration;

const PLAYING_LIFE: Duration = Duration::from_secs(3);

#[derive(Clone, Debug)]
pub(super) struct Notice {
    text: String,
    /// How much longer playback may run under it.
    life: Duration,
}

impl Notice {
    /// One that comes as playback begins, and is to be read in full.
    pub fn lasting(text: String) -> Self {
        Self { text, life: 3 * PLAYING_LIFE }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The notice after that much more playback, unless its time is up.
    pub fn aged(self, elapsed: Duration) -> Option<Self> {
        Some(Self { life: self.life.checked_sub(elapsed)?, ..self })
    }
}

impl From<String> for Notice {
    fn from(text: String) -> Self {
        Self { text, life: PLAYING_LIFE }
    }
}

impl From<&str> for Notice {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}
