//! A search that spreads over a grid: it takes a cell from a queue, a stack or a call, and marks cells as seen.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    CallTree, Traffic,
    facts::{Facts, Timeline, fields},
    order::every_change,
};
use crate::trace::{
    Recorded,
    history::{Change, History},
    picture::pointers::IndexUse,
    value::{Kind, Value},
};

/// A row and a column.
pub type Spot = (i64, i64);

/// A cell's row and column are among the first few fields of an item.
const FIELDS: usize = 4;
const FEWEST_MARKS: usize = 3;

pub struct Visited {
    pub function: Option<usize>,
    /// The grid, the set or the map that holds the marks, and its name.
    pub marks: Timeline<usize>,
    pub name: String,
    /// The grid that is walked over, and its name. It may hold the marks itself.
    pub board: Option<(usize, String)>,
    pub size: (usize, usize),
    /// Whether the marks are numbers that differ, such as distances.
    pub has_numbers: bool,
    /// The lists that cells wait in. A recursion has none.
    frontiers: Timeline<usize>,
    /// Which fields of an item are its row and its column.
    axes: (usize, usize),
    pub takes: Timeline<Spot>,
    /// By object and cell, when it is marked, with what, and when the mark is taken off again.
    changes: FxHashMap<(usize, Spot), Timeline<Option<Value>>>,
    /// For a recursion, the cell of each call.
    calls: FxHashMap<usize, Spot>,
}

/// Items with the steps at which they come or go.
type Items = Vec<(usize, Vec<Value>)>;

/// What leads the search.
#[derive(Default)]
struct Driver {
    frontiers: Vec<(usize, usize)>,
    calls: Vec<usize>,
    puts: Items,
    takes: Items,
}

/// A step, an object, and a cell of it with its old and new values.
type Write = (usize, usize, Spot, Option<Value>, Option<Value>);

fn spot(fields: &[Value], (row, column): (usize, usize)) -> Option<Spot> {
    Some((fields.get(row)?.number()?, fields.get(column)?.number()?))
}

impl Visited {
    pub fn is_recursive(&self) -> bool {
        self.frontiers.0.is_empty()
    }

    pub fn frontier(&self, step: usize) -> Option<usize> {
        self.frontiers.at(step).copied()
    }

    /// The cell's mark, and the step that made it.
    pub fn mark(&self, spot: Spot, step: usize) -> Option<(usize, &Value)> {
        let (since, mark) = self.changes.get(&(*self.marks.at(step)?, spot))?.until(step).last()?;
        Some((*since, mark.as_ref()?))
    }

    /// The cells in the frontier, or those of the calls that are running, the innermost first.
    pub fn waiting(
        &self,
        recorded: &Recorded,
        traffic: &FxHashMap<usize, Traffic>,
        step: usize,
    ) -> Vec<Spot> {
        let history = &recorded.history;
        let Some(list) = self.frontier(step) else {
            return history
                .stack(history.steps[step].call)
                .filter_map(|call| self.calls.get(&call).copied())
                .collect();
        };
        let contents = history.object(list).at(step);
        let entries = contents.entries().filter(|entry| entry.index >= traffic[&list].front(step));
        entries.filter_map(|entry| spot(&fields(history, entry.value, step), self.axes)).collect()
    }
}

