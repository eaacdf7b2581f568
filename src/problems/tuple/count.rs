use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::{
    input::Tuple,
    picture::{self, Chips, STRING},
};
use crate::{contract::prelude::*, scene::fold::follow};

events!(Open, Count, Pick, Done);

approach! {
    id: "count",
    name: Text("Count each number", "개수 세기"),
    idea: Text(
        "The tuple's first number is in every set, its second in all but one, and so on. Count the numbers, and list them from the most frequent.",
        "튜플의 첫 번째 수는 모든 집합에, 두 번째 수는 하나를 뺀 모든 집합에 들어 있습니다. 나온 횟수를 세어 많은 순으로 놓습니다.",
    ),
    time: "O(|s|)",
    memory: "O(n)",
    limits: Text(
        "Holds at any official size. Counting with a text search goes wrong, since it finds 1 inside 11.",
        "공식 제한 안에서는 충분히 빠릅니다. 문자열 검색으로 세면 11 안의 1까지 세어 틀립니다.",
    ),
}

const MEMBERS: f32 = 62.0;
const BARS: f32 = 104.0;
const BASE: f32 = 252.0;

/// The numbers in order of first appearance, and each one's place in that order.
struct Bars {
    numbers: Vec<u32>,
    places: FxHashMap<u64, u64>,
}

#[derive(Clone)]
struct State {
    case: Rc<Tuple>,
    bars: Rc<Bars>,
    opened: usize,
    /// The members of this set that have been counted.
    counted: usize,
    counts: Vec<u32>,
    /// The bar that last grew or was picked.
    bar: usize,
    answer: Vec<u32>,
}

impl State {
    fn set(&self) -> usize {
        self.opened.saturating_sub(1)
    }

    /// Bars stand in order of first appearance until they are sorted, tallest first.
    fn place(&self, bar: usize) -> usize {
        if self.answer.is_empty() { bar } else { self.counts.len() - self.counts[bar] as usize }
    }
}

impl Replay for State {
    type Case = Tuple;
    type Event = Event;

    fn run(case: &Tuple, tracer: &mut Tracer) -> Traced<Arg> {
        let mut counts = FxHashMap::<u64, u64>::default();
        for set in 0..case.sets.len() {
            tracer.round(Open)?;
            for &number in case.set(set) {
                counts.insert(number.into(), counts.get(&number.into()).map_or(1, |count| count + 1));
                tracer.step(Count)?;
            }
        }
        // No two numbers have the same count, so a count gives a place.
        let mut answer = vec![0; counts.len()];
        for (&number, &count) in &counts {
            answer[counts.len() - count as usize] = number;
            tracer.phase(Pick)?;
        }
        tracer.phase(Done)?;
        Ok(Arg::Numbers(answer))
    }

    fn start(case: Rc<Tuple>) -> Self {
        let mut bars = Bars { numbers: Vec::new(), places: FxHashMap::<u64, u64>::default() };
        for &number in &case.members {
            if !bars.places.contains_key(&number.into()) {
                bars.places.insert(number.into(), bars.numbers.len() as u64);
                bars.numbers.push(number);
            }
        }
        Self {
            counts: vec![0; bars.numbers.len()],
            bars: Rc::new(bars),
            case,
            opened: 0,
            counted: 0,
            bar: 0,
            answer: Vec::new(),
        }
    }

    fn apply(&mut self, event: Event) {
        match event {
            Start | Done => {}
            Open => (self.opened, self.counted) = (self.opened + 1, 0),
            Count => {
                self.bar = self.bars.places[&self.case.set(self.set())[self.counted].into()] as usize;
                self.counts[self.bar] += 1;
                self.counted += 1;
            }
            Pick => {
                let tallest = (self.counts.len() - self.answer.len()) as u32;
                self.bar = self.counts.iter().position(|&count| count == tallest).unwrap_or(0);
                self.answer.push(self.bars.numbers[self.bar]);
            }
        }
    }

    fn weight(&self) -> usize {
        size_of::<Self>() + 8 * self.counts.len()
    }

