//! A remark that stands in for the sentence until the next key or, during playback, for a few seconds.

use std::time::Duration;

const PLAYING_LIFE: Duration = Duration::from_secs(3);

#[derive(Clone, Debug)]
pub(super) struct Notice {
    text: String,
    /// How long playback has run under it.
    age: Duration,
}

impl Notice {
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The notice after that much more playback, unless its time is up.
    pub fn aged(self, elapsed: Duration) -> Option<Self> {
        Some(Self { age: self.age + elapsed, ..self }).filter(|notice| notice.age <= PLAYING_LIFE)
    }
}

impl From<String> for Notice {
    fn from(text: String) -> Self {
        Self { text, age: Duration::ZERO }
    }
}

impl From<&str> for Notice {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}
