//! From a page's text as it is typed to a sentence: lines, code, braces and placeholders.

use crate::text::{Emphasis, Sentence, printable};

const FENCE: &str = "```";

/// What becomes of a single line break. A blank line always stays.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Breaks {
    Joined,
    Kept,
}

/// A part of the text, and what is wrong with it.
#[derive(Debug)]
pub(super) struct Flaw {
    pub quote: String,
    pub why: String,
}

/// A line as it is to be shown, before it is wrapped.
enum ProseLine {
    Prose(String),
    Code(String),
    Blank,
}

/// `fact` gives a placeholder's value, or says why it has none.
pub(super) fn compose(
    text: &str,
    breaks: Breaks,
    fact: impl Fn(&str) -> Result<Sentence, String>,
) -> Result<Sentence, Flaw> {
    let mut composer = Composer { fact, sentence: Sentence::default(), open_braces: 0 };
    for (index, line) in lines(text, breaks).iter().enumerate() {
        if index > 0 {
            composer.sentence += "\n";
        }
        match line {
            ProseLine::Prose(prose) => composer.add_prose(&printable(prose))?,
            ProseLine::Code(code) => composer.add(&printable(code), Emphasis::Code)?,
            ProseLine::Blank => {}
        }
    }
    Ok(composer.sentence)
}

fn lines(text: &str, breaks: Breaks) -> Vec<ProseLine> {
    let typed = Vec::from_iter(text.lines().map(|line| line.trim_end().replace('\t', "    ")));
    let (mut lines, mut rest) = (Vec::new(), &typed[..]);
    while let [line, following @ ..] = rest {
        rest = following;
        if let Some(code) = fenced(line, following) {
            lines.extend(code.iter().cloned().map(ProseLine::Code));
            rest = &following[code.len() + 1..];
        } else if line.is_empty() {
            if !matches!(lines.last(), None | Some(ProseLine::Blank)) {
                lines.push(ProseLine::Blank);
            }
        } else if breaks == Breaks::Kept {
            lines.push(ProseLine::Prose(line.clone()));
        } else {
            // A space that does not break is no ASCII one, and stays.
            let words = Vec::from_iter(line.split_ascii_whitespace()).join(" ");
            match lines.last_mut() {
                Some(ProseLine::Prose(paragraph)) => join(paragraph, &words),
                _ => lines.push(ProseLine::Prose(words)),
            }
        }
    }
    lines.pop_if(|last| matches!(last, ProseLine::Blank));
    lines
}

/// The lines of code that `line` opens, if it is a fence and another closes it.
fn fenced<'a>(line: &str, following: &'a [String]) -> Option<&'a [String]> {
    let language = line.trim_start().strip_prefix(FENCE)?;
    if language.contains(['`', ' ']) {
        return None;
    }
    let length = following.iter().position(|line| line.trim_start() == FENCE)?;
    Some(&following[..length])
}

fn join(paragraph: &mut String, line: &str) {
    if !paragraph.ends_with(is_unspaced) && !line.starts_with(is_unspaced) {
        paragraph.push(' ');
    }
    *paragraph += line;
}

/// Chinese and Japanese, with their punctuation, have no spaces between words.
fn is_unspaced(letter: char) -> bool {
    matches!(letter,
        '\u{2e80}'..='\u{312f}' | '\u{3190}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{fe30}'..='\u{fe4f}'
        | '\u{ff00}'..='\u{ff9f}' | '\u{20000}'..='\u{3ffff}')
}

struct Composer<F> {
    fact: F,
    sentence: Sentence,
    /// Each `{{` that no brace has closed yet.
    open_braces: usize,
}

impl<F: Fn(&str) -> Result<Sentence, String>> Composer<F> {
    fn add_prose(&mut self, mut prose: &str) -> Result<(), Flaw> {
        while let Some((before, rest)) = prose.split_once('`')
            && let Some((code, after)) = rest.split_once('`')
        {
            self.add(before, Emphasis::Plain)?;
            if code.is_empty() {
                self.sentence += "``";
            }
            self.add(code, Emphasis::Code)?;
            prose = after;
        }
        self.add(prose, Emphasis::Plain)
    }

