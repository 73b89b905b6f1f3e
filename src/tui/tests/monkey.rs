//! Random input of every kind, with background work that comes back late. After each event, no edit
//! is lost, no file has been written unasked, and a saved file opens as it was on screen.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crossterm::event::KeyEvent;

use super::*;
use crate::diagram::Charset;
use crate::edit::{Document, Flags, Work};
use crate::format::Case;
use crate::format::Input;
use crate::generate::Dice;
use crate::tui::action::{Action, Choice, Command, Edit, InquiryAction};
use crate::tui::app::Request;
use crate::tui::dialog::{Dialog, Target};
use crate::tui::headless::key_named;
use crate::tui::jobs::{Delivery, Job};
use crate::tui::keyboard;
use crate::tui::keys::{self, BINDINGS};

const FILES: [&str; 16] = [
    "+--+--+--+\n|S    |  |\n+--+  +  +\n|E       |\n+--+--+--+\n",
    "D3\nD6\n\n0,0\n0,1\nESW\n",
    "21101\n00101\n01113\n",
    "9 9 9\nwwwww\nw___w\nw_w_w\nwwwww\n",
    "mode: flood\nmoves: knight\nA...\n.#.A\n....\n",
    "2\n2 4\nJ..F\n#...\n2 3\n#J#\nF#.\n",
    "mode: terrain\n2 3\n109\n3#2\n",
    "A...#\n.#...\n...#B\n",
    "mode: meet\nA..#\n...B\n",
    "title: Two\nmode: knights\nA.*.\n.#.B\n\ntitle: cases\nA..Z..\n.....B\n",
    "2\n2 4\nM..G\nZXZ.\n2 3\nM.G\n.X.\n",
    "3 2\r\n2 0 4\r\n1 0 3\r\n",
    "S,0,1\n0,0,E\n",
    "A.O.\n..*B\n",
    "A.?.B\n",
    crate::format::bundled::MAZES[0].text,
];
const FLAGS: [&str; 13] = [
    "--mode escape",
    "--mode path --search dfs",
    "--mode path --search mark-on-pop",
    "--moves 8 --no-corner-cutting --order LDRU",
    "",
    "",
    "--moves 8",
    "--digits cost",
    "--mode path",
    "--mode knights",
    "--mode ghosts",
    "--from 0,1",
    "--wall O",
];
const PASTES: [&str; 7] =
    ["Check every Row: questions?", "the quick red fox", "A..#\r...B\r", "qd", "qs", "ex qsy\r", "S\r\ry"];
const NAMES: [&str; 6] = ["m.txt", "other.txt", "other.txt", "picture.svg", "no/such.txt", "x"];
/// Keys that lead to the questions, so that those come up often.
const HABITS: [&str; 14] =
    ["e", "Space", "Space", "l", "j", "q", "s", "d", "y", "Enter", "Ctrl-S", "S", "Ctrl-R", "Esc"];

type Files = BTreeMap<PathBuf, Vec<u8>>;

fn files_in(folder: &Path) -> Files {
    let paths = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| {
            if path.is_dir() { files_in(&path) } else { [(path.clone(), fs::read(path).unwrap())].into() }
        })
        .collect()
}

/// Whether that case of the file, opened with no flags, is `case`.
fn holds(path: &Path, case_index: usize, case: &Case) -> bool {
    let document = Document::open(Input::File(path.into()), Flags::default());
    document.case(case_index).is_ok_and(|found| (&found.maze, found.rules()) == (&case.maze, case.rules()))
}

/// What an event allows the viewer to do.
#[derive(Clone, Copy, Debug, Default)]
struct Leave {
    to_edit: bool,
    to_undo: bool,
    to_save: bool,
    to_replace: bool,
    to_discard: bool,
    to_export: bool,
}

struct Monkey {
    dice: Dice,
    folder: Folder,
    viewer: Headless,
    jobs: Vec<Job>,
    deliveries: Vec<Delivery>,
    /// The pictures that a name has been accepted for.
    pictures: Vec<PathBuf>,
    /// How often each thing that is to be checked has happened.
    tally: BTreeMap<&'static str, u32>,
}

