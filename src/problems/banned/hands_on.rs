//! The reader gives ids to patterns, and finds that two assignments can be one list.

use super::{
    input::{Banned, fits},
    solver::count_sets,
};
use crate::{
    contract::hands_on::prelude::*,
    scene::kit::{Cell, Grid, Room},
};

pub static FIGURES: &[Figure] = &[Figure {
    id: "assign",
    task: Text(
        "Press an id for each pattern. Try every way: does each one make a new list?",
        "패턴마다 아이디를 하나씩 눌러 배정해 보세요. 배정이 다르면 목록도 늘 다를까요?",
    ),
    height: LISTS + ROWS as f32 * ROW + 6.0,
    example: r#"["mina", "nina", "jun", "mino", "milo"], ["*ina", "*in*"]"#,
    limits: Text(
        "Use at most 6 ids and 4 patterns, of up to 8 characters each.",
        "아이디는 6개, 패턴은 4개 이하로, 각각 8자 이내로 적어 주세요.",
    ),
    open: &Typed(open),
}];

/// The middles of the patterns, of the places under them and of the first row of ids.
const PATTERNS: f32 = 61.0;
const PLACES: f32 = 96.0;
const IDS: f32 = 150.0;
/// The top of the lists that were found, and how many are in view.
const LISTS: f32 = 244.0;
const ROWS: usize = 3;
const ROW: f32 = 28.0;
const INNER: f32 = WIDTH - 2.0 * MARGIN;

fn open(case: &Banned) -> Option<Box<dyn Playable>> {
    let is_short = case.ids.iter().chain(&case.patterns).all(|word| word.chars().count() <= 8);
    let given = vec![None; case.patterns.len()];
    (is_short && case.ids.len() <= 6 && given.len() <= 4).then(|| {
        Box::new(Assigning {
            case: case.clone(),
            given,
            turn: 0,
            lists: Vec::new(),
            outcome: PickOutcome::Start,
        }) as _
    })
}

/// What the last press led to.
#[derive(Clone, Copy, PartialEq)]
enum PickOutcome {
    Start,
    Turn,
    /// An id was refused for the pattern whose turn it is.
    Misfit(usize),
    Busy(usize),
    /// Every pattern has an id, which makes the list with this index.
    NewList(usize),
    SameList(usize),
    Repeat(usize),
}

struct FoundList {
    /// Its ids, in rising order.
    ids: Vec<usize>,
    /// The assignments that have made it.
    ways: Vec<Vec<usize>>,
}

struct Assigning {
    case: Banned,
    /// Each pattern's id.
    given: Vec<Option<usize>>,
    /// The pattern that the next id goes to.
    turn: usize,
    lists: Vec<FoundList>,
    outcome: PickOutcome,
}

impl Assigning {
    fn made(&self) -> Option<usize> {
        match self.outcome {
            PickOutcome::NewList(list) | PickOutcome::SameList(list) | PickOutcome::Repeat(list) => {
                Some(list)
            }
            _ => None,
        }
    }

    fn total(&self) -> usize {
        count_sets(&self.case.ids, &self.case.patterns) as usize
    }

    fn ways(&self) -> usize {
        self.lists.iter().map(|list| list.ways.len()).sum()
    }

    fn give(&mut self, id: usize) -> PickOutcome {
        if self.made().is_some() {
            self.given.fill(None);
            self.turn = 0;
        }
        if !fits(&self.case.patterns[self.turn], &self.case.ids[id]) {
            return PickOutcome::Misfit(id);
        }
        if self.given.contains(&Some(id)) {
            return PickOutcome::Busy(id);
        }
        self.given[self.turn] = Some(id);
        match self.given.iter().position(Option::is_none) {
            Some(next) => {
                self.turn = next;
                PickOutcome::Turn
            }
            None => self.file(self.given.iter().flatten().copied().collect()),
        }
    }

    /// Files a whole assignment under its list.
    fn file(&mut self, way: Vec<usize>) -> PickOutcome {
        let mut ids = way.clone();
        ids.sort_unstable();
        match self.lists.iter().position(|list| list.ids == ids) {
            Some(index) if self.lists[index].ways.contains(&way) => PickOutcome::Repeat(index),
            Some(index) => {
                self.lists[index].ways.push(way);
                PickOutcome::SameList(index)
            }
            None => {
                self.lists.push(FoundList { ids, ways: vec![way] });
                PickOutcome::NewList(self.lists.len() - 1)
            }
        }
    }

    fn names(&self, list: &FoundList) -> String {
        format!(
            "{{{}}}",
            list.ids.iter().map(|&id| self.case.ids[id].as_str()).collect::<Vec<_>>().join(", ")
        )
    }

