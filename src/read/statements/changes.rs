//! Code that may change a variable after it got its value. Code is never run, so such a value is spoiled.
//!
//! Only the known ways of looking at a list are harmless, and a name that may hold a part of it shares its fate.

use super::{Context, Walk, callee, declarations::is_further_target};
use crate::read::{
    fault::Fault,
    tokens::{Gap, Token, TokenKind::*},
    values::RawValue,
    vocabulary::*,
};

/// How many tokens any one look ahead takes in, so that a long text is read in linear time.
pub const REACH: usize = 100;

/// One use of a name, with the indices and members that follow it.
struct NameUse<'a> {
    name: Token<'a>,
    /// The token after those.
    end: Token<'a>,
    /// The levels of lists that are left there: 2 for `board`, 1 for `board[0]` and 0 for a number.
    levels: usize,
    /// Whether the outermost of them is a copy, as in `board[1:]` or `[...board]`.
    is_copy: bool,
    method: Option<Token<'a>>,
}

impl<'a> NameUse<'a> {
    fn of(name: Token<'a>, levels: usize) -> Self {
        let is_spread = name.kind_before() == Dot && (name - 2).is(Dot);
        let is_copy = is_spread || matches!(name.kind_before(), Plus | Star);
        let mut usage = Self { name, end: name.next(), levels, is_copy, method: None };
        while usage.end < name + REACH && usage.step() {}
        usage.is_copy |= usage.method.is_some()
            || usage.end.is(Star)
            || usage.end.is(Plus) && !usage.end.next().is(Number);
        usage
    }

    /// Takes the next index or member, and tells whether more may follow.
    fn step(&mut self) -> bool {
        let at = self.end + usize::from(self.end.is_glued_as(Question));
        let member = at.next();
        if at.is_glued_as(OpenSquare) {
            let is_slice = at.to(at.after()).take(REACH).any(|token| token.is(Colon));
            self.is_copy = is_slice;
            (self.levels, self.end) = (self.levels.saturating_sub(usize::from(!is_slice)), at.after());
            return true;
        }
        if !at.is(Dot) || !member.is_glued_as(Word) {
            return false;
        }
        let is_call = member.next().is(OpenRound);
        if member.is_word(GETTERS) {
            self.levels = self.levels.saturating_sub(1);
        } else if member.is_word(SUMMARIES) {
            self.levels = 0;
        } else if is_call || self.levels > 0 {
            self.method = Some(member);
            return false;
        }
        self.end = if is_call { member.next().after() } else { member.next() };
        true
    }

    /// Whether it gives a list that its variable still holds.
    fn is_shared(&self) -> bool {
        self.levels > usize::from(self.is_copy)
    }

    /// `k += 1`, `a[0] = 1`, `a.at(0) = 1` or `a.push(1)`
    fn is_updated(&self) -> bool {
        self.end.near_kind() == Update
            || self.end > self.name.next() && self.end.is(Assign)
            || self.method.is_some_and(|method| method.is_word(MUTATORS))
    }

    /// That, or `++k`, `cin >> k`, `a << 1`, `del a[0]`, `&mut a` or `other[0] = a`.
    fn is_written(&self) -> bool {
        let (name, last) = (self.name, self.name.prev());
        self.is_updated()
            || name.starts_statement() && self.end.near_kind() == Less && self.end.next().is(Less)
            || match name.kind_before() {
                Update => name.is_glued(),
                Greater => last.kind_before() == Greater,
                Word => last.is_word(OVERWRITERS) || last.is_word("mut") && last.kind_before() == Ampersand,
                Assign => self.is_shared() && (last.prev().is(CloseSquare) || is_member(last.prev())),
                _ => false,
            }
    }
}

/// As `stones` is in `game.stones`.
pub fn is_member(name: Token) -> bool {
    name.is_glued() && name.prev().is(Dot) && !(name - 2).is(Dot) && !(name - 2).is_word("self this")
}

/// C++'s `auto& x` and `int* x`, through which even a number can be changed.
pub fn is_reference(name: Token) -> bool {
    matches!(name.kind_before(), Ampersand | Star) && !(name - 3).is_word("const")
}

impl<'a> Walk<'a> {
    /// Marks a variable, and all that are linked to it, as changed by the code at `at`.
    pub(super) fn mark_changed(&mut self, variable: usize, at: Token<'a>) {
        let mut pending = vec![variable];
        while let Some(index) = pending.pop() {
            let variable = &mut self.scope.variables[index];
            (variable.value, variable.column) = (RawValue::bad(Fault::Changed, at), None);
            pending.append(&mut variable.linked);
            let changed = std::mem::take(&mut variable.found);
            for found in self.findings.found.iter_mut().take(changed.end).skip(changed.start) {
                found.value = variable.value.clone();
            }
        }
    }

