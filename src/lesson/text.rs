//! A lesson file's text, and errors that point into it.

use std::ops::Range;

use serde::de::DeserializeOwned;
use toml::Spanned;

use super::prose::{Breaks, Flaw, compose};
use super::script::{Keys, PAGE_KEYS, Script, spelt};
use crate::format::{Fault, HeadingOptions, ReadError};
use crate::text::{Sentence, suggestion};

#[derive(Clone, Copy)]
pub(super) struct LessonText<'a> {
    pub name: &'a str,
    pub text: &'a str,
}

impl LessonText<'_> {
    pub fn script<Page: DeserializeOwned>(self) -> Result<Script<Page>, ReadError> {
        toml::from_str(self.text).map_err(|error| self.fault(error.span().unwrap_or(0..0), error.message()))
    }

    /// `span` is in bytes.
    pub fn fault(self, span: Range<usize>, message: impl ToString) -> ReadError {
        let [start, end] = [span.start, span.end]
            .map(|at| self.text.char_indices().take_while(|&(index, _)| index < at).count());
        Fault::new(message.to_string()).at(start..end, "here").in_file(self.name, self.text)
    }

    pub fn options(self, keys: &Keys) -> Result<HeadingOptions, ReadError> {
        let mut options = HeadingOptions::default();
        for (key, value) in keys.iter().filter(|(key, _)| !PAGE_KEYS.contains(&key.get_ref().as_str())) {
            let name = key.get_ref();
            if !HeadingOptions::names().any(|known| known == name) {
                let hint = suggestion(name, HeadingOptions::names().chain(PAGE_KEYS));
                return Err(self.fault(key.span(), format!("unknown field `{name}`{hint}")));
            }
            options
                .set(name, &spelt(value.get_ref()))
                .map_err(|expected| self.fault(value.span(), expected))?;
        }
        Ok(options)
    }

    pub fn prose(
        self,
        text: &Spanned<String>,
        breaks: Breaks,
        fact: impl Fn(&str) -> Result<Sentence, String>,
    ) -> Result<Sentence, ReadError> {
        compose(text.get_ref(), breaks, fact).map_err(|Flaw { quote, why }| {
            let typed = &self.text[text.span()];
            // A quote that runs over a line break is not in the file as it stands.
            let found =
                [quote.as_str(), "{"].into_iter().find_map(|quote| Some((typed.find(quote)?, quote.len())));
            let (offset, length) = found.unwrap_or((0, typed.len()));
            let start = text.span().start + offset;
            self.fault(start..start + length, why)
        })
    }
}
