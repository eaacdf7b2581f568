mod picture;

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::{input::Tuple, string::written};
use crate::contract::prelude::*;

events! {
    Open("Next set", "다음 집합"),
    Count("Count a number", "나온 횟수 세기"),
    Pick("Add to the tuple", "튜플에 넣기"),
    Done("Return the answer", "정답 반환"),
}

pub static APPROACH: Approach = Approach {
    id: "count",
    name: Text("Count each number", "개수 세기"),
    about: About {
        idea: Text(
            "The earlier a number is in the tuple, the more sets hold it: so sort by count.",
            "튜플의 앞에 있는 수일수록 더 많은 집합에 들어 있으니, 많이 나온 순으로 놓습니다.",
        ),
        time: "O(|s|)",
        memory: "O(n)",
        limits: Text(
            "Holds at any official size. Counting with a text search goes wrong, since it finds 1 inside 11.",
            "공식 제한 안에서는 충분히 빠릅니다. 문자열 검색으로 세면 11 안의 1까지 세어 틀립니다.",
        ),
    },
    listings: listings!("count"),
    engine: Engine::of::<State>(),
};

/// Each number has a column, in order of first appearance.
struct Columns {
    numbers: Vec<u32>,
    of_number: FxHashMap<u32, usize>,
}

impl Columns {
    fn new(case: &Tuple) -> Self {
        let (mut numbers, mut of_number) = (Vec::new(), FxHashMap::default());
        for &number in &case.members {
            of_number.entry(number).or_insert_with(|| {
                numbers.push(number);
                numbers.len() - 1
            });
        }
        Self { numbers, of_number }
    }
}

#[derive(Clone)]
pub struct State {
    pub case: Rc<Tuple>,
    columns: Rc<Columns>,
    pub opened: usize,
    /// The members of this set that have been counted.
    counted: usize,
    counts: Vec<u32>,
    /// The column that last grew or was picked.
    column: usize,
    answer: Vec<u32>,
}

impl State {
    fn set(&self) -> usize {
        self.opened.saturating_sub(1)
    }

    fn number(&self) -> u32 {
        self.columns.numbers[self.column]
    }

    /// The nearest column whose order against the number just counted is settled. It is ahead already, or it is
    /// behind and this set will not raise it. In the last set, a count of one or of all says more by itself.
    fn rival(&self) -> Option<usize> {
        let (count, sets) = (self.counts[self.column], self.counts.len());
        if count as usize == sets || count == 1 && self.opened == sets {
            return None;
        }
        let mut is_in_set = vec![false; sets];
        for number in self.case.set(self.set()) {
            is_in_set[self.columns.of_number[number]] = true;
        }
        let is_settled =
            |&column: &usize| self.counts[column] > count || self.counts[column] > 0 && !is_in_set[column];
        (0..sets).filter(is_settled).min_by_key(|column| column.abs_diff(self.column))
    }

    fn counting_text(&self) -> Text {
        let (count, sets) = (self.counts[self.column], self.counts.len());
        match self.rival().map(|rival| self.counts[rival]) {
            Some(ahead) if ahead > count => Text(
                "Even with this set, {number} is in fewer sets than {rival}, so {number} comes after {rival} in the tuple.",
                "{number:은} 이번까지 세어도 {rival}보다 적게 나왔으니, 튜플에서 {rival}보다 뒤에 옵니다.",
            ),
            Some(_) => Text(
                "Counting this set, {number} is in more sets than {rival}, so {number} comes before {rival} in the tuple.",
                "{number:은} 이번까지 세면 {rival}보다 많이 나왔으니, 튜플에서 {rival}보다 앞에 옵니다.",
            ),
            None if sets == 1 => Text(
                "{number} is counted once and no other number is left, so the counting is done.",
                "{number:을} 세고 나니 남은 수가 없어, 횟수 세기는 여기서 끝납니다.",
            ),
            None if count as usize == sets => Text(
                "{number} turned up in every set, which no other number can, so it will come 1st in the tuple.",
                "{number:은} 모든 집합에 나온 유일한 수이니 튜플의 맨 앞에 옵니다.",
            ),
            None if count == 1 && self.opened == sets => Text(
                "{number} turns up in this last set and no other, so it will come last in the tuple.",
                "{number:은} 마지막 집합에서야 처음 나왔으니 튜플의 맨 뒤에 옵니다.",
            ),
            None if count == 1 => Text(
                "{number} is new, so its count, which will decide its place, starts at 1.",
                "{number:은} 처음 나왔으니, 순서를 정할 횟수를 1회로 적습니다.",
            ),
            None => Text(
                "{number} is in this set too, so its count, which will decide its place, rises to {count}.",
                "{number:이} 또 나왔으니, 순서를 정할 횟수가 {count}회로 늘어납니다.",
            ),
        }
    }

    fn counts_variable(&self, is_used: bool) -> Local {
        let entry = |column: usize| (self.columns.numbers[column].into(), self.counts[column]);
        let seen = (0..self.counts.len()).map(entry).filter(|&(_, count)| count > 0);
        ("counts", map_text(seen, is_used.then(|| entry(self.column))))
    }
}

