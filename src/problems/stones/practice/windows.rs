//! How long a window holds, whether it is the new bottleneck, and whether it must be scanned again.

use super::super::{input::Stones, rescan, window::SlidingWindow, windows};
use crate::contract::practice::{Asks, Question};

impl Asks for windows::State {
    fn question(&self, last: windows::Event, next: windows::Event) -> Option<Question> {
        match (last, next) {
            (windows::Event::Window, _) => self.window.how_many(),
            (_, windows::Event::Best | windows::Event::Keep) => self.window.which_limit(),
            _ => None,
        }
    }
}

impl Asks for rescan::State {
    fn question(&self, last: rescan::Event, _: rescan::Event) -> Option<Question> {
        match last {
            rescan::Event::Window if self.window.start() == 0 => self.window.how_many(),
            rescan::Event::Best | rescan::Event::Keep => self.window.must_it_scan(),
            _ => None,
        }
    }
}

impl SlidingWindow {
    fn how_many(&self) -> Option<Question> {
        let window = &self.river.case.stones[self.start()..=self.last()];
        let (largest, smallest) = (*window.iter().max()?, *window.iter().min()?);
        let friends = |count: u64| say!("{count:friend|friends}", "{count}명", count);
        let prompt = say!(
            "How many friends can pass this window before all of it is at 0?",
            "이 구간의 디딤돌이 모두 0이 될 때까지 몇 명이 지나갈 수 있을까요?"
        );
        let reason = say!(
            "A window holds until its largest stone gives way.",
            "구간은 가장 큰 디딤돌이 0이 될 때까지 버팁니다."
        );
        let question = Question::new(prompt, friends(largest.into()), reason)
            .or(
                friends(smallest.into()),
                say!(
                    "That sinks only its smallest stone, which can be jumped.",
                    "그때는 가장 작은 디딤돌만 0이 되고, 그 디딤돌은 건너뛰면 됩니다."
                ),
            )
            .or(
                friends(window.iter().map(|&stone| u64::from(stone)).sum()),
                say!(
                    "That is the sum. But each friend lowers every stone that is left.",
                    "디딤돌 숫자를 모두 더한 값입니다. 한 명이 건널 때마다 남은 디딤돌이 모두 줄어듭니다."
                ),
            );
        Some(question.or_any(
            largest.checked_sub(1).map(|count| friends(count.into())),
            say!(
                "One too few: a stone at 1 still carries one friend.",
                "한 명 모자랍니다. 1이 남은 디딤돌도 한 명은 밟습니다."
            ),
        ))
    }

    fn which_limit(&self) -> Option<Question> {
        let top = self.largest();
        let best = self.best().filter(|&best| best != top)?;
        let friends = |count: u64| say!("At most {count}", "최대 {count}명", count);
        let prompt = say!(
            "This window lasts for {top:friend|friends}. Those before it let {best} through. How many can cross?",
            "이 구간은 {top}명, 앞의 구간들은 {best}명까지 버팁니다. 끝까지 건널 수 있는 친구는 몇 명일까요?",
            top,
            best
        );
        let reason =
            say!("The first window to give way stops everyone.", "가장 먼저 잠기는 구간이 모두를 막습니다.");
        let question = Question::new(prompt, friends(top.min(best).into()), reason).or(
            friends(top.max(best).into()),
            say!(
                "By then another window has given way. Keep the smaller.",
                "그 전에 다른 구간이 먼저 잠깁니다. 작은 쪽을 남겨야 합니다."
            ),
        );
        Some(question.or(
            friends(u64::from(top) + u64::from(best)),
            say!(
                "Every friend must pass every window, so they do not add up.",
                "모든 친구가 모든 구간을 지나야 하므로 더할 수 없습니다."
            ),
        ))
    }

    /// Asked before the window slides. Afterwards the picture would tell.
    fn must_it_scan(&self) -> Option<Question> {
        let Stones { stones, k } = &*self.river.case;
        let (top, entering) = (self.largest(), *stones.get(self.start() + k)?);
        let prompt = say!(
            "Next the window slides, and a stone of {entering} enters. The largest is {top} now. What will the code do?",
            "이제 구간이 한 칸 옮겨 가 {entering:이} 들어옵니다. 지금 최댓값은 {top}입니다. 코드는 어떻게 할까요?",
            entering,
            top
        );
        let labels = [
            say!("Keep the old largest", "최댓값 그대로"),
            say!("Take the new stone", "새 디딤돌이 최댓값"),
            say!("Scan the window again", "구간을 다시 훑음"),
        ];
        let (right, reason) = if entering >= top {
            (
                1,
                say!(
                    "{entering} is at least {top} and stays longer, so no scan is needed.",
                    "{entering:은} {top} 이상이고 구간에 더 오래 남으니 다시 훑을 필요가 없습니다.",
                    entering,
                    top
                ),
            )
        } else if self.top? > self.start() {
            (
                0,
                say!(
                    "{top} is still in the window, and the new stone is smaller.",
                    "{top:이} 아직 구간 안에 있고 새 디딤돌은 그보다 작습니다.",
                    top
                ),
            )
        } else {
            (
                2,
                say!(
                    "{top} leaves the window, and nothing remembers the second largest.",
                    "{top:이} 구간을 벗어나는데, 두 번째로 큰 디딤돌은 기억해 두지 않았습니다.",
                    top
                ),
            )
        };
        Some(Question::among(prompt, &labels, right, reason))
    }
}
