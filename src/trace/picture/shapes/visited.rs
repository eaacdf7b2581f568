//! A search that spreads over a grid: it takes a cell from a queue, a stack or a call, and marks cells as seen.

use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    CallTree, Traffic,
    drivers::{self, Driver, Items},
    facts::{Facts, Timeline, fields},
    marks::{Spot, Write, cell, size, spot, writes},
};
use crate::trace::{
    Recorded,
    picture::pointers::{IndexUse, evaluate},
    source::Indexing,
    value::Value,
};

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
    /// What the board holds in the cells that get marked. Any other value is a wall.
    pub open: FxHashSet<Value>,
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

impl Visited {
    pub fn is_recursive(&self) -> bool {
        self.frontiers.0.is_empty()
    }

    pub fn frontier(&self, step: usize) -> Option<usize> {
        self.frontiers.at(step).copied()
    }

    /// Where the search goes a level at a time, the list of each level.
    pub fn levels(&self) -> impl Iterator<Item = usize> {
        self.frontiers.0.iter().map(|(_, list)| *list).filter(|_| self.takes.0.is_empty())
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
        let entries = contents
            .entries()
            .filter(|entry| entry.index >= traffic.get(&list).map_or(0, |traffic| traffic.front(step)));
        entries.filter_map(|entry| spot(&fields(history, entry.value, step), self.axes)).collect()
    }
}

pub fn find(
    facts: &Facts,
    uses: &[IndexUse],
    traffic: &FxHashMap<usize, Traffic>,
    tree: Option<&CallTree>,
) -> Option<Visited> {
    drivers::all(facts, traffic, tree).into_iter().find_map(|driver| {
        let marked = writes(facts.history, driver.start).into_iter();
        let mut candidates =
            marked.chain(std::iter::once_with(|| unrecorded_marks(facts, uses, &driver)).flatten());
        candidates.find_map(|(name, writes)| visited(facts, uses, &driver, name, &writes))
    })
}

/// The two indexes of each `grid[row][column]`.
fn cell_indexings(uses: &[IndexUse]) -> impl Iterator<Item = [&Indexing; 2]> {
    let pairs = uses.windows(2).map(|pair| [&pair[0].indexing, &pair[1].indexing]);
    pairs.filter(|[row, column]| !row.is_column && column.is_column && row.target == column.target)
}

/// The cell that two indexes name as `step` begins.
fn indexed_spot(facts: &Facts, [row, column]: [&Indexing; 2], step: usize) -> Option<Spot> {
    let (call, before) = (facts.history.steps.get(step)?.call, step.checked_sub(1)?);
    let at = |index: &Indexing| evaluate(facts.history, call, &index.sum, before)?.number();
    at(row).zip(at(column))
}

/// A large static array is not recorded. Then the cells of a board that are looked at as items are put, each once.
fn unrecorded_marks(facts: &Facts, uses: &[IndexUse], driver: &Driver) -> Option<(String, Vec<Write>)> {
    let start = driver.takes.first().filter(|_| driver.calls.is_empty())?.0;
    cell_indexings(uses).find_map(|pair| {
        let write = |&(step, _): &(usize, Vec<Value>)| {
            let owner = facts.look_up(&pair[0].target, step)?.object()?;
            let spot = indexed_spot(facts, pair, step)?;
            Some(Write { step, owner, spot, old: None, new: Some(Value::Word("".into())) })
        };
        let writes: Vec<Write> =
            driver.puts.iter().filter(|put| put.0 > start).map(write).collect::<Option<_>>()?;
        let spots: FxHashSet<Spot> = writes.iter().map(|write| write.spot).collect();
        (!writes.is_empty() && spots.len() == writes.len()).then(|| (pair[0].target.clone(), writes))
    })
}

/// Whether the code marks `(x, y)` after it reads `board[y][x]`.
fn is_transposed(facts: &Facts, uses: &[IndexUse], board: &str, writes: &[Write]) -> bool {
    let pairs: Vec<_> = cell_indexings(uses).filter(|[row, _]| row.target == board).collect();
    let read = |step| pairs.iter().find(|[row, _]| row.line == facts.line(step)).map(|&pair| (step, pair));
    let reads = Timeline((0..facts.history.steps.len()).filter_map(read).collect());
    let vote = |write: &Write| {
        let &(step, pair) = reads.until(write.step).last()?;
        let (row, column) = indexed_spot(facts, pair, step)?;
        Some(i32::from(write.spot == (column, row)) - i32::from(write.spot == (row, column)))
    };
    writes.iter().filter_map(vote).sum::<i32>() > 0
}

