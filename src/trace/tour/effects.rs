//! What a turn did that outlasts it, and which condition each of those things hung on.

use super::{Role, Turn, summary::Dropped};
use crate::{
    text::{Message, shorten},
    trace::{
        Recorded,
        caption::{BRIEF, join},
        changes::becomes,
        decisions::Decision,
        history::{Change, Variable},
        source::is_name,
        syntax::{Assignment, Keyword, Token, is_letter},
        value::{Contents, Kind, Value},
    },
};

/// A collection that changes more often than this is told by what it comes to hold.
const MOST_SPLICES: usize = 12;
const LONGEST_ITEMS: usize = 44;
const LONGEST_FORMULA: usize = 36;

/// What one step did to a collection, with its values as text.
#[derive(Default)]
pub struct Traffic {
    pub lost: Vec<String>,
    pub gained: Vec<String>,
    /// Each entry's path, and its new value.
    pub set: Vec<(String, String)>,
    /// The paths of the entries that it lost.
    unset: Vec<String>,
}

pub fn listed(items: &[String]) -> String {
    let mut out = String::new();
    for item in items {
        if !out.is_empty() && out.len() + item.len() > LONGEST_ITEMS {
            return out + ", …";
        }
        out.extend([if out.is_empty() { "" } else { ", " }, item]);
    }
    out
}

impl Recorded {
    /// The decision in `turn` that led to `step`: the innermost whose branch holds it, or a guard just passed.
    pub(super) fn cause(&self, turn: &Turn, step: usize) -> Option<&Decision> {
        let earlier = self.decisions_in(turn.steps.start..step + 1).iter().rev();
        let own = earlier.filter(|each| each.call == turn.call && Role::Loop(each.line) != turn.role);
        let has_decided = |each: &Decision| {
            each.next.is_some_and(|next| next <= step) || self.is_one_step(each) && each.truth == Some(true)
        };
        let is_guard = |each: &Decision| {
            let last = self
                .syntax
                .head(each.line)
                .filter(|head| head.end <= head.body.end() + 1)
                .map(|head| *head.body.end());
            each.truth == Some(false)
                && last.is_some_and(|last| {
                    matches!(self.syntax.opening_word(last), "return" | "continue" | "break")
                })
                && self.source.rest_of_block(each.line).contains(&self.history.steps[step].line)
        };
        let mut causes = own.enumerate().filter(|(back, each)| {
            let holds = step < each.end || *back == 0 && self.keyword(each) == Keyword::If && is_guard(each);
            holds && has_decided(each) && each.truth.is_some() && self.keyword(each) != Keyword::For
        });
        let (_, inner) = causes.next()?;
        // Of the conditions that failed before an `else`, one that only rules out a single value says least.
        let head = self.syntax.head(inner.line)?;
        let is_weak = inner.truth == Some(false)
            && ["==", "==="].iter().any(|mark| self.syntax.mentions(head.clause.clone(), mark));
        let is_earlier_link = |each: &&Decision| each.truth == Some(false) && each.next == Some(inner.first);
        causes.next().map(|(_, each)| each).filter(|_| is_weak).filter(is_earlier_link).or(Some(inner))
    }

