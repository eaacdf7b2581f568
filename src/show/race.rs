//! Two runs on one clock of operations: their pictures, their captions, and how far each has come.

use crate::{
    scene::{HEIGHT, MIN_WIDTH, Role, Scene, typeset, widgets::MARGIN},
    text::{Message, Text},
    timeline::{Run, operations_text},
};

/// From this width on the lanes stand side by side. Below it they stack.
pub const BESIDE: f32 = 2.0 * MIN_WIDTH + 10.0;
pub const OUT_OF_MEMORY: Text = Text("✕ out of memory", "✕ 메모리 초과");
const TITLE: f32 = 24.0;
const LANE: f32 = TITLE + HEIGHT + 36.0;
const TRACK: f32 = 36.0;

pub fn height(beside: bool) -> f32 {
    if beside { LANE + TRACK } else { 2.0 * (LANE + TRACK) }
}

fn has_finished(run: &Run) -> bool {
    run.answer.is_some() && run.step() == run.steps()
}

pub fn caption(lanes: [&Run; 2], clock: u32) -> Message {
    let second_leads =
        lanes[0].is_blocked() || (!lanes[1].is_blocked() && lanes[1].operations < lanes[0].operations);
    let (fast, slow) = (lanes[usize::from(second_leads)], lanes[usize::from(!second_leads)]);
    let text = match () {
        () if fast.is_blocked() => Text(
            "Neither can start: both need too much memory.",
            "둘 다 메모리가 너무 많이 필요해 시작할 수 없습니다.",
        ),
        () if slow.is_blocked() => Text(
            "“{1}” needs too much memory to start. “{0}” takes {2:operation|operations}.",
            "‘{1}’ 풀이는 메모리가 모자라 시작하지 못합니다. ‘{0}’ 풀이는 연산 {2}번이면 됩니다.",
        ),
        () if clock == 0 => Text(
            "Both get the same input, and do one operation at each step.",
            "두 풀이가 같은 입력을 받아, 한 단계에 연산을 하나씩 합니다.",
        ),
        () if has_finished(slow) => Text(
            "“{0}” took {2:operation|operations}, and “{1}” took {3}.",
            "‘{0}’ 풀이는 연산 {2}번, ‘{1}’ 풀이는 {3}번 만에 끝났습니다.",
        ),
        () if has_finished(fast) => Text(
            "“{0}” finished in {2:operation|operations}. “{1}” needs {3}.",
            "‘{0}’ 풀이는 연산 {2}번 만에 끝났습니다. ‘{1}’ 풀이는 {3}번이 필요합니다.",
        ),
        () => Text(
            "After {4:operation|operations} each, neither has finished.",
            "연산을 {4}번씩 했고, 아직 둘 다 끝나지 않았습니다.",
        ),
    };
    let counts = [fast, slow].map(|run| operations_text(run.operations));
    text.fill(&[&fast.approach.name, &slow.approach.name, &counts[0], &counts[1], &clock])
}

pub fn draw(scene: &mut Scene, lanes: [&Run; 2]) {
    let beside = scene.width >= BESIDE;
    let width = if beside { (scene.width - 10.0) / 2.0 } else { scene.width };
    scene.height = height(beside);
    for (lane, run) in lanes.into_iter().enumerate() {
        let (x, y) = if beside {
            ((width + 10.0) * lane as f32, 0.0)
        } else {
            (0.0, 2.0 * TRACK + LANE * lane as f32)
        };
        let mut picture = Scene::new(width, scene.lang);
        run.draw(&mut picture);
        scene.insert(picture, lane, x, y + TITLE);
        scene.group("lane", lane as u64, x, y);
        scene.text(MARGIN, 16.0, &run.approach.name, 15.0, Role::Ink).bold().start();
        let caption = run.caption();
        let wrap = |size| typeset::wrap(caption.get(scene.lang), size, width - 2.0 * MARGIN);
        let size = if wrap(12.5).len() > 2 { 10.0 } else { 12.5 };
        for (line, text) in wrap(size).iter().enumerate() {
            scene
                .text(MARGIN, TITLE + HEIGHT + 7.0 + size * 1.2 * line as f32, text, size, Role::Muted)
                .start();
        }
        // Stacked lanes keep their tracks together, at the top, where a phone shows them first.
        draw_track(scene, run, lane, (x, if beside { LANE } else { 3.0 + TRACK * lane as f32 }), width);
    }
    if beside {
        scene.layer("divider");
        scene.line(&[width + 5.0, 10.0, width + 5.0, scene.height - 6.0], Role::Line, 1.0);
    }
}

fn draw_track(scene: &mut Scene, run: &Run, lane: usize, (x, y): (f32, f32), width: f32) {
    let (width, share) = (width - 2.0 * MARGIN, (f64::from(run.step()) / run.operations) as f32);
    let (text, role) = match () {
        () if run.is_blocked() => (OUT_OF_MEMORY, Role::Reject),
        () if has_finished(run) => (Text("✓ {0}", "✓ {0}"), Role::Done),
        () => (
            Text("{0} / {1}", "{0} / {1}"),
            if run.step() == run.steps() { Role::Reject } else { Role::Chosen },
        ),
    };
    scene.group("track", lane as u64, x + MARGIN, y);
    scene.rect(0.0, 20.0, width, 10.0, 5.0, Role::Panel).stroke(Role::Line, 1.0);
    scene.rect(0.0, 20.0, (width * share).max(if run.step() > 0 { 3.0 } else { 0.0 }), 10.0, 5.0, role);
    scene.text(0.0, 9.0, &run.approach.name, 11.5, Role::Muted).start().fit(width * 0.38);
    scene
        .text(width, 9.0, &text.fill(&[&run.step(), &operations_text(run.operations)]), 12.5, role)
        .bold()
        .end()
        .fit(width * 0.6);
}