impl Monkey {
    fn new(seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        let (folder, _) = Folder::with(dice.pick(&FILES));
        let viewer = Self::start(&folder, &mut dice);
        Self {
            dice,
            folder,
            viewer,
            jobs: Vec::new(),
            deliveries: Vec::new(),
            pictures: Vec::new(),
            tally: BTreeMap::new(),
        }
    }

    fn start(folder: &Folder, dice: &mut Dice) -> Headless {
        let path = folder.path("m.txt");
        if !Path::new(&path).exists() {
            fs::write(&path, dice.pick(&FILES)).unwrap();
        }
        let arguments =
            Vec::from_iter([path.as_str()].into_iter().chain(dice.pick(&FLAGS).split_whitespace()));
        let launch = Launch {
            charset: if dice.percent(30) { Charset::Ascii } else { Charset::Unicode },
            ..folder.launch(&arguments)
        };
        let depth =
            dice.pick(&[ColourDepth::None, ColourDepth::Sixteen, ColourDepth::Indexed, ColourDepth::True]);
        Headless::with_depth(launch, Rect::new(0, 0, 80, 24), depth)
    }

    fn act(&mut self) {
        let area = self.viewer.app.screen().area;
        match self.dice.below(40) {
            0 => {
                let most = self.dice.pick(&[3, 12, 50, 200]);
                let (width, height) = (self.dice.between(1, most), self.dice.between(1, most.min(60)));
                self.send(UserEvent::Resize(Rect::new(0, 0, width as u16, height as u16)));
            }
            1 => {
                let elapsed = Duration::from_millis(self.dice.below(3000).into());
                self.watch(Leave::default(), |monkey| monkey.viewer.app.advance(elapsed));
            }
            2 => self.change_the_file(),
            3 => {
                let text = self.dice.pick(&PASTES);
                self.send(UserEvent::Paste(text.into()));
            }
            4 => burst(self.dice.pick(&PASTES)).into_iter().for_each(|event| self.send(event)),
            5 => {
                let held = self.dice.pick(&[
                    KeyModifiers::ALT,
                    KeyModifiers::CONTROL | KeyModifiers::ALT,
                    KeyModifiers::SUPER,
                ]);
                let chord = KeyEvent::new(key_named(self.dice.pick(&HABITS)).code, held);
                let before = self.viewer.text();
                self.send(UserEvent::Key(chord, Timing::Deliberate));
                assert_eq!(self.viewer.text(), before, "{chord:?}");
            }
            6..12 => {
                use MouseEventKind::*;
                let button = self.dice.pick(&[
                    MouseButton::Left,
                    MouseButton::Left,
                    MouseButton::Right,
                    MouseButton::Middle,
                ]);
                let kind = self.dice.pick(&[
                    Down(button),
                    Down(button),
                    Drag(button),
                    Drag(button),
                    Up(button),
                    ScrollUp,
                    ScrollDown,
                ]);
                let [column, row] =
                    [area.width, area.height].map(|side| self.dice.below(u32::from(side) + 2) as u16);
                self.send(UserEvent::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }));
            }
            12..22 => self.do_background_work(),
            22..30 => {
                let keys: Vec<&str> = BINDINGS
                    .iter()
                    .flat_map(|(_, bindings)| *bindings)
                    .flat_map(|binding| binding.key_names())
                    .collect();
                let key = self.dice.pick(&keys);
                self.press(key);
            }
            _ => {
                let key = self.dice.pick(&HABITS);
                self.press(key);
            }
        }
    }

    fn press(&mut self, name: &str) {
        if let (Some(Dialog::Name(prompt, _)), "Enter") = (self.viewer.app.dialog(), name) {
            // Random typing may have led out of the folder.
            let folder = self.folder.folders().current;
            if prompt.path().is_none_or(|path| folder.join(path).parent() != Some(&folder))
                || self.dice.percent(50)
            {
                self.press("Ctrl-U");
                let name = self.dice.pick(&NAMES);
                self.send(UserEvent::Paste(name.into()));
            }
        }
        self.send(UserEvent::Key(key_named(name), Timing::Deliberate));
    }

    fn change_the_file(&mut self) {
        let path = self.folder.path("m.txt");
        if self.dice.percent(15) {
            drop(fs::remove_file(path))
        } else {
            fs::write(path, self.dice.pick(&FILES)).unwrap()
        }
        // Now and then the viewer has not noticed yet.
        if self.dice.percent(70) {
            self.watch(Leave::default(), |monkey| monkey.viewer.app.check_file());
        }
    }

    /// Runs some of the jobs, in any order, and delivers some of the reports.
    fn do_background_work(&mut self) {
        for _ in 0..self.dice.below(4) {
            self.jobs.extend(self.viewer.asked.try_iter());
            if !self.jobs.is_empty() {
                let job = self.jobs.remove(self.dice.below(self.jobs.len() as u32) as usize);
                self.watch(Leave { to_export: true, ..Leave::default() }, |monkey| {
                    monkey.deliveries.extend(job.run_here())
                });
            }
        }
        for _ in 0..self.dice.below(6).min(self.deliveries.len() as u32) {
            let delivery = self.deliveries.remove(0);
            self.watch(Leave::default(), |monkey| monkey.viewer.app.receive(delivery));
        }
    }

    fn send(&mut self, event: UserEvent) {
        let app = &self.viewer.app;
        let is_editing = app.session().is_some_and(Session::is_editing);
        let mut leave = Leave {
            to_edit: is_editing && matches!(event, UserEvent::Mouse(_) | UserEvent::Key(..)),
            // A shape that is under way may shrink to nothing, or be given up.
            to_undo: app.session().is_some_and(|session| session.gesture().is_provisional()),
            ..Leave::default()
        };
        if let UserEvent::Key(key, timing) = event {
            let action = keys::action(&app.contexts(), &keyboard::name(key));
            let is_meant = |choice| action == Some(Action::Choose(choice)) && timing == Timing::Deliberate;
            leave.to_undo |= matches!(action, Some(Action::Session(Command::Edit(Edit::Undo | Edit::Redo))));
            leave.to_save =
                matches!(action, Some(Action::Save | Action::Inquire(InquiryAction::AcceptAndSave)))
                    || app.dialog().is_some_and(Dialog::is_question) && is_meant(Choice::Accept);
            leave.to_replace =
                matches!(app.dialog(), Some(Dialog::Overwrite(..))) && is_meant(Choice::Accept);
            leave.to_discard = matches!(app.dialog(), Some(Dialog::Unsaved(_))) && is_meant(Choice::Decline);
            if let Some(Dialog::Name(prompt, _)) = app.dialog().filter(|_| leave.to_save) {
                self.pictures.extend(prompt.path().map(|path| self.folder.folders().current.join(path)));
            }
        }
        self.watch(leave, |monkey| monkey.viewer.app.handle(event));
        if matches!(self.viewer.app.dialog(), Some(Dialog::Picker(picker)) if matches!(picker.target(), Target::Folder(_)))
        {
            self.press("Esc");
        }
    }

    /// Lets something happen, and checks that it did no more than it had leave to.
    fn watch(&mut self, leave: Leave, happen: impl FnOnce(&mut Self)) {
        let folder = self.folder.folders().current;
        let (files, content) = (files_in(&folder), self.viewer.app.content());
        let (work, case_index) = (content.unsaved_work(), content.case_position().index);
        let shown = content.session().map(|session| Case::new(None, session.rules(), session.maze().clone()));
        // The one file that may be replaced without a question: the open one, as it was last seen.
        let own = content
            .document()
            .and_then(|document| document.path())
            .filter(|_| leave.to_save && content.document().unwrap().reopened().is_none())
            .map(Path::to_owned);
        happen(self);

        let now = files_in(&folder);
        let written: Vec<&PathBuf> = now.keys().filter(|&path| files.get(path) != now.get(path)).collect();
        for &path in &written {
            if leave.to_export {
                assert!(
                    self.pictures.contains(path) && path.extension().is_some_and(|kind| kind != "txt"),
                    "{path:?}"
                );
                self.count("exported");
                continue;
            }
            assert!(leave.to_save, "{path:?} was written unasked");
            assert!(
                !files.contains_key(path) || leave.to_replace || own.as_ref() == Some(path),
                "{path:?} was replaced unasked"
            );
            let case = shown.as_ref().unwrap();
            assert!(
                holds(path, case_index, case) || holds(path, 0, case),
                "{path:?} is not what was on screen"
            );
            self.count(if leave.to_replace { "replaced" } else { "saved" });
        }
        for path in files.keys().filter(|&path| !now.contains_key(path)) {
            let is_backup =
                [".recovered", ".unsaved"].iter().any(|mark| path.to_string_lossy().contains(mark));
            assert!(is_backup && (leave.to_save || leave.to_discard), "{path:?} was removed");
        }
        if let Some(work) = work {
            self.check_whereabouts(&work, leave);
        }
        let text = self.viewer.text();
        assert!(text.is_ascii() || self.viewer.app.screen().palette.charset == Charset::Unicode, "{text}");
        if self.viewer.app.take_request() == Some(Request::Quit) {
            self.quit();
        }
    }

    fn is_in_a_file(&self, Work { case_index, case, .. }: &Work) -> bool {
        // Cases that are added or removed change the numbers.
        files_in(self.folder.0.path())
            .keys()
            .any(|path| (0..=*case_index).any(|case_index| holds(path, case_index, case)))
    }

    /// `work` was unsaved before the event.
    fn check_whereabouts(&mut self, work: &Work, leave: Leave) {
        if leave.to_save || leave.to_discard {
            let is_still_here =
                self.viewer.app.content().unsaved_work().is_some_and(|now| now.case == work.case);
            assert!(is_still_here || self.is_in_a_file(work), "an edit was lost");
            self.count(if leave.to_discard { "discarded" } else { "asked to save" });
        } else if !leave.to_undo {
            let now = self.viewer.app.content().unsaved_work().expect("an edit was lost");
            assert!(
                leave.to_edit || (now.case_index, &now.case.maze) == (work.case_index, &work.case.maze),
                "an edit was lost"
            );
        }
    }

    /// Ends as the viewer does or, now and then, as a killed process does. Then starts again.
    fn quit(&mut self) {
        let work = self.viewer.app.content().unsaved_work();
        if work.is_some() && self.dice.percent(50) {
            self.jobs.drain(..).chain(self.viewer.asked.try_iter()).for_each(|job| drop(job.run_here()));
            self.count("killed");
        } else {
            self.viewer.app.finish();
        }
        assert!(work.is_none_or(|work| self.is_in_a_file(&work)), "an edit was lost on quitting");
        self.viewer = Self::start(&self.folder, &mut self.dice);
    }

    fn count(&mut self, what: &'static str) {
        *self.tally.entry(what).or_default() += 1;
    }
}

#[test]
fn random_input_loses_no_edit_and_writes_no_file_unasked() {
    let seeds = std::env::var("RIPPLEMAZE_MONKEY_SEEDS").map_or(60, |seeds| seeds.parse().unwrap());
    let mut seen = BTreeMap::new();
    for seed in 0..seeds {
        println!("seed {seed}");
        let mut monkey = Monkey::new(seed);
        (0..600).for_each(|_| monkey.act());
        monkey.tally.into_iter().for_each(|(what, times)| *seen.entry(what).or_insert(0) += times);
    }
    println!("{seen:?}");
    for what in ["saved", "replaced", "discarded", "exported", "killed"] {
        assert!(seen.contains_key(what), "nothing was ever {what}, so that was not checked");
    }
}
