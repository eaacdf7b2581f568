//! The reader puts the sets in order, and sees the one new member of each.

use super::{input::Tuple, table::draw_tuple};
use crate::{
    contract::hands_on::prelude::*,
    scene::kit::{Axis, Cell, Room, Row},
    text::Ordinal,
};

pub static FIGURES: &[Figure] = &[Figure {
    id: "order",
    task: Text(
        "Press the sets one by one, so that each adds just one number to the one above.",
        "집합을 하나씩 눌러 옮겨 보세요. 바로 위 집합보다 수가 딱 하나만 늘어나야 합니다.",
    ),
    height: TUPLE + 36.0,
    example: "\"{{7,2,9},{4,9,5,2,7},{9},{2,4,7,9},{2,9}}\"",
    limits: Text(
        "Use at most 5 sets, with numbers up to 999.",
        "집합은 5개 이하, 수는 999 이하로 적어 주세요.",
    ),
    open: &Typed(open),
}];

const MOST_SETS: usize = 5;
const TOP: f32 = 32.0;
const ROW: f32 = 44.0;
/// The width of each of the two columns, and the left edge of the second.
const COLUMN: f32 = 154.0;
const ORDERED: f32 = WIDTH - MARGIN - COLUMN;
const MEMBER: f32 = 27.0;
const BRACE: f32 = 9.5;
const TUPLE: f32 = TOP + MOST_SETS as f32 * ROW + 28.0;

/// The lines on which the sets stand.
fn lines() -> Axis {
    Room::new(TOP, MOST_SETS as f32 * ROW, ROW..=ROW).page(MOST_SETS, 0)
}

fn open(case: &Tuple) -> Option<Box<dyn Playable>> {
    let fits = case.elements.len() <= MOST_SETS && case.elements.iter().all(|&element| element < 1000);
    fits.then(|| Box::new(SetSorting { case: case.clone(), order: Vec::new() }) as _)
}

struct SetSorting {
    case: Tuple,
    /// The sets that the reader has placed, from the top.
    order: Vec<usize>,
}

impl SetSorting {
    /// The members of the set at `place` that the one above it lacks.
    fn added(&self, place: usize) -> Vec<u32> {
        let above = place.checked_sub(1).map_or(&[][..], |above| self.case.set(self.order[above]));
        self.case.set(self.order[place]).iter().copied().filter(|member| !above.contains(member)).collect()
    }

    /// How many sets from the top each add one member.
    fn sound(&self) -> usize {
        (0..self.order.len()).take_while(|&place| self.added(place).len() == 1).count()
    }

    /// Where a set's members stand: among the shuffled sets, or in the reader's order.
    fn row(&self, set: usize) -> Row {
        let place = self.order.iter().position(|&placed| placed == set);
        let (x, line) = place.map_or((MARGIN, set), |place| (ORDERED, place));
        let room = Room::new(x + BRACE, COLUMN - 2.0 * BRACE, MEMBER..=MEMBER).packed();
        room.page(self.case.set(set).len(), 0).row(&format!("set {set}"), lines().at(line), 26.0)
    }

    fn draw_set(&self, scene: &mut Scene, controls: &mut FigureControls, set: usize) {
        let (members, place) = (self.case.set(set), self.order.iter().position(|&placed| placed == set));
        let row = self.row(set);
        let (x, y, width) = (row.axis.start() - BRACE, row.y, row.axis.length() + 2.0 * BRACE);
        let added = place.map(|place| self.added(place)).unwrap_or_default();
        let (card, new) = match place {
            Some(place) if place < self.sound() => (Tone::Plain, Tone::Done),
            Some(place) if place == self.sound() => (Tone::Reject, Tone::Look),
            Some(_) => (Tone::Plain, Tone::Look),
            None => (Tone::Chosen, Tone::Plain),
        };
        scene.group("set", set as u64, x, y);
        card.outline(scene.rect(0.0, -18.0, width, 36.0, 10.0, card.soft()));
        scene.text(5.0, -1.0, &"{", 16.0, Role::Muted);
        scene.text(width - 5.0, -1.0, &"}", 16.0, Role::Muted);
        // Its cells touch, to leave room for three digits.
        row.draw_with(scene, &mut |scene, at| {
            let tone = if added.contains(&members[at]) {
                new
            } else if place.is_some() {
                Tone::Faint
            } else {
                Tone::Plain
            };
            Cell::item(members[at], tone).draw(scene, (MEMBER - 0.5, row.height));
        });
        let label = match place {
            Some(place) => say!(
                "Take back {set} from place {place}",
                "{place}번 자리의 {set} 빼기",
                set = listed(members, "{}"),
                place = place + 1
            ),
            None => say!("Place {set}", "{set} 놓기", set = listed(members, "{}")),
        };
        controls.spot(set, Area { x: x - 2.0, y: y - ROW / 2.0, width: width + 4.0, height: ROW }, &label);
    }
}