    /// Looks for changes in the tokens up to `end` that it has not seen yet.
    pub(super) fn watch(&mut self, end: Token<'a>) {
        for at in self.watched.to(end).filter(|at| !at.is_literal()) {
            while self.brackets.pop_if(|open| open.after() <= at).is_some() {}
            if at.is_open() {
                self.brackets.push(at);
                self.bind_comprehension(at);
            } else if at.is(Word) && !is_member(at) {
                self.bind_loop(at);
                self.mention(at);
            }
        }
        self.watched = self.watched.max(end);
    }

    fn mention(&mut self, name: Token<'a>) {
        match self.scope.find(name) {
            Some(index) if self.scope.variables[index].declared == name => {}
            Some(index) if self.changes(&NameUse::of(name, self.scope.variables[index].levels)) => {
                self.mark_changed(index, name);
            }
            // A parameter may be filled where its declaration was not copied.
            None if NameUse::of(name, 0).is_updated() && name.names_param() => {
                self.assign(name, RawValue::bad(Fault::Changed, name), name..name);
            }
            _ => {}
        }
    }

    fn changes(&mut self, usage: &NameUse<'a>) -> bool {
        let open = self.brackets.last().filter(|open| open.near_kind() == OpenRound);
        let function = open.map(|&open| callee(open)).filter(|function| function.is(Word));
        let is_given_to = |words| function.is_some_and(|function| function.is_word(words));
        match usage.method {
            _ if usage.is_written() || is_given_to("swap copy") => true,
            Some(_) if usage.levels == 0 => false,
            Some(method) if method.is_word(VISITORS) => {
                !self.bind_callback(method + 2, usage.name) && (usage.levels > 1 || method.is_word("foreach"))
            }
            Some(method) if method.is_word("begin end") => !is_given_to(RANGE_READERS),
            Some(method) => !method.is_word(COPYING_METHODS),
            None => {
                let is_harmless = [SUMMARIES, READERS, PRINTS, SOLUTIONS].into_iter().any(is_given_to);
                function.is_some() && !is_harmless && (usage.is_shared() || usage.name.prev().is(Ampersand))
            }
        }
    }

    /// The variables whose lists an expression may hand on to `holder`, and the most levels that they have.
    pub(super) fn held(&self, holder: Token, start: Token<'a>, end: Token<'a>) -> (Vec<usize>, usize) {
        let (mut variables, mut levels, mut at) = (Vec::new(), 0, start);
        while at < end.min(start + REACH) {
            // A comprehension's items and those that `map` gives are made anew.
            let is_anew = at.next().is(OpenRound) && (at.is_word("map") || at.is_word(SUMMARIES))
                || (at + 2).bytes() == b"map";
            if at.bytes() == b"for" {
                break;
            } else if is_anew {
                at = at.next().after().prev();
            } else if let Some(index) = self.scope.find(at).filter(|_| !is_member(at)) {
                let mut usage = NameUse::of(at, self.scope.variables[index].levels);
                usage.levels += usize::from(is_reference(holder));
                usage.is_copy |= at.prev().is_glued_as(OpenRound);
                variables.extend(usage.is_shared().then_some(index));
                levels = levels.max(usage.levels);
            }
            at = at.next();
        }
        // Brackets or commas around a list put it deeper: by two in `[(stones, k)]`.
        let is_wrapped = start.is_open() || start.after() < end && start.after().follows(Gap::COMMA);
        (variables, if is_wrapped && levels > 0 { levels + 2 } else { levels })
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
        for name in first.to(sign).filter(|_| is_indexed && sign.is(Assign)) {
            if let Some(variable) =
                self.scope.find(name).filter(|_| name == first || name.follows(Gap::COMMA))
            {
                self.mark_changed(variable, name);
            }
        }
    }
}

/// The token after the expression that starts at `start`, with the further items of a tuple that has no brackets.
pub fn expression_end(start: Token) -> Token {
    let ends = |at: &Token| {
        at.starts_statement()
            || at.is_close()
            || at.is(Colon)
            || at.is(OpenCurly) && !at.is_glued()
            || at.next().is(Assign)
            || at.bytes() == b"for"
    };
    let later = std::iter::successors(Some(start.after()), |at| Some(at.after()));
    later.take(REACH).find(ends).unwrap_or(start + REACH)
}