    fn caption(&self, last: Event) -> Message {
        let text = match last {
            Start => Text(
                "The earlier a number is in the tuple, the more sets hold it. So count each number.",
                "튜플에서 앞에 있는 수일수록 더 많은 집합에 들어 있습니다. 수마다 나온 횟수를 셉니다.",
            ),
            Open => Text(
                "The next set is {0}. Count each of its numbers.",
                "다음 집합의 원소를 하나씩 셉니다: {0}",
            ),
            Count => Text("{1} has now appeared {2:time|times}.", "{1:은} 지금까지 {2}번 나왔습니다."),
            Pick => Text(
                "{1} appears {2:time|times}, the most of those left, so it takes place {3}.",
                "남은 수 중 {1:이} 가장 많이({2}회) 나왔으므로 튜플의 {3}번째 수입니다.",
            ),
            Done => return picture::outro(&self.answer),
        };
        let set = picture::written(self.case.set(self.set()));
        text.fill(&[&set, &self.bars.numbers[self.bar], &self.counts[self.bar], &self.answer.len()])
    }

    fn variables(&self) -> Vec<Variable> {
        vec![
            number("number", self.bars.numbers[self.bar]),
            number("counts[number]", self.counts[self.bar]),
            picture::answer_variable(&self.answer),
        ]
    }

    fn draw(&self, last: Event, scene: &mut Scene) {
        let (case, total, is_counting) = (&*self.case, self.counts.len(), matches!(last, Open | Count));
        let written_at = picture::string(scene, case, self.opened, is_counting);
        let chips = Chips::new(case, scene);
        if is_counting {
            let tone = |at: usize| {
                if at + 1 == self.counted {
                    Tone::Look
                } else if at < self.counted {
                    Tone::Faint
                } else {
                    Tone::Plain
                }
            };
            let first_group = scene.groups.len();
            chips.set(scene, case, self.set(), (MEMBERS, 30.0), self.counted.saturating_sub(1), &tone);
            if last == Open {
                scene.groups[first_group + 1..]
                    .iter_mut()
                    .for_each(|chip| chip.origin = Some((written_at, STRING)));
            }
        }
        scene.layer("base");
        scene.line(
            &[chips.left - 4.0, BASE, chips.x(total.min(chips.capacity)) - chips.pitch / 2.0 + 4.0, BASE],
            Role::Line,
            1.5,
        );
        scene.text(chips.left - 10.0, BASE - 10.0, &Text("Count", "횟수"), 11.0, Role::Muted).end();
        scene.text(chips.left - 10.0, BASE + 13.0, &Text("Number", "수"), 11.0, Role::Muted).end();
        let (view, mut origin) = (follow(self.place(self.bar), total, chips.capacity), None);
        for (bar, &count) in self
            .counts
            .iter()
            .enumerate()
            .filter(|&(bar, &count)| count > 0 && view.contains(&self.place(bar)))
        {
            let (x, top) =
                (chips.x(self.place(bar) - view.start), BASE - (BASE - BARS) * count as f32 / total as f32);
            let tone = match last {
                Count if bar == self.bar => Tone::Look,
                Pick if bar == self.bar => Tone::Chosen,
                _ if self.place(bar) < self.answer.len() => Tone::Done,
                _ => Tone::Plain,
            };
            if tone == Tone::Chosen {
                origin = Some((x, BASE + 13.0));
            }
            scene.group("bar", bar as u64, x, 0.0);
            let fill = if tone == Tone::Plain { Role::Stone } else { tone.soft() };
            tone.outline(scene.rect(4.0 - chips.pitch / 2.0, top, chips.pitch - 8.0, BASE - top, 6.0, fill));
            scene.text(0.0, top - 10.0, &say!("×{0}", "{0}회", count), 11.5, Role::Muted);
            scene
                .text(0.0, BASE + 13.0, &self.bars.numbers[bar].to_string(), 14.0, Role::Ink)
                .bold()
                .fit(chips.pitch - 4.0);
        }
        chips.answer(scene, total, &self.answer, origin, last == Done);
        if view.len() < total {
            scene.overview(
                total,
                &|set| case.sets[set].len() as f32 / total as f32,
                (0, self.opened),
                self.set(),
            );
        }
    }

    fn locate(&self, share: f32) -> Position {
        Position::new((share * self.counts.len() as f32) as usize + 1, 0)
    }
}