/// Numbers between a pair of brackets, on one line.
fn listed(numbers: &[u32], brackets: &str) -> String {
    let numbers: Vec<String> = numbers.iter().map(u32::to_string).collect();
    format!("{}{}{}", &brackets[..1], numbers.join(",\u{a0}"), &brackets[1..])
}

impl Playable for SetSorting {
    fn act(&mut self, action: FigureAction) {
        match action {
            FigureAction::Pick(set) if self.order.contains(&set) => {
                self.order.retain(|&placed| placed != set)
            }
            FigureAction::Pick(set) => self.order.push(set),
            _ => drop(self.order.pop()),
        }
    }

    fn draw(&self, scene: &mut Scene, controls: &mut FigureControls) {
        let count = self.case.elements.len();
        scene.layer("shelves");
        scene.heading(MARGIN, TOP - 12.0, &Text("Shuffled", "섞인 집합"));
        scene.heading(ORDERED, TOP - 12.0, &Text("Your order", "내가 놓은 순서"));
        scene.rect(ORDERED - 4.0, TOP - 2.0, COLUMN + 8.0, count as f32 * ROW + 4.0, 12.0, Role::Panel);
        for place in self.order.len()..count {
            let is_next = place == self.order.len();
            scene.group("place", place as u64, ORDERED, lines().at(place));
            let outline = if is_next { Role::Chosen } else { Role::Line };
            scene.rect(0.0, -18.0, COLUMN, 36.0, 10.0, Role::None).stroke(outline, 1.2).dashed(true);
            scene.text(
                COLUMN / 2.0,
                0.0,
                &say!("Place {place}", "{place}번 자리", place = place + 1),
                11.5,
                Role::Muted,
            );
        }
        for set in 0..count {
            self.draw_set(scene, controls, set);
        }
        let tuple = Room::new(60.0, WIDTH - 60.0 - MARGIN, 45.0..=52.0).packed().page(count, 0);
        draw_tuple(scene, &tuple.row("tuple", TUPLE, 32.0), &|place| {
            if place >= self.sound() {
                return Cell::VACANT;
            }
            // It flies out of the set that added it.
            let (element, set) = (self.case.elements[place], self.order[place]);
            let (row, at) = (self.row(set), self.case.set(set).iter().position(|&member| member == element));
            Cell::item(element, Tone::Done).arriving(at.map(|at| (row.x(at), row.y)))
        });
        controls.undo(!self.order.is_empty());
    }

    fn caption(&self) -> Message {
        let (sound, elements) = (self.sound(), &self.case.elements);
        if sound < self.order.len() {
            return say!(
                "The {place} set adds {added:number|numbers} at once, so their order is unknown. Press it to take it back.",
                "{place} 집합에서 수가 한꺼번에 {added}개 늘어 순서를 알 수 없습니다. 눌러서 빼 보세요.",
                place = Ordinal(sound),
                added = self.added(sound).len()
            );
        }
        let text = match sound {
            0 => Text(
                "Each set holds the tuple's first few numbers, shuffled. Which one holds only the very first?",
                "각 집합은 튜플의 앞부분을 섞어 놓은 것입니다. 맨 앞의 수만 담은 집합은 어느 것일까요?",
            ),
            _ if sound == elements.len() => Text(
                "From the smallest set to the largest, each adds exactly one number. Those spell the tuple: {tuple}.",
                "작은 집합부터 놓으니 수가 정확히 하나씩 늘어납니다. 그 수를 차례로 모으면 튜플 {tuple}입니다.",
            ),
            1 => Text(
                "A set of one number holds the start of the tuple, so {number} comes first. Which set is next?",
                "수가 하나뿐인 집합은 튜플의 맨 앞을 담고 있으니 {number:이} 첫 번째입니다. 다음은 어느 집합일까요?",
            ),
            _ => Text(
                "Only {number} is new here, wherever it is written. So it is the tuple's {place} number.",
                "어디에 적혀 있든 새로 나온 수는 {number}뿐이니, 이것이 튜플의 {place} 수입니다.",
            ),
        };
        let newest = sound.saturating_sub(1);
        fill!(text, number = elements[newest], place = Ordinal(newest), tuple = listed(elements, "()"))
    }
}
