//! What a report says of growth.

use super::{
    Climbed, Evidence, Speed,
    curve::{Curve, Growth},
    ladder::Ladder,
    memory::Weight,
};
use crate::{
    check::{
        report::Finding,
        session::Failure,
        wording::{Headline, kind},
    },
    text::{Lang, Message, Text, grouped},
};

/// To its first two digits.
fn rounded(number: f64) -> f64 {
    let unit = 10_f64.powf(number.max(1.0).log10().floor() - 1.0);
    (number / unit).round() * unit
}

/// In the largest of `units` that it fills, such as `1.5 million`.
fn in_units(number: f64, units: &[(f64, &str)]) -> String {
    let (unit, name) = units.iter().rfind(|(unit, _)| rounded(number / unit) >= 1.0).unwrap_or(&units[0]);
    let tenths = (rounded(number / unit) * 10.0).round() as u64;
    let fraction = if tenths.is_multiple_of(10) { String::new() } else { format!(".{}", tenths % 10) };
    format!("{}{fraction}{name}", grouped(tenths / 10)).replace(' ', "\u{a0}")
}

/// Such as `20 billion`, or `200억`.
pub fn amount(number: f64) -> Message {
    Message {
        en: in_units(number, &[(1.0, ""), (1e6, " million"), (1e9, " billion"), (1e12, " trillion")]),
        ko: in_units(number, &[(1.0, ""), (1e4, "만"), (1e8, "억"), (1e12, "조")]),
    }
}

fn measure(number: f64, units: &[(f64, Text)]) -> Message {
    let say = |lang| {
        let named: Vec<(f64, &str)> = units.iter().map(|(unit, name)| (*unit, name.get(lang))).collect();
        in_units(number, &named)
    };
    Message { en: say(Lang::En), ko: say(Lang::Ko) }
}

pub fn duration(ms: f64) -> Message {
    let units = [
        (1.0, Text(" ms", " ms")),
        (1e3, Text(" s", "초")),
        (6e4, Text(" min", "분")),
        (3.6e6, Text(" h", "시간")),
    ];
    // A forecast of minutes is not good to a tenth.
    measure(if ms < 6e4 { ms.max(0.1) } else { (ms / 6e4).round() * 6e4 }, &units)
}

fn size_of(bytes: f64) -> Message {
    measure(bytes, &[(1e9, Text(" GB", " GB")), (1e12, Text(" TB", " TB"))])
}

/// A measured factor, to one digit where it has more.
fn factor(ratio: f64) -> u64 {
    let unit = 10_f64.powf(ratio.max(1.0).log10().floor());
    ((ratio / unit).round() * unit) as u64
}

/// Such as "10 times the guests, 100 times the work."
fn rise(curve: &Curve, growth: Growth) -> Message {
    let [low, .., high] = curve.telling() else { return Message::default() };
    // A short time is too coarse to divide by, so that of the lowest rung is left to the power.
    let ratio = match growth.is_timed {
        true => (high.size as f64 / low.size as f64).powf(growth.power),
        false => growth.cost(high) / growth.cost(low),
    };
    let (ladder, times) = (&curve.ladder, factor(ratio));
    if high.size / low.size == 10 {
        return say!(
            "10 times {what}, {times} times the work.",
            "{what} 10배로 늘리면 작업량은 {times}배가 됩니다.",
            what = ladder.what(),
            times
        );
    }
    say!(
        "From {low} to {high}, {times} times the work.",
        "{low}일 때보다 {high}일 때 작업량이 {times}배입니다.",
        low = ladder.at(low.size),
        high = ladder.at(high.size),
        times
    )
}

fn grows(curve: &Curve, growth: Growth) -> Message {
    let (rise, top) = (rise(curve, growth), curve.ladder.at(curve.ladder.top));
    let forecast = match (curve.stopped_ms, growth.is_timed, curve.ladder.length()) {
        (Some(ms), ..) => say!(
            "At {size} we stopped it after {time}.",
            "{size}일 때는 {time} 안에 끝나지 않았습니다.",
            size = curve.ladder.at(curve.reached()),
            time = duration(ms)
        ),
        (_, false, Some(length)) => say!(
            "At {top} that is about {turns} turns, for just {length}.",
            "{length}뿐인 입력인데도 {top}일 때는 약 {turns} 회 반복합니다.",
            top,
            turns = amount(curve.at_top(growth)),
            length
        ),
        (_, false, None) => say!(
            "At {top} that is about {turns} turns.",
            "{top}일 때는 약 {turns} 회 반복합니다.",
            top,
            turns = amount(curve.at_top(growth))
        ),
        (_, true, _) => say!(
            "At {top} that is about {time} in this browser.",
            "{top}일 때는 이 브라우저에서 약 {time} 걸립니다.",
            top,
            time = duration(curve.at_top(curve.timed()))
        ),
    };
    match growth.line {
        Some(line) if growth.is_timed => say!(
            "Line {line}: {rise} The loop is hidden in a built-in operation. {forecast}",
            "{line}행: {rise} 내장 연산 안에 반복이 숨어 있습니다. {forecast}",
            line,
            rise,
            forecast
        ),
        Some(line) => {
            say!("Line {line}: {rise} {forecast}", "{line}행: {rise} {forecast}", line, rise, forecast)
        }
        None => say!("{rise} {forecast}", "{rise} {forecast}", rise, forecast),
    }
}

