//! Texts as people paste them. In a sample file, `@@ problem outcome` heads the texts that give that outcome,
//! `%%` parts them, and `⇥` is a tab. The outcome of a refusal may leave out its last parts, or be `refused`.

use super::outcome;

pub const FILES: [&str; 8] = [
    include_str!("samples/code.txt"),
    include_str!("samples/columns.txt"),
    include_str!("samples/documents.txt"),
    include_str!("samples/idioms.txt"),
    include_str!("samples/lines.txt"),
    include_str!("samples/misreads.txt"),
    include_str!("samples/refusals.txt"),
    include_str!("samples/scripts.txt"),
];

/// The problem, outcome and text of each sample in a file.
pub fn samples(file: &str) -> Vec<(&str, &str, String)> {
    let groups = file.split("@@ ").skip(1).flat_map(|group| {
        let (head, texts) = group.split_once('\n').unwrap();
        let (problem, wanted) = head.split_once(' ').unwrap();
        texts.trim_end().split("\n%%\n").map(move |text| (problem, wanted, text.replace('⇥', "\t")))
    });
    groups.collect()
}

fn check(resave: fn(&str) -> String, keeps_places: bool) {
    let mut failures = Vec::new();
    for (problem, wanted, text) in FILES.into_iter().flat_map(samples) {
        let got = outcome(problem, &resave(&text));
        let is_refusal = |outcome: &str| outcome.starts_with(|letter: char| letter.is_ascii_lowercase());
        let agrees = match is_refusal(wanted) {
            true if wanted == "refused" || !keeps_places => is_refusal(&got),
            true => format!("{got} ").starts_with(&format!("{wanted} ")),
            false => got == wanted,
        };
        if !agrees {
            failures.push(format!("{text}\n   wanted {wanted}, got {got}"));
        }
    }
    assert!(failures.is_empty(), "{} failed:\n\n{}", failures.len(), failures.join("\n\n"));
}

#[test]
fn as_written() {
    check(str::to_owned, true);
}

#[test]
fn saved_on_windows() {
    check(|text| format!("\u{feff}{}\r\n", text.replace('\n', "\r\n")), false);
}

#[test]
fn with_non_breaking_spaces() {
    check(|text| text.replace(' ', "\u{a0}"), true);
}

#[test]
fn with_assignments_lined_up_by_tabs() {
    check(|text| text.replace(" = ", "\t=\t").replace(" += ", "\t\t+= "), false);
}

#[test]
fn with_tabs_after_colons() {
    check(|text| text.replace(": ", ":\t"), false);
}

#[test]
fn in_a_fence_under_a_title() {
    check(|text| format!("## 2019 카카오 인턴십 문제 풀이\n\n```text\n{text}\n```\n"), false);
}
