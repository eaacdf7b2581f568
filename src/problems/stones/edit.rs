//! Drag a stone's height, add and remove stones, and change k.

use std::rc::Rc;

use super::{
    input::{MAX_STONES, Stones},
    picture::{River, View},
    solver::search,
};
use crate::{
    contract::{
        editor::{Control, ControlKind, Drag, Editor, EditorSheet, Slider, TOUCH, Viewport, whole_number},
        prelude::*,
    },
    error::Result,
    scene::{Area, kit::Room},
    text::grouped,
};

const NARROWEST: f32 = 30.0;
const HIGHEST: u64 = u32::MAX as u64;
const TOP: f32 = 50.0;
const BED: f32 = 234.0;

#[derive(Clone, Default)]
pub struct StonesEditor {
    first: u64,
    chosen: usize,
    /// The picture's tallest number when the drag began. The scale stays fixed until the drag ends.
    ceiling: u32,
}

impl StonesEditor {
    fn set(&mut self, case: &mut Stones, index: usize, number: u64) -> Result<Message> {
        self.chosen = index;
        if std::mem::replace(&mut case.stones[index], number as u32) == number as u32 {
            return Ok(Message::default());
        }
        Ok(say!(
            "Stone {index} is now {number}.",
            "{index}번 디딤돌을 {number:으로} 바꿨습니다.",
            index,
            number
        ))
    }
}

/// The first of the windows whose largest stone is the answer.
fn weakest_window(case: &Stones, answer: u32) -> usize {
    let mut run = 0;
    let last = case.stones.iter().position(|&stone| {
        run = if stone <= answer { run + 1 } else { 0 };
        run == case.k
    });
    last.map_or(0, |last| last + 1 - case.k)
}

impl Editor for StonesEditor {
    type Case = Stones;

    fn draw(&self, case: &Rc<Stones>, sheet: &mut EditorSheet<Self>) -> Message {
        let mut river = River::new(case.clone());
        let tallest = river.tallest;
        let roomy = tallest.saturating_add(tallest / 4).max(8);
        river.tallest = if sheet.held.starts_with("stone-") { self.ceiling.max(tallest) } else { roomy };

        let bank = if sheet.room() > 400.0 { 23.0 } else { 8.0 };
        let room = Room::new(MARGIN + bank, sheet.room() - 2.0 * bank, NARROWEST..=64.0);
        let (viewport, axis) = Viewport::in_room(self.first, river.len(), room);
        let (first, last) = (viewport.shown.0 as usize, viewport.shown.1 as usize);
        let chosen = self.chosen.clamp(first, last);
        let mut view = river.view(&mut sheet.scene, &axis, BED);
        view.names_places = true;

        let answer = search(&case.stones, case.k);
        let weakest = weakest_window(case, answer);
        if weakest <= last && weakest + case.k > first {
            let words = Text("Sinks first", "가장 먼저 잠기는 구간");
            view.bracket(&mut sheet.scene, &(weakest..weakest + case.k), &words, Tone::Done);
        }
        view.stones(&mut sheet.scene, 0, &|index| {
            (river.stone(index), if index == chosen { Tone::Chosen } else { Tone::Plain })
        });
        sheet.scene.score(true, Text("", ""), &answer, true);
        sheet.group(Text("Stones", "디딤돌"), |sheet| {
            let mut places: Vec<usize> = axis.items().chain(axis.folds().map(|fold| fold.0)).collect();
            places.sort_unstable();
            for index in places {
                if axis.shows(index) {
                    add_slider(sheet, &river, &view, index, index == chosen);
                } else {
                    sheet.unfold(viewport, index as u64, column(&view, index), |editor| &mut editor.first);
                }
            }
        });
        sheet.row(BED + 44.0);
        add_tools(sheet, case, viewport, chosen, tallest);
        sheet.pager("pan", Text("Stones", "디딤돌"), viewport, 0, |editor| &mut editor.first);
        say!(
            "Pick a stone and drag its handle. The window from stone {weakest} decides the answer.",
            "디딤돌을 고르고 손잡이를 위아래로 끌어 보세요. {weakest}번에서 시작하는 구간이 정답을 결정합니다.",
            weakest
        )
    }
}

