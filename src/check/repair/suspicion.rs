//! Which lines to try first, judged by the lines that failing and passing inputs run.

use std::cmp::Reverse;

use super::edits::Edit;

#[derive(Default)]
pub struct Coverage {
    pub failing: Vec<Vec<u32>>,
    pub passing: Vec<Vec<u32>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Suspicion {
    /// A failing input never gets there, so a change there hardly mends it.
    Cleared,
    Possible,
    /// Every failing input runs it, and no passing one does.
    Prime,
}

impl Coverage {
    /// The line's suspicion, and how many passing inputs run it.
    fn judge(&self, line: u32) -> (Suspicion, usize) {
        let passes = self.passing.iter().filter(|lines| lines.contains(&line)).count();
        let suspicion = match self.failing.iter().all(|lines| lines.contains(&line)) {
            false => Suspicion::Cleared,
            true if passes == 0 => Suspicion::Prime,
            true => Suspicion::Possible,
        };
        (suspicion, passes)
    }

    /// Puts the most promising edits first.
    pub fn order(&self, edits: &mut [Edit]) {
        edits.sort_by_cached_key(|edit| {
            let lines = edit.changes.iter().filter_map(|change| change.statement_line);
            let judged = lines.map(|line| self.judge(line)).max_by_key(|&(suspicion, _)| suspicion);
            let (suspicion, passes) = judged.unwrap_or((Suspicion::Possible, self.passing.len()));
            (Reverse(suspicion), edit.rank, edit.changes.len() > 1, passes)
        });
    }
}

#[cfg(test)]
mod tests {
    use super::{super::edits::CodeChange, *};

    #[test]
    fn lines_that_only_failing_inputs_run_come_first_and_those_that_one_skips_last() {
        let coverage =
            Coverage { failing: vec![vec![1, 2, 3, 4], vec![1, 2, 4]], passing: vec![vec![1], vec![1, 2]] };
        let change = |line| CodeChange { range: 0..0, text: String::new(), line, statement_line: Some(line) };
        let edit = |(line, rank)| Edit { changes: vec![change(line)], rank };
        let mut edits = [(3, 0), (1, 0), (2, 1), (2, 0), (4, 3)].map(edit);
        coverage.order(&mut edits);
        assert_eq!(
            edits.map(|edit| (edit.changes[0].line, edit.rank)),
            [(4, 3), (2, 0), (1, 0), (2, 1), (3, 0)]
        );
    }
}
