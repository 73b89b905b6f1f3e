//! Any bytes give mazes that can be searched, or an error that is safe to print.
#![no_main]

use ripplemaze::{Mode, Pos, ReadOptions, read, search};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let varied = ReadOptions {
        mode: Some(Mode::Knights),
        walls: "0*é".into(),
        from: Some(Pos::new(0, 1)),
        to: Some(Pos::new(1, 0)),
        digits_are_costs: true,
        allow_missing_walkers: true,
        ..ReadOptions::default()
    };
    let named = ReadOptions {
        floors: "space,-1".into(),
        starts: "@".into(),
        lines: Some(2..=4),
        ..ReadOptions::default()
    };
    for options in [ReadOptions::default(), varied, named] {
        for case in read("fuzz", bytes, &options) {
            match case {
                Ok(case) => {
                    let trace = search(&case.maze, case.rules());
                    assert_eq!(trace.answer().is_some(), trace.routes().is_some());
                }
                Err(error) => assert!(!error.to_string().contains(|c: char| c.is_control() && c != '\n')),
            }
        }
    }
});
