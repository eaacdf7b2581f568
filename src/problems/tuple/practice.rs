//! Which set comes first, and which number comes next.

use super::{count, input::Tuple, sort};
use crate::{
    contract::practice::{Asker, Asks, Practice, Question, brief_list},
    text::Ordinal,
};

pub static PRACTICE: Practice = Practice {
    askers: &[Asker::of::<sort::State>(&sort::APPROACH), Asker::of::<count::State>(&count::APPROACH)],
    fresh: ("shuffled", 5),
};

impl Asks for sort::State {
    fn question(&self, last: sort::Event, next: sort::Event) -> Option<Question> {
        match (last, next) {
            (_, sort::Event::Sort) => self.case.which_set(),
            (sort::Event::Take, _) => self.case.which_is_new(self.answer.len()),
            _ => None,
        }
    }
}

impl Asks for count::State {
    fn question(&self, last: count::Event, next: count::Event) -> Option<Question> {
        match (last, next) {
            (count::Event::Open, _) => self.case.how_often(self.opened),
            (count::Event::Count, count::Event::Pick) => self.case.which_is_first(),
            _ => None,
        }
    }
}

impl Tuple {
    fn set_of_size(&self, size: usize) -> Option<&[u32]> {
        (0..self.sets.len()).map(|set| self.set(set)).find(|set| set.len() == size)
    }

    fn which_set(&self) -> Option<Question> {
        let label = |set: &[u32]| format!("{{{}}}", brief_list(set));
        let prompt = say!(
            "Every set has been read. Which one tells the tuple’s first element?",
            "집합을 모두 읽었습니다. 튜플의 첫 원소를 알려 주는 집합은 어느 것일까요?"
        );
        let reason = say!(
            "The set of one member holds the first element alone, so sort by size.",
            "원소가 하나인 집합에는 첫 원소만 들어 있습니다. 그래서 크기순으로 정렬합니다."
        );
        let shuffled = say!(
            "The sets come in any order, so where one is written says nothing.",
            "집합의 순서는 섞여 있어서, 적힌 자리는 아무 뜻이 없습니다."
        );
        let sets = self.sets.len();
        let question = Question::new(prompt, label(self.set_of_size(1)?), reason)
            .or(label(self.set(0)), shuffled.clone())
            .or(
                label(self.set_of_size(sets)?),
                say!(
                    "The largest set has every element, but in any order.",
                    "가장 큰 집합에는 원소가 다 있지만 순서가 섞여 있습니다."
                ),
            );
        Some(question.or(label(self.set(sets - 1)), shuffled))
    }

    /// `placed` elements have been found.
    fn which_is_new(&self, placed: usize) -> Option<Question> {
        let size = placed + 1;
        let (set, new) = (self.set_of_size(size)?, self.elements[placed].to_string());
        let prompt = say!(
            "The next set has {size:member|members}. Which is the tuple’s {place} element?",
            "다음은 원소가 {size}개인 집합입니다. 튜플의 {place} 원소는 무엇일까요?",
            size,
            place = Ordinal(placed)
        );
        let reason = say!(
            "{new} is the one member that the set before lacks.",
            "앞 집합에 없던 원소는 {new} 하나뿐입니다.",
            new
        );
        let written = |number: &str| {
            say!(
                "{number} was in a smaller set already. Members are written in any order.",
                "{number:은} 더 작은 집합에 이미 있었습니다. 원소가 적힌 순서는 아무 뜻이 없습니다.",
                number
            )
        };
        let members = [set[0], set[size - 1], *set.iter().max()?].map(|member| member.to_string());
        let [first, last, largest] = members.each_ref().map(String::as_str);
        let question = Question::new(prompt, new, reason).or(last, written(last)).or(first, written(first));
        Some(question.or(
            largest,
            say!(
                "{largest} was in a smaller set already. A tuple need not rise.",
                "{largest:은} 더 작은 집합에 이미 있었습니다. 튜플은 오름차순이 아닐 수 있습니다.",
                largest
            ),
        ))
    }

    /// Asked as the first sets are opened, while the counts are still far from final. `place` counts from 1.
    fn how_often(&self, place: usize) -> Option<Question> {
        let sets = self.sets.len();
        if place > 2 || place == sets {
            return None;
        }
        let times = |count: usize| say!("{count:time|times}", "{count}회", count);
        let prompt = say!(
            "There are {sets} sets. Once all are counted, how often will the tuple’s {place} element have appeared?",
            "집합은 {sets}개입니다. 모두 세고 나면 튜플의 {place} 원소는 몇 회 나올까요?",
            sets,
            place = Ordinal(place - 1)
        );
        let reason = say!(
            "The {place} element is in every set of {size} or more members.",
            "{place} 원소는 크기가 {size} 이상인 모든 집합에 들어 있습니다.",
            place = Ordinal(place - 1),
            size = place
        );
        let question = Question::new(prompt, times(sets + 1 - place), reason.clone())
            .or(
                times(place),
                say!(
                    "That is backwards: the earlier an element, the more sets hold it.",
                    "거꾸로입니다. 앞쪽 원소일수록 더 많은 집합에 들어 있습니다."
                ),
            )
            .or(
                times(sets),
                say!(
                    "Only the first element is in every set.",
                    "모든 집합에 들어 있는 것은 첫 원소뿐입니다."
                ),
            );
        Some(question.or(times(sets - place), reason))
    }

    /// Asked before the picture sorts the counts.
    fn which_is_first(&self) -> Option<Question> {
        let Tuple { elements, members, .. } = self;
        let prompt = say!(
            "Every number is counted. Which is the tuple’s first element?",
            "모든 수를 다 셌습니다. 튜플의 첫 원소는 무엇일까요?"
        );
        let reason = say!(
            "{first} is in every set, so it was there from the first.",
            "{first:은} 모든 집합에 들어 있으니 튜플의 맨 앞 원소입니다.",
            first = elements[0].to_string()
        );
        let question = Question::new(prompt, elements[0].to_string(), reason)
            .or(
                members[0].to_string(),
                say!(
                    "It appears first in the text, but only how often it appears counts.",
                    "문자열에 먼저 나올 뿐입니다. 중요한 것은 나온 횟수입니다."
                ),
            )
            .or(
                self.set_of_size(elements.len())?[0].to_string(),
                say!(
                    "It is written first in the largest set, whose order is shuffled.",
                    "가장 큰 집합에서 맨 앞에 적혔을 뿐이고, 그 순서는 섞여 있습니다."
                ),
            )
            .or(
                elements.last()?.to_string(),
                say!(
                    "It is in only one set, so it is the last element.",
                    "집합 하나에만 있으니 마지막 원소입니다."
                ),
            );
        Some(question.or(
            elements.iter().min()?.to_string(),
            say!(
                "It is the smallest, but the order goes by count.",
                "가장 작은 수일 뿐입니다. 순서는 나온 횟수로 정해집니다."
            ),
        ))
    }
}
