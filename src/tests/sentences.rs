//! Reads every sentence in the source, and checks its slots in both languages.

use std::{collections::BTreeSet, fs, path::Path};

use proc_macro2::{TokenStream, TokenTree};

use crate::text::PARTICLES;

type Names = BTreeSet<String>;

struct Sentence {
    file: String,
    en: String,
    ko: String,
    /// The values of a `say!`. Other sentences get theirs from a `fill!`, which may be in another file.
    given: Option<Names>,
}

#[derive(Default)]
struct Source {
    sentences: Vec<Sentence>,
    fills: Vec<Names>,
}

impl Source {
    fn of_crate() -> Self {
        let mut source = Self::default();
        source.read_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
        source
    }

    fn read_folder(&mut self, folder: &Path) {
        for entry in fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            if path.is_dir() {
                self.read_folder(&path);
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                self.scan(&path.to_string_lossy(), fs::read_to_string(&path).unwrap().parse().unwrap());
            }
        }
    }

    fn scan(&mut self, file: &str, code: TokenStream) {
        let mut callee = String::new();
        for token in code {
            match token {
                TokenTree::Ident(name) => callee = name.to_string(),
                TokenTree::Punct(mark) if mark.as_char() == '!' => callee.push('!'),
                TokenTree::Group(group) => {
                    self.note_call(file, &callee, group.stream());
                    self.scan(file, group.stream());
                    callee.clear();
                }
                _ => callee.clear(),
            }
        }
    }

    fn note_call(&mut self, file: &str, callee: &str, arguments: TokenStream) {
        let tokens: Vec<TokenTree> = arguments.into_iter().collect();
        let arguments: Vec<&[TokenTree]> =
            tokens.split(|token| matches!(token, TokenTree::Punct(mark) if mark.as_char() == ',')).collect();
        let names_after = |skipped: usize| -> Names {
            arguments
                .iter()
                .skip(skipped)
                .filter_map(|tokens| tokens.first())
                .map(ToString::to_string)
                .collect()
        };
        if callee == "fill!" {
            self.fills.push(names_after(1));
        }
        for pair in arguments.windows(2) {
            let (Some(en), Some(ko)) = (string(pair[0]), string(pair[1])) else { continue };
            // Tables keep some pairs in plain tuples, where only the Korean tells them from other strings.
            if matches!(callee, "say!" | "Text") || is_korean(&ko) && !is_korean(&en) {
                let given = (callee == "say!").then(|| names_after(2));
                self.sentences.push(Sentence { file: file.into(), en, ko, given });
            }
        }
    }

    fn faults(&self) -> Vec<String> {
        let mut faults = Vec::new();
        for sentence in &self.sentences {
            let found =
                [sentence.spelling_faults(), sentence.mismatches(), sentence.value_faults(&self.fills)];
            let Sentence { file, en, .. } = sentence;
            faults.extend(found.concat().iter().map(|fault| format!("{file}: “{en}”: {fault}")));
        }
        faults
    }
}

impl Sentence {
    fn spelling_faults(&self) -> Vec<String> {
        let mut faults = Vec::new();
        for (language, template) in [("English", &self.en), ("Korean", &self.ko)] {
            for (name, form) in slots(template) {
                if name.starts_with(|first: char| first.is_ascii_digit()) {
                    faults.push(format!("{name} is a number, not a name"));
                }
                if let Some(form) = form
                    && language_of(form) != Some(language)
                {
                    faults.push(format!("{language} has no form {form}"));
                }
            }
        }
        faults
    }

    fn unshared(&self) -> Names {
        &names(&self.en) ^ &names(&self.ko)
    }

    fn mismatches(&self) -> Vec<String> {
        self.unshared().iter().map(|name| format!("{name} is in one language only")).collect()
    }