    fn add(&mut self, mut text: &str, role: Emphasis) -> Result<(), Flaw> {
        while let Some(brace) = text.find(['{', '}']) {
            self.sentence.push(role, &text[..brace]);
            text = self.add_brace(&text[brace..], role)?;
        }
        self.sentence.push(role, text);
        Ok(())
    }

    /// Returns what follows the brace or the placeholder that `text` begins with.
    fn add_brace<'a>(&mut self, text: &'a str, role: Emphasis) -> Result<&'a str, Flaw> {
        if let Some(rest) = text.strip_prefix("{{") {
            self.open_braces += 1;
            self.sentence.push(role, "{");
            return Ok(rest);
        }
        if let Some(rest) = text.strip_prefix('}') {
            let doubled = rest.strip_prefix('}').filter(|_| self.open_braces > 0);
            self.open_braces = self.open_braces.saturating_sub(1);
            self.sentence.push(role, "}");
            return Ok(doubled.unwrap_or(rest));
        }
        let Some((name, rest)) = text[1..].split_once('}') else {
            return Err(Flaw {
                quote: text.into(),
                why: "this `{` is never closed; write `{{` for a brace".into(),
            });
        };
        let fact = (self.fact)(name).map_err(|why| Flaw { quote: format!("{{{name}}}"), why })?;
        if role == Emphasis::Code {
            self.sentence.push(role, fact.as_str());
        } else {
            self.sentence += fact;
        }
        Ok(rest)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn composed(text: &str, breaks: Breaks) -> Sentence {
        compose(text, breaks, |name| Ok(Sentence::new(Emphasis::Number, name.len().to_string()))).unwrap()
    }

    #[test]
    fn lines_are_joined_as_their_language_has_it() {
        for (typed, shown) in [
            ("\none  two\r\n\tthree\n", "one two three"),
            ("one\n\n\n\ntwo\n\n", "one\n\ntwo"),
            ("先进\n先出，\nBFS 要\n{abc}\n步", "先进先出，BFS 要3步"),
            ("キュー\nです", "キューです"),
            ("너비\n우선", "너비 우선"),
            ("alors\u{a0}: oui", "alors\u{a0}: oui"),
        ] {
            assert_eq!(composed(typed, Breaks::Joined).as_str(), shown);
        }
        assert_eq!(composed("- one\n  - two\n", Breaks::Kept).as_str(), "- one\n  - two");
    }

    #[test]
    fn no_chinese_line_starts_with_a_comma_and_figures_keep_their_role() {
        let text = composed("广度优先搜索，先进先出。队列里有{abc}个格子,对吗？（是的）", Breaks::Joined);
        for width in 6..40 {
            let lines = text.wrapped(width);
            assert_eq!(String::from_iter(lines.iter().map(Sentence::as_str)), text.as_str());
            assert!(lines.iter().all(|line| !line.as_str().starts_with(['，', '。', ',', '？', '）'])));
            assert!(lines.iter().flat_map(Sentence::spans).any(|span| span == (Emphasis::Number, "3")));
        }
    }

    #[test]
    fn code_keeps_its_lines_and_braces_can_be_written() {
        let text =
            composed("Use `pop({a})`:\n```cpp\nif (x) {{\n\tf();\n}}\n```\nand\nstop.", Breaks::Joined);
        assert_eq!(text.as_str(), "Use pop(1):\nif (x) {\n    f();\n}\nand stop.");
        let code = text.spans().filter(|&(role, _)| role == Emphasis::Code).map(|(_, code)| code);
        assert_eq!(Vec::from_iter(code), ["pop(1)", "if (x) {", "    f();", "}"]);
        assert_eq!(composed("{{{ab}}} {{a} }} ` ", Breaks::Joined).as_str(), "{2} {a} }} `");
        assert_eq!(composed("``so'' \u{1b}[2J", Breaks::Joined).as_str(), "``so'' \u{fffd}[2J");
    }
}
