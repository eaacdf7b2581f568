//! The variables beside a listing, as text. "…" stands for items that are left out.

use std::{fmt::Display, ops::Range};

use super::Language;

/// A name from the listings, and its value at this step.
pub type Local = (&'static str, String);

const MOST_ITEMS: usize = 6;
/// A map with more letters than this would not fit on one line of a phone, beside its name.
const LONGEST_MAP: usize = 31;

pub fn number(name: &'static str, value: impl Display) -> Local {
    (name, value.to_string())
}

pub fn flag(value: bool, language: Language) -> &'static str {
    let words = if language == Language::Python { ["False", "True"] } else { ["false", "true"] };
    words[usize::from(value)]
}

/// What a listing starts a minimum from.
pub fn infinity(language: Language) -> &'static str {
    match language {
        Language::Python => "inf",
        Language::JavaScript => "Infinity",
        Language::Java | Language::Cpp => "2147483647",
    }
}

fn part(len: usize, shown: Range<usize>, item: &dyn Fn(usize) -> u64) -> String {
    let gap = |is_there: bool| is_there.then(|| "…".to_string());
    let (before, after) = (gap(shown.start > 0), gap(shown.end < len));
    let items = before.into_iter().chain(shown.map(|index| item(index).to_string())).chain(after);
    format!("[{}]", items.collect::<Vec<_>>().join(", "))
}

/// A list's last few items, as `[…, 4, 2]`.
pub fn list_text(len: usize, item: &dyn Fn(usize) -> u64) -> String {
    part(len, len.saturating_sub(MOST_ITEMS)..len, item)
}

/// An answer that has `filled` of its `len` items. In Java it is an array, whose other items are still 0.
pub fn answer_text(filled: usize, len: usize, item: &dyn Fn(usize) -> u64, language: Language) -> String {
    if language != Language::Java {
        return list_text(filled, item);
    }
    let end = filled.max(MOST_ITEMS).min(len);
    part(len, end.saturating_sub(MOST_ITEMS)..end, &|index| if index < filled { item(index) } else { 0 })
}

/// A short map whole, and of a long one the entry that the line uses, if it uses one.
pub fn map_text<V: Display>(entries: impl Iterator<Item = (u64, V)>, used: Option<(u64, V)>) -> String {
    let write = |(key, value): (u64, V)| format!("{key}:{value}");
    let whole = entries.take(LONGEST_MAP).map(write).collect::<Vec<_>>().join(", ");
    match used {
        _ if whole.len() <= LONGEST_MAP => format!("{{{whole}}}"),
        Some(entry) => format!("{{…, {}, …}}", write(entry)),
        None => "{…}".into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_map_is_whole_and_a_long_one_has_the_entry_in_use() {
        let doubles = |count: u64| (1..=count).map(|key| (key, 2 * key));
        assert_eq!(map_text(doubles(6), Some((2, 4))), "{1:2, 2:4, 3:6, 4:8, 5:10, 6:12}");
        assert_eq!(map_text(doubles(u64::MAX), Some((2, 4))), "{…, 2:4, …}");
        assert_eq!(map_text(doubles(99), None), "{…}");
    }
}