/// Whether most of the cells that are put lie next to the one that was taken last.
fn spreads(takes: &Timeline<Spot>, puts: &[(usize, Spot)]) -> bool {
    let vote = |&(step, put): &(usize, Spot)| {
        let taken = takes.at(step)?;
        Some(if taken.0.abs_diff(put.0).max(taken.1.abs_diff(put.1)) == 1 { 1 } else { -1 })
    };
    puts.iter().filter_map(vote).sum::<i32>() > 0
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
            [&driver.puts, &driver.takes].iter().any(|items| near(items, write.step, axes, write.spot))
        };
        writes.iter().filter(|write| fits(write) || write.new.is_none()).count()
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

fn visited(
    facts: &Facts,
    uses: &[IndexUse],
    driver: &Driver,
    name: String,
    writes: &[Write],
) -> Option<Visited> {
    let (history, axes) = (facts.history, axes(driver, writes)?);
    let spots = |items: &Items| {
        items.iter().filter_map(|(step, item)| Some((*step, spot(item, axes)?))).collect::<Vec<_>>()
    };
    let (takes, puts) = (Timeline(spots(&driver.takes)), spots(&driver.puts));
    let is_lane = driver.calls.is_empty() && !takes.0.is_empty();
    (!is_lane || spreads(&takes, &puts)).then_some(())?;
    let reached: FxHashSet<Spot> = takes.0.iter().chain(&puts).map(|each| each.1).collect();
    let marked: BTreeSet<Spot> = writes.iter().map(|write| write.spot).collect();
    let strays = marked.iter().filter(|spot| !reached.contains(spot)).count();
    (marked.len() >= FEWEST_MARKS && strays * 10 <= marked.len()).then_some(())?;

    let (start, first) = (writes[0].step, writes[0].owner);
    let holds_all = |(rows, columns): &(usize, usize)| {
        marked
            .iter()
            .all(|spot| (0..*rows as i64).contains(&spot.0) && (0..*columns as i64).contains(&spot.1))
    };
    let is_input = |grid: usize| facts.recorded.inputs.contains_key(&grid);
    let grids = uses.iter().filter_map(|each| {
        let target = &each.indexing.target;
        let grid = facts
            .look_up(target, *facts.first_steps.get(&each.indexing.line)?.get(&each.function)?)?
            .object()?;
        (each.indexing.is_column || is_input(grid)).then_some(())?;
        Some((grid, target.clone(), size(history, grid, start).filter(holds_all)?))
    });
    let is_marks = |grid: usize| writes.iter().any(|write| write.owner == grid);
    let board =
        grids.filter(|grid| is_input(grid.0) || !is_marks(grid.0)).max_by_key(|grid| is_input(grid.0));
    let board = board.filter(|(_, name, _)| !is_transposed(facts, uses, name, writes));
    let open =
        marked.iter().filter_map(|&spot| cell(history, board.as_ref()?.0, spot, driver.start - 1)).collect();
    let extent = marked.iter().try_fold((0, 0), |(rows, columns), spot| {
        let [row, column] = [spot.0, spot.1].map(|at| u16::try_from(at).ok().map(|at| usize::from(at) + 1));
        Some((row?.max(rows), column?.max(columns)))
    })?;

    let mut marks: Vec<(usize, usize)> =
        writes.iter().map(|write| (history.object(write.owner).born, write.owner)).collect();
    marks.dedup();
    let (mut changes, mut blanks) = (FxHashMap::<_, Timeline<_>>::default(), FxHashMap::default());
    for Write { step, owner, spot, old, new } in writes {
        let blank = blanks.entry((*owner, *spot)).or_insert(old);
        let mark = new.clone().filter(|_| new != *blank);
        changes.entry((*owner, *spot)).or_insert(Timeline(Vec::new())).0.push((*step, mark));
    }
    // The cells that the search starts from are marked before it takes any.
    for &(step, spot) in puts.iter().take_while(|put| put.0 < driver.start) {
        let seed = cell(history, first, spot, start).unwrap_or(Value::Word("".into()));
        changes.entry((first, spot)).or_insert(Timeline(vec![(step, Some(seed))]));
    }
    let numbers: FxHashSet<i64> = writes.iter().filter_map(|write| write.new.as_ref()?.number()).collect();
    let is_undone = changes.values().any(|past| past.0.iter().any(|(_, mark)| mark.is_none()));
    Some(Visited {
        function: driver.function,
        marks: Timeline(marks),
        name,
        size: board.as_ref().map(|board| board.2).or(size(history, first, start)).unwrap_or(extent),
        board: board.map(|(grid, name, _)| (grid, name)),
        has_numbers: numbers.len() > 1 + usize::from(is_undone),
        open,
        frontiers: Timeline(driver.frontiers.clone()),
        axes,
        calls: driver
            .calls
            .iter()
            .zip(&driver.takes)
            .filter_map(|(&call, take)| Some((call, spot(&take.1, axes)?)))
            .collect(),
        takes,
        changes,
    })
}
