use std::rc::Rc;

use super::{
    input::Crane,
    machine::{Act, Machine},
};
use crate::contract::prelude::*;

events! {
    Stack("Stack a doll", "스택에 인형 쌓기"),
    Skip("Skip an empty cell", "빈칸 건너뛰기"),
    Move("Move the claw", "집게 이동"),
    Grab("Grab a doll", "인형 집기"),
    Miss("Find the column empty", "빈 열 확인"),
    Push("A doll stays in the basket", "바구니에 쌓기"),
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
                "First stack up each column's dolls, bottom first. Then a move just takes the top one.",
                "열마다 인형을 아래부터 스택에 쌓아 두면, 찾을 것 없이 맨 위만 꺼내면 됩니다.",
            )),
            Stack if self.heights[self.machine.col] == 1 => Some(Text(
                "Column {column}'s stack starts with its lowest doll, {doll}, so a move can later just take the top one.",
                "뽑을 때 맨 위만 꺼내면 되도록, {column}열 스택에 맨 아래 {doll}번 인형부터 담아 둡니다.",
            )),
            Stack => Some(Text(
                "Doll {doll} is copied onto column {column}'s stack, so a move can later take it with no search.",
                "뽑을 때 바로 꺼낼 수 있도록, {doll}번 인형을 {column}열 스택에 미리 담아 둡니다.",
            )),
            Skip => Some(Text(
                "This empty cell is left out of column {column}'s stack, so no move will have to look through it.",
                "뽑을 때 빈칸을 훑지 않아도 되도록, 이 빈칸은 {column}열 스택에 담지 않습니다.",
            )),
            Grab if self.machine.basket.is_empty() => Some(Text(
                "Doll {doll} is on top of column {column}'s stack, so the claw takes it straight to the empty basket.",
                "{column}열 스택 맨 위가 {doll}번 인형이라, 찾을 것 없이 꺼내 바구니로 가져갑니다.",
            )),
            Grab => Some(Text(
                "Doll {doll} is on top of column {column}'s stack, so the claw takes it to compare with the basket's {top}.",
                "{column}열 스택 맨 위의 {doll}번 인형을 바로 꺼내, 바구니의 {top}번과 같은지 봅니다.",
            )),
            Done if self.machine.pairs.is_empty() => Some(Text(
                "No pair formed, so the answer is 0. The stacks saved {empty:look|looks}.",
                "사라진 인형이 없어 정답은 0개입니다. 빈칸 확인은 {empty}회 아꼈습니다.",
            )),
            Done => Some(Text(
                "{pairs:pair|pairs} vanished, so the answer is {answer}. The stacks saved {empty:look|looks}.",
                "{pairs}쌍이 사라져 정답은 {answer}개입니다. 빈칸 확인은 {empty}회 아꼈습니다.",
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
