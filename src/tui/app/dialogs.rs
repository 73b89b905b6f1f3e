//! Opens the dialogs, and does what is chosen in them.

use std::path::Path;

use crossterm::event::MouseEventKind;
use ratatui::layout::Position;

use super::App;
use crate::edit::{Destination, Document};
use crate::files::{Existing, folder_of};
use crate::lesson::Lesson;
use crate::rules::Rules;
use crate::tui::action::{Choice, Menu, Side};
use crate::tui::dialog::{Dialog, Intent, Knob, Picker, Purpose, Target};
use crate::tui::scroll::Scroll;
use crate::tui::session::OpenLesson;
use crate::tui::view;

impl App {
    pub(super) fn open_menu(&mut self, menu: Menu) {
        let current = Path::new(".").join(&self.keeper.folders().current);
        let folder = self.content.document().and_then(Document::path).map_or(current.as_path(), folder_of);
        self.dialog = Some(match menu {
            Menu::Help => Dialog::Help(Scroll::default()),
            Menu::Mazes => Dialog::Picker(Picker::mazes(folder, self.screen.origin, &self.jobs)),
            Menu::Lessons => return self.offer_lessons(0),
            Menu::Rules => Dialog::Rules(Scroll::default()),
        });
    }

    pub(super) fn offer_lessons(&mut self, selected: usize) {
        let mut picker = Picker::lessons(self.screen.origin, &self.jobs);
        picker.select(selected);
        self.dialog = Some(Dialog::Picker(picker));
    }

    pub(super) fn point_at_dialog(&mut self, kind: MouseEventKind, point: Position) {
        let [_, list, _] = self.areas().picker();
        match (kind, &mut self.dialog) {
            (MouseEventKind::ScrollUp, _) => self.choose(Choice::Move(-1)),
            (MouseEventKind::ScrollDown, _) => self.choose(Choice::Move(1)),
            (MouseEventKind::Down(_), Some(Dialog::Picker(picker))) if list.contains(point) => {
                let index = picker.top(list.height) + usize::from(point.y - list.y);
                if index == picker.selected() { self.choose(Choice::Accept) } else { picker.select(index) }
            }
            _ => {}
        }
    }

    pub(super) fn choose(&mut self, choice: Choice) {
        let Some(dialog) = self.dialog.take().filter(|_| choice != Choice::Cancel) else { return };
        match (dialog, choice) {
            (Dialog::Help(mut scroll), Choice::Move(by)) => {
                scroll.shift(by, view::furthest_help_line(self));
                self.dialog = Some(Dialog::Help(scroll));
            }
            (Dialog::Picker(picker), _) => self.pick(picker, choice),
            (Dialog::Rules(selected), _) => self.turn_knob(selected, choice),
            (Dialog::Unsaved(intent), Choice::Accept) => {
                self.write(Destination::OwnFile, Purpose::Maze { then: Some(intent) }, Existing::Keep);
            }
            (Dialog::Unsaved(intent), Choice::Decline) => self.discard(intent),
            (Dialog::Name(mut prompt, purpose), Choice::Type(request)) => {
                prompt.edit(request);
                self.dialog = Some(Dialog::Name(prompt, purpose));
            }
            (Dialog::Field(mut prompt, field), Choice::Type(request)) => {
                prompt.edit(request);
                self.dialog = Some(Dialog::Field(prompt, field));
            }
            (Dialog::Field(prompt, field), Choice::Accept) => {
                self.accept_field(field, prompt.field().value())
            }
            (Dialog::Name(prompt, purpose), Choice::Accept) => match prompt.path() {
                Some(path) => self.write(
                    Destination::Named(self.keeper.folders().current.join(path)),
                    purpose,
                    Existing::Keep,
                ),
                None => self.dialog = Some(Dialog::Name(prompt, purpose)),
            },
            (Dialog::Overwrite(to, purpose), Choice::Accept) => self.write(to, purpose, Existing::Replace),
            (Dialog::Overwrite(_, purpose), Choice::Decline) => self.ask_name(purpose),
            (dialog, _) => self.dialog = Some(dialog),
        }
    }

    fn pick(&mut self, mut picker: Picker, choice: Choice) {
        match (choice, picker.target().clone()) {
            (Choice::Move(by), _) => picker.select(picker.selected().saturating_add_signed(by as isize)),
            (Choice::Accept, Target::Folder(folder)) => picker.enter(&folder),
            (Choice::Accept, Target::Maze(input)) => return self.intend(Intent::Open(input)),
            (Choice::Accept, Target::Lesson(lesson)) => match Lesson::bundled(lesson, self.screen.origin) {
                Ok(lesson) => return self.intend(Intent::Page(OpenLesson::new(lesson))),
                Err(error) => self.say(error.to_string()),
            },
            _ => {}
        }
        self.dialog = Some(Dialog::Picker(picker));
    }

    /// The left side's knobs are listed first, and then the right's.
    fn turn_knob(&mut self, mut selected: Scroll, choice: Choice) {
        let Some(session) = self.content.session_mut() else { return };
        let (lineup, knobs) = (session.lineup(), Knob::all(session.rules()));
        let side = if selected.index() < knobs.len() { Side::Left } else { Side::Right };
        let knob = knobs[selected.index() % knobs.len()];
        match choice {
            Choice::Move(by) => {
                selected.shift(by, knobs.len() * (1 + usize::from(lineup.rival.is_some())) - 1)
            }
            Choice::Adjust(by) => session.change_rules(lineup.changed(side, |rules| knob.turned(rules, by))),
            Choice::Reset => session.change_rules(lineup.changed(side, |rules| Rules::of(rules.mode()))),
            _ => {}
        }
        self.dialog = Some(Dialog::Rules(selected));
    }
}
