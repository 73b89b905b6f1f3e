//! What a key is called, whatever terminal and layout it comes from.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use unicode_normalization::UnicodeNormalization;

/// A key's name in the table of bindings.
pub(super) fn name(key: KeyEvent) -> String {
    let mut modifiers = if letter(key).is_some() { KeyModifiers::NONE } else { key.modifiers };
    let base = match key.code {
        // Some terminals send this for Backspace.
        KeyCode::Char('h') if modifiers == KeyModifiers::CONTROL => return "Backspace".into(),
        KeyCode::Char(' ') => "Space".into(),
        KeyCode::Char(letter) if modifiers.contains(KeyModifiers::CONTROL) => {
            letter.to_ascii_uppercase().into()
        }
        KeyCode::Char(letter) => letter.into(),
        KeyCode::BackTab => {
            modifiers |= KeyModifiers::SHIFT;
            "Tab".into()
        }
        KeyCode::PageUp => "PgUp".into(),
        KeyCode::PageDown => "PgDn".into(),
        KeyCode::Delete => "Del".into(),
        // The variants' own names, which unlike their `Display` are the same on every platform.
        code => format!("{code:?}"),
    };
    let prefixes = [
        (KeyModifiers::CONTROL, "Ctrl-"),
        (KeyModifiers::ALT, "Alt-"),
        (KeyModifiers::SUPER | KeyModifiers::HYPER | KeyModifiers::META, "Super-"),
        (KeyModifiers::SHIFT, "Shift-"),
    ];
    let held = prefixes.into_iter().filter(|&(modifier, _)| modifiers.intersects(modifier));
    held.map(|(_, prefix)| prefix).chain([base.as_str()]).collect()
}

/// The character that `key` types, unless it is a chord.
pub(super) fn letter(key: KeyEvent) -> Option<char> {
    let (letter, held) = (key.code.as_char()?, key.modifiers - KeyModifiers::SHIFT);
    // Windows reports AltGr, which many layouts need for brackets, as Ctrl and Alt.
    let is_alt_gr =
        cfg!(windows) && held == KeyModifiers::CONTROL | KeyModifiers::ALT && !letter.is_ascii_alphanumeric();
    (held.is_empty() || is_alt_gr).then_some(letter)
}

/// The same key without the ЙЦУКЕН layout, or an input method's full-width forms.
pub(super) fn latin(key: KeyEvent) -> KeyEvent {
    const CYRILLIC: &str = "йцукенгшщзхъїфыівапролдячсмитьбюЙЦУКЕНГШЩЗФЫІВАПРОЛДЯЧСМИТЬБЮ。";
    const LATIN: &str = "qwertyuiop[]]assdfghjklzxcvbnm,.QWERTYUIOPASSDFGHJKLZXCVBNM<>.";
    let Some(letter) = key.code.as_char().filter(|letter| !letter.is_ascii()) else { return key };
    let by_place =
        CYRILLIC.chars().zip(LATIN.chars()).find(|&(other, _)| other == letter).map(|(_, latin)| latin);
    let is_full_width = matches!(letter, '\u{3000}' | '\u{ff01}'..='\u{ff5e}');
    let narrow = letter.nfkc().next().filter(|_| is_full_width);
    KeyEvent { code: KeyCode::Char(by_place.or(narrow).unwrap_or(letter)), ..key }
}
