//! Reads the cells of grids, and of sets and maps whose keys are cells.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::facts::fields;
use crate::trace::{
    history::{Change, History},
    value::{Kind, Value},
};

/// A row and a column.
pub type Spot = (i64, i64);

/// A change to one cell.
pub struct Write {
    pub step: usize,
    /// The grid, the set or the map.
    pub owner: usize,
    pub spot: Spot,
    pub old: Option<Value>,
    pub new: Option<Value>,
}

pub fn spot(fields: &[Value], (row, column): (usize, usize)) -> Option<Spot> {
    Some((fields.get(row)?.number()?, fields.get(column)?.number()?))
}

/// A pair, or a text such as `"2,3"`.
fn key_spot(history: &History, key: &Value, step: usize) -> Option<Spot> {
    let Value::Text(text) = key else { return spot(&fields(history, key, step), (0, 1)) };
    let (row, column) = text.split_once([',', ' ', ':', '_', '-'])?;
    Some((row.trim().parse().ok()?, column.trim().parse().ok()?))
}

/// By the name of each grid, set or map of cells, the changes to its cells from step `start` on.
pub fn writes(history: &History, start: usize) -> BTreeMap<String, Vec<Write>> {
    let mut rows: FxHashMap<usize, (usize, i64)> = FxHashMap::default();
    for (number, object) in (1..).zip(&history.objects).filter(|(_, object)| object.kind == Kind::List) {
        let has_rows =
            object.splices.iter().any(|splice| splice.added.iter().any(|item| item.object().is_some()));
        for entry in has_rows.then(|| object.at(history.last())).iter().flat_map(|grid| grid.entries()) {
            rows.extend(entry.value.object().map(|row| (row, (number, entry.index as i64))));
        }
    }
    let mut writes: BTreeMap<usize, Vec<Write>> = BTreeMap::new();
    // The trace cannot tell what a set or a map gains once it is too long to be recorded whole.
    let mut cut = BTreeSet::new();
    for step in start..history.steps.len() {
        for change in history.changes(step) {
            let Change::Object(number) = *change else { continue };
            let (object, row) = (history.object(number), rows.get(&number));
            let Some(before) =
                (row.is_some() || object.kind != Kind::List).then(|| object.before_change(step)).flatten()
            else {
                continue;
            };
            let now = object.at(step);
            if now.kind != Kind::List && now.left_out() > 0 {
                cut.insert(number);
            }
            let difference = now.since(&before);
            let replaced =
                difference.replaced.iter().map(|(entry, old)| (entry, Some(*old), Some(entry.value)));
            let added = difference.added.iter().map(|entry| (entry, None, Some(entry.value)));
            let removed = difference.removed.iter().map(|entry| (entry, Some(entry.value), None));
            for (entry, old, new) in replaced.chain(added).chain(removed) {
                let found = match row {
                    Some(&(grid, row)) if object.kind == Kind::List => {
                        Some((grid, (row, entry.index as i64)))
                    }
                    _ => key_spot(history, entry.key, step).map(|spot| (number, spot)),
                };
                if let Some((owner, spot)) = found {
                    let (old, new) = (old.cloned(), new.cloned());
                    writes.entry(owner).or_default().push(Write { step, owner, spot, old, new });
                }
            }
        }
    }
    let mut named: BTreeMap<String, Vec<Write>> = BTreeMap::new();
    for (owner, writes) in writes.into_iter().filter(|(owner, _)| !cut.contains(owner)) {
        if let Some(name) = history.path_to(owner, writes[0].step) {
            named.entry(name).or_default().extend(writes);
        }
    }
    named
}

/// The number of rows, and of columns. A row may be a text.
pub fn size(history: &History, grid: usize, step: usize) -> Option<(usize, usize)> {
    let rows = history.object(grid).at(step);
    let length = |row: &Value| match row {
        Value::Text(text) => Some(text.chars().count()),
        _ => Some(history.object(row.object()?).at(step))
            .filter(|row| row.kind == Kind::List)
            .and_then(|row| u16::try_from(row.length).ok().map(usize::from)),
    };
    let columns = rows.items.iter().map(length).try_fold(0, |most, length| Some(most.max(length?)))?;
    (rows.kind == Kind::List && columns > 0).then_some((u16::try_from(rows.length).ok()?.into(), columns))
}

/// What a grid, or a map of cells, holds for `spot`.
pub fn cell(history: &History, grid: usize, spot: Spot, step: usize) -> Option<Value> {
    let rows = history.object(grid).at(step);
    if rows.kind != Kind::List {
        return rows
            .entries()
            .find(|entry| key_spot(history, entry.key, step) == Some(spot))
            .map(|entry| entry.value.clone());
    }
    match rows.at(spot.0.try_into().ok()?)? {
        Value::Text(text) => {
            text.chars().nth(spot.1.try_into().ok()?).map(|letter| Value::Text(letter.to_string().into()))
        }
        row => history.object(row.object()?).at(step).at(spot.1.try_into().ok()?).cloned(),
    }
}