impl Replay for State {
    type Case = Tuple;
    type Event = Event;

    fn run(case: &Tuple, tracer: &mut Tracer) -> Traced<Vec<u64>> {
        let mut counts = FxHashMap::<u32, u32>::default();
        for set in 0..case.sets.len() {
            tracer.round(Open)?;
            for &number in case.set(set) {
                *counts.entry(number).or_default() += 1;
                tracer.step(Count)?;
            }
        }
        // The counts are n, n - 1, … 1, so each count gives its number's place with no sort.
        let mut answer = vec![0; counts.len()];
        for (&number, &count) in &counts {
            answer[counts.len() - count as usize] = number.into();
            tracer.phase(Pick)?;
        }
        tracer.phase(Done)?;
        Ok(answer)
    }

    fn start(case: Rc<Tuple>) -> Self {
        Self {
            counts: vec![0; case.elements.len()],
            columns: Rc::new(Columns::new(&case)),
            case,
            opened: 0,
            counted: 0,
            column: 0,
            answer: Vec::new(),
        }
    }

    fn apply(&mut self, event: Event) {
        match event {
            Start | Done => {}
            Open => (self.opened, self.counted) = (self.opened + 1, 0),
            Count => {
                self.column = self.columns.of_number[&self.case.set(self.set())[self.counted]];
                self.counts[self.column] += 1;
                self.counted += 1;
            }
            Pick => {
                let highest = (self.counts.len() - self.answer.len()) as u32;
                self.column = self.counts.iter().position(|&count| count == highest).unwrap_or(0);
                self.answer.push(self.number());
            }
        }
    }

    fn weight(&self) -> usize {
        size_of::<Self>() + 8 * self.counts.len()
    }

    fn caption(&self, last: Event) -> Message {
        let (members, count, sets) =
            (self.case.set(self.set()), self.counts[self.column] as usize, self.counts.len());
        let text = match last {
            Start if sets == 1 => Text(
                "We start with just one set, {set}, so counting its one number will give the tuple.",
                "집합이 {set} 하나뿐이니, 그 안의 수만 세면 튜플을 알 수 있습니다.",
            ),
            Start => Text(
                "The earlier a number is in the tuple, the more sets hold it, so count each number.",
                "튜플의 앞에 있는 수일수록 더 많은 집합에 들어 있으니, 나온 횟수를 셉니다.",
            ),
            Open if members.len() == 1 => Text(
                "This set, {set}, holds just one number, so only its count will go up.",
                "이번 집합 {set}에는 수가 하나뿐이니, 이 수의 횟수만 올립니다.",
            ),
            Open if members.len() == sets => Text(
                "This set holds all {size} of the tuple's numbers, so every count will go up by one.",
                "이번 집합에는 튜플의 수 {size}개가 다 있으니, 횟수를 모두 하나씩 올립니다.",
            ),
            Open => Text(
                "Only {size} numbers are in this set, so counting them puts them ahead of the rest.",
                "이번 집합에 있는 수 {size}개만 횟수가 오르니, 이 수들이 나머지보다 앞서게 됩니다.",
            ),
            Count => self.counting_text(),
            Pick if count == sets => Text(
                "Only {number} is in every set, so it is the tuple's 1st number.",
                "모든 집합에 나온 수는 {number}뿐이니 {number:이} 튜플의 첫 번째 수입니다.",
            ),
            Pick if count == 1 => Text(
                "{number} is in just one set, the fewest of all, so it is the tuple's last number.",
                "{number:은} 1회로 가장 적게 나왔으니 튜플의 마지막 수입니다.",
            ),
            Pick => Text(
                "The number {number} is in {count} sets, the most of those left, so it comes {place} in the tuple.",
                "남은 수 중 {number:이} {count}회로 가장 많이 나왔으니 튜플의 {place} 수입니다.",
            ),
            Done => {
                return say!(
                    "From the highest count to the lowest, the numbers give the tuple {tuple}.",
                    "많이 나온 수부터 차례로 놓으면 튜플은 {tuple}입니다.",
                    tuple = brief_numbers(&self.answer)
                );
            }
        };
        let (number, place) = (self.number().to_string(), Ordinal(sets - count));
        let rival = self.columns.numbers[self.rival().unwrap_or(self.column)].to_string();
        fill!(text, set = written(members), size = members.len(), number, count, place, rival)
    }

    fn locals(&self, last: Event, language: Language) -> Vec<Local> {
        let (current, counts) =
            (number("number", self.number()), self.counts_variable(matches!(last, Count | Pick)));
        let answer =
            answer_text(self.answer.len(), self.counts.len(), &|at| self.answer[at].into(), language);
        match last {
            Start => Vec::new(),
            Open => vec![counts],
            Count => vec![current, counts],
            Pick => vec![current, counts, ("answer", answer)],
            Done => vec![("answer", answer)],
        }
    }

    fn draw(&self, last: Event, scene: &mut Scene) {
        self.draw_step(last, scene);
    }

    fn locate(&self, share: f32) -> Position {
        Position::new((share * self.counts.len() as f32) as usize + 1, 0)
    }
}
