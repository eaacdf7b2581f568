//! The same slip made more than once, on one line or on neighbouring lines.

use rustc_hash::FxHashMap;

use super::{CodeChange, Edit};

/// A neighbour is at most this many lines below the one before it.
const MOST_LINES_APART: u32 = 4;
/// More changes than this are no longer a small edit.
const MOST_CHANGES: usize = 6;

/// Joins one rule's changes that do the same to the same text: each run of neighbours, then each pair in it.
pub fn edits(changes: &[(&str, CodeChange)], rank: u8) -> Vec<Edit> {
    let mut alike: FxHashMap<(&str, &str), Vec<CodeChange>> = FxHashMap::default();
    for (written, change) in changes {
        alike.entry((written, &change.text)).or_default().push(change.clone());
    }
    let are_neighbours = |above: &CodeChange, below: &CodeChange| {
        above.range.end < below.range.start && below.line <= above.line + MOST_LINES_APART
    };
    let mut edits = Vec::new();
    for run in alike.values().flat_map(|changes| changes.chunk_by(are_neighbours)) {
        if (2..=MOST_CHANGES).contains(&run.len()) {
            edits.push(Edit { changes: run.to_vec(), rank });
        }
        edits.extend(run.windows(2).map(|pair| Edit { changes: pair.to_vec(), rank: rank + 1 }));
    }
    edits.sort_by_key(|edit| edit.range().start);
    edits
}
