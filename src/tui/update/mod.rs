//! Event to action to new state.

mod dialogs;
mod editing;
mod lessons;
mod looking;
mod mouse;
mod opening;
mod playing;
mod reloading;
mod saving;
mod searching;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use ratatui::layout::Rect;

use super::action::{Action, Choice};
use super::app::{Activity, App, Dialog, Intent, Purpose, Request};
use super::keys;
use super::knobs::cycled;
use crate::search::Mode;

impl App {
    pub fn handle(&mut self, event: Event) {
        match event {
            Event::Key(key) => self.press(key),
            Event::Mouse(mouse) => self.point(mouse),
            Event::Resize(width, height) => self.screen = Rect::new(0, 0, width, height),
            Event::FocusGained | Event::FocusLost | Event::Paste(_) => {}
        }
    }

    fn press(&mut self, key: KeyEvent) {
        let is_typing =
            matches!(self.dialog, Some(Dialog::Name { .. })) && key.modifiers != KeyModifiers::CONTROL;
        let action = match key.code {
            KeyCode::Char(letter) if is_typing => Some(Action::Choose(Choice::Type(letter))),
            _ => keys::action(&self.contexts(), &keys::name(key)),
        };
        if let Some(action) = action {
            (self.notice, self.drag) = (None, None);
            self.perform(action);
        }
    }

    pub fn perform(&mut self, action: Action) {
        match action {
            Action::Play(play) => self.play(play),
            Action::Navigate(look) => self.look(look),
            Action::Edit(edit) => self.edit(edit),
            Action::Choose(choice) => self.choose(choice),
            Action::SetMode(mode) => self.set_mode(mode),
            Action::CycleMode(by) => self.set_mode(cycled(&Mode::ALL, self.rules.mode, by)),
            Action::CycleCase(by) => self.cycle_case(by),
            Action::TurnPage(by) => self.turn_page(by),
            Action::Compare => self.toggle_comparison(),
            Action::CycleSearch(pane) => self.cycle_search(pane),
            Action::ToggleGuess => self.toggle_guess(),
            Action::Reveal => self.reveal(),
            Action::Scroll(by) => self.scroll(by),
            Action::Leave => {
                self.activity = Activity::Watching;
                self.retrace();
            }
            Action::StartEditing => self.start_editing(),
            Action::Open(menu) => self.open_menu(menu),
            Action::Generate => self.intend(Intent::Generate),
            Action::Save => self.save(None, false, None),
            Action::SaveAs => self.ask_name("", Purpose::Maze { then: None }),
            Action::Export => self.ask_name("", Purpose::Picture),
            Action::Suspend => self.request = Some(Request::Suspend),
            Action::Quit => self.intend(Intent::Quit),
            Action::Interrupt => self.request = Some(Request::Quit),
        }
    }
}
