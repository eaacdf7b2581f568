//! Calls whose arguments are a case.

use super::{Context, SolutionCall, Walk};
use crate::read::{
    fault::{Fault, Refused},
    tokens::{Gap, Role, Token, TokenKind::*},
    values::{
        CaseColumn, Draft, RawValue, ValueForm,
        syntax::{continues, undivided},
    },
    vocabulary::{COMPARISONS, EXPECTATIONS, LIBRARY, PRINTS, SOLUTIONS},
};

impl<'a> Walk<'a> {
    /// A call, or a definition, that starts with the word `name`.
    pub(super) fn call(&mut self, name: Token<'a>) -> Option<Token<'a>> {
        let open = if name.next().is_glued_as(Bang) { name + 2 } else { name.next() };
        if open.near_kind() != OpenRound {
            return None;
        }
        let is_solution = name.is_word(SOLUTIONS);
        // After a space, the brackets more likely hold a remark or a tuple.
        if name.is_word("var const") || !open.is_glued() && !is_solution && !open.next().is(Word) {
            return None;
        }
        if let Some(next) = self.definition(open) {
            return Some(next);
        }
        // In `print(answer)`, an empty list is a script's working space.
        let is_working_space = |list: &RawValue| list.is_list() && !list.has_items() && list.at < open;
        let follows_other_call = self.findings.calls.last().is_some_and(|last| !last.is_solution);
        match self.arguments(name, open) {
            Ok(draft) if is_solution || !name.is_word(LIBRARY) && !draft.values().any(is_working_space) => {
                self.keep(SolutionCall { draft, is_solution }, name, open);
                // A statement that is only a call may be there for its effect on the lists that it is given.
                if is_solution || !name.starts_statement() || name.is_word(COMPARISONS) {
                    self.watched = open.after();
                }
                return Some(open.after());
            }
            Err(refusal)
                if is_solution && self.is_meant_as_case(name, open)
                    || follows_other_call && refusal.fault == Fault::Changed && !name.is_word(PRINTS) =>
            {
                self.findings.failed_calls.push((name, refusal));
            }
            _ => {}
        }
        Some(self.enter(open, Context::Call))
    }

    /// With only unknown names in its brackets, a call is a signature or the body of a loop over the cases.
    fn is_meant_as_case(&self, name: Token<'a>, open: Token<'a>) -> bool {
        open.to(open.after()).any(|at| at.is_literal() || self.scope.has(at))
            && name.kind_before() != At
            && !name.prev().is_word("new")
    }

    fn keep(&mut self, call: SolutionCall<'a>, name: Token<'a>, open: Token<'a>) {
        // Printing a call and then asserting on it is one case.
        let is_repeated = self.findings.calls.last().is_some_and(|last| {
            last.is_solution == call.is_solution
                && last.draft.values().zip(call.draft.values()).all(|(one, other)| one.at == other.at)
        });
        if !is_repeated {
            self.findings.calls.push(call);
        }
        let (index, start, end) = (self.findings.calls.len() - 1, receiver(name), open.after());
        if start.prev().is(Assign)
            && !continues(end)
            && let Some(variable) =
                self.scope.variables.last_mut().filter(|variable| variable.declared + 12 > start)
        {
            variable.value = RawValue { at: name, form: ValueForm::Answer(index) };
        }
        self.find_expected(index, start, end);
    }

    /// The case in a call's arguments.
    fn arguments(&mut self, name: Token<'a>, open: Token<'a>) -> Refused<Draft<'a>> {
        let (is_solution, close) = (name.is_word(SOLUTIONS), open.partner().unwrap_or(open.source.end()));
        let (mut draft, mut start, mut counter) = (Draft::new(open), open.next(), None);
        while start < close {
            let has_name = start.is(Word) && matches!(start.next().kind(), Assign | Colon);
            let (role, at) = if has_name { (start.role(), start + 2) } else { (Role::Unnamed, start) };
            let column = self.column_at(at).filter(|_| is_solution);
            let (value, end) = match &column {
                // Lists from two loops do not run in step.
                Some((column, end))
                    if *counter.get_or_insert_with(|| column.counter.clone()) != column.counter =>
                {
                    (RawValue::bad(Fault::Computed, at), *end)
                }
                Some((CaseColumn { list, .. }, end)) => {
                    (if list.is_list() { list.item(0) } else { list.clone() }, *end)
                }
                None => self.scope.expression(at),
            };
            let is_python = !close.to(close + 3).any(|at| at.next().gap_bytes().starts_with(b";"));
            let value = if is_python { undivided(value, end) } else { value };
            if let Some(fault) = value.fault() {
                return Err(value.at.refuse(fault).of(role.param().or(draft.vacant())));
            }
            if end < close && end.gap() & (Gap::COMMA | Gap::EMPTY_CELL) != Gap::COMMA {
                return Err(end.refuse(Fault::Separator));
            }
            let param = give(&mut draft, role, value, is_solution)
                .map_err(|fault| start.refuse(fault).of(draft.vacant()))?;
            if let (Some(param), Some((column, _))) = (param, column) {
                draft.set(param, column.list);
                draft.slots[param].is_column = true;
            }
            // The 0 in `search(stones, k, 0)` is no result.
            if draft.values().any(|value| value.at < open)
                && !name.is_word(COMPARISONS)
                && !start.is_word(EXPECTATIONS)
            {
                draft.expected = None;
            }
            start = end;
        }
        match draft.vacant() {
            _ if close.is(End) => Err(open.refuse(Fault::Unclosed)),
            Some(param) => Err(close.refuse(Fault::Missing).of(Some(param))),
            None => Ok(draft),
        }
    }
}

/// Gives an argument to its parameter, and returns that. A test's helper may also take a description and a result.
fn give<'a>(
    draft: &mut Draft<'a>,
    role: Role,
    value: RawValue<'a>,
    is_solution: bool,
) -> Result<Option<usize>, Fault> {
    if let Role::Param(param) | Role::Like(param) = role
        && (!draft.has(param) || role.is_known())
    {
        return draft.slots[param].value.replace(value).map_or(Ok(Some(param)), |_| Err(Fault::Extra));
    }
    if !is_solution && value.is_atom() && value.at.is(Quoted) && !value.fits_any_param() {
        return Ok(None);
    }
    if role != Role::Expected
        && let Some(param) = draft.place(&value)
    {
        return Ok(Some(param));
    }
    if !is_solution
        && draft.expected.is_none()
        && value.fits_answer()
        && (draft.is_full() || role == Role::Expected)
    {
        draft.expected = Some(value);
        return Ok(None);
    }
    Err(if draft.is_full() { Fault::Extra } else { Fault::WrongShape })
}

/// Where a call starts, with all that leads to its name, such as `new Solution().`.
fn receiver(name: Token) -> Token {
    let mut start = name;
    while start.prev().is(Dot) && start.index() >= 2 && start + 12 > name {
        start = start - 2;
        if let Some(open) = start.partner().filter(|open| start.is(CloseRound) && open.index() > 0) {
            start = open.prev();
        }
    }
    if start.prev().is_word("new await") { start.prev() } else { start }
}
