//! Words for commands that the user is to copy into a shell.

use std::path::Path;

use crate::text::{path_name, printable};

/// What ends a maze that is typed on standard input.
pub(crate) const END_OF_INPUT: &str = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };

/// `path` as one word of a command, and never taken for an option or a subcommand.
pub(crate) fn argument(path: &Path) -> String {
    let name = path_name(path);
    let is_mistakable = name.starts_with('-') || !name.contains(['.', '/']) && !path.is_absolute();
    let name = if is_mistakable { format!("./{name}") } else { name };
    word(&name)
}

/// `text` as one word of a command.
pub(crate) fn word(text: &str) -> String {
    let text = printable(text);
    if text.contains(',') && text.bytes().all(|byte| byte.is_ascii_digit() || byte == b',') && !cfg!(windows)
    {
        // Only PowerShell makes something of a comma, and a position reads better bare.
        return text;
    }
    if cfg!(windows) { for_windows(&text) } else { shlex::try_quote(&text).unwrap_or_default().into() }
}

/// `--name value`, for each.
pub(crate) fn flags(flags: &[(&str, String)]) -> String {
    Vec::from_iter(flags.iter().map(|(name, value)| format!("--{name} {}", word(value)))).join(" ")
}

/// Double quotes suit both cmd and PowerShell. Where either would expand something inside them,
/// PowerShell's single quotes are used, since cmd has no way to say it.
fn for_windows(word: &str) -> String {
    const SINGLE_QUOTES: [char; 5] = ['\'', '‘', '’', '‚', '‛'];
    if word.chars().all(|letter| letter.is_alphanumeric() || r"._-/\:".contains(letter)) {
        return word.into();
    }
    if !word.contains(['$', '`', '%', '!', '"', '“', '”', '„']) {
        return format!("\"{word}\"");
    }
    let doubled = |letter| std::iter::repeat_n(letter, 1 + usize::from(SINGLE_QUOTES.contains(&letter)));
    format!("'{}'", word.chars().flat_map(doubled).collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_are_quoted_for_the_shells_of_windows() {
        assert_eq!(for_windows(r"C:\mazes\failing-2.txt"), r"C:\mazes\failing-2.txt");
        assert_eq!(for_windows(r"C:\My Mazes\a&b.txt"), r#""C:\My Mazes\a&b.txt""#);
        assert_eq!(for_windows("it's $(calc).txt"), "'it''s $(calc).txt'");
    }

    #[cfg(unix)]
    #[test]
    fn a_name_is_one_word_and_no_option() {
        assert_eq!(argument(Path::new("-x")), "./-x");
        assert_eq!(argument(Path::new("solve")), "./solve");
        assert_eq!(shlex::split(&argument(Path::new("it's $(id).txt"))).unwrap(), ["it's $(id).txt"]);
    }
}