fn holds(ladder: &Ladder, weight: &Weight) -> Message {
    say!(
        "10 times {what}, {times} times the memory. At {top} that is about {bytes}.",
        "{what} 10배로 늘리면 메모리도 {times}배가 됩니다. {top}일 때는 약 {bytes}가 필요합니다.",
        what = ladder.what(),
        times = factor(weight.factor),
        top = ladder.at(ladder.top),
        bytes = size_of(weight.top_bytes)
    )
}

impl Speed {
    /// The title and the evidence, if the failure was found by measuring.
    pub fn headline(&self, failure: &Failure) -> Option<Headline> {
        let kind = kind(failure);
        Some(match self.evidence_of(failure.finding)? {
            Evidence::Grows { theirs, growth, .. } => {
                (say!("Right answers, but too slow", "답은 맞지만 너무 느립니다"), grows(theirs, *growth))
            }
            Evidence::Holds(ladder, weight) => {
                (say!("Needs too much memory", "메모리가 너무 많이 필요합니다"), holds(ladder, weight))
            }
            Evidence::Astray { stopped, forecast } => (
                say!("Did not finish on this input", "이 입력에서 끝나지 않습니다"),
                match forecast {
                    Some(forecast) => say!(
                        "We stopped it after {turns} turns on {kind}. Smaller inputs pointed to about {forecast}.",
                        "{kind} 입력에서 {turns} 회를 반복하고도 끝나지 않았습니다. 더 작은 입력으로 예상한 반복 횟수는 약 {forecast}입니다.",
                        turns = amount(stopped.turns()),
                        forecast = amount(*forecast),
                        kind
                    ),
                    None => say!(
                        "We stopped it after {time} on {kind}, which is far longer than smaller inputs pointed to.",
                        "{kind} 입력에서 {time} 안에 끝나지 않았습니다. 더 작은 입력으로 예상한 것보다 훨씬 오래 걸립니다.",
                        time = duration(stopped.ms),
                        kind
                    ),
                },
            ),
            Evidence::Open => (
                say!("Not fully checked: the speed is unclear", "속도는 판정하지 못했습니다"),
                say!(
                    "It takes too long here on {kind}, and smaller inputs do not show whether the code or this device is the cause.",
                    "{kind} 입력은 이 브라우저에서 너무 오래 걸립니다. 더 작은 입력만으로는 코드 때문인지 이 기기 때문인지 알 수 없습니다.",
                    kind
                ),
            ),
        })
    }

    /// Whether all that is known is that one run did not end.
    pub fn has_gone_astray(&self) -> bool {
        matches!(self.evidence_of(Finding::Slow), Some(Evidence::Astray { .. }))
    }

    /// The kinds of input that were judged without running the largest.
    fn forecast(&self) -> impl Iterator<Item = &Climbed> {
        self.by_size().filter(|climbed| climbed.answered < climbed.curve.ladder.top)
    }

    /// How far code that was quick enough has been run, in a few words.
    pub fn reach(&self) -> Option<Message> {
        let Climbed { curve, answered, .. } = self.by_size().max_by_key(|climbed| climbed.answered)?;
        let words = match self.forecast().next() {
            None => Text("up to {size}", "{size}까지"),
            Some(_) if *answered == curve.ladder.top => {
                Text("up to {size}, partly forecast", "{size}까지, 일부는 추정")
            }
            Some(_) => Text("forecast from {size}", "{size}까지 실행해 추정"),
        };
        Some(fill!(words, size = curve.ladder.at(*answered)))
    }

    /// Says what a forecast leaves open, to code that has passed.
    pub fn forecast_note(&self, finding: Option<Finding>) -> Option<Message> {
        let Climbed { curve, answered, .. } = self.forecast().min_by_key(|climbed| climbed.answered)?;
        finding.is_none().then(|| {
            say!(
                "To keep the wait short, some kinds of input ran only up to {size}, and their growth stands for the rest. A fault that needs a larger one would not show.",
                "오래 기다리지 않도록 일부 유형은 {size}까지만 실행하고, 그보다 큰 입력은 증가 추세로 판정했습니다. 더 큰 입력에서만 나타나는 오류는 찾지 못합니다.",
                size = curve.ladder.at(*answered)
            )
        })
    }
}

#[test]
fn amounts_are_said_as_each_language_counts() {
    let said = |message: Message| format!("{} / {}", message.en, message.ko).replace('\u{a0}', " ");
    assert_eq!(said(amount(19_999_900_000.0)), "20 billion / 200억");
    assert_eq!(said(amount(999_900_000.0)), "1 billion / 10억");
    assert_eq!(said(amount(1_540_000.0)), "1.5 million / 150만");
    assert_eq!(said(amount(3456.0)), "3,500 / 3,500");
    assert_eq!(said(amount(1.3e15)), "1,300 trillion / 1,300조");
    assert_eq!(
        [0.4, 1000.0, 150_000.0].map(|ms| said(duration(ms))),
        ["0.4 ms / 0.4 ms", "1 s / 1초", "3 min / 3분"]
    );
}
