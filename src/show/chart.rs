//! Operations against input size for all of a problem's approaches. Each step is one size.

use std::rc::Rc;

use super::{Frame, Genre, Show, Subject, Synopsis, race::OUT_OF_MEMORY};
use crate::{
    contract::{Generator, Problem},
    error::Result,
    scene::{HEIGHT, Role, Scene, widgets::MARGIN},
    text::{Message, Text},
    timeline::{Run, operations_text},
};

const RULE_OF_THUMB: f64 = 1e8;
const COLOURS: [Role; 5] = [Role::Reject, Role::Look, Role::Chosen, Role::Done, Role::Ink];
const LEFT: f32 = 46.0;
const TOP: f32 = 40.0;
const KEY: f32 = 19.0;

pub struct GrowthChart {
    problem: &'static Problem,
    generator: &'static Generator,
    pub sizes: Vec<u32>,
    /// For each size, each approach's operations: traced, or from its exact formula.
    pub counts: Vec<Vec<f64>>,
    /// For each size, the bitmask of the approaches that need too much memory to start.
    blocked: Vec<u32>,
}

impl GrowthChart {
    /// An empty `generator` is the problem's first.
    pub fn new(problem: &'static Problem, generator: &str) -> Result<Self> {
        let generator = match generator {
            "" => &problem.generators[0],
            id => problem.generator(id).map_err(|error| error.at("chart", &[]))?,
        };
        let largest = generator.official_size as u32;
        let mut chart =
            Self { problem, generator, sizes: Vec::new(), counts: Vec::new(), blocked: Vec::new() };
        let mut size = if largest > 1000 { 10 } else { 1 };
        while size <= largest {
            let input = problem.generate(generator, size as usize, 1)?;
            chart
                .counts
                .push(problem.approaches.iter().map(|approach| approach.operations(&input)).collect());
            chart.blocked.push(
                problem
                    .approaches
                    .iter()
                    .rev()
                    .fold(0, |mask, approach| mask << 1 | u32::from(approach.is_blocked(&input))),
            );
            chart.sizes.push(size);
            size = match size {
                _ if largest <= 10 => size + 1,
                _ if size.to_string().starts_with('2') => size / 2 * 5,
                _ => size * 2,
            };
        }
        Ok(chart)
    }

    fn is_blocked(&self, approach: usize, at: usize) -> bool {
        self.blocked[at] >> approach & 1 == 1
    }
}

impl Show {
    pub(crate) fn of_chart(chart: GrowthChart) -> Self {
        let synopsis = Synopsis {
            genre: Genre::Chart,
            title: chart.problem.title,
            subtitle: say!("Operations by input size", "입력 크기별 연산 횟수"),
            round: chart.problem.round,
            steps: chart.sizes.len() as u32 - 1,
            stops: Vec::new(),
        };
        Self::of(Rc::new(chart), synopsis)
    }
}

impl Subject for GrowthChart {
    fn caption(&self, _runs: &[Run], step: u32) -> Message {
        let counts = &self.counts[step as usize];
        let over = counts.iter().filter(|&&count| count > RULE_OF_THUMB).count();
        let blocked = self.blocked[step as usize].count_ones();
        let text = match over {
            _ if blocked > 0 => Text(
                "At size {size}, {blocked} of the {approaches} approaches would need too much memory even to start.",
                "크기 {size}에서는 풀이 {approaches}개 중 {blocked}개는 메모리가 모자라 시작조차 못 합니다.",
            ),
            0 => Text(
                "At size {size}, every approach stays under 10⁸ operations, a rule of thumb for one second.",
                "크기 {size}에서는 모든 풀이가 연산 1억 회(약 1초) 안에 끝납니다.",
            ),
            _ => Text(
                "At size {size}, {over} of the {approaches} approaches would exceed 10⁸ operations, a rule of thumb for one second.",
                "크기 {size}에서는 풀이 {approaches}개 중 {over}개가 연산 1억 회(약 1초)를 넘습니다.",
            ),
        };
        fill!(text, size = self.sizes[step as usize], over, approaches = counts.len(), blocked)
    }

