//! A turn that starts by taking one item out of a collection, as a search takes from its queue.

use super::{
    Role,
    effects::listed,
    evidence::{Evidence, MOST_CAUSED},
};
use crate::{
    text::Message,
    trace::{caption::BRIEF, history::Change, value::Value},
};

pub struct Taking {
    /// What it took, and what it put in.
    pub said: Message,
    /// The last step that did so.
    pub step: usize,
    /// The turn's other changes.
    pub others: Vec<(usize, Change)>,
}

/// An item, and the step that took it out of a collection.
struct Taken {
    item: String,
    step: usize,
    /// The change of the index that marks the queue's front, if that is all that moves.
    front: Option<Change>,
}

impl Evidence<'_> {
    pub fn taking(&self) -> Option<Taking> {
        let (recorded, history, start) = (self.recorded, &self.recorded.history, self.turn.steps.start);
        let Role::Loop(line) = self.turn.role else { return None };
        let clause = recorded.syntax.head(line)?.clause.clone();
        let (path, number, Taken { item, step, front }) = clause.take(BRIEF).find_map(|at| {
            let path = recorded.syntax.text(at);
            let number = history.resolve(self.turn.call, path, start)?.at(start)?.object()?;
            Some((path, number, self.removed(number, path).or_else(|| self.passed(number, line))?))
        })?;
        let items = history.object(number).at(step).items;
        let is_own = |change: &Change| match *change {
            Change::Object(other) => other == number || items.contains(&Value::Object(other)),
            _ => Some(*change) == front,
        };
        let (own, others): (Vec<_>, Vec<_>) = self.changes.iter().partition(|(_, change)| is_own(change));
        let later = own.iter().filter(|(at, change)| *at > step && *change == Change::Object(number));
        let last = later.clone().next_back().map_or(step, |(at, _)| *at);
        let later: Vec<_> =
            later.take(MOST_CAUSED + 1).map(|(at, _)| recorded.traffic(number, path, *at)).collect();
        let is_told = later.len() <= MOST_CAUSED
            && later.iter().all(|each| each.lost.is_empty() && !each.gained.is_empty());
        if !is_told || recorded.cause(self.turn, step).is_some() {
            return None;
        }
        let (item, gained) = (
            self.named(&item).unwrap_or(item),
            listed(&later.into_iter().flat_map(|each| each.gained).collect::<Vec<_>>()),
        );
        let said = match &*gained {
            "" if self.exit().is_some() => {
                say!("Takes {item} from {path}", "{path}에서 {item} 꺼냄", item, path)
            }
            "" => say!(
                "Takes {item} from {path},\nand adds nothing",
                "{path}에서 {item} 꺼냄,\n새로 넣을 값은 없음",
                item,
                path
            ),
            _ => say!(
                "Takes {item} from {path},\nand adds {gained}",
                "{path}에서 {item} 꺼낸 뒤\n{gained} 추가",
                item,
                path,
                gained
            ),
        };
        Some(Taking { said, step: last, others })
    }

    fn removed(&self, number: usize, path: &str) -> Option<Taken> {
        let &(step, _) = self.changes.iter().find(|(_, change)| *change == Change::Object(number))?;
        let traffic = self.recorded.traffic(number, path, step);
        let ([item], []) = (&traffic.lost[..], &traffic.gained[..]) else { return None };
        Some(Taken { item: item.clone(), step, front: None })
    }

    /// As in `queue[head++]`, in a list that grows while the loop on `line` runs.
    fn passed(&self, number: usize, line: usize) -> Option<Taken> {
        let (history, object) = (&self.recorded.history, self.recorded.history.object(number));
        let &(step, front @ Change::Variable(call, place)) = self.changes.first()? else { return None };
        let index = &history.calls[call].variables[place];
        let at = index.at(step.checked_sub(1)?)?.number()?;
        let grows = object.splices.last()?.length > object.at(self.turn.since).length;
        let item = self.recorded.item(object.at(step).at(at.try_into().ok()?)?, step);
        let is_front = index.at(step)?.number()?.checked_sub(at) == Some(1)
            && self.recorded.source.count(line, &index.name) > 0;
        (grows && is_front && self.named(&item).is_some()).then_some(Taken { item, step, front: Some(front) })
    }

    /// `item` with the names that the turn gave to it, or to its parts.
    fn named(&self, item: &str) -> Option<String> {
        let values = self
            .subjects
            .iter()
            .filter_map(|&(step, each)| Some((&*each.name, self.recorded.item(each.at(step)?, step))));
        let (names, values): (Vec<&str>, Vec<String>) = values.unzip();
        let inside = item.strip_prefix(['(', '[']).and_then(|rest| rest.strip_suffix([')', ']']));
        match (2..=names.len()).find(|&count| inside == Some(&values[..count].join(", "))) {
            Some(count) => Some(format!("({}) = {item}", names[..count].join(", "))),
            None => (values.first()? == item).then(|| format!("{} = {item}", names[0])),
        }
    }
}