    fn draw_pattern(&self, scene: &mut Scene, controls: &mut FigureControls, index: usize) {
        let places = Room::new(MARGIN, INNER, 1.0..=INNER / 3.0).page(self.given.len(), 0);
        let (pattern, pitch, x) = (&self.case.patterns[index], places.pitch, places.at(index));
        let has_turn = index == self.turn && self.made().is_none();
        let tone = if has_turn { Tone::Look } else { Tone::Plain };
        scene.group("pattern", index as u64, x, PATTERNS);
        tone.outline(scene.rect(3.0 - pitch / 2.0, -15.0, pitch - 6.0, 72.0, 10.0, tone.soft()));
        scene.text(0.0, 1.0, pattern, 15.0, Role::Ink).mono().bold().fit(pitch - 12.0);
        let size = (pitch - 16.0, 30.0);
        let label = match self.given[index] {
            Some(id) => {
                let cell =
                    Cell::member(&self.case.ids[id], Tone::Chosen).spelled().arriving(Some(id_middle(id)));
                cell.place(scene, ("given", id as u64), (x, PLACES), size);
                say!(
                    "Pattern {pattern}: take back {id}",
                    "패턴 {pattern}: {id} 빼기",
                    pattern = *pattern,
                    id = self.case.ids[id]
                )
            }
            None => {
                Cell::VACANT.place(scene, ("place", index as u64), (x, PLACES), size);
                say!("Pattern {pattern}: choose its id", "패턴 {pattern}: 아이디 고르기", pattern = *pattern)
            }
        };
        controls.spot(
            index,
            Area { x: x - pitch / 2.0, y: PATTERNS - 17.0, width: pitch, height: 76.0 },
            &label,
        );
    }

    fn draw_lists(&self, scene: &mut Scene) {
        // The list just made is always in view.
        let end = self.made().map_or(self.lists.len(), |list| list + 1).max(ROWS);
        scene.layer("heading");
        scene.heading(MARGIN, LISTS - 11.0, &Text("Lists found", "찾은 목록"));
        let lines = Room::new(LISTS, ROWS as f32 * ROW, ROW..=ROW).run(end, end - ROWS..end);
        for index in lines.items().filter(|&index| index < self.total()) {
            let (middle, size) = ((WIDTH / 2.0, lines.at(index)), (INNER, ROW - 4.0));
            let Some(list) = self.lists.get(index) else {
                Cell::VACANT.place(scene, ("list", index as u64), middle, size);
                continue;
            };
            scene.group("list", index as u64, MARGIN, middle.1);
            let tone = match self.outcome {
                PickOutcome::NewList(made) if made == index => Tone::Done,
                PickOutcome::SameList(made) | PickOutcome::Repeat(made) if made == index => Tone::Look,
                _ => Tone::Faint,
            };
            tone.outline(scene.rect(0.0, -12.0, INNER, 24.0, 7.0, tone.soft()));
            scene.text(8.0, 0.0, &self.names(list), 13.0, Role::Ink).mono().start().fit(INNER - 76.0);
            let ways = say!("{ways:way|ways}", "배정 {ways}가지", ways = list.ways.len());
            let ink = if list.ways.len() > 1 { Role::Ink } else { Role::Muted };
            scene.text(INNER - 8.0, 0.0, &ways, 11.5, ink).bold().end().fit(60.0);
        }
    }
}

fn id_middle(id: usize) -> (f32, f32) {
    let rows = Room::new(IDS - 22.0, 88.0, 44.0..=44.0).page(2, 0);
    let columns = Room::new(MARGIN, INNER, 1.0..=INNER).page(3, 0);
    Grid { key: "ids".into(), rows, columns }.at(id / 3, id % 3)
}

impl Playable for Assigning {
    /// The patterns are numbered first, then the ids.
    fn act(&mut self, action: FigureAction) {
        let FigureAction::Pick(index) = action else { return };
        self.outcome = match index.checked_sub(self.given.len()) {
            Some(id) => self.give(id),
            None => {
                (self.given[index], self.turn) = (None, index);
                PickOutcome::Turn
            }
        };
    }

