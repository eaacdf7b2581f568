//! Code with step markers, ours or an author's. A comment line such as `# @grab` marks the next line.

use serde::{Deserialize, Serialize};

use super::Language;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Listing {
    /// The code without its markers.
    pub lines: Vec<String>,
    /// Each marked event's name in lower case, and its line from 0.
    pub marks: Vec<(String, usize)>,
}

impl Listing {
    /// Takes every comment that starts with `@` for a marker.
    pub fn new(text: &str) -> Self {
        Self::parse(text, &|_| true)
    }

    /// A comment that names anything but an event, such as `// @param k`, stays in the code.
    pub fn parse(text: &str, is_event: &dyn Fn(&str) -> bool) -> Self {
        let (mut listing, mut waiting) = (Self::default(), Vec::new());
        for line in text.trim_end().lines() {
            if let Some(names) = marker(line, is_event) {
                waiting.extend(names);
            } else if !line.trim().is_empty() {
                listing.marks.extend(waiting.drain(..).map(|name| (name, listing.lines.len())));
                listing.lines.push(line.trim_end().into());
            } else if !listing.lines.is_empty() {
                listing.lines.push(String::new());
            }
        }
        listing.unindent();
        listing
    }

    /// Code inside an HTML attribute is often indented with the page around it.
    fn unindent(&mut self) {
        let written = self.lines.iter().filter(|line| !line.is_empty());
        let shared = written.map(|line| indent(line).len()).min().unwrap_or(0);
        for line in &mut self.lines {
            line.drain(..shared.min(line.len()));
        }
    }

    pub fn line_of(&self, event: &str) -> Option<usize> {
        self.marks.iter().find(|(name, _)| name.eq_ignore_ascii_case(event)).map(|&(_, line)| line)
    }

    /// The stored form, with the comments of `language`.
    pub fn text(&self, language: Language) -> String {
        let comment = language.line_comment();
        let mut lines = Vec::new();
        for (number, line) in self.lines.iter().enumerate() {
            let here = self.marks.iter().filter(|(_, marked)| *marked == number);
            let names: Vec<String> = here.map(|(name, _)| format!("@{name}")).collect();
            if !names.is_empty() {
                lines.push(format!("{}{comment} {}", indent(line), names.join(" ")));
            }
            lines.push(line.clone());
        }
        lines.join("\n")
    }
}

fn indent(line: &str) -> &str {
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

/// The events that `line` marks, if it is a marker.
fn marker(line: &str, is_event: &dyn Fn(&str) -> bool) -> Option<Vec<String>> {
    let line = line.trim();
    let names = line.strip_prefix("//").or(line.strip_prefix('#'))?.trim_start().strip_prefix('@')?;
    let names = names.split('@').map(|name| name.trim_matches([' ', '\t', ',']));
    names.map(|name| is_event(name).then(|| name.to_ascii_lowercase())).collect()
}
