//! Where the learner's index variables point at one step.

use crate::trace::{
    Recorded,
    source::Indexing,
    value::{Kind, Value},
};

/// An indexing, with the function that it stands in.
pub struct Use {
    pub indexing: Indexing,
    function: Option<usize>,
}

pub struct Pointer {
    /// The collection or the text that it points into.
    pub target: Value,
    pub is_column: bool,
    pub label: String,
    pub at: Value,
}

/// A line that never runs belongs with the nearest above it that does.
pub fn uses(recorded: &Recorded) -> Vec<Use> {
    let history = &recorded.history;
    let mut functions = vec![Vec::new(); recorded.source.lines.len() + 1];
    for step in &history.steps {
        let function = history.calls[step.call].function;
        if let Some(on_line) = functions.get_mut(step.line).filter(|on_line| !on_line.contains(&function)) {
            on_line.push(function);
        }
    }
    let mut uses = Vec::new();
    for indexing in recorded.source.indexings() {
        for &function in
            functions[..=indexing.line].iter().rfind(|on_line| !on_line.is_empty()).into_iter().flatten()
        {
            uses.push(Use { indexing: indexing.clone(), function });
        }
    }
    uses
}

pub fn at_step(recorded: &Recorded, uses: &[Use], step: usize) -> Vec<Pointer> {
    let history = &recorded.history;
    let mut pointers: Vec<Pointer> = Vec::new();
    for call in history.shown_calls(history.steps[step].call).into_iter().rev() {
        let term =
            |word: &str| word.parse().map(Value::Number).ok().or_else(|| history.look_up(call, word, step));
        let evaluate = |sum: &[String]| {
            sum[1..].chunks(2).try_fold(term(&sum[0])?, |total, pair| {
                let (total, next) = (total.number()?, term(&pair[1])?.number()?);
                if pair[0] == "+" { total.checked_add(next) } else { total.checked_sub(next) }
                    .map(Value::Number)
            })
        };
        for Use { indexing, .. } in uses.iter().filter(|each| each.function == history.calls[call].function) {
            let (Some(target), Some(at)) =
                (history.look_up(call, &indexing.target, step), evaluate(&indexing.sum))
            else {
                continue;
            };
            let (label, is_column) = (indexing.sum.concat(), indexing.is_column);
            if !pointers
                .iter()
                .any(|other| other.target == target && other.label == label && other.is_column == is_column)
            {
                pointers.push(Pointer { target, is_column, label, at });
            }
        }
    }
    pointers
}

impl Pointer {
    /// Its place in a list of `length`. One past the end counts, as that is where loops stop.
    pub fn index(&self, length: u64, counts_back: bool) -> Option<u64> {
        let index = self.at.number()?;
        let index = if index < 0 && counts_back { index.checked_add_unsigned(length)? } else { index };
        u64::try_from(index).ok().filter(|&index| index <= length)
    }

    pub fn finds(&self, kind: Kind, key: &Value) -> bool {
        if kind == Kind::Record { self.at.finds(key) } else { self.at == *key }
    }
}
