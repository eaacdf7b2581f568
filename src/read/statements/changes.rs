//! Code that may change a variable after it got its value. Code is never run, so such a value is spoiled.

use super::{
    Context, Walk, callee,
    declarations::is_further_target,
    loops::{View, Viewed},
};
use crate::read::{
    fault::Fault,
    tokens::{Gap, Role, Token, TokenKind::*},
    values::{Value, spelling},
    vocabulary::{COMPARISONS, EXPECTATIONS, OVERWRITERS, RANGE_READERS, READERS, RESIZERS},
};

/// What code has done with the variables so far.
#[derive(Default)]
pub struct Uses<'a> {
    /// A list that a function with the outline of a solution was given, and may have changed.
    pub lent: Option<Token<'a>>,
    /// The variables that were printed, returned or computed anew.
    pub worked_on: Vec<usize>,
    /// The variables that were compared with something.
    compared: Vec<usize>,
    /// Which of the found values were empty lists when they were assigned.
    pub started_empty: Vec<usize>,
    /// Whether there is a loop or a function.
    pub has_algorithm: bool,
}

/// One use of a name, with the indices and the member that follow it.
struct Use<'a> {
    name: Token<'a>,
    /// How many indices follow it.
    depth: usize,
    /// The token after those.
    end: Token<'a>,
    member: Option<Token<'a>>,
}

impl<'a> Use<'a> {
    /// `None` for a member of something else, such as `stones` in `game.stones`.
    fn of(name: Token<'a>) -> Option<Self> {
        if !name.is(Word) || name.is_glued() && name.prev().is(Dot) && !(name - 2).is_word("self this") {
            return None;
        }
        let (mut depth, mut end) = (0, name.next());
        while end.is_glued_as(OpenSquare) {
            (depth, end) = (depth + 1, end.after());
        }
        let member = (end.is(Dot) && end.next().is_glued_as(Word)).then(|| end.next());
        Some(Self { name, depth, end, member })
    }

    /// `k += 1`, `a[0] = 1` or `a.length = 1`
    fn is_assigned(&self) -> bool {
        self.end.near_kind() == Update
            || self.depth > 0 && self.end.is(Assign)
            || self.member.is_some_and(|member| matches!(member.next().near_kind(), Assign | Update))
    }

    /// That, or `++k`, `cin >> k`, `a << 1`, `del a[0]` or `&mut a`.
    fn is_written(&self) -> bool {
        let (name, last) = (self.name, self.name.prev());
        self.is_assigned()
            || name.starts_statement() && self.end.near_kind() == Less && self.end.next().is(Less)
            || match name.kind_before() {
                Update => name.is_glued(),
                Greater => last.kind_before() == Greater,
                Word => last.is_word(OVERWRITERS) || last.is_word("mut") && last.kind_before() == Ampersand,
                _ => false,
            }
    }
}

impl<'a> Walk<'a> {
    /// Marks a variable as changed by the code at `at`.
    pub(super) fn spoil(&mut self, variable: usize, at: Token<'a>) {
        let variable = &mut self.scope.variables[variable];
        variable.value = Value::bad(Fault::Changed, at);
        let spoiled = std::mem::take(&mut variable.found);
        for found in self.findings.found.iter_mut().take(spoiled.end).skip(spoiled.start) {
            found.value = variable.value.clone();
        }
    }

    /// Checks whether this use of a name may change a value.
    pub(super) fn mention(&mut self, name: Token<'a>) {
        let Some(usage) = Use::of(name) else { return };
        self.mention_view(name);
        let is_view = self.views.contains_key(&spelling(name));
        match self.scope.find(name) {
            // A loop's head overwrites the variable, and after that the name means the loop's own.
            Some(variable) if is_view && name.prev().is_word("for") => self.spoil(variable, name),
            _ if is_view => {}
            Some(variable) => {
                self.note_purpose(variable, &usage);
                if self.changes(&usage, View::of(variable, 0)) {
                    self.spoil(variable, name);
                }
            }
            // A parameter may be filled where its declaration was not copied.
            None => {
                let calls_method = usage.member.is_some_and(|member| member.next().is(OpenRound));
                if (usage.is_assigned() || calls_method && self.is_altered(&usage)) && name.names_param() {
                    self.assign(name, Value::bad(Fault::Changed, name));
                }
            }
        }
    }

    /// The same for a name that looks into a list.
    pub(super) fn mention_view(&mut self, name: Token<'a>) {
        let Some((usage, view)) = Use::of(name).zip(self.views.get(&spelling(name)).cloned()) else { return };
        let is_being_bound = name.prev().is_word("for") || name.next().is(Arrow);
        if is_being_bound || !self.changes(&usage, view.clone()) {
            return;
        }
        // A plain number is the loop's own copy.
        if let Viewed::Variable(variable) = view.list
            && self.viewed_value(&view).depth() > view.depth
        {
            self.spoil(variable, name);
        }
        self.overwrite_view(name);
    }

    /// Notes that a loop's name gets another value.
    pub(super) fn overwrite_view(&mut self, name: Token<'a>) {
        if let Some(View { list: Viewed::Variable(variable), is_reference: true, .. }) =
            self.views.remove(&spelling(name))
        {
            self.spoil(variable, name);
        }
    }