    fn scene(&self, _runs: &[Run], step: u32, frame: Frame) -> Scene {
        let mut scene = Scene::new(frame.width, frame.lang);
        let (step, approaches) = (step as usize, self.problem.approaches);
        let beside = scene.width >= 600.0;
        let plot = Plot {
            right: scene.width - if beside { 216.0 } else { 2.0 * MARGIN },
            bottom: HEIGHT - 46.0 - if beside { 0.0 } else { KEY * approaches.len() as f32 },
            sizes: &self.sizes,
            powers: self.counts.iter().flatten().copied().fold(1e9, f64::max).log10() as u32 + 1,
        };
        plot.draw_axes(
            &mut scene,
            &say!("Operations: {generator}", "연산 횟수: {generator}", generator = self.generator.name),
        );
        scene.group("size", 0, plot.x(step), 0.0);
        scene.line(&[0.0, TOP, 0.0, plot.bottom], Role::Muted, 1.0).dashed(true);

        // The fastest approach is listed last, and is green.
        let colour = |index: usize| {
            COLOURS[if index + 1 == approaches.len() && index < 3 { 3 } else { index % COLOURS.len() }]
        };
        let point = |index: usize, at: usize| [plot.x(at), plot.y(self.counts[at][index])];
        // An approach has a curve only as far as it can start.
        let reach = |index: usize| (0..=step).take_while(|&at| !self.is_blocked(index, at)).last();
        for index in 0..approaches.len() {
            let Some(end) = reach(index) else { continue };
            // Points past the end rest on it, so that the next step draws them out.
            let points: Vec<f32> = (0..self.sizes.len()).flat_map(|at| point(index, at.min(end))).collect();
            // A curve that lies on the one before it is dashed, so that both show.
            let overlaps = index > 0
                && reach(index - 1) == Some(end)
                && (point(index, end)[1] - point(index - 1, end)[1]).abs() < 2.0;
            scene.group("curve", index as u64, 0.0, 0.0);
            scene.line(&points, colour(index), 2.4).dashed(overlaps);
        }
        for (index, approach) in approaches.iter().enumerate() {
            if let Some(end) = reach(index) {
                // Each curve's number stands at its own size, so that curves which coincide both show.
                let [x, y] = point(index, end.saturating_sub(index));
                scene.group("marker", index as u64, x, y);
                draw_marker(&mut scene, index, colour(index));
            }
            match beside {
                true => scene.group("key", index as u64, plot.right + 30.0, TOP + 10.0 + 50.0 * index as f32),
                false => {
                    scene.group("key", index as u64, MARGIN + 8.0, plot.bottom + 48.0 + KEY * index as f32)
                }
            };
            draw_marker(&mut scene, index, if reach(index).is_some() { colour(index) } else { Role::Muted });
            scene.text(14.0, 0.0, &approach.name, 12.5, Role::Ink).start();
            let (count, is_blocked) = (self.counts[step][index], self.is_blocked(index, step));
            let ink = if is_blocked || count > RULE_OF_THUMB { Role::Reject } else { Role::Ink };
            let text = if is_blocked { OUT_OF_MEMORY.get(scene.lang).into() } else { operations_text(count) };
            match beside {
                true => scene.text(14.0, 18.0, &text, 13.5, ink).bold().start(),
                false => scene.text(scene.width - 2.0 * MARGIN - 8.0, 0.0, &text, 12.5, ink).bold().end(),
            };
        }
        scene
    }
}

fn draw_marker(scene: &mut Scene, approach: usize, colour: Role) {
    scene.circle(0.0, 0.0, 7.5, colour).stroke(Role::Paper, 1.2);
    scene.text(0.0, 0.0, &(approach + 1), 10.0, Role::Paper).bold();
}

/// Two logarithmic axes: input size across, and operations up to `10^powers`.
struct Plot<'a> {
    right: f32,
    bottom: f32,
    sizes: &'a [u32],
    powers: u32,
}

impl Plot<'_> {
    fn x(&self, at: usize) -> f32 {
        let log = |at: usize| f64::from(self.sizes[at]).log10() as f32;
        LEFT + (self.right - LEFT) * (log(at) - log(0)) / (log(self.sizes.len() - 1) - log(0))
    }

    fn y(&self, operations: f64) -> f32 {
        self.y_of_power(operations.log10() as f32)
    }

    fn y_of_power(&self, power: f32) -> f32 {
        self.bottom - (self.bottom - TOP) * power / self.powers as f32
    }

    fn draw_axes(&self, scene: &mut Scene, title: &Message) {
        let (right, bottom, second) = (self.right, self.bottom, self.y(RULE_OF_THUMB));
        scene.layer("axes");
        scene.text(MARGIN, 18.0, title, 13.5, Role::Ink).bold().start().fit(right);
        scene.rect(LEFT, TOP, right - LEFT, second - TOP, 0.0, Role::RejectSoft).alpha(0.4);
        for power in (0..=self.powers).step_by(if self.powers > 14 { 4 } else { 2 }) {
            let y = self.y_of_power(power as f32);
            scene.line(&[LEFT, y, right, y], Role::Line, 0.8);
            scene.text(LEFT - 19.0, y + 1.0, &"10", 12.0, Role::Muted).end();
            scene.text(LEFT - 18.5, y - 4.0, &power, 10.0, Role::Muted).start();
        }
        for (at, &size) in self.sizes.iter().enumerate() {
            if self.sizes.len() < 11 || size.to_string().starts_with('1') {
                scene.text(self.x(at), bottom + 12.0, &size, 10.5, Role::Muted);
            }
        }
        let across = Text("Input size (both axes are logarithmic)", "입력 크기 (두 축 모두 로그 눈금)");
        scene.text((LEFT + right) / 2.0, bottom + 28.0, &across, 10.5, Role::Muted);
        scene.line(&[LEFT, second, right, second], Role::Reject, 1.4).dashed(true);
        let rule = Text("10⁸ ≈ 1 s, a rule of thumb", "1억 회 ≈ 1초 (어림값)");
        scene.text(LEFT + 4.0, second - 9.0, &rule, 10.5, Role::Reject).start();
    }
}