    fn value_faults(&self, fills: &[Names]) -> Vec<String> {
        let used = &names(&self.en) | &names(&self.ko);
        match &self.given {
            Some(given) => {
                let missing = used.difference(given).map(|name| format!("{name} is not given"));
                missing.chain(given.difference(&used).map(|name| format!("{name} is not used"))).collect()
            }
            None if used.is_empty() || fills.iter().any(|given| given.is_superset(&used)) => Vec::new(),
            None => vec!["no fill! gives all its values".into()],
        }
    }
}

/// The text between the quotes, if the argument is one string literal.
fn string(argument: &[TokenTree]) -> Option<String> {
    let [TokenTree::Literal(literal)] = argument else { return None };
    let written = literal.to_string();
    let (text, _) = written.split_once('"')?.1.rsplit_once('"')?;
    // The braces of a Unicode escape are no slot.
    Some(text.replace("\\u{", "\\u"))
}

fn is_korean(text: &str) -> bool {
    text.contains(|letter| ('가'..='힣').contains(&letter))
}

/// The name and the form of each slot.
fn slots(template: &str) -> impl Iterator<Item = (&str, Option<&str>)> {
    template.split('{').skip(1).filter_map(|after| {
        let (slot, _) = after.split_once('}')?;
        let (name, form) = slot.split_once(':').map_or((slot, None), |(name, form)| (name, Some(form)));
        let is_word =
            !name.is_empty() && name.chars().all(|letter| letter.is_alphanumeric() || letter == '_');
        is_word.then_some((name, form))
    })
}

fn names(template: &str) -> Names {
    slots(template).map(|(name, _)| name.into()).collect()
}

fn language_of(form: &str) -> Option<&'static str> {
    match form.split('|').collect::<Vec<_>>()[..] {
        [particle] if PARTICLES.iter().any(|&(known, _)| known == particle) => Some("Korean"),
        [one, many] if !one.is_empty() && !many.is_empty() && !is_korean(form) => Some("English"),
        _ => None,
    }
}

#[test]
fn every_sentence_has_sound_slots_in_both_languages() {
    let source = Source::of_crate();
    let faults = source.faults();
    assert!(faults.is_empty(), "{}", faults.join("\n"));

    let with_slots = source.sentences.iter().filter(|sentence| !names(&sentence.en).is_empty()).count();
    assert!(with_slots > 400, "only {with_slots} sentences with slots were found");
}

#[test]
fn each_kind_of_fault_is_caught() {
    let faults = |code: &str| {
        let mut source = Source::default();
        source.scan("sample.rs", code.parse().unwrap());
        source.faults()
    };
    let sound = r#"say!("{{count:doll|dolls}} in {room}", "{room:을} {count}", count = max(1, 2), room,)"#;
    assert_eq!(faults(sound), [""; 0]);
    assert_eq!(
        faults(r#"say!("In {room}", "방", room)"#),
        ["sample.rs: “In {room}”: room is in one language only"]
    );

    for (code, expected) in [
        (r#"fill!(Text("Room", "{room}"), room)"#, "room is in one language only"),
        (r#"("code", "{room}", "방"); fill!(text, room)"#, "room is in one language only"),
        (r#"say!("{room}", "{room}")"#, "room is not given"),
        (r#"say!("{room}", "{room}", room, guest = 1)"#, "guest is not used"),
        (r#"fill!(Text("{room}", "{room}"), guest)"#, "no fill! gives all its values"),
        (r#"say!("{0}", "{0}", room)"#, "0 is a number, not a name"),
        (r#"say!("{room:을}", "{room}", room)"#, "English has no form 을"),
        (r#"say!("{room:rooms}", "{room}", room)"#, "English has no form rooms"),
        (r#"say!("{room}", "{room:room|rooms}", room)"#, "Korean has no form room|rooms"),
        (r#"say!("{room}", "{room:를}", room)"#, "Korean has no form 를"),
    ] {
        let found = faults(code);
        assert!(found.iter().any(|fault| fault.ends_with(expected)), "{code}: {found:?}");
    }
}