    pub(super) fn assignment_at(&self, step: usize) -> Option<Assignment<'_>> {
        self.syntax.assignment(self.syntax.statement(self.history.steps[step].line)?)
    }

    /// Whether `step` gives `variable` a constant, as `count = 0` does.
    pub(super) fn is_reset(&self, variable: &Variable, step: usize) -> bool {
        let syntax = &self.syntax;
        let is_constant = |token: &Token| {
            !is_name(&token.text) || ["true", "false", "none", "null"].contains(&&*token.text.to_lowercase())
        };
        let is_it = |each: Assignment| {
            each.operator == "="
                && syntax.tokens[each.target].last().is_some_and(|last| *last.text == *variable.name)
                && syntax.tokens[each.value].iter().all(is_constant)
        };
        self.decision_at(step).is_none() && syntax.assignments(self.history.steps[step].line).any(is_it)
    }

    /// Whether `step` gives `variable` a value in which its old one has no part.
    pub(super) fn is_afresh(&self, variable: &Variable, step: usize) -> bool {
        self.assignment_at(step)
            .is_some_and(|each| each.operator == "=" && !self.syntax.mentions(each.value, &variable.name))
    }

    /// How `step` worked out `variable`, by its names, unless there are none or it is long.
    pub(super) fn formula(&self, variable: &Variable, step: usize) -> Option<String> {
        let Assignment { target, operator, value } = self.assignment_at(step)?;
        let (is_term, written) = (self.syntax.is_term(value.clone()), self.syntax.written(value));
        if self.is_reset(variable, step)
            || self.syntax.written(target) != *variable.name
            || !written.contains(char::is_alphabetic)
            || written.contains(" if ")
        {
            return None;
        }
        let formula = match operator {
            "=" => written,
            "+=" | "-=" if is_term => {
                format!("{} {} {written}", variable.at(step.checked_sub(1)?)?.number()?, &operator[..1])
            }
            _ => return None,
        };
        (formula.len() <= LONGEST_FORMULA).then_some(formula)
    }

    /// An item of a collection. All of them are of one class, so that goes unsaid.
    pub(super) fn item(&self, value: &Value, step: usize) -> String {
        let class = value
            .object()
            .map(|number| self.history.object(number))
            .filter(|object| object.kind == Kind::Record);
        let class = class.map_or("", |object| &object.type_name);
        let text = self.history.write(value, step, LONGEST_ITEMS + class.chars().count());
        text.strip_prefix(class).unwrap_or(&text).into()
    }

    pub(super) fn traffic(&self, number: usize, path: &str, step: usize) -> Traffic {
        let (history, object) = (&self.history, self.history.object(number));
        let Some(before) = object.before_change(step) else { return Traffic::default() };
        let (now, mut traffic) = (object.at(step), Traffic::default());
        let write = |value: &Value, step: usize| self.item(value, step);
        if !now.kind.has_keys() && now.length != before.length && now.left_out() + before.left_out() == 0 {
            // A heap moves its other items too, and C++ moves them from one object into another.
            let texts =
                |all: &Contents, step| all.items.iter().map(|item| write(item, step)).collect::<Vec<_>>();
            traffic.lost = texts(&before, step - 1);
            for text in texts(&now, step) {
                match traffic.lost.iter().position(|old| *old == text) {
                    Some(place) => drop(traffic.lost.remove(place)),
                    None => traffic.gained.push(text),
                }
            }
            return traffic;
        }
        let difference = now.since(&before);
        traffic.lost = difference.removed.iter().map(|entry| write(entry.key, step - 1)).collect();
        let mut set: Vec<_> = difference.replaced.iter().map(|(entry, _)| entry).collect();
        if now.kind.has_keys() {
            set.extend(&difference.added);
        } else {
            traffic.gained = difference.added.iter().map(|entry| write(entry.key, step)).collect();
        }
        let place = |index, key| history.entry_path(path, now.kind, index, key, step);
        traffic.unset = difference.removed.iter().map(|entry| place(entry.index, entry.key)).collect();
        traffic.set =
            set.into_iter().map(|entry| (place(entry.index, entry.key), write(entry.value, step))).collect();
        traffic
    }

    /// What came of `changes`, each thing once. Collections go by their names at the step `shown`.
    pub(super) fn net(&self, changes: &[(usize, Change)], shown: usize, dropped: Dropped) -> Vec<Message> {
        let mut things: Vec<Change> = Vec::new();
        for (_, change) in changes {
            if things.len() < MOST_SPLICES && !things.contains(change) {
                things.push(*change);
            }
        }
        let said = things.into_iter().filter_map(|thing| {
            let steps: Vec<usize> =
                changes.iter().filter(|(_, change)| *change == thing).map(|(step, _)| *step).collect();
            match thing {
                Change::Variable(call, place) => {
                    self.net_of_variable(&self.history.calls[call].variables[place], &steps, dropped)
                }
                Change::Object(number) => self.net_of_object(number, &steps, shown),
                Change::Printed => None,
            }
        });
        said.collect()
    }

    fn net_of_variable(&self, variable: &Variable, steps: &[usize], dropped: Dropped) -> Option<Message> {
        let (before, last) = (steps.first()?.checked_sub(1)?, *steps.last()?);
        let (old, now) = (variable.at(before), variable.at(last)?);
        let text = self.history.write(now, last, LONGEST_ITEMS);
        let formula =
            self.formula(variable, last).filter(|_| dropped < Dropped::Formulas && steps.len() == 1);
        let value = match (old, formula) {
            _ if old == Some(now) => return None,
            _ if now.object().is_some() => text,
            (_, Some(formula)) => {
                // With one name in it, the result tells its value.
                let names = formula.split(|letter| !is_letter(letter)).filter(|word| is_name(word)).count();
                let is_wanted =
                    names > 1 && dropped < Dropped::Sums && !formula.starts_with(char::is_numeric);
                let sum = self.sum(&variable.name, last).filter(|_| is_wanted);
                [Some(formula), sum, Some(text)].into_iter().flatten().collect::<Vec<_>>().join(" = ")
            }
            (Some(old @ Value::Number(_)), _) if dropped < Dropped::OldValues => {
                format!("{} → {text}", self.history.write(old, before, BRIEF))
            }
            _ => text,
        };
        Some(becomes(&variable.name, value, None))
    }

    fn net_of_object(&self, number: usize, steps: &[usize], shown: usize) -> Option<Message> {
        let (history, last) = (&self.history, *steps.last()?);
        let path = history.path_to(number, shown).or_else(|| history.path_to(number, last))?;
        let whole = || Some(becomes(&path, history.write(&Value::Object(number), last, LONGEST_ITEMS), None));
        if steps.len() > MOST_SPLICES {
            return whole();
        }
        let mut all = Traffic::default();
        for &step in steps {
            let Traffic { lost, gained, set, unset } = self.traffic(number, &path, step);
            // A list's indexes no longer mean what they did.
            if !lost.is_empty() && unset.is_empty() && !all.set.is_empty() {
                return whole();
            }
            for item in lost {
                match all.gained.iter().rposition(|gained| *gained == item) {
                    Some(place) => drop(all.gained.remove(place)),
                    None => all.lost.push(item),
                }
            }
            all.gained.extend(gained);
            all.set.retain(|(old, _)| !unset.contains(old) && set.iter().all(|(path, _)| path != old));
            all.set.extend(set);
        }
        if all.set.len() > 3 {
            return whole();
        }
        let (lost, gained, path) = (listed(&all.lost), listed(&all.gained), shorten(&path, BRIEF));
        let moved = match (lost.is_empty(), gained.is_empty()) {
            (true, true) => None,
            (false, true) => Some(say!("{path} loses {lost}", "{path}에서 {lost} 제거", path, lost)),
            (true, false) => Some(say!("{path} gains {gained}", "{path}에 {gained} 추가", path, gained)),
            _ => Some(say!(
                "{path} loses {lost} and gains {gained}",
                "{path}에서 {lost} 제거, {gained} 추가",
                path,
                lost,
                gained
            )),
        };
        let parts: Vec<Message> = moved
            .into_iter()
            .chain(all.set.into_iter().map(|(path, value)| becomes(&path, value, None)))
            .collect();
        (!parts.is_empty()).then(|| join(&parts, ", "))
    }
}