pub fn find(
    facts: &Facts,
    uses: &[IndexUse],
    traffic: &FxHashMap<usize, Traffic>,
    tree: Option<&CallTree>,
) -> Option<Visited> {
    let history = facts.history;
    let mut drivers: BTreeMap<(bool, Option<usize>), Driver> = BTreeMap::new();
    for (&number, traffic) in traffic.iter().collect::<BTreeMap<_, _>>() {
        let (list, driver) = (history.object(number), drivers.entry((false, traffic.function)).or_default());
        let item = |index: u64, step: usize| Some(fields(history, list.at(step).at(index)?, step));
        driver.frontiers.push((list.born, number));
        driver.puts.extend(
            list.at(list.born).items.iter().map(|item| (list.born, fields(history, item, list.born))),
        );
        every_change(list, &mut |step, before, now| {
            let added = now.entries().rev().take(now.length.saturating_sub(before.length) as usize);
            driver.puts.extend(added.map(|entry| (step, fields(history, entry.value, step))));
            true
        });
        let takes = traffic.takes(usize::MAX).iter();
        driver
            .takes
            .extend(takes.filter_map(|&(step, index)| Some((step, item(index, step.checked_sub(1)?)?))));
    }
    if let Some(tree) = tree {
        let driver = drivers.entry((true, tree.function)).or_default();
        for node in &tree.nodes[1..] {
            let step = history.calls[node.call].first_step;
            let argument = |name: &String| history.variable(node.call, name)?.at(step).cloned();
            driver.takes.push((step, tree.parameters.iter().filter_map(argument).collect()));
            driver.calls.push(node.call);
        }
        driver.puts.clone_from(&driver.takes);
    }
    drivers.into_iter().find_map(|((_, function), mut driver)| {
        driver.takes.sort_by_key(|take| take.0);
        driver.puts.sort_by_key(|put| put.0);
        driver.takes.first().filter(|take| take.1.len() > 1)?;
        writes(history, driver.takes[0].0)
            .into_iter()
            .find_map(|(name, writes)| visited(facts, uses, function, &driver, name, &writes))
    })
}

/// A pair, or a text such as `"2,3"`.
fn key_spot(history: &History, key: &Value, step: usize) -> Option<Spot> {
    let Value::Text(text) = key else { return spot(&fields(history, key, step), (0, 1)) };
    let (row, column) = text.split_once([',', ' ', ':', '_', '-'])?;
    Some((row.trim().parse().ok()?, column.trim().parse().ok()?))
}

/// By the name of each grid, set or map of cells, the changes to its cells from step `start` on.
fn writes(history: &History, start: usize) -> BTreeMap<String, Vec<Write>> {
    let mut rows: FxHashMap<usize, (usize, i64)> = FxHashMap::default();
    for (number, object) in (1..).zip(&history.objects).filter(|(_, object)| object.kind == Kind::List) {
        let has_rows =
            object.splices.iter().any(|splice| splice.added.iter().any(|item| item.object().is_some()));
        for entry in has_rows.then(|| object.at(history.last())).iter().flat_map(|grid| grid.entries()) {
            rows.extend(entry.value.object().map(|row| (row, (number, entry.index as i64))));
        }
    }
    let mut writes: BTreeMap<usize, Vec<Write>> = BTreeMap::new();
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
                    writes.entry(owner).or_default().push((step, owner, spot, old.cloned(), new.cloned()));
                }
            }
        }
    }
    let mut named: BTreeMap<String, Vec<Write>> = BTreeMap::new();
    for (owner, writes) in writes {
        if let Some(name) = history.path_to(owner, writes[0].0) {
            named.entry(name).or_default().extend(writes);
        }
    }
    named
}

/// The fields by which most marks fall on the cell that was just taken, or put just before or after.
fn axes(driver: &Driver, writes: &[Write]) -> Option<(usize, usize)> {
    let near = |items: &'_ Items, step: usize, axes, wanted: Spot| {
        let next = items.partition_point(|item| item.0 <= step);
        let around = &items[next.saturating_sub(1)..items.len().min(next + 1)];
        around.iter().any(|item| spot(&item.1, axes) == Some(wanted))
    };
    let score = |axes: (usize, usize)| {
        let fits = |write: &&Write| {
            [&driver.puts, &driver.takes].iter().any(|items| near(items, write.0, axes, write.2))
        };
        writes.iter().filter(|write| fits(write) || write.4.is_none()).count()
    };
    let all = (0..FIELDS).flat_map(|row| (0..FIELDS).map(move |column| (row, column)));
    let (score, axes) = all
        .filter(|(row, column)| row != column)
        .map(|axes| (score(axes), axes))
        .rev()
        .max_by_key(|each| each.0)?;
    // A mark that is taken off again, or made through a heap, may be far from its item.
    (2 * score >= writes.len()).then_some(axes)
}

/// The number of rows, and of columns. A row may be a text.
fn size(history: &History, grid: usize, step: usize) -> Option<(usize, usize)> {
    let rows = history.object(grid).at(step);
    let length = |row: &Value| match row {
        Value::Text(text) => Some(text.chars().count()),
        _ => Some(history.object(row.object()?).at(step))
            .filter(|row| row.kind == Kind::List)
            .map(|row| row.length as usize),
    };
    let columns = rows.items.iter().map(length).try_fold(0, |most, length| Some(most.max(length?)))?;
    (rows.kind == Kind::List && columns > 0).then_some((rows.length as usize, columns))
}

