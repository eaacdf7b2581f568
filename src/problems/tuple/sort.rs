use std::{cmp::Ordering, ops::Range, rc::Rc};

use rustc_hash::FxHashSet;

use super::{
    input::Tuple,
    picture::{self, Chips, STRING},
    table::{Ordinal, SetTable, draw_answer, list_variable},
};
use crate::{contract::prelude::*, scene::fold::follow};

events! {
    Read("Read a set", "집합 읽기"),
    Sort("Sort by size", "크기순 정렬"),
    Take("Next set", "다음 집합"),
    Known("Known number", "이미 나온 숫자"),
    New("New number", "새 숫자"),
    Done("Return the answer", "정답 반환"),
}

pub static APPROACH: Approach = Approach {
    id: "sort",
    name: Text("Sort by size", "크기순 정렬"),
    about: About {
        idea: Text(
            "Sorted by size, each set adds one number: the next in the tuple.",
            "집합을 크기순으로 놓으면, 새로 더해지는 수가 곧 튜플의 다음 수입니다.",
        ),
        time: "O(|s|)",
        memory: "O(|s|)",
        limits: Text(
            "Holds at any official size. It goes wrong when a number is read digit by digit, or the sets are sorted as text.",
            "공식 제한 안에서는 충분히 빠릅니다. 수를 한 글자씩 읽거나 집합을 문자열 순서로 정렬하면 틀립니다.",
        ),
    },
    listings: listings!("sort"),
    engine: Engine::of::<State>(),
};

/// The sets, smallest first. Each size occurs once, so a set's size is its place.
fn by_size(case: &Tuple) -> Vec<u32> {
    let mut order = vec![0; case.sets.len()];
    for (index, set) in case.sets.iter().enumerate() {
        order[set.len() - 1] = index as u32;
    }
    order
}

#[derive(Clone)]
pub struct State {
    pub case: Rc<Tuple>,
    order: Rc<Vec<u32>>,
    read: usize,
    is_sorted: bool,
    taken: usize,
    /// The members of this set that have been checked.
    checked: usize,
    pub answer: Vec<u32>,
}

impl State {
    fn set_in_row(&self, row: usize) -> usize {
        if self.is_sorted { self.order[row] as usize } else { row }
    }

    fn current_row(&self) -> usize {
        if self.is_sorted { self.taken } else { self.read }.saturating_sub(1)
    }

    fn current_set(&self) -> &[u32] {
        self.case.set(self.set_in_row(self.current_row()))
    }

    fn number(&self) -> u32 {
        self.current_set()[self.checked.saturating_sub(1)]
    }

    /// The current number's place in the tuple, once it has one.
    fn place(&self) -> usize {
        self.answer.iter().position(|&element| element == self.number()).unwrap_or(0)
    }

    /// How many of a row's members have been checked.
    fn checked_in(&self, row: usize) -> usize {
        match (row + 1).cmp(&self.taken) {
            Ordering::Less => row + 1,
            Ordering::Equal => self.checked,
            Ordering::Greater => 0,
        }
    }

    /// A set is drawn as written until all of it is checked. Then each member moves over its place in the
    /// tuple, so the sets form a staircase with the new numbers on its edge.
    fn draw_row(
        &self,
        scene: &mut Scene,
        table: &SetTable,
        row: usize,
        last: Event,
        origin: Option<(f32, f32)>,
    ) {
        let (written, checked) = (self.case.set(self.set_in_row(row)), self.checked_in(row));
        let (size, is_current) = (written.len(), row + 1 == self.taken && last != Done);
        let (members, view) = if checked == size {
            (&self.answer[..size], self.places(table, last))
        } else {
            (written, follow(checked.saturating_sub(1), size, table.chips.capacity))
        };
        table.label(scene, row, size, view.end < size);
        for (column, at) in (view.start..view.end.min(size)).enumerate() {
            let number = members[at];
            let tone = match () {
                () if at >= checked => Tone::Plain,
                () if self.answer.get(row) == Some(&number) && is_current => Tone::Chosen,
                () if self.answer.get(row) == Some(&number) => Tone::Done,
                () if is_current && number == self.number() => Tone::Look,
                () => Tone::Faint,
            };
            let group = table.member(scene, (size, number), column, row);
            group.origin = origin;
            group.alpha = if self.taken > 0 && row >= self.taken { 0.55 } else { 1.0 };
            table.chip(scene, &number.to_string(), tone);
        }
    }

