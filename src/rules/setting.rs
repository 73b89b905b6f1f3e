//! An option as people write it. One declaration serves the command line, a file's heading and a
//! lesson's page.

use std::fmt;

/// An option that changes a `T`.
pub(crate) struct Setting<T> {
    pub name: &'static str,
    /// What the help shows for the value. `None` for a switch, which a file sets to `yes` or `no`.
    pub value_name: Option<&'static str>,
    pub help: &'static str,
    /// On failure, what was expected.
    pub set: fn(&mut T, &str) -> Result<(), &'static str>,
}

pub(crate) fn yes_or_no(text: &str) -> Result<bool, &'static str> {
    match text.to_ascii_lowercase().as_str() {
        "yes" | "true" | "on" => Ok(true),
        "no" | "false" | "off" => Ok(false),
        _ => Err("expected yes or no"),
    }
}

/// Options with their values as written, each known to be good. Of two with one name, the later wins.
pub(crate) struct Given<T: 'static>(Vec<(&'static Setting<T>, String)>);

impl<T: Default> Given<T> {
    pub fn add(&mut self, setting: &'static Setting<T>, value: &str) -> Result<(), &'static str> {
        (setting.set)(&mut T::default(), value)?;
        self.push(setting, value.into());
        Ok(())
    }

    pub(super) fn push(&mut self, setting: &'static Setting<T>, value: String) {
        self.0.push((setting, value));
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn applied_to(&self, mut target: T) -> T {
        for (setting, value) in &self.0 {
            let outcome = (setting.set)(&mut target, value);
            debug_assert!(outcome.is_ok(), "{}: {value}", setting.name);
        }
        target
    }

    /// Each option on its own.
    pub fn each(&self) -> impl Iterator<Item = Self> {
        self.0.iter().map(|one| Self(vec![one.clone()]))
    }
}

impl<T> Given<T> {
    /// Each name and value.
    pub fn pairs(&self) -> impl Iterator<Item = (&'static str, &str)> {
        self.0.iter().map(|(setting, value)| (setting.name, value.as_str()))
    }
}

// Deriving these would ask the same of `T`.
impl<T> Default for Given<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Clone for Given<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> PartialEq for Given<T> {
    fn eq(&self, other: &Self) -> bool {
        self.pairs().eq(other.pairs())
    }
}

impl<T> Eq for Given<T> {}

impl<T> fmt::Debug for Given<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.pairs()).finish()
    }
}
