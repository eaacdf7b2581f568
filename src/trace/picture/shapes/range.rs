//! A binary search: two bounds, and a middle to which one of them then moves.

use std::{collections::BTreeSet, ops::Range};

use super::{
    Span,
    facts::{Facts, Name, Timeline},
};
use crate::trace::{
    picture::pointers::IndexUse,
    source::is_name,
    value::{Kind, Value},
};

/// A number line is drawn anew once the range is this many times shorter.
const ZOOM: i64 = 5;
/// So few numbers are all written out, so the line needs no zoom.
const SHORT: i64 = 16;
/// A search that starts with so few keeps one line to its end.
const STEADY: i64 = 50;
/// More than a middle is worked out from.
const MOST_NAMES: usize = 4;
/// Sums of such numbers cannot overflow.
const LARGEST: i64 = 1 << 60;

type Bounds = (i64, i64);

pub struct Search {
    pub function: Option<usize>,
    /// The low bound, the high bound and the middle.
    pub names: [Name; 3],
    states: Timeline<State>,
}

#[derive(Clone)]
struct State {
    bounds: Bounds,
    /// The middle that was tried last, and the bounds around it.
    tried: Option<(i64, Bounds)>,
    /// None for a search over the answer.
    list: Option<Value>,
    /// Whether each bound stands just outside the range.
    is_open: [bool; 2],
    /// The numbers that a number line shows.
    scale: Bounds,
}

/// One middle, and what came of it.
struct Probe {
    step: usize,
    middle: i64,
    /// With the step that gave them.
    bounds: (usize, Bounds),
    narrowed: Option<(usize, Bounds)>,
}

impl Search {
    pub fn start(&self) -> Option<usize> {
        self.states.0.first().map(|(step, _)| *step)
    }

    pub fn lists(&self) -> impl Iterator<Item = &Value> {
        self.states.0.iter().filter_map(|(_, state)| state.list.as_ref())
    }

    /// Its span on `list`, or on the numbers, and the step at which that last moved.
    pub fn span(&self, list: Option<&Value>, step: usize) -> Option<(usize, Span)> {
        let (since, state) =
            self.states.until(step).last().filter(|(_, state)| state.list.as_ref() == list)?;
        let items =
            |(low, high): Bounds| low + i64::from(state.is_open[0])..high + i64::from(!state.is_open[1]);
        let middle = state.tried.map(|(middle, _)| middle);
        let values = [Some(state.bounds.0), Some(state.bounds.1), middle];
        let aims = values.into_iter().zip(&self.names).filter_map(|(at, name)| Some((at?, name.1.clone())));
        let before = items(state.tried.map_or(state.bounds, |(_, bounds)| bounds));
        let (items, aims) = (items(state.bounds), aims.collect());
        Some((
            *since,
            Span { items, before, looked_at: middle.into_iter().collect(), aims, is_shrinking: true },
        ))
    }

    pub fn scale(&self, step: usize) -> Option<Range<i64>> {
        self.states.at(step).map(|state| state.scale.0..state.scale.1 + 1)
    }
}

pub fn find(facts: &Facts, uses: &[IndexUse]) -> Vec<Search> {
    let halves =
        |line: usize| facts.source.has(line, &["/", "2"]) || facts.source.has(line, &[">", ">", "1"]);
    let (mut searches, mut tried) = (Vec::new(), BTreeSet::new());
    for (&line, functions) in facts.first_steps.iter().filter(|(line, _)| halves(**line)) {
        let tokens = facts.source.tokens(line);
        for &function in functions.keys() {
            let call = &facts.history.calls[facts.history.steps[functions[&function]].call];
            let is_variable =
                |token: &&str| is_name(token) && call.variables.iter().any(|each| *each.name == **token);
            let names: BTreeSet<&str> = tokens.iter().copied().filter(is_variable).collect();
            let names = || names.iter().copied().take(MOST_NAMES);
            let pairs = names().flat_map(|low| names().map(move |high| (low, high)));
            for (low, high) in pairs.filter(|(low, high)| low != high) {
                let middles = names().filter(|&name| name != low && name != high);
                for middle in middles.filter(|middle| facts.source.assigns(line, middle)) {
                    let names = [low, high, middle];
                    if tried.insert((function, names)) {
                        let probes = probes(facts, function, names, &halves);
                        searches.extend(probes.map(|probes| search(facts, uses, function, names, &probes)));
                    }
                }
            }
        }
    }
    searches
}

