//! One sum at a time, from the top down: a list, plus a candidate, gives a longer list.

use super::{
    super::{
        candidates::{brief, word},
        lists::{LINE, LISTS, Shelf, draw_answer, has_lookalikes},
        matching::{has, users},
    },
    Event::{self, *},
    State,
};
use crate::{
    contract::prelude::*,
    scene::{
        TOP_ROW,
        kit::{Axis, Cell, Room},
        typeset,
    },
};

/// The least room for a title over its row, for the sign between two rows, and for the bitmask.
const TITLE: f32 = 18.0;
const SIGN: f32 = 17.0;
const BITS: f32 = 62.0;
/// More ids than this would not fit under their bits.
const MOST_BITS: usize = 8;
/// A few lists give the idea, and their title counts the rest.
const MOST_LISTS: usize = 3;

/// Where the parts of a sum stand.
struct Sum {
    lists: Axis,
    /// The heights of a title, and of the plus or the arrow.
    title: f32,
    sign: f32,
    /// The tops of the candidate's line and of the result's.
    candidate: f32,
    result: f32,
    bottom: f32,
}

impl Sum {
    /// With as many of `count` lists as there is room for.
    fn new(count: usize, bottom: f32) -> Self {
        let spare = bottom - TOP_ROW - 3.0 * (TITLE + LINE) - 2.0 * SIGN - 8.0;
        let air = (spare / 30.0).clamp(0.0, 4.0);
        let (title, sign) = (TITLE + air, SIGN + 3.0 * air);
        let lines = count.min(MOST_LISTS).clamp(1, 1 + ((spare - 9.0 * air) / LINE) as usize);
        let (top, length) = (TOP_ROW + title + 2.0, LINE * lines as f32);
        let lists = Room::new(top, length, LINE..=LINE).run(count, 0..lines.min(count));
        let candidate = top + length + sign + title;
        Self { lists, title, sign, candidate, result: candidate + LINE + sign + title, bottom }
    }
}

impl State {
    pub(super) fn draw_step(&self, last: Event, scene: &mut Scene) {
        let matching = &self.matching;
        match last {
            Start => return matching.draw_input(scene),
            Match | Differ => return matching.draw_comparison(scene),
            Done => return draw_answer(scene, matching, &self.grown, &|_| None),
            Level | Used | Add | Twin => {}
        }
        if self.is_last_level() && !self.grown.is_empty() {
            scene.score(true, LISTS, &self.grown.len(), false);
        }
        let lists = if last == Level { &self.masks[..] } else { &self.masks[self.at..=self.at] };
        let sum = Sum::new(lists.len(), matching.draw_overview(scene, &self.tries));
        self.draw_lists(scene, &sum, lists);
        self.draw_candidates(last, scene, &sum);
        self.draw_result(last, scene, &sum);
    }

    /// What is added to: every list as a level begins, and then one at a time.
    fn draw_lists(&self, scene: &mut Scene, sum: &Sum, lists: &[u32]) {
        let title = match self.levels - 1 {
            0 => say!("The list at the start", "시작할 때의 목록"),
            done if lists.len() > 1 => say!(
                "{count} lists filled up to pattern {done}",
                "{done}번 패턴까지 채운 목록 {count}가지",
                count = lists.len(),
                done
            ),
            done => say!("A list filled up to pattern {done}", "{done}번 패턴까지 채운 목록", done),
        };
        scene.title("lists title", sum.lists.start() - sum.title / 2.0, &title);
        let shelf = Shelf::new(scene, &self.matching, "earlier", lists, sum.lists.clone());
        shelf.draw(scene, &|_, ids| word(ids, Tone::Plain));
        if lists.is_empty() {
            scene.title("no list", sum.lists.start() + LINE / 2.0, &Text("none", "없음"));
        }
        scene.group("plus", 0, scene.width / 2.0, sum.candidate - sum.title - sum.sign / 2.0);
        scene.text(0.0, 0.0, &"+", 18.0, Role::Muted);
    }

