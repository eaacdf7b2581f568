//! Two runs on one clock of operations: their pictures, their captions, and how far each has come.

use super::{Frame, Subject};
use crate::{
    scene::{
        COMPACT_HEIGHT, HEIGHT, LOW_HEIGHT, MIN_WIDTH, Role, SMALLEST_TEXT, Scene, TOP_ROW, typeset,
        widgets::MARGIN,
    },
    text::{Lang, Message, Text},
    timeline::{Run, operations_text},
};

/// From this width on the lanes stand side by side. Below it they stack.
const BESIDE: f32 = 2.0 * MIN_WIDTH + 10.0;
pub const OUT_OF_MEMORY: Text = Text("✕ out of memory", "✕ 메모리 초과");
const TITLE: f32 = 24.0;
const CAPTION: f32 = 36.0;
const TRACK: f32 = 36.0;
/// A whole lane: its title, picture, caption and track.
const LANE: f32 = TITLE + HEIGHT + CAPTION + TRACK;
/// A lane on a phone: its track, which names it, over a compact picture.
const COMPACT_LANE: f32 = TRACK + COMPACT_HEIGHT;
const THIN_TRACK: f32 = 24.0;
/// A lane on a short phone: a thin track over the picture's main scenery.
const LOW_LANE: f32 = THIN_TRACK + LOW_HEIGHT - TOP_ROW;
/// Compact lanes shrink this far before they give way to low ones, which show less.
const LEAST_COMPACT_ZOOM: f32 = 0.85;

pub struct Race;

impl Subject for Race {
    fn caption(&self, lanes: &[Run], clock: u32) -> Message {
        let second_leads =
            lanes[0].is_blocked() || (!lanes[1].is_blocked() && lanes[1].operations < lanes[0].operations);
        let (fast, slow) = (&lanes[usize::from(second_leads)], &lanes[usize::from(!second_leads)]);
        let text = match () {
            () if fast.is_blocked() => Text(
                "Neither can start: both need too much memory.",
                "둘 다 메모리가 너무 많이 필요해 시작할 수 없습니다.",
            ),
            () if slow.is_blocked() && fast.is_cut_short() => Text(
                "Stopped at our limit of {clock} steps. “{fast}” is unfinished: it needs {fewer} operations. “{slow}” needs too much memory to start.",
                "재생 한도인 {clock}단계에서 멈췄습니다. ‘{fast}’ 풀이는 연산 {fewer}회가 필요해 못 끝냈고, ‘{slow}’ 풀이는 메모리가 모자랍니다.",
            ),
            () if slow.is_blocked() => Text(
                "“{slow}” needs too much memory to start. “{fast}” takes {fewer:operation|operations}.",
                "‘{slow}’ 풀이는 메모리가 모자라고, ‘{fast}’ 풀이는 연산 {fewer}회면 됩니다.",
            ),
            () if clock == 0 && is_even(fast, slow) => Text(
                "Both do one operation at each step. On this input they finish almost together.",
                "한 단계에 연산을 1회씩 합니다. 이 입력에서는 거의 같이 끝납니다.",
            ),
            () if clock == 0 => Text(
                "Both get the same input, and do one operation at each step.",
                "두 풀이가 같은 입력으로, 한 단계에 연산을 1회씩 합니다.",
            ),
            () if fast.is_cut_short() => Text(
                "Stopped at our limit of {clock} steps, with both unfinished. “{fast}” needs {fewer} operations, and “{slow}” needs {more}.",
                "재생 한도인 {clock}단계에서 둘 다 못 끝낸 채 멈췄습니다. ‘{fast}’ 풀이는 연산 {fewer}회, ‘{slow}’ 풀이는 {more}회가 필요합니다.",
            ),
            () if slow.is_cut_short() => Text(
                "Stopped at our limit of {clock} steps. “{slow}” is unfinished: it needs {more} operations, where “{fast}” took {fewer}.",
                "재생 한도인 {clock}단계에서 멈췄습니다. ‘{slow}’ 풀이는 연산 {more}회가 필요해 못 끝냈고, ‘{fast}’ 풀이는 {fewer}회에 끝났습니다.",
            ),
            () if fast.has_finished() && is_even(fast, slow) => Text(
                "It is {fewer:operation|operations} against {more}, so on this input neither saves any real work.",
                "연산 {fewer}회와 {more}회로, 이 입력에서는 사실상 차이가 없습니다.",
            ),
            // Its track names the winner, which leaves the caption room for the reason.
            () if fast.has_finished() => Text(
                "“{slow}” takes {more} operations, not {fewer}. {why}",
                "‘{slow}’ 풀이는 연산이 {fewer}회가 아닌 {more}회입니다. {why}",
            ),
            () => Text(
                "After {clock:operation|operations} each, neither has finished.",
                "연산을 {clock}회씩 했고, 아직 둘 다 끝나지 않았습니다.",
            ),
        };
        let counts = [fast, slow].map(|run| operations_text(run.operations));
        let why = slow.approach.engine.why_slower;
        fill!(
            text,
            fast = fast.approach.name,
            slow = slow.approach.name,
            fewer = counts[0],
            more = counts[1],
            clock,
            why
        )
    }