fn column(view: &View, index: usize) -> Area {
    let width = view.row.axis.pitch;
    Area { x: view.row.x(index) - width / 2.0, y: TOP, width, height: BED - TOP }
}

fn add_slider(
    sheet: &mut EditorSheet<StonesEditor>,
    river: &River,
    view: &View,
    index: usize,
    is_chosen: bool,
) {
    let (x, number, ceiling) = (view.row.x(index), river.stone(index), river.tallest);
    let handle = view.level(number) - 13.0;
    if is_chosen {
        sheet.scene.group("handle", 0, x, handle);
        sheet.scene.circle(0.0, 0.0, 12.0, Role::Chosen).stroke(Role::Paper, 2.0);
        for way in [-1.0, 1.0] {
            sheet.scene.line(&[-3.5, way * 2.5, 0.0, way * 6.0, 3.5, way * 2.5], Role::Paper, 1.8);
        }
    }
    let drag = Drag::Up {
        rate: (ceiling - 1) as f32 / (view.level(1) - view.level(ceiling)),
        grip: is_chosen.then(|| Area::around(x, handle + 4.0, TOUCH, TOUCH + 8.0)),
    };
    let (value, page) = (number.into(), (ceiling / 4).max(5).into());
    let kind =
        ControlKind::Slider(Slider { value, min: 0, max: HIGHEST, page, spoken: grouped(value), drag });
    let area = column(view, index);
    let label = say!("Stone {index}", "{index}번 디딤돌", index);
    let slider =
        sheet.control(Control::key("stone", index as u64), area, &label, kind, move |editor, case, to| {
            editor.ceiling = ceiling;
            editor.set(case, index, whole_number(to, 0..=HIGHEST)?)
        });
    slider.on_delete = Some("remove".into());
}

fn add_tools(
    sheet: &mut EditorSheet<StonesEditor>,
    case: &Stones,
    viewport: Viewport,
    chosen: usize,
    tallest: u32,
) {
    let name = say!("Height of stone {chosen}", "{chosen}번 디딤돌의 숫자", chosen);
    let number = (case.stones[chosen].into(), 0..=HIGHEST);
    sheet.stepper("height", &name, number, tallest.into(), move |editor, case, number| {
        editor.set(case, chosen, number)
    });
    let (name, k) = (Text("Longest jump, k", "최대 점프 k"), case.k as u64);
    sheet.stepper("k", &name, (k, 0..=MAX_STONES as u64), viewport.total, |_, case, k| {
        case.k = k as usize;
        Ok(say!("k is now {k}.", "k를 {k:으로} 바꿨습니다.", k))
    });
    sheet.tool("add", Text("Add a stone", "디딤돌 추가"), move |editor, case| {
        case.stones.insert(chosen + 1, case.stones[chosen]);
        // One more stone may overflow the row, and the two folds then take a slot each.
        let count =
            if viewport.count == viewport.total { viewport.count.saturating_sub(2) } else { viewport.count };
        (editor.chosen, editor.first) =
            (chosen + 1, Viewport { count, ..viewport }.showing(chosen as u64 + 1));
        Ok(say!("Added a stone after stone {chosen}.", "{chosen}번 디딤돌 뒤에 하나를 추가했습니다.", chosen))
    });
    sheet.tool("remove", Text("Remove this stone", "이 디딤돌 삭제"), move |editor, case| {
        case.stones.remove(chosen);
        editor.chosen = chosen;
        Ok(say!("Removed stone {chosen}.", "{chosen}번 디딤돌을 삭제했습니다.", chosen))
    });
}
