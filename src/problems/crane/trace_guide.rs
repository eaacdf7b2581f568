//! The crane's board and basket in a learner's variables.

use super::{input::Crane, scan};
use crate::{
    contract::{
        Typed,
        prelude::*,
        trace_guide::{AfterEachRound, RunningResult, Skin, SkinItem, SkinLevel, TraceGuide},
    },
    scene::{Area, kit::cell_width},
};

pub static TRACE_GUIDE: TraceGuide = TraceGuide {
    skins: &[("board", &BOARD)],
    approach: Some(&scan::APPROACH),
    deciding_round: None,
    running_result: Some(RunningResult {
        over: "moves",
        after_each: &Typed(after_each),
        stack_skin: &BASKET,
        differs: Text(
            "After move {turn}, {name} is {theirs}. By the rules it is {ours}.",
            "{turn}번째 이동이 끝난 뒤 {name} = {theirs}입니다. 규칙대로라면 {ours}입니다.",
        ),
    }),
};

static BOARD: Skin =
    Skin { width: doll_width, height: 31.0, shows_level: false, backdrop: cabinet, item: doll };
static BASKET: Skin =
    Skin { width: doll_width, height: 34.0, shows_level: false, backdrop: basket, item: doll };

fn doll_width(letters: usize) -> f32 {
    if letters <= 3 { 36.0 } else { cell_width(letters) }
}

fn cabinet(scene: &mut Scene, Area { x, y, width, height }: Area, _: Option<SkinLevel>) {
    scene.rect(x, y, width, height, 8.0, Role::Sky).stroke(Role::Line, 1.2);
    scene.rect(x, y + height - 3.0, width, 4.0, 2.0, Role::ChosenSoft);
}

fn basket(scene: &mut Scene, Area { x, y, width, height }: Area, _: Option<SkinLevel>) {
    scene.rect(x, y, width, height, 8.0, Role::Wood).stroke(Role::WoodEdge, 1.5);
}

fn doll(scene: &mut Scene, item: &SkinItem) {
    match item.number {
        Some(0) => {
            item.highlight(scene);
            scene.text(0.0, 0.0, &"0", 11.0, Role::Muted);
        }
        Some(kind @ 1..1000) => {
            item.highlight(scene);
            critter::draw(scene, kind as u64);
        }
        _ => item.label(scene, 0.0, 24.0),
    }
}

/// The dolls that have vanished and those in the basket, after each move.
fn after_each(crane: &Crane) -> AfterEachRound {
    let ((mut board, moves), mut basket, mut vanished) = (crane.args(), Vec::new(), 0);
    Box::new(moves.into_iter().map(move |column| {
        let top = board.iter_mut().map(|row| &mut row[column as usize - 1]).find(|doll| **doll > 0);
        if let Some(doll) = top.map(std::mem::take) {
            match basket.pop_if(|last| *last == doll) {
                Some(_) => vanished += 2,
                None => basket.push(doll),
            }
        }
        (vanished, basket.clone())
    }))
}