    fn scene(&self, lanes: &[Run], _step: u32, frame: Frame) -> Scene {
        let mut scene = Scene::new(frame.width, frame.lang);
        let beside = scene.width >= BESIDE;
        let width = if beside { (scene.width - 10.0) / 2.0 } else { scene.width };
        // A fitted frame has exactly the height that `frame` chose. An image's has none, and gets compact lanes.
        let height = match beside {
            true if frame.height >= LANE => LANE,
            false if frame.height == 2.0 * LOW_LANE => LOW_LANE,
            _ => COMPACT_LANE,
        };
        scene.height = if beside { height } else { 2.0 * height };
        for (lane, run) in lanes.iter().enumerate() {
            let (x, y) =
                if beside { ((width + 10.0) * lane as f32, 0.0) } else { (0.0, height * lane as f32) };
            let rival = &lanes[1 - lane];
            let loses = !rival.is_blocked() && rival.operations < run.operations && !is_even(rival, run);
            let picture = |height: f32| {
                let mut picture = Scene::new(width, frame.lang);
                picture.height = height;
                run.draw(&mut picture);
                picture
            };
            if height >= LANE {
                scene.insert(picture(HEIGHT), lane, x, y + TITLE);
                scene.group("lane", lane as u64, x, y);
                draw_words(&mut scene, run, width);
                let name = Text("Operations", "연산 횟수");
                draw_track(&mut scene, (run, loses), (lane, name), (x, LANE - TRACK), (width, TRACK));
            } else if height >= COMPACT_LANE {
                draw_track(&mut scene, (run, loses), (lane, run.approach.name), (x, y + 4.0), (width, TRACK));
                scene.insert(picture(COMPACT_HEIGHT), lane, x, y + TRACK);
            } else {
                draw_track(
                    &mut scene,
                    (run, loses),
                    (lane, run.approach.name),
                    (x, y + 2.0),
                    (width, THIN_TRACK),
                );
                let mut picture = picture(LOW_HEIGHT);
                picture.clear_top_row();
                scene.insert(picture, lane, x, y + THIN_TRACK - TOP_ROW);
            }
        }
        if beside {
            scene.layer("divider");
            scene.line(&[width + 5.0, 10.0, width + 5.0, scene.height - 6.0], Role::Line, 1.0);
        }
        scene
    }

    fn frame(&self, width: f32, height: Option<f32>, lang: Lang) -> Frame {
        let fit = |narrowest: f32, tall: f32| Frame::fit((narrowest, tall), width, height, lang);
        let whole = fit(BESIDE, LANE);
        let (compact, low) = (fit(MIN_WIDTH, 2.0 * COMPACT_LANE), fit(MIN_WIDTH, 2.0 * LOW_LANE));
        let stacked = if compact.zoom < low.zoom.min(LEAST_COMPACT_ZOOM) { low } else { compact };
        let beside = fit(BESIDE, COMPACT_LANE);
        // A zoom under 1 would take the smallest text under 10 px.
        if whole.zoom >= 1.0 {
            whole
        } else if stacked.zoom > beside.zoom && stacked.width < BESIDE {
            stacked
        } else {
            beside
        }
    }
}

/// Too close for either approach's way of working to be the reason.
fn is_even(fast: &Run, slow: &Run) -> bool {
    slow.operations - fast.operations <= (fast.operations * 0.02).max(1.0)
}

/// A whole lane's title and caption.
fn draw_words(scene: &mut Scene, run: &Run, width: f32) {
    scene.text(MARGIN, 16.0, &run.approach.name, 15.0, Role::Ink).bold().start();
    let (caption, room) = (run.caption(), width - 2.0 * MARGIN);
    let wrap = |size| typeset::wrap(caption.get(scene.lang), size, room);
    let size = if wrap(12.5).len() > 2 { SMALLEST_TEXT } else { 12.5 };
    let mut lines = wrap(size);
    // What a fourth line would hold is cut from the end of the third.
    if lines.len() > 3 {
        let rest = lines.split_off(2).join(" ");
        lines.push(rest);
    }
    for (line, text) in lines.iter().enumerate() {
        let y = TITLE + HEIGHT + 7.0 + size * 1.2 * line as f32;
        scene.text(MARGIN, y, text, size, Role::Muted).start().fit(room);
    }
}

fn draw_track(
    scene: &mut Scene,
    (run, loses): (&Run, bool),
    (lane, name): (usize, Text),
    (x, y): (f32, f32),
    (width, height): (f32, f32),
) {
    let (width, share) = (width - 2.0 * MARGIN, (f64::from(run.step()) / run.operations) as f32);
    let (text, role) = match () {
        () if run.is_blocked() => (OUT_OF_MEMORY, Role::Reject),
        // Only the winner is green and ticked.
        () if run.has_finished() && loses => (Text("{step}", "{step}회"), Role::Muted),
        () if run.has_finished() => (Text("✓ {step}", "✓ {step}회"), Role::Done),
        () if run.is_cut_short() => (Text("✕ stopped at {step}", "✕ {step}회에서 중단"), Role::Reject),
        () => (Text("{step} / {operations}", "{step} / {operations}"), Role::Chosen),
    };
    let (top, thick) = if height < TRACK { (17.0, 4.0) } else { (20.0, 10.0) };
    scene.group("track", lane as u64, x + MARGIN, y);
    scene.rect(0.0, top, width, thick, 5.0, Role::Panel).stroke(Role::Line, 1.0);
    scene.rect(0.0, top, (width * share).max(if run.step() > 0 { 3.0 } else { 0.0 }), thick, 5.0, role);
    let count = fill!(text, step = run.step(), operations = operations_text(run.operations));
    let taken = typeset::width(count.get(scene.lang), 12.0 * typeset::BOLD, false).min(width * 0.56);
    scene.text(0.0, 9.0, &name, 12.5, Role::Ink).bold().start().fit(width - taken - 4.0);
    scene.text(width, 9.0, &count, 12.0, role).bold().end().fit(taken);
}