    fn draw(&self, scene: &mut Scene, controls: &mut FigureControls) {
        scene.badge(false, Text("Assignments", "배정"), &self.ways(), Tone::Plain);
        let found =
            say!("{found} of {total}", "{found} / {total}", found = self.lists.len(), total = self.total());
        let tone = if self.lists.len() == self.total() { Tone::Done } else { Tone::Chosen };
        scene.badge(true, Text("Lists", "목록"), &found, tone);
        self.draw_lists(scene);
        for (id, name) in self.case.ids.iter().enumerate() {
            let tone = match self.outcome {
                PickOutcome::Misfit(refused) | PickOutcome::Busy(refused) if refused == id => Tone::Reject,
                _ if self.made().is_none() && self.given.contains(&Some(id)) => Tone::Faint,
                _ => Tone::Chosen,
            };
            Cell::member(name, tone).spelled().place(
                scene,
                ("id", id as u64),
                id_middle(id),
                (INNER / 3.0 - 10.0, 34.0),
            );
        }
        // An id flies to its pattern over the other ids, but the Tab key comes to the patterns first.
        for index in 0..self.given.len() {
            self.draw_pattern(scene, controls, index);
        }
        for (id, name) in self.case.ids.iter().enumerate() {
            let (x, y) = id_middle(id);
            let area = Area::around(x, y, INNER / 3.0, 44.0);
            controls.spot(self.given.len() + id, area, &say!("Give {id}", "{id} 배정", id = *name));
        }
    }

    fn caption(&self) -> Message {
        let pattern = &self.case.patterns[self.turn];
        let id = match self.outcome {
            PickOutcome::Misfit(id) | PickOutcome::Busy(id) => self.case.ids[id].as_str(),
            _ => "",
        };
        let lengths = [id, pattern].map(|word| word.chars().count());
        let differs =
            id.chars().zip(pattern.chars()).position(|(letter, wanted)| wanted != '*' && wanted != letter);
        let text = match self.outcome {
            PickOutcome::Start => Text(
                "A * hides exactly one character. Which id could {pattern} be?",
                "*는 정확히 한 글자를 가립니다. {pattern} 패턴에 맞는 아이디는 무엇일까요?",
            ),
            PickOutcome::Turn => Text(
                "Now choose an id for {pattern}. To change an earlier choice, press its pattern.",
                "이제 {pattern} 패턴의 아이디를 고르세요. 앞의 선택을 바꾸려면 그 패턴을 누르면 됩니다.",
            ),
            PickOutcome::Misfit(_) if lengths[0] != lengths[1] => Text(
                "{id} has {id_length:character|characters} and {pattern} has {pattern_length}. A * hides exactly one, so the lengths must agree.",
                "{id} 아이디는 {id_length}글자, {pattern} 패턴은 {pattern_length}글자입니다. *는 한 글자만 가리므로 길이가 같아야 합니다.",
            ),
            PickOutcome::Misfit(_) => Text(
                "{id} differs from {pattern} at character {place}, which no * hides.",
                "{id} 아이디는 *로 가려지지 않은 {place}번 자리의 글자가 {pattern} 패턴과 다릅니다.",
            ),
            PickOutcome::Busy(_) => Text(
                "{id} fits, but another pattern has it. An id can be on the list only once.",
                "{id}도 맞기는 하지만 이미 다른 패턴에 배정했습니다. 한 아이디는 목록에 한 번만 들어갑니다.",
            ),
            PickOutcome::Repeat(_) => Text(
                "You have made this very assignment before. Press an id to start another.",
                "이미 해 본 배정입니다. 아이디를 눌러 다른 배정을 시작해 보세요.",
            ),
            PickOutcome::SameList(_) => Text(
                "Another assignment, but the same ids: one list, counted once. So {ways:assignment|assignments} make only {lists:list|lists}.",
                "배정은 다르지만 모인 아이디가 같으니 같은 목록이고, 한 번만 셉니다. 배정은 {ways}가지인데 목록은 {lists}가지뿐입니다.",
            ),
            PickOutcome::NewList(_) if self.lists.len() < self.total() => Text(
                "That makes a new list. Press an id to start another assignment.",
                "새 목록이 나왔습니다. 아이디를 눌러 다른 배정을 시작해 보세요.",
            ),
            PickOutcome::NewList(_) if self.ways() > self.lists.len() => Text(
                "That is the last list. You made {ways} assignments, yet the answer is {lists}: it counts sets of ids.",
                "마지막 목록까지 찾았습니다. 배정은 {ways}가지였지만 같은 목록은 한 번만 세니 답은 {lists}입니다.",
            ),
            PickOutcome::NewList(_) => Text(
                "That is the last list, so the answer is {lists}. Can the same ids be given out another way?",
                "마지막 목록까지 찾았으니 답은 {lists}입니다. 같은 아이디를 다르게 배정할 수도 있을까요?",
            ),
        };
        let place = differs.unwrap_or(0) + 1;
        fill!(
            text,
            pattern = *pattern,
            id,
            id_length = lengths[0],
            pattern_length = lengths[1],
            place,
            ways = self.ways(),
            lists = self.lists.len()
        )
    }
}
