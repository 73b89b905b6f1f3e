//! The field in which a file's name, a title or a size is typed.

use std::path::PathBuf;

use tui_input::{Input, InputRequest};

pub(in crate::tui) struct TextPrompt {
    question: String,
    field: Input,
}

impl TextPrompt {
    pub fn new(question: String, offered: String) -> Self {
        Self { question, field: Input::new(offered) }
    }

    pub fn question(&self) -> &str {
        &self.question
    }

    pub fn field(&self) -> &Input {
        &self.field
    }

    pub fn edit(&mut self, request: InputRequest) {
        if !matches!(request, InputRequest::InsertChar(letter) if letter.is_control()) {
            self.field.handle(request);
        }
    }

    pub fn insert(&mut self, text: &str) {
        // No path is longer, and each character costs the length of those before it.
        const MOST_LETTERS: usize = 1024;
        text.chars().take(MOST_LETTERS).for_each(|letter| self.edit(InputRequest::InsertChar(letter)));
    }

    /// `None` while the field is blank.
    pub fn path(&self) -> Option<PathBuf> {
        let name = Some(self.field.value().trim()).filter(|name| !name.is_empty())?;
        let in_home = name.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
        Some(in_home.unwrap_or(name.into()))
    }
}
