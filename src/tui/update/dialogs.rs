//! The help, the picker, the rules, and the questions that saving asks.

use std::path::Path;

use crate::files::folder_of;
use crate::format::{Input, bundled};
use crate::lesson::Lesson;
use crate::search::Rules;
use crate::tui::action::{Choice, Menu};
use crate::tui::app::{App, Dialog, Intent};
use crate::tui::jobs::{Lane, Report};
use crate::tui::knobs::Knob;
use crate::tui::picker::{Picker, Target};
use crate::tui::view;

impl App {
    pub(super) fn open_menu(&mut self, menu: Menu) {
        self.dialog = Some(match menu {
            Menu::Help => Dialog::Help { scroll: 0 },
            Menu::Mazes => {
                Dialog::Picker(Picker::mazes(self.document.path().map_or(Path::new("."), folder_of)))
            }
            Menu::Lessons => Dialog::Picker(Picker::lessons()),
            Menu::Rules => Dialog::Rules { selected: 0 },
        });
        self.select(self.rescued_entry().unwrap_or(0));
    }

    /// Where the picker lists this document's recovery file.
    fn rescued_entry(&self) -> Option<usize> {
        let Some(Dialog::Picker(picker)) = &self.dialog else { return None };
        let rescued = self.document.rescued()?;
        let file_name = rescued.file_name()?.to_string_lossy();
        picker.entries.iter().position(|(name, _)| *name == file_name)
    }

    /// Selects that entry of the picker, or its last.
    pub(super) fn select(&mut self, index: usize) {
        let Some(Dialog::Picker(picker)) = &mut self.dialog else { return };
        (picker.selected, picker.preview) = (index.min(picker.entries.len() - 1), None);
        let (target, origin) = (picker.target().clone(), self.origin);
        let is_quick = !matches!(target, Target::Maze(Input::File(_)));
        self.jobs.ask(Lane::Preview, is_quick, move |_| Report::Previewed(target.preview(origin)));
    }

    pub(super) fn choose(&mut self, choice: Choice) {
        let furthest = view::furthest_scroll(self);
        let knobs = Knob::of(self.rules.mode);
        let last_knob = knobs.len() * (1 + usize::from(self.rival.is_some())) - 1;
        let moved = |index: usize, by: i32| index.saturating_add_signed(by as isize);
        let Some(dialog) = &mut self.dialog else { return };
        match (dialog, choice) {
            (_, Choice::Cancel) => self.dialog = None,
            (Dialog::Help { scroll }, Choice::Move(by)) => *scroll = moved(*scroll, by).min(furthest),

            (Dialog::Picker(picker), Choice::Move(by)) => {
                let index = moved(picker.selected, by);
                self.select(index);
            }
            (Dialog::Picker(picker), Choice::Accept) => match picker.target().clone() {
                Target::Maze(input) => self.intend(Intent::Open(input)),
                Target::Folder(folder) => {
                    *picker = Picker::mazes(&folder);
                    self.select(bundled::MAZES.len());
                }
                Target::Lesson(lesson) => match Lesson::bundled(lesson, self.origin) {
                    Ok(lesson) => self.intend(Intent::Lesson(lesson)),
                    Err(error) => self.notice = Some(error.to_string()),
                },
            },

            (Dialog::Rules { selected }, Choice::Move(by)) => *selected = moved(*selected, by).min(last_knob),
            (Dialog::Rules { selected }, Choice::Adjust(_) | Choice::Clear) => {
                let rules =
                    self.rival.as_mut().filter(|_| *selected >= knobs.len()).unwrap_or(&mut self.rules);
                match choice {
                    Choice::Adjust(by) => knobs[*selected % knobs.len()].turn(rules, by),
                    _ => *rules = Rules::of(rules.mode),
                }
                self.search_in_place();
            }

            (Dialog::Unsaved(intent), Choice::Accept) => {
                let then = Some(intent.clone());
                self.save(None, false, then);
            }
            (Dialog::Unsaved(intent), Choice::Discard) => {
                let intent = intent.clone();
                self.revert();
                self.intend(intent);
            }

            (Dialog::Name { name, .. }, Choice::Type(letter)) => {
                name.extend(Some(letter).filter(|letter| !letter.is_control()))
            }
            (Dialog::Name { name, .. }, Choice::Backspace) => {
                name.pop();
            }
            (Dialog::Name { name, .. }, Choice::Clear) => name.clear(),
            (Dialog::Name { name, purpose, .. }, Choice::Accept) if !name.trim().is_empty() => {
                let in_home =
                    name.trim().strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
                let (path, purpose) = (in_home.unwrap_or(name.trim().into()), purpose.clone());
                self.write(Some(path), purpose, false);
            }

            (Dialog::Overwrite { path, purpose }, Choice::Accept | Choice::Discard) => {
                let (path, purpose) = (path.clone(), purpose.clone());
                if choice == Choice::Accept {
                    self.write(path, purpose, true)
                } else {
                    self.ask_name("", purpose)
                }
            }
            _ => {}
        }
    }
}
