//! What the editor asks to have typed.

use super::App;
use crate::text::capitalised;
use crate::tui::action::{Command, Edit, Field};
use crate::tui::dialog::{Dialog, TextPrompt};

impl App {
    pub(super) fn prompt_for(&mut self, field: Field) {
        let Some(session) = self.session() else { return };
        let present = match field {
            Field::Title => session.file().title().unwrap_or_default().into(),
            Field::Size => session.maze().size().to_string(),
        };
        self.dialog = Some(Dialog::Field(TextPrompt::new(question(field).into(), present), field));
    }

    pub(super) fn accept_field(&mut self, field: Field, typed: &str) {
        match field {
            Field::Title => self.tell_session(|session| session.retitle(typed)),
            Field::Size => match typed.parse() {
                Ok(size) => self.tell_session(|session| session.perform(Command::Edit(Edit::Resize(size)))),
                Err(why) => {
                    let question = capitalised(&format!("{why}. {}", question(field)));
                    self.dialog = Some(Dialog::Field(TextPrompt::new(question, typed.into()), field));
                }
            },
        }
    }
}

fn question(field: Field) -> &'static str {
    match field {
        Field::Title => "The title of this case, or nothing for none:",
        Field::Size => "Rows x columns; the top left stays where it is:",
    }
}
