//! What is said of how a run ends: its answer, where its recording stops, and what it repeats.

use super::{
    Recorded,
    caption::{BRIEF, join},
    format::{Cut, Ending},
    inputs,
    repeat::Repeat,
    value::{Kind, Value},
};
use crate::{
    text::{Message, shorten},
    value::Arg,
};

impl Recorded {
    pub fn verdict(&self, value: &Value, at: usize) -> Message {
        let (theirs, ours) = (self.history.write(value, at, BRIEF + 12), self.input.case.solve());
        let contents = value.object().map(|number| self.history.object(number).at(at));
        let looks_right = inputs::equals(&self.history, value, at, &ours);
        let is_whole = contents.as_ref().is_none_or(|contents| contents.left_out() == 0);
        let is_right = match self.ending {
            Ending::Returned { right: Some(right), .. } => Some(right),
            _ => (is_whole || !looks_right).then_some(looks_right),
        };
        match is_right {
            Some(true) => {
                return say!(
                    "It returns {theirs}, which is right.",
                    "반환값은 {theirs}, 정답입니다.",
                    theirs
                );
            }
            None => return say!("It returns {theirs}.", "반환값은 {theirs}입니다.", theirs),
            Some(false) => {}
        }
        let both = say!(
            "It returns {theirs}. The problem's answer is {ours}.",
            "반환값은 {theirs}, 이 문제의 정답은 {ours}입니다.",
            theirs,
            ours = ours.brief()
        );
        // Two long lists may look alike as far as they are written.
        let (Some(list), Arg::Numbers(ours), true) = (contents, &ours, theirs.ends_with('…')) else {
            return both;
        };
        let wrong = list.entries().find_map(|entry| {
            let right = ours.get(entry.index as usize).filter(|&&right| !entry.value.is(right))?;
            Some((entry.index.to_string(), self.history.write(entry.value, at, BRIEF), right.to_string()))
        });
        match wrong.filter(|_| list.kind == Kind::List) {
            Some((index, theirs, right)) => say!(
                "It returns a list with {theirs} at index {index}, where the answer has {right}.",
                "반환한 목록의 {index}번 인덱스 값은 {theirs}인데, 정답은 {right}입니다.",
                index,
                theirs,
                right
            ),
            None if list.length != ours.len() as u64 => say!(
                "It returns {theirs:item|items}. The answer has {ours}.",
                "반환값의 길이는 {theirs}, 정답의 길이는 {ours}입니다.",
                theirs = list.length,
                ours = ours.len()
            ),
            None => say!(
                "It returns {theirs}, which is not the answer.",
                "반환값은 {theirs}, 정답과 다릅니다.",
                theirs
            ),
        }
    }

    /// Why the trace ends before the run did, and how the run went on.
    pub fn last_words(&self) -> Message {
        if let Some(Repeat { is_still: true, turns, .. }) = &self.repeat {
            return say!(
                "This turn came {turns} times with no value changed, until the recording stopped.",
                "기록을 멈출 때까지, 아무 값도 바뀌지 않은 채 같은 반복이 {turns}회 이어졌습니다.",
                turns = *turns
            );
        }
        let steps = self.history.last();
        let skipped = self.repeat.as_ref().filter(|repeat| repeat.last_kept_step() + 1 == steps);
        let why = match self.cut {
            _ if let Some(Repeat { turns, .. }) = skipped => say!(
                "Only the first few of {turns} such turns are shown.",
                "똑같은 반복 {turns}회 가운데 앞부분만 보여 줍니다.",
                turns = *turns
            ),
            Some(Cut::Steps) => say!(
                "The recording stops at its limit, after {steps} steps.",
                "기록 한도를 넘어 {steps}단계까지만 기록했습니다.",
                steps
            ),
            Some(Cut::Time) => say!(
                "The recording ran out of time after {steps} steps.",
                "시간이 다 되어 {steps}단계까지만 기록했습니다.",
                steps
            ),
            Some(Cut::Size) => say!(
                "The recording ran out of room after {steps} steps.",
                "용량이 다 차서 {steps}단계까지만 기록했습니다.",
                steps
            ),
            Some(Cut::Depth) => {
                let depth = self.history.calls[self.history.steps[steps].call].depth;
                say!(
                    "The recording stops {depth} calls deep.",
                    "호출 깊이 {depth}에서 기록을 멈췄습니다.",
                    depth
                )
            }
            Some(Cut::Excerpt) => say!("The shared part ends here.", "공유된 부분은 여기까지입니다."),
            None => say!("The run was stopped here.", "여기서 실행이 중단되었습니다."),
        };
        let then = match &self.ending {
            Ending::Returned { text, right: Some(true) } => say!(
                "The code goes on to return {value}, which is right.",
                "끝까지 실행하면 반환값은 {value}, 정답입니다.",
                value = shorten(text, 36)
            ),
            Ending::Returned { text, .. } => {
                say!(
                    "The code goes on to return {value}.",
                    "끝까지 실행하면 반환값은 {value}입니다.",
                    value = shorten(text, 36)
                )
            }
            Ending::Threw { text, .. } => {
                say!(
                    "The code goes on to raise {error}",
                    "계속 실행하면 예외가 납니다: {error}",
                    error = shorten(text, 60)
                )
            }
            Ending::Unfinished if self.cut.is_some() => {
                say!(
                    "Run without recording, it did not finish in time.",
                    "기록 없이 실행해도 제한 시간 안에 끝나지 않았습니다."
                )
            }
            Ending::Unfinished => return why,
        };
        join(&[why, then], " ")
    }

    /// What repeats, and what changes meanwhile.
    pub fn repeat_message(&self, repeat: &Repeat) -> Message {
        let history = &self.history;
        let call = repeat.turn.clone().map(|step| history.steps[step].call).min();
        let own = history.steps[repeat.turn.clone()].iter().filter(|step| Some(step.call) == call);
        let (first, last) =
            own.fold((usize::MAX, 0), |(first, last), step| (first.min(step.line), last.max(step.line)));
        let lines = if first == last {
            say!("line {first}", "{first}행", first)
        } else {
            say!("lines {first} to {last}", "{first}~{last}행", first, last)
        };
        if repeat.is_still {
            return say!(
                "A turn through {lines} repeats {turns} times with nothing changed: each ends with the values that it began with.",
                "{lines}을 {turns}회 반복하는 동안 값이 하나도 바뀌지 않습니다.",
                lines,
                turns = repeat.turns
            );
        }
        let repeats = say!(
            "A turn through {lines} repeats {turns} times, until the recording stops.",
            "기록을 멈출 때까지 {lines}을 {turns}회 반복합니다.",
            lines,
            turns = repeat.turns
        );
        if repeat.changes.is_empty() {
            return repeats;
        }
        let names = shorten(&repeat.changes.join(", "), 60);
        join(&[repeats, say!("It changes {names}.", "그동안 바뀌는 값: {names}", names)], " ")
    }
}
