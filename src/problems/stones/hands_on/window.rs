//! The reader slides a window of k stones, and sees how long each lasts.

use std::ops::Range;

use super::{EXAMPLE, LIMITS, Stones, draw_knob, named, river};
use crate::{
    contract::hands_on::prelude::*,
    problems::stones::picture::{BED, River, SKY},
    scene::kit::Cell,
};

pub(super) const FIGURE: Figure = Figure {
    id: "window",
    task: Text(
        "Slide the window along the river. Which one goes under first?",
        "구간을 좌우로 끌어 보세요. 가장 먼저 통째로 잠기는 구간은 어디일까요?",
    ),
    height: NOTES + 44.0,
    example: EXAMPLE,
    limits: LIMITS,
    open: &Typed(open),
};

/// The middle of the row that notes how long each window lasts.
const NOTES: f32 = BED + 48.0;

fn open(case: &Stones) -> Option<Box<dyn Playable>> {
    let river = river(case, 20)?;
    let is_seen = (0..=river.len() - river.case.k).map(|start| start == 0).collect();
    Some(Box::new(WindowSlider { river, start: 0, is_seen }))
}

struct WindowSlider {
    river: River,
    start: usize,
    /// For each window, whether the reader has been there.
    is_seen: Vec<bool>,
}

impl WindowSlider {
    fn window(&self, start: usize) -> Range<usize> {
        start..start + self.river.case.k
    }

    /// How many friends the window at `start` lasts.
    fn lasts(&self, start: usize) -> u32 {
        self.river.stone(self.river.top_of(self.window(start)))
    }

    /// The least that a window seen so far lasts.
    fn weakest(&self) -> u32 {
        (0..self.is_seen.len())
            .filter(|&start| self.is_seen[start])
            .map(|start| self.lasts(start))
            .min()
            .unwrap_or(0)
    }

    fn unseen(&self) -> usize {
        self.is_seen.iter().filter(|&&is_seen| !is_seen).count()
    }
}

impl Playable for WindowSlider {
    fn act(&mut self, action: FigureAction) {
        if let FigureAction::Slide(start) = action {
            self.start = start as usize;
            self.is_seen[self.start] = true;
        }
    }

    fn draw(&self, scene: &mut Scene, controls: &mut FigureControls) {
        let (river, window, is_done) = (&self.river, self.window(self.start), self.unseen() == 0);
        let (top, lasts) = (river.top_of(window.clone()), self.lasts(self.start));
        let mut view = river.view(scene, &river.axis(scene, &[top]), BED);
        scene.score(true, Text("Smallest so far", "지금까지 최솟값"), &self.weakest(), is_done);
        view.pool = Some((window.clone(), lasts));
        let tone = |index| if index == top { Tone::Look } else { Tone::Plain };
        view.stones(scene, 0, &|index| (river.stone(index), tone(index)));
        view.bracket(
            scene,
            &window,
            &say!("Lasts for {lasts:friend|friends}", "{lasts}명까지 버팀", lasts),
            Tone::Look,
        );
        let count = self.is_seen.len();
        let row = view.note_room(scene, count).run(count, 0..count).row("note", NOTES, 26.0);
        let stops: Vec<f32> = (0..count).map(|start| row.x(start)).collect();
        row.draw(scene, &|start| {
            let tone = match self.lasts(start) == self.weakest() {
                _ if !self.is_seen[start] => return Cell::VACANT,
                true if is_done => Tone::Done,
                _ if start == self.start => Tone::Look,
                true => Tone::Chosen,
                false => Tone::Plain,
            };
            Cell::item(self.lasts(start), tone)
        });
        scene.layer("legend");
        scene.text(
            WIDTH / 2.0,
            NOTES + 26.0,
            &Text("Each window's largest stone", "구간별 최댓값"),
            11.5,
            Role::Muted,
        );
        draw_knob(scene, (stops[self.start], SKY + 19.0), false);
        let (start, range) = (self.start as u32, 0..=stops.len() as u32 - 1);
        let spoken = say!(
            "Stones {first} to {last}, largest {lasts}",
            "{first}~{last}번 디딤돌, 최댓값 {lasts}",
            first = window.start,
            last = window.end - 1,
            lasts
        )
        .show(scene.lang);
        let slider = Slider::new(start, range.clone(), spoken, Drag::Snap { stops, upright: false });
        let area = Area { x: MARGIN, y: SKY, width: WIDTH - 2.0 * MARGIN, height: NOTES - 24.0 };
        controls.slider(area, &named(Text("Window", "구간"), river), slider);
        controls.steps(start, range, [say!("← Left", "← 왼쪽"), say!("Right →", "오른쪽 →")]);
    }

    fn caption(&self) -> Message {
        let lasts = self.lasts(self.start);
        let text = match (self.unseen(), lasts == self.weakest()) {
            (0, true) => Text(
                "This window lasts for {lasts}, and no other lasts less. Every friend must get past it, so the answer is {lasts}.",
                "이 구간은 {lasts}명까지 버티고, 더 일찍 잠기는 구간은 없습니다. 누구나 이곳을 지나야 하므로 답은 {lasts}명입니다.",
            ),
            (0, false) => Text(
                "This window would last for {lasts}, but the weakest gives way at {weakest} and stops everyone. The answer is {weakest}.",
                "이 구간은 {lasts}명까지 버티지만, 가장 약한 구간이 {weakest}명에서 끊겨 모두 멈춥니다. 답은 {weakest}명입니다.",
            ),
            _ => Text(
                "One dry stone is enough, so this window lasts until its largest, {lasts}, goes under. Windows left to see: {unseen}.",
                "디딤돌 하나만 남아도 지나갈 수 있으니, 이 구간은 최댓값 {lasts:이} 잠길 때까지 버팁니다. 안 본 구간은 {unseen}개입니다.",
            ),
        };
        fill!(text, lasts, weakest = self.weakest(), unseen = self.unseen())
    }
}