    /// The tuple's places that are in view.
    fn places(&self, table: &SetTable, last: Event) -> Range<usize> {
        table.columns(if last == Done { 0 } else { self.taken.saturating_sub(1) })
    }

    /// Rings the places that the current set fills, and says what its current number does there.
    fn draw_reason(&self, scene: &mut Scene, table: &SetTable, last: Event) {
        let (view, chips, y) = (self.places(table, last), &table.chips, table.tuple_y());
        let newest = self.taken - 1;
        scene.layer("prefix");
        let width = chips.pitch * (self.taken - view.start) as f32;
        scene.rect(chips.left, y - 17.0, width, 34.0, 9.0, Role::None).stroke(Role::Look, 1.6);
        let (place, text, tone) = match last {
            Take => (
                newest,
                say!("This set fills the first {count}", "이 집합은 앞의 {count}칸", count = self.taken),
                Tone::Look,
            ),
            Known => {
                let text = say!(
                    "{number} is already {place}",
                    "{number:은} 이미 {place}",
                    number = self.number().to_string(),
                    place = Ordinal(self.place())
                );
                (self.place(), text, Tone::Look)
            }
            _ => (newest, say!("This set's one open place", "이 집합의 마지막 빈자리"), Tone::Chosen),
        };
        let (x, note) = (chips.x(place.saturating_sub(view.start)), table.note_y() - 2.0);
        scene.callout((x, note), if view.contains(&place) { y - 14.0 } else { note }, &text, tone);
    }
}

impl Replay for State {
    type Case = Tuple;
    type Event = Event;

    const WHY_SLOWER: Text =
        Text("It spends one more step, on sorting.", "정렬에 한 단계를 더 쓰기 때문입니다.");

    fn run(case: &Tuple, tracer: &mut Tracer) -> Traced<Vec<u64>> {
        for _ in &case.sets {
            tracer.step(Read)?;
        }
        tracer.phase(Sort)?;
        let (mut seen, mut answer) = (FxHashSet::default(), Vec::new());
        for set in by_size(case) {
            tracer.round(Take)?;
            for &number in case.set(set as usize) {
                if seen.contains(&number) {
                    tracer.step(Known)?;
                    continue;
                }
                seen.insert(number);
                answer.push(number.into());
                tracer.step(New)?;
            }
        }
        tracer.phase(Done)?;
        Ok(answer)
    }

    fn start(case: Rc<Tuple>) -> Self {
        Self {
            order: Rc::new(by_size(&case)),
            case,
            read: 0,
            is_sorted: false,
            taken: 0,
            checked: 0,
            answer: Vec::new(),
        }
    }

    fn apply(&mut self, event: Event) {
        match event {
            Start | Done => {}
            Read => self.read += 1,
            Sort => self.is_sorted = true,
            Take => (self.taken, self.checked) = (self.taken + 1, 0),
            Known => self.checked += 1,
            New => {
                self.checked += 1;
                self.answer.push(self.number());
            }
        }
    }

    fn weight(&self) -> usize {
        size_of::<Self>() + 4 * self.order.len()
    }

