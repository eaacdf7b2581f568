//! Finds the loop or the recursion that does a run's work, and cuts it into turns.

use std::{collections::BTreeMap, ops::Range};

use rustc_hash::FxHashSet;

use super::{Role, Turn};
use crate::trace::{
    Recorded,
    decisions::Decision,
    history::{Action, Change, ROOT},
    syntax::Keyword,
    value::Value,
};

/// Only the longest-running are weighed.
const MOST_CANDIDATES: usize = 24;

/// A loop with all its runs, or a function that calls itself.
struct Candidate {
    turns: Vec<Turn>,
    /// The steps that it covers, in order and apart.
    spans: Vec<Range<usize>>,
    steps: usize,
    /// Whether it is a `while`, or a recursion: something that goes on until it is done.
    is_open_ended: bool,
    /// Whether it branches, or feeds the collection that it takes from.
    is_search: bool,
}

impl Candidate {
    fn new(turns: Vec<Turn>, covered: impl IntoIterator<Item = Range<usize>>) -> Self {
        let mut spans: Vec<Range<usize>> = Vec::new();
        for span in covered {
            if spans.last().is_none_or(|last| last.end <= span.start) {
                spans.push(span);
            }
        }
        let steps = spans.iter().map(Range::len).sum();
        Self { turns, spans, steps, is_open_ended: false, is_search: false }
    }

    fn of_loop(turns: Vec<Turn>) -> Self {
        let spans: Vec<_> = turns.iter().map(|turn| turn.steps.clone()).collect();
        Self::new(turns, spans)
    }

    /// Whether most of `other` runs within it.
    fn holds(&self, other: &Self) -> bool {
        let is_within = |span: &&Range<usize>| {
            let earlier = &self.spans[..self.spans.partition_point(|own| own.start <= span.start)];
            earlier.last().is_some_and(|own| span.end <= own.end)
        };
        2 * other.spans.iter().filter(is_within).map(Range::len).sum::<usize>() > other.steps
    }

    /// A loop that fills a table may take the most steps, but it has few lines and decides nothing.
    fn weight(&self, recorded: &Recorded) -> f32 {
        let steps = self.spans.iter().flat_map(|span| &recorded.history.steps[span.clone()]);
        let lines: FxHashSet<usize> = steps.map(|step| step.line).collect();
        let is_if =
            |line: &usize| recorded.syntax.head(*line).is_some_and(|head| head.keyword == Keyword::If);
        let marks = [lines.iter().any(is_if), self.is_open_ended, self.is_search];
        (lines.len() << marks.iter().filter(|&&mark| mark).count()) as f32 * (self.steps as f32).ln_1p()
    }
}

pub fn turns(recorded: &Recorded) -> Option<Vec<Turn>> {
    let mut all: Vec<Candidate> =
        recursions(recorded).chain(loops(recorded)).chain(callbacks(recorded)).collect();
    all.retain(|each| each.turns.len() > 1);
    all.sort_by_key(|each| std::cmp::Reverse(each.steps));
    all.truncate(MOST_CANDIDATES);
    let mut chosen = weightiest(recorded, all.iter())?;
    loop {
        let inner = || all.iter().filter(|each| each.steps < chosen.steps && chosen.holds(each));
        // It only starts searches, or runs the real loop once or twice.
        let takes_over = |each: &&Candidate| {
            let is_most = 2 * each.steps > chosen.steps && each.turns.len() > chosen.turns.len();
            each.is_search && 3 * each.steps > chosen.steps
                || each.is_open_ended && is_most && chosen.turns.len() <= 2
        };
        match weightiest(recorded, inner().filter(takes_over)).filter(|_| !chosen.is_open_ended) {
            Some(inner) => chosen = inner,
            None => return Some(chosen.turns.clone()),
        }
    }
}

/// Of those that lie in no other. The longest comes first.
fn weightiest<'a>(recorded: &Recorded, all: impl Iterator<Item = &'a Candidate>) -> Option<&'a Candidate> {
    let mut outer: Vec<&Candidate> = Vec::new();
    for each in all {
        if !outer.iter().any(|other| other.holds(each)) {
            outer.push(each);
        }
    }
    let weighed = outer.into_iter().map(|each| (each.weight(recorded), each));
    weighed.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, each)| each)
}

fn loops(recorded: &Recorded) -> impl Iterator<Item = Candidate> {
    let mut lines: BTreeMap<usize, Vec<Turn>> = BTreeMap::new();
    for decision in recorded.decisions.iter().filter(|each| recorded.keyword(each) != Keyword::If) {
        let Some(steps) = steps_of_turn(recorded, decision) else { continue };
        let turns = lines.entry(decision.line).or_default();
        let before = turns.last().filter(|last| last.call == decision.call && last.steps.end == steps.start);
        // A `for` may declare what its turns then move.
        let declares = recorded.keyword(decision) == Keyword::For
            && recorded.syntax.head(decision.line).and_then(|head| recorded.syntax.condition(head)).is_some();
        let since = before.map_or(steps.start.saturating_sub(usize::from(!declares)), |before| before.since);
        let (role, number) = (Role::Loop(decision.line), turns.len() + 1);
        turns.push(Turn { steps, call: decision.call, role, number, since, calls: None });
    }
    lines.into_iter().map(|(line, turns)| {
        let is_while = recorded.syntax.head(line).is_some_and(|head| head.keyword == Keyword::While);
        let is_search = is_while && turns.iter().any(|turn| feeds_itself(recorded, line, turn));
        Candidate { is_open_ended: is_while, is_search, ..Candidate::of_loop(turns) }
    })
}

