use std::{ops::Range, rc::Rc};

use rustc_hash::FxHashMap;

use super::{
    input::Tuple,
    picture::{self, Chips, STRING},
    table::{Ordinal, SetTable, draw_answer, list_variable},
};
use crate::contract::prelude::*;

events! {
    Open("Next set", "다음 집합"),
    Count("Count a number", "숫자 세기"),
    Pick("Add to the tuple", "튜플에 넣기"),
    Done("Return the answer", "정답 반환"),
}

pub static APPROACH: Approach = Approach {
    id: "count",
    name: Text("Count each number", "개수 세기"),
    about: About {
        idea: Text(
            "The earlier a number is in the tuple, the more sets hold it: so sort by count.",
            "튜플의 앞쪽 수일수록 더 많은 집합에 들어 있으니, 많이 나온 순으로 놓습니다.",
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
    /// The size of the smallest set that holds each column's number. Every larger set holds it too.
    smallest_set: Vec<usize>,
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
        let mut smallest_set = vec![0; numbers.len()];
        for (place, element) in case.elements.iter().enumerate() {
            smallest_set[of_number[element]] = place + 1;
        }
        Self { numbers, of_number, smallest_set }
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

    /// Where a column stands. Once picking begins, the most frequent number is at the left.
    fn place(&self, column: usize) -> usize {
        if self.answer.is_empty() { column } else { self.counts.len() - self.counts[column] as usize }
    }

    /// How many of a set's members have been counted.
    fn counted_in(&self, set: usize) -> usize {
        match set + 1 {
            opened if opened < self.opened => self.case.sets[set].len(),
            opened if opened == self.opened => self.counted,
            _ => 0,
        }
    }

    fn counts_variable(&self, is_used: bool) -> Local {
        let entry = |column: usize| (self.columns.numbers[column].into(), self.counts[column]);
        let seen = (0..self.counts.len()).map(entry).filter(|&(_, count)| count > 0);
        ("counts", map_text(seen, is_used.then(|| entry(self.column))))
    }

    /// One number: a chip in the row of each set that holds it, and their count underneath.
    fn draw_column(
        &self,
        scene: &mut Scene,
        table: &SetTable,
        column: usize,
        view: &Range<usize>,
        last: Event,
    ) {
        let (number, slot) = (self.columns.numbers[column], self.place(column) - view.start);
        let tone = match last {
            Count if column == self.column => Tone::Look,
            Pick if column == self.column => Tone::Chosen,
            _ if self.place(column) < self.answer.len() => Tone::Done,
            _ => Tone::Faint,
        };
        if tone != Tone::Faint {
            table.light_column(scene, column, (slot, 0), table.note_y() + 13.0, tone);
        }
        for row in table.rows.clone().filter(|&row| row < self.opened) {
            let members = self.case.set(row);
            if members.len() >= self.columns.smallest_set[column] {
                let is_waiting = members[self.counted_in(row)..].contains(&number);
                let origin = (last == Open && row == self.set()).then_some((scene.width / 2.0, STRING));
                table.member(scene, (members.len(), number), slot, row).origin = origin;
                table.chip(scene, &number.to_string(), if is_waiting { Tone::Plain } else { tone });
            } else if tone == Tone::Chosen {
                scene.group("absent", row as u64, table.chips.x(slot), table.y(row));
                scene.cross(0.0, 0.0, 3.5, Role::Reject);
            }
        }
        if self.counts[column] > 0 {
            scene.group("count", column as u64, table.chips.x(slot), table.note_y());
            draw_count(scene, table, self.counts[column], tone);
        }
    }
}

fn draw_count(scene: &mut Scene, table: &SetTable, count: u32, tone: Tone) {
    let role = if tone == Tone::Faint { Role::Ink } else { tone.strong() };
    let text = say!("×{count}", "{count}회", count);
    scene.text(0.0, 2.0, &text, 15.0, role).bold().fit(table.chips.pitch - 2.0);
}

/// The line under the sets, as under a sum, and the name of what stands below it.
fn draw_rule(scene: &mut Scene, table: &SetTable) {
    let (left, y) = (table.chips.left, table.note_y());
    scene.layer("rule");
    scene.line(
        &[left, y - 16.0, left + table.chips.pitch * table.columns(0).len() as f32, y - 16.0],
        Role::StoneEdge,
        1.5,
    );
    scene.text(left - 4.0, y + 2.0, &Text("Count", "나온 횟수"), 11.0, Role::Ink).end();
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
        let text = match last {
            Start => Text(
                "The tuple's first number is in every set, its second in all but one, and so on. So count how often each appears.",
                "튜플의 첫 번째 수는 모든 집합에, 두 번째 수는 하나만 뺀 모든 집합에 있습니다. 그래서 수마다 나온 횟수를 셉니다.",
            ),
            Open => Text(
                "Open {set}. Each of its numbers is about to be counted. The more sets hold a number, the earlier it comes.",
                "이제 집합 {set}에 든 수를 하나씩 셀 차례입니다. 많은 집합에 든 수일수록 튜플에서 앞에 옵니다.",
            ),
            Count => Text(
                "This set holds {number}, so its count rises to {count}. The higher its count ends, the earlier it is in the tuple.",
                "이 집합에 {number:이} 있으므로 나온 횟수가 {count}회가 됩니다. 횟수가 많을수록 튜플에서 앞자리입니다.",
            ),
            Pick if self.answer.len() == 1 => Text(
                "Every set starts from the tuple's first number, and only {number} is in every set. So {number} comes first.",
                "튜플의 첫 번째 수는 모든 집합에 들어갑니다. 모든 집합에 있는 수는 {number}뿐이므로 {number:이} 맨 앞입니다.",
            ),
            Pick => Text(
                "{number} is in {count:set|sets}, the most of those left. The more sets hold it, the earlier it comes, so it is the {place}.",
                "남은 수 중 {number:이} 가장 많이({count}회) 나왔습니다. 크기가 {picked}보다 작은 집합에만 없으므로 {place} 수입니다.",
            ),
            Done => {
                return say!(
                    "An earlier number is in more sets. So, from the highest count to the lowest, the tuple is {tuple}.",
                    "앞에 있는 수일수록 더 많은 집합에 들어가므로, 많이 나온 순서대로 놓으면 튜플 {tuple}입니다.",
                    tuple = brief_numbers(&self.answer)
                );
            }
        };
        let (set, picked) = (picture::written(self.case.set(self.set())), self.answer.len());
        let place = Ordinal(picked.saturating_sub(1));
        fill!(text, set, number = self.number().to_string(), count = self.counts[self.column], place, picked)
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
        let (case, total, is_counting) = (&*self.case, self.counts.len(), matches!(last, Open | Count));
        if last == Done {
            draw_answer(scene, &self.answer);
        } else {
            picture::string(scene, case, self.opened, is_counting);
        }
        if last == Start {
            let table = SetTable::of_letters(scene);
            draw_rule(scene, &table);
            for place in table.rows.clone() {
                scene.group("example count", place as u64, table.chips.x(place), table.note_y());
                draw_count(scene, &table, (table.rows.len() - place) as u32, Tone::Done);
            }
            return;
        }
        let table = SetTable::new(scene, Chips::new(case, scene), total, self.set());
        let view = table.columns(if last == Done { 0 } else { self.place(self.column) });
        if is_counting {
            table.light_row(scene, self.set());
        }
        for row in table.rows.clone() {
            if row < self.opened {
                table.label(scene, row, case.sets[row].len(), view.end < total);
            } else {
                table.waiting(scene, row);
            }
        }
        for column in (0..total).filter(|&column| view.contains(&self.place(column))) {
            self.draw_column(scene, &table, column, &view, last);
        }
        draw_rule(scene, &table);
        let origin =
            (last == Pick).then(|| (table.chips.x(self.place(self.column) - view.start), table.note_y()));
        table.tuple(scene, if is_counting { table.columns(0) } else { view }, &self.answer, origin);
        table.overview(scene, self.set(), &|set| case.sets[set].len(), &|set| self.counted_in(set));
    }

    fn locate(&self, share: f32) -> Position {
        Position::new((share * self.counts.len() as f32) as usize + 1, 0)
    }
}