/// None unless every middle lies halfway, and the bounds mostly follow it.
fn probes(
    facts: &Facts,
    function: Option<usize>,
    [low, high, middle]: [&str; 3],
    halves: &dyn Fn(usize) -> bool,
) -> Option<Vec<Probe>> {
    let (mut bounds, mut middles) = (Vec::new(), Vec::new());
    for &call in &facts.calls[&function] {
        let [lows, highs] = [low, high].map(|name| Timeline(facts.numbers(call, name)));
        let steps = lows.0.iter().chain(&highs.0).map(|(step, _)| *step);
        bounds.extend(steps.filter_map(|step| Some((step, (*lows.at(step)?, *highs.at(step)?)))));
        middles.extend(facts.numbers(call, middle).into_iter().filter(|(step, _)| halves(facts.line(*step))));
    }
    bounds.sort_unstable();
    bounds.dedup();
    middles.sort_unstable();
    let (bounds, mut probes, mut searches) = (Timeline(bounds), Vec::<Probe>::new(), 0);
    for (step, middle) in middles {
        let earlier = bounds.until(step);
        let &(since, (low, high)) = earlier.last()?;
        let is_small = [low, high, middle].iter().all(|number| (-LARGEST..LARGEST).contains(number));
        (is_small && low <= high && (2 * middle - low - high).abs() <= 1).then_some(())?;
        if probes.last().and_then(|last| last.narrowed) != Some((since, (low, high))) {
            // A call that goes on to the other half divides its range, and rules nothing out.
            let call = &facts.history.calls[facts.history.steps[step].call];
            (facts.history.calls[call.caller].function != function).then_some(())?;
            searches += 1;
        }
        let narrowed = bounds.0.get(earlier.len()).copied().filter(|&(_, next)| {
            next.1 == high && (middle..=middle + 1).contains(&next.0)
                || next.0 == low && (middle - 1..=middle).contains(&next.1)
        });
        probes.push(Probe { step, middle, bounds: (since, (low, high)), narrowed });
    }
    let narrowings = probes.iter().filter(|probe| probe.narrowed.is_some()).count();
    // A search that is right at once has only the lines that would have narrowed it.
    let follows =
        |bound| (1..=facts.source.lines.len()).any(|line| facts.source.has(line, &[bound, "=", middle]));
    let is_lucky = probes.len() == 1 && follows(low) && follows(high);
    ((narrowings >= searches.max(1) || is_lucky) && calls_itself_once(facts, function)).then_some(probes)
}

fn calls_itself_once(facts: &Facts, function: Option<usize>) -> bool {
    let callers = facts.calls[&function].iter().map(|&call| facts.history.calls[call].caller);
    let mut seen = BTreeSet::new();
    callers
        .filter(|&caller| facts.history.calls[caller].function == function)
        .all(|caller| seen.insert(caller))
}

fn search(
    facts: &Facts,
    uses: &[IndexUse],
    function: Option<usize>,
    names: [&str; 3],
    probes: &[Probe],
) -> Search {
    let indexed = uses.iter().map(|each| (each.function, &each.indexing));
    let targets: Vec<&str> = indexed
        .filter(|(within, each)| *within == function && !each.is_column && each.sum == [names[2]])
        .map(|(_, each)| &*each.target)
        .collect();
    let mut states: Vec<(usize, State)> = Vec::new();
    for (place, probe) in probes.iter().enumerate() {
        let (since, (low, high)) = probe.bounds;
        let goes_on = place > 0 && probes[place - 1].narrowed == Some(probe.bounds);
        let mut state = match states.last() {
            Some((_, last)) if goes_on => last.clone(),
            _ => {
                let list = targets.iter().find_map(|target| {
                    let list = facts.look_up(target, probe.step)?;
                    let contents = facts.history.object(list.object()?).at(probe.step);
                    let length = i64::try_from(contents.length).ok()?;
                    (contents.kind == Kind::List && low >= -1 && high <= length).then_some((list, length))
                });
                let is_open = list.as_ref().map_or([false; 2], |(_, length)| [low < 0, high == *length]);
                let (bounds, list) = ((low, high), list.map(|(list, _)| list));
                let state = State { bounds, tried: None, list, is_open, scale: bounds };
                if states.last().is_none_or(|(last, _)| *last <= since) {
                    states.push((since, state.clone()));
                }
                state
            }
        };
        let (first_low, first_high) = probes[0].bounds.1;
        let shortest = if first_high - first_low <= STEADY { STEADY } else { SHORT };
        if state.scale.1 - state.scale.0 > shortest.max((high - low).saturating_mul(ZOOM)) {
            state.scale = state.tried.map_or(state.scale, |(_, bounds)| bounds);
        }
        state.tried = Some((probe.middle, (low, high)));
        states.push((probe.step, state.clone()));
        states.extend(probe.narrowed.map(|(step, bounds)| (step, State { bounds, ..state })));
    }
    Search { function, names: names.map(|name| (function, name.into())), states: Timeline(states) }
}