    /// Whether a use may change what its name looks into. One that hands a row to a new name binds that instead.
    fn changes(&mut self, usage: &Use<'a>, view: View<'a>) -> bool {
        let (name, value) = (usage.name, self.viewed_value(&view));
        let is_lent = self.is_lent(usage);
        let is_swapped = is_lent && self.is_in_call_of(0, "swap");
        if usage.is_written() || is_swapped {
            return true;
        }
        let part = View { depth: view.depth + usage.depth, ..view.clone() };
        if part.depth >= value.depth() {
            return is_lent && (view.is_reference || name.kind_before() == Ampersand);
        }
        // A list of cases is only added to or taken from.
        if view.depth == 0 && value.is_record() {
            return usage.member.is_some_and(|member| member.is_word(RESIZERS));
        }
        match usage.member {
            Some(member) => !self.bind_visitor(member, part) && self.is_altered(usage),
            None if name.kind_before() == Assign && part.depth > 0 => !self.bind_row(name - 2, part),
            None => is_lent,
        }
    }

    /// Binds `row` in `row = board[0]`, unless the target is more than a name.
    fn bind_row(&mut self, target: Token<'a>, part: View<'a>) -> bool {
        let is_name = target.is(Word) && target.kind_before() != Dot;
        if let (true, Viewed::Variable(variable)) = (is_name, part.list) {
            self.views.insert(spelling(target), View::of(variable, part.depth));
        }
        is_name
    }

    /// Whether it calls a method that is not known to only look.
    fn is_altered(&self, usage: &Use) -> bool {
        usage.member.is_some_and(|member| {
            let bounds_reading = member.is_word("begin end") && self.is_in_call_of(0, RANGE_READERS);
            !member.is_word(READERS) && !bounds_reading
        })
    }

    /// Whether it is handed to a function that is not known to only look.
    fn is_lent(&self, usage: &Use) -> bool {
        let last = usage.name.prev();
        let open = match self.groups.last() {
            // This also holds where the walk does not go into the brackets.
            _ if last.is_glued_as(OpenRound) && last.prev().is(Word) => last,
            Some(&(open, Context::Call)) if open.is(OpenRound) && open < usage.name => open,
            _ => return false,
        };
        !callee(open).is_word(READERS)
    }

    /// Looks through brackets that are no literal, such as `[a.append(1) for …]`.
    pub(super) fn skim(&mut self, start: Token<'a>, end: Token<'a>) {
        start.to(end).for_each(|at| _ = self.bind_loop(at));
        for name in start.to(end) {
            if self.view_of(name).is_some() {
                self.mention(name);
            }
        }
    }

    /// Spoils what a statement assigns to in one go, as in `a[0], b = …` and `[a[0], b] = …`.
    pub(super) fn note_targets(&mut self, start: Token<'a>) {
        let first = if start.is_open() { start.next() } else { start };
        if !start.starts_statement() || self.context() != Context::Statements || !first.is(Word) {
            return;
        }
        let (mut sign, mut is_indexed) = (start.after(), start.is_open());
        while sign.is_glued_as(OpenSquare) || is_further_target(sign) {
            is_indexed |= sign.is_open();
            sign = sign.after();
        }
        if !is_indexed || !sign.is(Assign) {
            return;
        }
        for name in first.to(sign).filter(|&name| name == first || name.follows(Gap::COMMA)) {
            if let Some(view @ View { list: Viewed::Variable(variable), .. }) = self.view_of(name)
                && (view.depth == 0 || name.next().is_glued_as(OpenSquare))
            {
                self.spoil(variable, name);
            }
        }
    }

    /// Notes whether code compares a variable, or shows it as its own result.
    fn note_purpose(&mut self, variable: usize, usage: &Use) {
        let (name, end) = (usage.name, usage.end);
        let is_compared = end.is(Equal) && !end.next().is_literal() || name.prev().is(Equal);
        if is_compared || self.is_in_call_of(0, COMPARISONS) {
            self.uses.compared.push(variable);
        } else if self.context() == Context::Call
            || name.prev().is(Less)
            || name.prev().is_word("return")
            || name.starts_line() && end.starts_line()
        {
            self.uses.worked_on.push(variable);
        }
    }

    /// A variable such as `answer` states the expected result only if it is not the script's own counter.
    pub(super) fn drop_working_results(&mut self) {
        for index in 0..self.scope.variables.len() {
            let (name, value) = (self.scope.variables[index].declared, &self.scope.variables[index].value);
            if !value.fits_answer() || name.role() != Role::Expected || name.is_word(EXPECTATIONS) {
                continue;
            }
            let starts_counting = self.uses.has_algorithm && value.at.bytes() == b"0";
            if (starts_counting || self.uses.worked_on.contains(&index))
                && !self.uses.compared.contains(&index)
            {
                self.spoil(index, name);
            }
        }
    }

    /// Beside `room_number`, a `rooms` that starts empty is the script's own table, and no second input.
    pub(super) fn drop_working_space(&mut self, params: usize) {
        let found = &mut self.findings.found;
        let is_named = |param| found.iter().any(|found| found.start.role() == Role::Param(param));
        let named: Vec<bool> = (0..params).map(is_named).collect();
        for &index in &self.uses.started_empty {
            if matches!(found[index].start.role(), Role::Like(param) if named[param]) {
                found[index].role = Role::Other;
            }
        }
    }
}
