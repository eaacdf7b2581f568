//! Loops. Their variables look into a list, so they can change its rows, or feed the solution its items.

use rustc_hash::FxHashMap;

use super::{Walk, definitions::after_indented};
use crate::read::{
    tokens::{Gap, Token, TokenKind::*},
    values::{Value, spelling, syntax::continues},
    vocabulary::{CONTROLS, VISITORS},
};

/// The most tokens in a loop's names, or before the `for` of a comprehension.
const REACH: usize = 40;

/// A name for a part of a list, such as `row` in `for row in board`.
#[derive(Clone)]
pub struct View<'a> {
    pub list: Viewed<'a>,
    /// How many indices into the list it stands for.
    pub depth: usize,
    /// Whether even a number is changed through it, as with C++'s `auto& x`.
    pub is_reference: bool,
    /// If it takes each of the list's items in turn, the name that counts them.
    pub counter: Option<Vec<u8>>,
}

#[derive(Clone)]
pub enum Viewed<'a> {
    Variable(usize),
    Literal(Value<'a>),
}

impl View<'_> {
    pub fn of(variable: usize, depth: usize) -> Self {
        Self { list: Viewed::Variable(variable), depth, is_reference: false, counter: None }
    }
}

pub type Views<'a> = FxHashMap<Vec<u8>, View<'a>>;

/// A list whose items an argument takes in turn.
pub struct Column<'a> {
    pub list: Value<'a>,
    /// Columns with the same counter run in step.
    pub counter: Vec<u8>,
    /// The token after the argument.
    pub end: Token<'a>,
}

impl<'a> Walk<'a> {
    /// Notes a word that starts a condition or a loop.
    pub(super) fn note_control(&mut self, at: Token<'a>) {
        // Python's `if __name__` always runs.
        if !at.is_word(CONTROLS) || at.next().is_word("name") {
            return;
        }
        if at >= self.conditional.end {
            self.conditional = at..after_indented(at);
        }
        self.uses.has_algorithm |= at.is_word("for while");
        if self.bind_loop(at).is_some() {
            // A comprehension uses its names before it binds them.
            let before =
                (1..=REACH).map(|steps| at - steps).take_while(|token| !token.next().starts_statement());
            before.for_each(|token| self.mention_view(token));
        }
    }

    /// Binds the names of a `for … in`, `for (… of …)` or `for (… : …)`.
    pub(super) fn bind_loop(&mut self, at: Token<'a>) -> Option<()> {
        if !at.is_word("for foreach") {
            return None;
        }
        let head = || at.next().to(at + REACH).take_while(|token| !token.starts_statement());
        let link = head().find(|token| token.is(Colon) || token.is_word("in of"))?;
        let is_name = |token: &Token| {
            token.is(Word)
                && (token.next() == link || token.next().follows(Gap::COMMA) || token.next().is_close())
        };
        let names: Vec<Token> = at.next().to(link).filter(is_name).collect();
        let is_reference =
            at.to(link).any(|token| token.is(Ampersand)) && !at.to(link).any(|token| token.is_word("const"));
        names.iter().for_each(|&name| _ = self.views.remove(&spelling(name)));
        let mut views = Vec::new();
        self.looped_lists(link.next(), &mut views);
        if views.len() != names.len() {
            return None;
        }
        for (&name, view) in names.iter().zip(views) {
            if let Some(view) = view {
                let counter = view.counter.map(|_| spelling(names[0]));
                self.views.insert(spelling(name), View { is_reference, counter, ..view });
            }
        }
        Some(())
    }

    /// Adds what each of a loop's names looks into, for the expression at `at`.
    fn looped_lists(&mut self, at: Token<'a>, views: &mut Vec<Option<View<'a>>>) {
        let open = at.next();
        if open.is(OpenRound) && at.is_word("enumerate") {
            views.push(None);
            self.looped_lists(open.next(), views);
        } else if open.is(OpenRound) && at.is_word("zip") {
            let mut argument = open.next();
            while !argument.is_close() && !argument.is(End) {
                self.looped_lists(argument, views);
                argument = argument.until(Gap::COMMA);
            }
        } else {
            views.push(self.looped_list(at));
        }
    }

    fn looped_list(&mut self, at: Token<'a>) -> Option<View<'a>> {
        let counter = Some(Vec::new());
        let Some(view) = self.view_of(at) else {
            let (list, _) = self.scope.expression(at);
            return list.is_list().then_some(View { list: Viewed::Literal(list), counter, ..View::of(0, 1) });
        };
        // A slice such as `board[1:]` holds the same rows, so only a plain index counts as a level.
        let open = at.next();
        let is_indexed =
            open.is_glued_as(OpenSquare) && !open.to(open.after()).take(REACH).any(|token| token.is(Colon));
        let is_whole = view.depth == 0 && !continues(open);
        Some(View {
            depth: view.depth + usize::from(is_indexed) + 1,
            counter: counter.filter(|_| is_whole),
            ..view
        })
    }

    /// What a name looks into: a part of a list, or a whole variable.
    pub(super) fn view_of(&self, name: Token) -> Option<View<'a>> {
        let view = name.is(Word).then(|| self.views.get(&spelling(name)).cloned())?;
        view.or_else(|| self.scope.find(name).map(|variable| View::of(variable, 0)))
    }

    pub(super) fn viewed_value(&self, view: &View<'a>) -> Value<'a> {
        match &view.list {
            Viewed::Variable(index) => self.scope.variables[*index].value.clone(),
            Viewed::Literal(list) => list.clone(),
        }
    }

    /// Binds `row` in `board.forEach(row => …)`, and tells whether the method is of that kind.
    pub(super) fn bind_visitor(&mut self, method: Token<'a>, view: View<'a>) -> bool {
        let first = method + 2;
        let name = if first.is(OpenRound) && first.after() == first + 3 { first.next() } else { first };
        let is_visitor = method.next().is(OpenRound) && first.after().is(Arrow) && method.is_word(VISITORS);
        if is_visitor && name.is(Word) {
            self.views.insert(spelling(name), View { depth: view.depth + 1, counter: None, ..view });
        }
        is_visitor && name.is(Word)
    }

    /// The list behind an argument such as `k` in `for k in ks`, or `ks[i]` in a loop.
    pub(super) fn column_at(&self, at: Token<'a>) -> Option<Column<'a>> {
        let view = self.view_of(at)?;
        let index = at + 2;
        let is_indexed = view.depth == 0 && at.next().is_glued_as(OpenSquare) && at.next().after() == at + 4;
        let is_counter = index.is(Word)
            && self.conditional.contains(&index)
            && self.view_of(index).is_none_or(|view| !self.viewed_value(&view).is_sound());
        let list = self.viewed_value(&view);
        let (counter, end) = match view.counter {
            Some(counter) => (counter, at.next()),
            None if is_indexed && is_counter && list.is_list() => (spelling(index), at + 4),
            None => return None,
        };
        (!continues(end)).then_some(Column { list, counter, end })
    }
}
