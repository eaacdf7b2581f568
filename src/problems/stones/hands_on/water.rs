//! The reader drags the water up and down, and sees the first gap of k open.

use super::{EXAMPLE, LIMITS, Stones, draw_knob, longest_gap, named, river};
use crate::{
    contract::hands_on::prelude::*,
    problems::stones::{
        picture::{BED, River},
        solver::search,
    },
};

pub(super) const FIGURE: Figure = Figure {
    id: "water",
    task: Text(
        "Drag the water up: it rises by 1 for each friend. When does the way first break?",
        "물을 위로 끌어 보세요. 한 명이 건널 때마다 1씩 차오릅니다. 길은 언제 처음 끊길까요?",
    ),
    height: BED + 32.0,
    example: EXAMPLE,
    limits: LIMITS,
    open: &Typed(|case: &Stones| Some(Box::new(RisingWater { river: river(case, 20)?, level: 0 }) as _)),
};

struct RisingWater {
    river: River,
    /// How many friends have crossed.
    level: u32,
}

impl RisingWater {
    fn answer(&self) -> u32 {
        search(&self.river.case.stones, self.river.case.k)
    }
}

impl Playable for RisingWater {
    fn act(&mut self, action: FigureAction) {
        if let FigureAction::Slide(level) = action {
            self.level = level;
        }
    }

    fn draw(&self, scene: &mut Scene, controls: &mut FigureControls) {
        let (river, level) = (&self.river, self.level);
        let view = river.view(scene, &river.axis(scene, &[0]), BED);
        let (gap, flood) = (longest_gap(&river.case.stones, level), view.flood(level));
        let is_broken = gap.len() >= river.case.k;
        if level == self.answer() {
            scene.score(true, Text("", ""), &level, true);
        } else {
            scene.badge(true, Text("Water level", "물 높이"), &level, Tone::Chosen);
        }
        let tone = |index: usize| match river.stone(index) <= level {
            true if is_broken && gap.contains(&index) => Tone::Reject,
            true => Tone::Faint,
            false => Tone::Plain,
        };
        view.stones(scene, level, &|index| (river.stone(index), tone(index)));
        if !gap.is_empty() {
            let (sign, tone) = match is_broken {
                true => {
                    (say!("{gap} in a row: too far", "연속 {gap}개: 못 건넘", gap = gap.len()), Tone::Reject)
                }
                false => (
                    say!("{gap} in a row: a jump clears it", "연속 {gap}개: 뛰어넘음", gap = gap.len()),
                    Tone::Look,
                ),
            };
            view.bracket(scene, &gap, &sign, tone);
        }
        // The next friend gets as far as the stone before the gap.
        let feet = match is_broken {
            true => view.before(scene, &gap, level, &|index| river.stone(index)),
            false => view.on_bank(scene, level > 0, level),
        };
        view.friend(scene, u64::from(level.min(self.answer())) + 1, feet);
        draw_knob(scene, (MARGIN + 6.0, flood), true);
        let range = 0..=river.tallest;
        let stops = range.clone().map(|level| view.flood(level)).collect();
        let spoken = say!(
            "{level}, with {gap} in a row under water",
            "{level}, 연속 {gap}개 잠김",
            level,
            gap = gap.len()
        )
        .show(scene.lang);
        let slider = Slider::new(level, range.clone(), spoken, Drag::Snap { stops, upright: true });
        // Only a band along the surface takes a drag, so the rest of the picture still scrolls the page.
        let area = Area { x: 2.0, y: flood - 26.0, width: WIDTH - 4.0, height: 52.0 };
        controls.slider(area, &named(Text("Water level", "물 높이"), river), slider);
        controls.steps(level, range, [say!("Lower", "내리기"), say!("Raise", "올리기")]);
    }

    fn caption(&self) -> Message {
        let gap = longest_gap(&self.river.case.stones, self.level).len();
        let text = match self.level {
            level if level > self.answer() => Text(
                "The way is broken, but it broke before this. Lower the water to find the first level with {k} in a row under.",
                "길은 이보다 먼저 끊겼습니다. 물을 내려서, 연속 {k}개가 처음으로 잠기는 높이를 찾아보세요.",
            ),
            level if level == self.answer() => Text(
                "At {level}, the first gap opens: {gap} in a row, too wide for a jump of {k}. Nobody else gets over, so the answer is {level}.",
                "높이 {level}에서 처음으로 연속 {gap}개가 잠겨, 최대 {k}칸 점프로는 넘을 수 없습니다. 그래서 답은 {level}명입니다.",
            ),
            0 if gap == 0 => Text(
                "Nobody has crossed yet. A stone goes under when the water reaches its number.",
                "아직 아무도 건너지 않았습니다. 물 높이가 디딤돌의 숫자에 닿으면 그 디딤돌은 잠깁니다.",
            ),
            _ if gap == 0 => Text(
                "After {level:friend|friends}, every stone is still above the water.",
                "{level}명이 건넜지만 아직 잠긴 디딤돌은 없습니다.",
            ),
            _ => Text(
                "After {level:friend|friends}, the widest gap is {gap:stone|stones}. A jump of {jump} clears it and k is {k}, so the next friend still crosses.",
                "{level}명이 건넌 뒤 가장 길게 잠긴 곳은 {gap}개입니다. {jump}칸을 뛰면 되고 k는 {k}이므로, 다음 친구도 건넙니다.",
            ),
        };
        fill!(text, level = self.level, gap, k = self.river.case.k, jump = gap + 1)
    }
}
