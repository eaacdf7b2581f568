//! Operations against input size for all of a problem's approaches. Each step is one size.

use super::race::OUT_OF_MEMORY;
use crate::{
    contract::{Generator, Problem},
    error::Result,
    scene::{HEIGHT, Role, Scene, widgets::MARGIN},
    text::{Message, Text},
    timeline::operations_text,
};

const RULE_OF_THUMB: f64 = 1e8;
const COLOURS: [Role; 5] = [Role::Reject, Role::Look, Role::Chosen, Role::Done, Role::Ink];
const LEFT: f32 = 46.0;
const TOP: f32 = 40.0;
const KEY: f32 = 19.0;

pub struct Chart {
    pub(super) problem: &'static Problem,
    generator: &'static Generator,
    pub sizes: Vec<u32>,
    /// For each size, each approach's operations: traced, or from its exact formula.
    pub counts: Vec<Vec<f64>>,
    /// For each size, the bitmask of the approaches that need too much memory to start.
    blocked: Vec<u32>,
}

/// Within 0.001, which is enough for a picture and spares the wasm a logarithm.
fn log10(value: f64) -> f32 {
    let bits = (value as f32).to_bits();
    let fraction = (bits & 0x7f_ffff) as f32 / 8_388_608.0;
    let curve = fraction * (1.0 - fraction) * (0.4228 - 0.1564 * fraction);
    ((bits >> 23) as f32 - 127.0 + fraction + curve) * std::f32::consts::LOG10_2
}

impl Chart {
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

    pub fn steps(&self) -> u32 {
        self.sizes.len() as u32 - 1
    }

    pub fn caption(&self, step: u32) -> Message {
        let counts = &self.counts[step as usize];
        let over = counts.iter().filter(|&&count| count > RULE_OF_THUMB).count();
        let blocked = self.blocked[step as usize].count_ones();
        let text = match over {
            _ if blocked > 0 => Text(
                "At size {0}, {3} of the {2} approaches would need too much memory even to start.",
                "크기 {0}에서는 풀이 {2}개 중 {3}개가 메모리가 모자라 시작조차 못 합니다.",
            ),
            0 => Text(
                "At size {0}, every approach stays under 10⁸ operations, a rule of thumb for one second.",
                "크기 {0}에서는 모든 풀이가 1초의 어림 기준인 연산 1억 번 안에 끝납니다.",
            ),
            _ => Text(
                "At size {0}, {1} of the {2} approaches would exceed 10⁸ operations, a rule of thumb for one second.",
                "크기 {0}에서는 풀이 {2}개 중 {1}개가 1초의 어림 기준인 연산 1억 번을 넘습니다.",
            ),
        };
        text.fill(&[&self.sizes[step as usize], &over, &counts.len(), &blocked])
    }

