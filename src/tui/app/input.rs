//! Decides what a key, a paste or the mouse means where the user is.

use crossterm::event::{KeyEvent, MouseEvent, MouseEventKind};
use ratatui::layout::Position;
use tui_input::InputRequest;

use super::App;
use crate::edit::Document;
use crate::text::printable;
use crate::tui::action::{Action, Choice};
use crate::tui::dialog::{Dialog, Intent};
use crate::tui::events::Timing;
use crate::tui::session::Session;
use crate::tui::{keyboard, keys, toolbox};

impl App {
    pub(super) fn press(&mut self, key: KeyEvent, timing: Timing) {
        let letter = keyboard::letter(key);
        if let (Some(Dialog::Name(prompt, _) | Dialog::Field(prompt, _)), Some(letter)) =
            (&mut self.dialog, letter)
        {
            self.notice = None;
            return prompt.edit(InputRequest::InsertChar(letter));
        }
        // By its place on the keyboard, the Russian for "no" would be y.
        let is_asked = self.dialog().is_some_and(Dialog::is_question);
        let key = if is_asked && letter.is_some() { key } else { keyboard::latin(key) };
        let Some(action) = keys::action(&self.contexts(), &keyboard::name(key)) else {
            if let Some(foreign) = keyboard::letter(key).filter(|letter| !letter.is_ascii()) {
                let foreign = printable(&foreign.to_string());
                self.say(format!(
                    "`{foreign}` is no key here. Switch to a Latin layout, or turn the input method off."
                ));
            }
            return;
        };
        if is_asked
            && timing == Timing::Hasty
            && matches!(action, Action::Choose(Choice::Accept | Choice::Decline))
        {
            return self
                .say("Keys that come in a burst, as a paste does, answer nothing. Press one on its own.");
        }
        self.notice = None;
        self.perform(action);
    }

    pub(super) fn paste(&mut self, text: &str) {
        match &mut self.dialog {
            Some(Dialog::Name(prompt, _) | Dialog::Field(prompt, _)) => {
                let line =
                    text.trim_start_matches(['\r', '\n']).split(['\r', '\n']).next().unwrap_or_default();
                prompt.insert(line);
            }
            Some(dialog) if dialog.is_question() => self.say("A paste does not answer this question."),
            _ => match Document::pasted(text) {
                Ok(document) => self.intend(Intent::Show(document)),
                Err(error) => {
                    self.say(format!("The paste was ignored, as it is no maze: {}.", error.first_cause()))
                }
            },
        }
    }

    pub(super) fn point(&mut self, MouseEvent { kind, column, row, .. }: MouseEvent) {
        let point = Position::new(column, row);
        if matches!(kind, MouseEventKind::Down(_)) {
            self.notice = None;
        }
        let is_click = matches!(kind, MouseEventKind::Down(_)) && self.dialog.is_none();
        if let Some(session) = self.session().filter(|session| is_click && session.is_editing())
            && let Some(action) = toolbox::button_at(point, self.areas().side, session.editor().view())
        {
            return self.perform(action);
        }
        // A button that comes up under a dialog still ends the drag that it began.
        if self.dialog.is_none() && self.session().and_then(Session::inquiry).is_some() {
            self.point_at_inquiry(kind, point);
        } else if self.dialog.is_none() || matches!(kind, MouseEventKind::Up(_)) {
            self.tell_session(|session| session.point(kind, point));
        } else {
            self.point_at_dialog(kind, point);
        }
    }
}