    fn caption(&self, last: Event) -> Message {
        let text = match last {
            Start => Text(
                "A set of size k holds the tuple's first k numbers. So, sorted by size, each set adds the tuple's next number.",
                "크기가 k인 집합은 튜플의 앞 k개입니다. 그래서 크기순으로 놓으면, 집합마다 새로 더해진 수가 튜플의 다음 수입니다.",
            ),
            Read if self.current_set().len() == 1 => Text(
                "Read {set}. Its size is 1, so it holds just the tuple's first number.",
                "집합 {set}의 크기는 1입니다. 튜플의 첫 번째 수만 들어 있다는 뜻입니다.",
            ),
            Read => Text(
                "Read {set}. Its size is {size}, so it holds the tuple's first {size} numbers, in no known order.",
                "집합 {set}의 크기는 {size}입니다. 순서는 몰라도 튜플의 앞 {size}개가 들어 있다는 뜻입니다.",
            ),
            Sort => Text(
                "Sort the sets by size. Each is now the one above it plus one number, which is the tuple's next.",
                "집합을 크기순으로 정렬합니다. 이제 각 집합은 바로 위 집합에 수 하나를 더한 것이고, 그 수가 튜플의 다음 수입니다.",
            ),
            Take if self.taken == 1 => Text(
                "Start with the set of size 1, since it holds the tuple's first number and nothing else.",
                "크기가 1인 집합부터 봅니다. 여기에는 튜플의 첫 번째 수만 들어 있습니다.",
            ),
            New if self.taken == 1 => Text(
                "{number} is alone in the smallest set, so it is the tuple's first number.",
                "가장 작은 집합에는 {number} 하나뿐이므로, {number:이} 튜플의 첫 번째 수입니다.",
            ),
            Take => Text(
                "This set is the tuple's first {size} numbers. All but the {place} are known, so look for the one that is new.",
                "이 집합은 튜플의 앞 {size}개입니다. {place} 수만 아직 모르니, 처음 보는 수 하나를 찾으면 됩니다.",
            ),
            Known => Text(
                "{number} came in a smaller set and is {known_place} in the tuple already, so it cannot be the {place}. Pass it by.",
                "{number:은} 더 작은 집합에서 나와 이미 튜플의 {known_place} 수입니다. {place} 수일 수 없으니 넘어갑니다.",
            ),
            New => Text(
                "{number} is among the first {size} numbers but not among the first {before}, so it must be the {place}.",
                "{number:은} 앞 {size}개에는 있지만 앞 {before}개에는 없습니다. 그러므로 튜플의 {place} 수입니다.",
            ),
            Done => {
                return say!(
                    "Each set added one number to the set before it. From the smallest set on, those make the tuple {tuple}.",
                    "집합마다 새로 더해진 수를 작은 집합부터 차례로 모으면 튜플 {tuple}입니다.",
                    tuple = brief_numbers(&self.answer)
                );
            }
        };
        let (set, number) = (self.current_set(), self.number().to_string());
        let before = set.len() - 1;
        fill!(
            text,
            set = picture::written(set),
            size = set.len(),
            number,
            place = Ordinal(before),
            known_place = Ordinal(self.place()),
            before
        )
    }

    fn locals(&self, last: Event, _: Language) -> Vec<Local> {
        let (members, answer) =
            (list_variable("members", self.current_set()), list_variable("answer", &self.answer));
        match last {
            Start => Vec::new(),
            Read | Sort => vec![number("len(sets)", self.read)],
            Take => vec![members, answer],
            Known | New => vec![members, number("number", self.number()), answer],
            Done => vec![answer],
        }
    }

    fn draw(&self, last: Event, scene: &mut Scene) {
        let (case, now) = (&*self.case, if last == Done { 0 } else { self.current_row() });
        let mut written_at = None;
        if last == Done {
            draw_answer(scene, &self.answer);
        } else {
            written_at = Some((picture::string(scene, case, self.read, last == Read), STRING));
        }
        if last == Start {
            let table = SetTable::of_letters(scene);
            let (x, y) = (table.chips.x(1), table.note_y());
            scene.callout(
                (x, y),
                y,
                &Text("Each set adds the next one", "새로 더해진 것이 다음 차례"),
                Tone::Chosen,
            );
            return;
        }
        let table = SetTable::new(scene, Chips::new(case, scene), self.order.len(), now);
        let (places, is_checking) = (self.places(&table, last), matches!(last, Take | Known | New));
        if is_checking {
            table.light_row(scene, now);
        } else if last == Done {
            for (column, place) in places.clone().enumerate().take(table.rows.len()) {
                table.light_column(scene, place, (column, place), table.tuple_y(), Tone::Done);
            }
        }
        for row in table.rows.clone() {
            if row < self.read {
                self.draw_row(scene, &table, row, last, written_at.filter(|_| last == Read && row == now));
            } else {
                table.waiting(scene, row);
            }
        }
        let origin = (last == New).then(|| {
            let view = follow(self.checked - 1, self.taken, table.chips.capacity);
            (table.chips.x(self.checked - 1 - view.start), table.y(now))
        });
        table.tuple(scene, places, &self.answer, origin);
        if is_checking {
            self.draw_reason(scene, &table, last);
        }
        table.overview(scene, now, &|row| case.sets[self.set_in_row(row)].len(), &|row| self.checked_in(row));
    }

    fn locate(&self, share: f32) -> Position {
        let row = (share * self.order.len() as f32) as usize + 1;
        if self.is_sorted { Position::new(row, 0) } else { Position::new(0, row) }
    }
}