fn visited(
    facts: &Facts,
    uses: &[IndexUse],
    function: Option<usize>,
    driver: &Driver,
    name: String,
    writes: &[Write],
) -> Option<Visited> {
    let (history, axes) = (facts.history, axes(driver, writes)?);
    let spots = |items: &Items| {
        items.iter().filter_map(|(step, item)| Some((*step, spot(item, axes)?))).collect::<Vec<_>>()
    };
    let (takes, puts) = (spots(&driver.takes), spots(&driver.puts));
    let reached: FxHashSet<Spot> = takes.iter().chain(&puts).map(|each| each.1).collect();
    let marked: BTreeSet<Spot> = writes.iter().map(|write| write.2).collect();
    let strays = marked.iter().filter(|spot| !reached.contains(spot)).count();
    (marked.len() >= FEWEST_MARKS && strays * 10 <= marked.len()).then_some(())?;

    let (start, first) = (writes[0].0, writes[0].1);
    let holds_all = |(rows, columns): &(usize, usize)| {
        marked
            .iter()
            .all(|spot| (0..*rows as i64).contains(&spot.0) && (0..*columns as i64).contains(&spot.1))
    };
    let grids = uses.iter().filter(|each| each.indexing.is_column).filter_map(|each| {
        let target = &each.indexing.target;
        let grid = facts
            .look_up(target, *facts.first_steps.get(&each.indexing.line)?.get(&each.function)?)?
            .object()?;
        Some((grid, target.clone(), size(history, grid, start).filter(holds_all)?))
    });
    let is_marks = |grid: usize| writes.iter().any(|write| write.1 == grid);
    let is_input = |grid: usize| facts.recorded.inputs.contains_key(&grid);
    let board =
        grids.filter(|grid| is_input(grid.0) || !is_marks(grid.0)).max_by_key(|grid| is_input(grid.0));
    let extent = marked.iter().try_fold((0, 0), |(rows, columns), spot| {
        let [row, column] = [spot.0, spot.1].map(|at| u16::try_from(at).ok().map(|at| usize::from(at) + 1));
        Some((row?.max(rows), column?.max(columns)))
    })?;

    let mut marks: Vec<(usize, usize)> =
        writes.iter().map(|write| (history.object(write.1).born, write.1)).collect();
    marks.dedup();
    let (mut changes, mut blanks) = (FxHashMap::<_, Timeline<_>>::default(), FxHashMap::default());
    for (step, owner, spot, old, new) in writes {
        let blank = blanks.entry((*owner, *spot)).or_insert(old);
        let mark = new.clone().filter(|_| new != *blank);
        changes.entry((*owner, *spot)).or_insert(Timeline(Vec::new())).0.push((*step, mark));
    }
    // The cells that the search starts from are marked before it takes any.
    for &(step, spot) in puts.iter().take_while(|put| put.0 < takes.first().map_or(0, |take| take.0)) {
        let seed = cell(history, first, spot, start).unwrap_or(Value::Word("".into()));
        changes.entry((first, spot)).or_insert(Timeline(vec![(step, Some(seed))]));
    }
    let numbers: FxHashSet<i64> = writes.iter().filter_map(|write| write.4.as_ref()?.number()).collect();
    let is_undone = changes.values().any(|past| past.0.iter().any(|(_, mark)| mark.is_none()));
    Some(Visited {
        function,
        marks: Timeline(marks),
        name,
        size: board.as_ref().map(|board| board.2).or(size(history, first, start)).unwrap_or(extent),
        board: board.map(|(grid, name, _)| (grid, name)),
        has_numbers: numbers.len() > 1 + usize::from(is_undone),
        frontiers: Timeline(driver.frontiers.clone()),
        axes,
        calls: driver
            .calls
            .iter()
            .zip(&driver.takes)
            .filter_map(|(&call, take)| Some((call, spot(&take.1, axes)?)))
            .collect(),
        takes: Timeline(takes),
        changes,
    })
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
