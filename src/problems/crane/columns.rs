use std::rc::Rc;

use super::{
    input::Crane,
    machine::{Act, Machine},
};
use crate::contract::prelude::*;

events! {
    Stack("Stack a doll", "인형 쌓기"),
    Skip("Skip an empty cell", "빈칸 건너뛰기"),
    Move("Move the claw", "집게 이동"),
    Grab("Grab a doll", "인형 집기"),
    Miss("Empty column", "빈 열"),
    Push("Into the basket", "바구니에 넣기"),
    Pop("A pair vanishes", "인형 사라짐"),
    Done("Return the answer", "정답 반환"),
}

pub static APPROACH: Approach = Approach {
    id: "columns",
    name: Text("A stack per column", "열마다 스택"),
    about: About {
        idea: Text(
            "Keep each column as a stack, so one pop gives the next doll for the basket.",
            "열마다 스택을 만들어 두면, 바구니에 담을 인형을 찾지 않고 바로 꺼냅니다.",
        ),
        time: "O(n² + moves)",
        memory: "O(n²)",
        limits: Text(
            "Holds on any input. The usual slips are stacking from the top row, and popping an empty column.",
            "어떤 입력에서도 빠릅니다. 맨 윗줄부터 쌓거나, 빈 열에서 꺼내려는 실수가 흔합니다.",
        ),
    },
    listings: listings!("columns"),
    engine: Engine::of::<State>(),
};

#[derive(Clone)]
pub struct State {
    pub machine: Machine,
    /// The cells read so far, from the bottom left.
    stacked: usize,
    heights: Vec<u32>,
}

fn act(event: Event) -> Act {
    match event {
        Start | Stack | Skip => Act::Wait,
        Move => Act::Travel,
        Grab => Act::Grab,
        Miss => Act::Miss,
        Push => Act::Push,
        Pop => Act::Pop,
        Done => Act::Finish,
    }
}

impl Replay for State {
    type Case = Crane;
    type Event = Event;

    const WHY_SLOWER: Text = Text(
        "It first reads the whole board into stacks, which only many moves pay back.",
        "스택을 만들려고 격자 전체를 먼저 읽기 때문입니다.",
    );

    fn run(Crane { board, moves }: &Crane, tracer: &mut Tracer) -> Traced<u64> {
        let mut columns = vec![Vec::new(); board.len()];
        for cells in board.iter().rev() {
            for (col, &doll) in cells.iter().enumerate() {
                let event = if doll == 0 { Skip } else { Stack };
                if col == 0 {
                    tracer.phase(event)?
                } else {
                    tracer.step(event)?
                }
                if doll > 0 {
                    columns[col].push(doll);
                }
            }
        }
        let (mut basket, mut answer) = (Vec::new(), 0);
        for &column in moves {
            tracer.round(Move)?;
            let Some(doll) = columns[column as usize - 1].pop() else {
                tracer.step(Miss)?;
                continue;
            };
            tracer.step(Grab)?;
            if basket.last() == Some(&doll) {
                basket.pop();
                answer += 2;
                tracer.step(Pop)?;
            } else {
                basket.push(doll);
                tracer.step(Push)?;
            }
        }
        tracer.phase(Done)?;
        Ok(answer)
    }

    fn start(case: Rc<Crane>) -> Self {
        let mut machine = Machine::new(case);
        machine.row = machine.side() - 1;
        Self { heights: vec![0; machine.side()], machine, stacked: 0 }
    }

    fn apply(&mut self, event: Event) {
        let (machine, side) = (&mut self.machine, self.heights.len());
        if matches!(event, Stack | Skip) {
            (machine.row, machine.col) = (side - 1 - self.stacked / side, self.stacked % side);
            self.stacked += 1;
        }
        machine.apply(act(event));
        let (col, height) = (machine.col, &mut self.heights[machine.col]);
        match event {
            // A doll above a gap falls onto its stack.
            Stack => {
                machine.held = std::mem::take(machine.cell(machine.row, col));
                *height += 1;
                *machine.cell(side - *height as usize, col) = machine.held;
            }
            Move => machine.row = side - (*height as usize).max(1),
            Grab => *height -= 1,
            _ => {}
        }
    }

    fn weight(&self) -> usize {
        self.machine.weight() + 4 * self.heights.len()
    }

    fn caption(&self, last: Event) -> Message {
        let own = match last {
            Start => Some(Text(
                "Read the board once, from the bottom up, into a stack for each column. Then no move has to search for its doll.",
                "격자를 아래에서부터 한 번만 읽어 열마다 스택을 만듭니다. 그러면 이동할 때 인형을 찾아 내려갈 필요가 없습니다.",
            )),
            Stack => Some(Text(
                "Doll {doll} goes on stack {column}. Higher dolls reach the basket first, and that order decides which vanish.",
                "{doll}번 인형을 {column}번 스택에 쌓습니다. 위의 인형부터 바구니에 담기고, 그 순서가 사라질 짝을 정합니다.",
            )),
            Skip => Some(Text(
                "An empty cell has no doll to vanish in the basket. Leave it out of stack {column}, and no move has to look at it.",
                "빈칸에는 바구니에서 사라질 인형이 없습니다. {column}번 스택에서 빼 두면 다시 볼 일이 없습니다.",
            )),
            Grab if self.machine.basket.is_empty() => Some(Text(
                "One pop takes doll {doll} off stack {column}. It goes to the empty basket, to wait for a match to vanish with.",
                "{column}번 스택 맨 위의 {doll}번 인형을 바로 꺼냅니다. 빈 바구니에서 함께 사라질 짝을 기다리게 됩니다.",
            )),
            Grab => Some(Text(
                "One pop takes doll {doll} off stack {column}, with no search. Will it vanish with the doll on top of the basket?",
                "{column}번 스택 맨 위의 {doll}번 인형을 바로 꺼냅니다. 바구니 맨 위 인형과 함께 사라질까요?",
            )),
            Done => Some(Text(
                "{pairs:pair|pairs} vanished, so the answer is {pairs} × 2 = {answer} dolls. The stacks skipped {empty:empty cell|empty cells}.",
                "{pairs}쌍이 사라졌으므로 정답은 {pairs} × 2 = {answer}개입니다. 스택 덕에 빈칸을 {empty}번 건너뛰었습니다.",
            )),
            _ => None,
        };
        self.machine.caption(act(last), own)
    }

    fn locals(&self, last: Event, _: Language) -> Vec<Local> {
        let machine = &self.machine;
        let (col, side) = (machine.col, machine.side());
        let doll_at = |level: usize| machine.kind(machine.cells[(side - 1 - level) * side + col]).into();
        let stack = ("columns[col]", list_text(self.heights[col] as usize, &doll_at));
        match last {
            Start => Vec::new(),
            Stack | Skip => {
                vec![number("col", col), number("doll", machine.case.board[machine.row][col]), stack]
            }
            Move | Grab | Miss => {
                let mut locals = machine.locals(act(last), None);
                locals.insert(2, stack);
                locals
            }
            Push | Pop | Done => machine.locals(act(last), None),
        }
    }

    fn draw(&self, last: Event, scene: &mut Scene) {
        self.machine.draw(scene, act(last), Some(self.stacked));
    }

    fn locate(&self, share: f32) -> Position {
        self.machine.locate(share)
    }
}