fn steps_of_turn(recorded: &Recorded, decision: &Decision) -> Option<Range<usize>> {
    let (steps, body) = (&recorded.history.steps, &recorded.syntax.head(decision.line)?.body);
    if *body.start() >= decision.line {
        let has_body = decision.truth == Some(true);
        return has_body.then(|| decision.steps());
    }
    // A `do` has its condition at the end of its turn.
    let is_outside = |&at: &usize| {
        let step = &steps[at];
        step.call < decision.call
            || step.call == decision.call && (step.line == decision.line || !body.contains(&step.line))
    };
    Some((0..decision.first).rfind(is_outside)? + 1..decision.last + 1)
}

/// Whether `turn` adds to a collection that the loop's condition names.
fn feeds_itself(recorded: &Recorded, line: usize, turn: &Turn) -> bool {
    let (history, syntax) = (&recorded.history, &recorded.syntax);
    let names = syntax.head(line).into_iter().flat_map(|head| head.clause.clone());
    let mut named = names.filter_map(|at| {
        history.resolve(turn.call, syntax.text(at), turn.steps.start)?.at(turn.steps.start)?.object()
    });
    named.any(|number| {
        let splices = &history.object(number).splices;
        let from = splices.partition_point(|splice| splice.step < turn.steps.start).saturating_sub(1);
        let mut pairs = splices[from..].windows(2).take_while(|pair| pair[1].step < turn.steps.end);
        pairs.any(|pair| pair[1].length > pair[0].length)
    })
}

fn callbacks(recorded: &Recorded) -> impl Iterator<Item = Candidate> {
    let mut functions: BTreeMap<Option<usize>, Vec<Turn>> = BTreeMap::new();
    for (call, each) in recorded.history.calls.iter().enumerate().skip(ROOT + 1) {
        let is_walked = recorded.source.walks(each.called_at);
        if is_walked && each.first_step <= each.last_step && each.last_step <= recorded.history.last() {
            let turns = functions.entry(each.function).or_default();
            let (steps, since) = (each.first_step..each.last_step + 1, each.first_step.saturating_sub(1));
            turns.push(Turn {
                steps,
                call,
                role: Role::Callback,
                number: turns.len() + 1,
                since,
                calls: None,
            });
        }
    }
    functions.into_values().map(Candidate::of_loop)
}

fn recursions(recorded: &Recorded) -> impl Iterator<Item = Candidate> {
    let history = &recorded.history;
    let mut functions: BTreeMap<Option<usize>, Vec<usize>> = BTreeMap::new();
    for (call, each) in history.calls.iter().enumerate().skip(ROOT) {
        if each.first_step <= history.last() && each.resumes.is_none() {
            functions.entry(each.function).or_default().push(call);
        }
    }
    // A call that was cut short, or that an exception ended, lasts as long as those that it made.
    let mut ends: Vec<usize> =
        history.calls.iter().map(|call| call.last_step.min(history.last()) + 1).collect();
    for (call, each) in history.calls.iter().enumerate().rev() {
        ends[each.caller] = ends[each.caller].max(ends[call]);
    }
    functions.into_values().filter_map(move |calls| recursion(recorded, &calls, &ends))
}

/// `calls` are all those of one function.
fn recursion(recorded: &Recorded, calls: &[usize], ends: &[usize]) -> Option<Candidate> {
    let start = |call: usize| recorded.history.calls[call].first_step;
    // Each running call's next stretch, the innermost last.
    let (mut open, mut turns) = (Vec::<Turn>::new(), Vec::new());
    for (place, call) in calls.iter().copied().map(Some).chain([None]).enumerate() {
        while let Some(last) = open.pop_if(|turn| call.is_none_or(|call| ends[turn.call] <= start(call))) {
            turns.extend((last.role == Role::Entered || has_news(recorded, &last)).then_some(last));
        }
        let Some(call) = call else { break };
        if let Some(caller) = open.last_mut() {
            turns.push(Turn { steps: caller.steps.start..start(call), calls: Some(call), ..caller.clone() });
            (caller.role, caller.steps.start) = (Role::Back, ends[call]);
        }
        let (steps, since) = (start(call)..ends[call], start(call).saturating_sub(1));
        open.push(Turn { steps, call, role: Role::Entered, number: place + 1, since, calls: None });
    }
    turns.iter().find(|turn| turn.calls.is_some())?;
    let is_search = turns.iter().any(|turn| turn.role == Role::Back && turn.calls.is_some());
    turns.retain(|turn| !turn.steps.is_empty());
    let spans = calls.iter().map(|&call| start(call)..ends[call]);
    Some(Candidate { is_open_ended: true, is_search, ..Candidate::new(turns, spans) })
}

/// Whether a call's last stretch does more than hand on what it got, or undo its last try.
fn has_news(recorded: &Recorded, turn: &Turn) -> bool {
    let history = &recorded.history;
    let returned = |step: usize| match &history.steps.get(step)?.action {
        Action::Returned(value) => Some(value).filter(|value| !Value::is_nothing(value)),
        _ => None,
    };
    let (got, gives) = (returned(turn.steps.start - 1), returned(turn.steps.end - 1));
    let changes = || turn.steps.clone().flat_map(|step| history.changes(step));
    gives.is_some() && (gives != got || changes().any(|change| matches!(change, Change::Object(_))))
}
