//! Code that may change a variable after it got its value.

use super::{
    fault::Fault,
    find::{Context, Finder},
    source::{gap, kind},
    value::{Shape, Value},
};

/// Functions and members that only look at a list.
const HARMLESS: &str = "print~ log write~ debug dbg format len length size count sizeof sum max min sorted reversed \
    ~tostring stringify join clone copy deepcopy copyof slice tovec tolist list str range enumerate assert~ expect \
    if for while index~ includes contains isempty table";

impl Finder<'_> {
    /// Marks a variable as changed by the code at `at`.
    pub fn spoil(&mut self, variable: usize, at: usize) {
        let variable = &mut self.variables[variable];
        variable.value = Value::bad(Fault::Changed, at);
        let spoiled = std::mem::take(&mut variable.found);
        let end = spoiled.end.min(self.found.len());
        for found in self.found.get_mut(spoiled.start..end).unwrap_or_default() {
            found.value = variable.value;
        }
    }

    /// Checks whether this use of a name may change its value.
    pub fn mention(&mut self, name: usize) {
        let source = self.source;
        let variable = self.variable(name);
        let is_member = source.kind_before(name) == b'.'
            && source.gap(name) == 0
            && !source.is_word(name.wrapping_sub(2), "self this");
        if is_member || variable.is_none() && !source.names_param(name) {
            return;
        }
        let mut at = name + 1;
        while source.touches(at, b'[') {
            at = source.after(at);
        }
        let is_indexed = at > name + 1;
        let calls_member = source.kind(at) == b'.' && source.touches(at + 1, kind::WORD);
        let is_written = source.kind_beside(at, at) == kind::UPDATE
            || is_indexed && source.kind(at) == b'='
            || calls_member && matches!(source.kind_beside(at + 2, at + 2), b'=' | kind::UPDATE);
        let is_altered = calls_member && !source.is_word(at + 1, HARMLESS);
        let Some(variable) = variable else {
            if is_written || is_altered && source.kind(at + 2) == b'(' {
                self.assign(name, Value::bad(Fault::Changed, name));
            }
            return;
        };
        let value = &self.variables[variable].value;
        let last = name.wrapping_sub(1);
        let before = source.kind_beside(last, name);
        let is_lent = self.groups.last().is_some_and(|&(open, context)| {
            context == Context::Call && source.kind(open) == b'(' && !source.is_word(self.callee(0), HARMLESS)
        });
        let is_changed = is_written
            || before == kind::UPDATE && source.gap(name) == 0
            || before == b'>' && source.kind_before(last) == b'>'
            || source.kind_beside(at, at) == b'<'
                && source.kind(at + 1) == b'<'
                && source.has(name, gap::STATEMENT)
            || before == b':'
                && source.kind(name.wrapping_sub(3)) == b'&'
                && !source.is_word(name.wrapping_sub(5), "const")
            || before == kind::WORD && source.is_word(last, "del delete for out ref")
            || source.is_word(last, "mut") && source.kind_before(last) == b'&'
            || match value.shape {
                Shape::Flat => {
                    is_altered
                        || is_lent && !calls_member && !is_indexed
                        || is_lent && source.is_word(self.callee(0), "swap")
                }
                // Whoever gets a row of a grid can change it.
                Shape::Nested if source.fits_any(value) => {
                    is_altered
                        || is_lent && !calls_member
                        || before == b'=' && is_indexed
                        || source.is_word(last, "in of")
                }
                Shape::Nested => is_altered && source.is_word(at + 1, "append push add pop remove insert"),
                _ => is_lent && before == b'&',
            };
        if is_changed {
            self.spoil(variable, name);
        }
    }

    /// Spoils what a statement assigns to in one go, as in `a[0], b = …` and `[a[0], b] = …`.
    pub fn note_targets(&mut self, start: usize) {
        let source = self.source;
        let first = start + usize::from(source.is_open(start));
        if !source.has(start, gap::STATEMENT)
            || self.context() != Context::Statements
            || source.kind(first) != kind::WORD
        {
            return;
        }
        let (mut sign, mut is_indexed) = (source.after(start), first > start);
        while source.touches(sign, b'[')
            || source.kind(sign) == kind::WORD && source.gap(sign) & !gap::BLANKS == gap::COMMA
        {
            is_indexed |= source.is_open(sign);
            sign = source.after(sign);
        }
        for name in first..if is_indexed && source.kind(sign) == b'=' { sign } else { first } {
            if (name == first || source.has(name, gap::COMMA))
                && let Some(variable) = self.variable(name)
            {
                self.spoil(variable, name);
            }
        }
    }

    /// The name of the function whose arguments the walk is in, or of one further out.
    pub fn callee(&self, outwards: usize) -> usize {
        self.groups
            .get(self.groups.len().wrapping_sub(outwards + 1))
            .map_or(usize::MAX, |group| self.source.name_before(group.0))
    }

    /// Notes where a condition or a loop starts.
    pub fn note_control(&mut self, at: usize) {
        let source = self.source;
        if at >= self.conditional.end
            && source.is_word(at, "if for while else")
            && !source.is_word(at + 1, "name")
        {
            self.conditional = at..source.after_indented(at);
        }
    }
}