    pub fn draw(&self, scene: &mut Scene, step: u32) {
        let (step, approaches) = (step as usize, self.problem.approaches);
        let beside = scene.width >= 600.0;
        let right = scene.width - if beside { 216.0 } else { 2.0 * MARGIN };
        let bottom = HEIGHT - 42.0 - if beside { 0.0 } else { KEY * approaches.len() as f32 };
        let most =
            self.counts.iter().flatten().fold(1e9, |most, &count| if count > most { count } else { most });
        let powers = log10(most) as u32 + 1;
        let span = [0, self.sizes.len() - 1].map(|at| log10(self.sizes[at].into()));
        let x = |at: usize| {
            LEFT + (right - LEFT) * (log10(self.sizes[at].into()) - span[0]) / (span[1] - span[0])
        };
        let y = |power: f32| bottom - (bottom - TOP) * power / powers as f32;
        scene.layer("axes");
        scene
            .text(
                MARGIN,
                18.0,
                &say!("Operations: {0}", "연산 횟수: {0}", self.generator.name),
                13.5,
                Role::Ink,
            )
            .bold()
            .start()
            .fit(right);
        scene.rect(LEFT, TOP, right - LEFT, y(8.0) - TOP, 0.0, Role::RejectSoft).alpha(0.4);
        for power in (0..=powers).step_by(if powers > 14 { 4 } else { 2 }) {
            let y = y(power as f32);
            scene.line(&[LEFT, y, right, y], Role::Line, 0.8);
            scene.text(LEFT - 17.0, y, &"10", 11.0, Role::Muted).end();
            scene.text(LEFT - 16.5, y - 4.0, &power, 8.5, Role::Muted).start();
        }
        for (at, &size) in self.sizes.iter().enumerate() {
            if self.sizes.len() < 11 || size.to_string().starts_with('1') {
                scene.text(x(at), bottom + 12.0, &size, 10.5, Role::Muted);
            }
        }
        scene.text(
            (LEFT + right) / 2.0,
            bottom + 28.0,
            &Text("Input size (both axes are logarithmic)", "입력 크기 (두 축 모두 로그 눈금)"),
            10.5,
            Role::Muted,
        );
        scene.line(&[LEFT, y(8.0), right, y(8.0)], Role::Reject, 1.4).dashed(true);
        scene
            .text(
                LEFT + 4.0,
                y(8.0) - 9.0,
                &Text("10⁸ ≈ 1 s, a rule of thumb", "1억 번 ≈ 1초 (어림 기준)"),
                10.5,
                Role::Reject,
            )
            .start();
        scene.group("size", 0, x(step), 0.0);
        scene.line(&[0.0, TOP, 0.0, bottom], Role::Muted, 1.0).dashed(true);
        // The fastest approach is listed last, and is green.
        let colour =
            |index: usize| COLOURS[if index + 1 == approaches.len() && index < 3 { 3 } else { index }];
        let point = |index: usize, at: usize| [x(at.min(step)), y(log10(self.counts[at.min(step)][index]))];
        let is_blocked = |index: usize| self.blocked[step] >> index & 1 == 1;
        scene.layer("curves");
        for index in 0..approaches.len() {
            let mut points = Vec::new();
            (0..self.sizes.len()).for_each(|at| points.extend(point(index, at)));
            // A curve that lies on the one before it is dashed, so that both show.
            let overlaps = index > 0 && (point(index, step)[1] - point(index - 1, step)[1]).abs() < 2.0;
            scene.line(&points, colour(index), 2.4).dashed(overlaps).alpha(if is_blocked(index) {
                0.3
            } else {
                1.0
            });
        }
        scene.layer("keys");
        for (index, approach) in approaches.iter().enumerate() {
            let (colour, is_blocked) = (colour(index), is_blocked(index));
            let (key_x, key_y) = match beside {
                true => (right + 30.0, TOP + 10.0 + 50.0 * index as f32),
                false => (MARGIN + 8.0, bottom + 48.0 + KEY * index as f32),
            };
            // Each curve's number stands at its own size, so that curves which coincide both show.
            for [x, y] in [point(index, step.saturating_sub(index)), [key_x, key_y]] {
                scene.circle(x, y, 7.5, colour).stroke(Role::Paper, 1.2);
                scene.text(x, y, &(index + 1), 10.0, Role::Paper).bold();
            }
            scene.text(key_x + 14.0, key_y, &approach.name, 12.5, Role::Ink).start();
            let count = self.counts[step][index];
            let ink = if is_blocked || count > RULE_OF_THUMB { Role::Reject } else { Role::Ink };
            let text = if is_blocked { OUT_OF_MEMORY.get(scene.lang).into() } else { operations_text(count) };
            match beside {
                true => scene.text(key_x + 14.0, key_y + 18.0, &text, 13.5, ink).bold().start(),
                false => scene.text(scene.width - MARGIN, key_y, &text, 12.5, ink).bold().end(),
            };
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_small_logarithm_is_close() {
        for value in (0..2000).map(|power| 1.02_f64.powi(power)) {
            assert!((f64::from(super::log10(value)) - value.log10()).abs() < 0.001, "{value}");
        }
    }
}