    /// What is added: any one candidate as a level begins, and then the one being tried.
    fn draw_candidates(&self, last: Event, scene: &mut Scene, sum: &Sum) {
        let matching = &self.matching;
        let title = say!(
            "One candidate for pattern {row} ({pattern})",
            "{row}번 패턴({pattern})의 후보 한 명",
            row = self.levels,
            pattern = matching.pattern()
        );
        scene.title("candidates title", sum.candidate - sum.title / 2.0, &title);
        let shown: Vec<usize> = users(matching.table[matching.row])
            .filter(|&user| last == Level || user == matching.user)
            .collect();
        let (y, pitch) = (sum.candidate + LINE / 2.0, matching.word_pitch() + 16.0);
        if shown.is_empty() {
            return scene.title("no candidate", y, &Text("none", "없음"));
        }
        let tone = match last {
            Level => Tone::Look,
            Used => Tone::Reject,
            _ => Tone::Plain,
        };
        let places = Room::new(20.0, scene.width - 40.0, pitch + 20.0..=pitch + 34.0).page(shown.len(), 0);
        let row = places.row("added", y, LINE - 2.0);
        for at in places.items() {
            let (user, x) = (shown[at], places.at(at));
            word(brief(&matching.case.ids[user]), tone).place(
                scene,
                ("added", user as u64),
                (x, y),
                (pitch - 8.0, row.height),
            );
            if at > 0 {
                scene.group("or", at as u64, x - places.pitch / 2.0, y);
                scene.text(0.0, 0.0, &Text("or", "또는"), 11.0, Role::Muted);
            }
        }
        row.draw_gaps(scene);
    }

    fn draw_result(&self, last: Event, scene: &mut Scene, sum: &Sum) {
        let (x, from, to) = (scene.width / 2.0, sum.candidate + LINE + 3.0, sum.result - sum.title - 1.0);
        scene.group("outcome", u64::from(last == Used), x, from);
        match last {
            Used => scene.cross(0.0, (to - from) / 2.0 + 1.0, 5.0, Role::Reject),
            _ => scene.arrow((0.0, 0.0), (0.0, 0.0), (0.0, to - from), Role::StoneEdge, 1.6),
        }
        let tries = self.masks.len() * self.matching.table[self.matching.row].count_ones() as usize;
        let title = match last {
            Level if tries == 0 => say!("No list to make", "만들 수 있는 목록이 없음"),
            Level if self.levels == 1 => {
                say!("{tries:list|lists} to start", "새로 만들 목록 {tries}가지", tries)
            }
            Level => say!("{tries:list|lists} to try", "만들어 볼 목록 {tries}가지", tries),
            Used => say!("No new list", "새 목록이 생기지 않음"),
            Twin => say!("A list made before", "앞에서 이미 만든 목록"),
            _ if self.is_last_level() => say!("A complete list", "완성된 목록"),
            _ => say!("A list in the making", "만드는 중인 목록"),
        };
        scene.title("result title", sum.result - sum.title / 2.0, &title);
        let line = Room::new(sum.result, LINE, LINE..=LINE).run(1, 0..1);
        let bigger = [self.bigger()];
        let shelf = Shelf::new(scene, &self.matching, "result", &bigger, line);
        match last {
            Level if tries > 0 => {
                let widest = self.matching.word_pitch() + 50.0;
                let places = Room::new(20.0, scene.width - 40.0, 48.0..=widest).page(tries, 0);
                let row = places.row("to try", sum.result + LINE / 2.0, LINE - 4.0);
                row.draw(scene, &|_| Cell::member("?", Tone::Faint));
            }
            Level | Used => shelf.row(0).draw(scene, &|_| Cell::VACANT),
            _ => {
                let tone = if last == Twin { Tone::Look } else { Tone::Done };
                shelf.draw(scene, &|_, ids| word(ids, tone).arriving(Some((x, sum.lists.at(0)))));
            }
        }
        let below = sum.result + LINE + 6.0;
        if last == Twin && below + BITS <= sum.bottom && self.matching.case.ids.len() <= MOST_BITS {
            self.draw_bits(scene, below + 18.0);
        }
    }

    /// The list as the code holds it, with the first id in the lowest bit. It has no order, so twins look the same.
    fn draw_bits(&self, scene: &mut Scene, y: f32) {
        let ids = &self.matching.case.ids;
        let meaning =
            Text("Same bitmask: 1 for each id in the list", "목록에 든 아이디만 1로 적은 비트마스크도 같음");
        scene.title("bitmask", y, &meaning);
        let room = Room::new(MARGIN, scene.width - 2.0 * MARGIN, 1.0..=self.matching.word_pitch());
        let row = room.page(ids.len(), 0).row("bits", y + 20.0, 20.0);
        let user = |at: usize| ids.len() - 1 - at;
        row.draw_with(scene, &mut |scene, at| {
            scene.text(0.0, 0.0, &u32::from(has(self.bigger(), user(at))), 13.0, Role::Muted).bold();
        });
        let names: Vec<String> = ids.iter().map(|id| brief(id)).collect();
        let fits = |name: &String| typeset::width(name, 10.0, false) < row.axis.pitch - 1.0;
        let is_named = names.iter().all(fits) && !has_lookalikes(&names);
        row.number(scene, y + 35.0, &|at| {
            if is_named { names[user(at)].clone() } else { format!("#{}", user(at) + 1) }
        });
    }
}
