//! The search tree as it grows: a column for each pattern, and a row for each way that a branch ends.

use std::{collections::VecDeque, ops::Range};

use super::{
    input::MAX_WORDS,
    matching::{Grid, has, users},
    picture::word,
};
use crate::{contract::prelude::*, scene::fold::follow};

/// No picture has room for more, so older rows are forgotten.
const MOST_ROWS: usize = 10;
const HEADER: f32 = 53.0;
const TOP: f32 = 78.0;
const LOWEST_ROW: f32 = 20.0;
const ROOT: f32 = 8.0;
/// The room between two columns, for the branches.
const GAP: f32 = 13.0;
/// The room at the right, for how a row ended.
const ENDING: f32 = 64.0;
const SHELF_LINE: f32 = 19.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BranchEnd {
    Growing,
    /// Its last id was chosen for an earlier pattern.
    Used,
    /// No id fits the next pattern.
    Stuck,
    Found,
    Twin,
}

/// The way from the root to one end of the tree.
#[derive(Clone, Copy)]
struct Branch {
    users: [u8; MAX_WORDS],
    len: usize,
    /// Where it branches off. The nodes before that belong to the rows above.
    fork: usize,
    end: BranchEnd,
}

impl Branch {
    fn mask(&self) -> u32 {
        self.users[..self.len].iter().fold(0, |mask, user| mask | 1 << user)
    }
}

#[derive(Clone, Default)]
pub struct SearchTree {
    rows: VecDeque<Branch>,
    /// The latest rows that gave every pattern an id.
    complete: VecDeque<Branch>,
}

/// What the search has just done.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SearchStep {
    Forward,
    Back,
    Finish,
}

impl SearchTree {
    /// Adds `user` as a child of the node that `path` leads to.
    pub fn grow(&mut self, path: &[u8], user: usize, end: BranchEnd) {
        let mut row = Branch { users: [0; MAX_WORDS], len: path.len() + 1, fork: path.len(), end };
        row.users[..path.len()].copy_from_slice(path);
        row.users[path.len()] = user as u8;
        if let Some(growing) = self.rows.pop_back_if(|last| last.end == BranchEnd::Growing) {
            row.fork = growing.fork;
        } else if self.rows.len() == MOST_ROWS {
            self.rows.pop_front();
        }
        self.rows.push_back(row);
    }

    /// Ends the row that is growing, if there is one.
    pub fn close(&mut self, end: BranchEnd) {
        if let Some(row) = self.rows.back_mut().filter(|row| row.end == BranchEnd::Growing) {
            row.end = end;
            if end != BranchEnd::Stuck {
                self.complete.truncate(MOST_ROWS - 1);
                self.complete.push_front(*row);
            }
        }
    }

    /// The latest `count` complete rows, as a tree of their own.
    fn pruned(&self, count: usize) -> Vec<Branch> {
        let mut rows: Vec<Branch> = self.complete.iter().take(count).rev().copied().collect();
        for at in 1..rows.len() {
            let above = rows[at - 1].users;
            rows[at].fork = above.iter().zip(rows[at].users).take_while(|&(&a, b)| a == b).count();
        }
        rows
    }
}

/// How many rows the whole tree has, counted no further than `most`.
fn row_count(fits: &[u32], mask: u32, most: usize) -> usize {
    let Some((&first, rest)) = fits.split_first() else { return 1 };
    let mut rows = 0;
    for user in users(first) {
        if rows < most {
            rows += if has(mask, user) { 1 } else { row_count(rest, mask | 1 << user, most - rows) };
        }
    }
    rows.max(1)
}

/// One step of the search, laid out.
struct TreePicture<'a> {
    grid: &'a Grid,
    path: &'a [u8],
    found: &'a [u32],
    last: SearchStep,
    rows: Vec<Branch>,
    /// The patterns in view.
    columns: Range<usize>,
    left: f32,
    wide: f32,
    tall: f32,
    node: (f32, f32),
}

/// Draws the tree and, under it, the sets that it has found. `tries` counts the ids tried for each pattern.
pub fn draw(
    scene: &mut Scene,
    grid: &Grid,
    tree: &SearchTree,
    (path, found): (&[u8], &[u32]),
    tries: &[u32],
    last: SearchStep,
) {
    let (count, room) = (grid.table.len(), scene.width - 2.0 * MARGIN - ROOT - ENDING);
    let wide = (room / count as f32).min(120.0).max(grid.word_width() + GAP);
    let visible = (((room + 0.5) / wide) as usize).min(count);
    // Pages are counted from the last pattern, where the search spends most of its time.
    let focus = if last == SearchStep::Finish { count - 1 } else { grid.row };
    let end = (count - (count - 1 - focus) / visible * visible).max(visible);
    let columns = end - visible..end;

    let mut bottom = grid.draw_overview(scene, tries, columns.clone());
    let shelf_lines = if scene.is_compact() {
        0
    } else if bottom < scene.height {
        1
    } else {
        3
    };
    bottom -= SHELF_LINE * shelf_lines as f32 + 10.0;
    let places = ((bottom - TOP) / LOWEST_ROW) as usize;
    let whole = row_count(&grid.table, 0, MOST_ROWS + 1);
    let mut shown = whole.min(places).min(MOST_ROWS);
    // The oldest row stands for all that has been forgotten, so it always stays.
    let is_in_view = |&(at, row): &(usize, &Branch)| at == 0 || row.fork < columns.end;
    let mut rows: Vec<Branch> =
        tree.rows.iter().enumerate().filter(is_in_view).map(|(_, row)| *row).collect();
    rows.drain(..rows.len().saturating_sub(shown));
    if last == SearchStep::Finish && whole > shown && !found.is_empty() {
        // Where the whole tree has no room, the last step keeps the branches that make the answer.
        rows = tree.pruned(shown);
        shown = rows.len();
    }
    let tall = ((bottom - TOP) / shown as f32).min(84.0);
    if let Some(first) = rows.first_mut() {
        // Nodes whose own row has scrolled away stay in sight here.
        first.fork = 0;
    }
    let left = MARGIN + ROOT + (room - wide * visible as f32) / 2.0;
    let node = ((wide - GAP).min(grid.word_width() + 22.0), (tall - 3.0).min(26.0));
    let picture = TreePicture { grid, path, found, last, rows, columns, left, wide, tall, node };
    picture.draw_header(scene);
    // The branches to the chosen ids come last, so that no other covers them.
    for is_chosen in [false, true] {
        picture
            .nodes()
            .filter(|&node| picture.is_chosen(node) == is_chosen)
            .for_each(|node| picture.draw_branch(scene, node));
    }
    picture.nodes().for_each(|node| picture.draw_node(scene, node));
    (0..picture.rows.len()).for_each(|row| picture.draw_ending(scene, row));
    if shelf_lines > 0 {
        picture.draw_shelf(scene, bottom + 4.0, shelf_lines);
    }
    if let Some((row, depth)) = picture.nodes().find(|&node| picture.is_being_left(node)) {
        let under = picture.y(row) + node.1 / 2.0;
        scene.callout(
            (picture.x(depth), (under + 13.0).min(scene.height - 11.0)),
            under,
            &Text("← back", "← 되돌아감"),
            Tone::Look,
        );
    }
}

/// A row in view, and a depth.
type NodePlace = (usize, usize);

impl TreePicture<'_> {
    fn x(&self, depth: usize) -> f32 {
        self.left + self.wide * (depth - self.columns.start + 1) as f32 - self.node.0 / 2.0
    }

    fn y(&self, row: usize) -> f32 {
        TOP + self.tall * (row as f32 + 0.5)
    }

    fn nodes(&self) -> impl Iterator<Item = NodePlace> {
        let rows = self.rows.iter().enumerate();
        let nodes = rows.flat_map(|(at, row)| (row.fork..row.len).map(move |depth| (at, depth)));
        nodes.filter(|(_, depth)| self.columns.contains(depth))
    }

    fn way_to(&self, (row, depth): NodePlace) -> &[u8] {
        &self.rows[row].users[..=depth]
    }

    fn key(&self, node: NodePlace) -> u64 {
        self.way_to(node)
            .iter()
            .fold(0_u64, |key, &user| key.wrapping_mul(17).wrapping_add(u64::from(user) + 1))
    }

    fn is_chosen(&self, node: NodePlace) -> bool {
        self.path.starts_with(self.way_to(node))
    }

    fn is_being_left(&self, node: NodePlace) -> bool {
        self.last == SearchStep::Back
            && self.way_to(node).split_last() == Some((&(self.grid.user as u8), self.path))
    }

    /// Whether a row has ended at this very step.
    fn is_news(&self, row: usize) -> bool {
        self.last == SearchStep::Forward && row + 1 == self.rows.len()
    }

    fn draw_header(&self, scene: &mut Scene) {
        for depth in self.columns.clone() {
            let is_current = depth == self.grid.row && self.last != SearchStep::Finish;
            scene.group("pattern", depth as u64, self.x(depth), HEADER);
            word(
                scene,
                &self.grid.case.patterns[depth],
                (self.node.0, 20.0),
                if is_current { Tone::Look } else { Tone::Faint },
            );
            let fitting = say!(
                "{count:id fits|ids fit}",
                "후보 {count}개",
                count = self.grid.table[depth].count_ones()
            );
            scene.text(0.0, 18.0, &fitting, 10.0, Role::Muted);
        }
        scene.layer("root");
        let right = self.x(self.columns.end - 1) + self.node.0 / 2.0;
        scene.text(right + 6.0, HEADER, &Text("← patterns", "← 패턴"), 10.0, Role::Muted).start();
        if self.columns.start > 0 {
            scene.dots(self.left - 2.0, HEADER);
        } else {
            scene.circle(self.left - 3.0, self.y(0), 4.0, Role::Chosen);
        }
    }

    /// The line from a node's parent. On the way back it is an arrow that points at the parent.
    fn draw_branch(&self, scene: &mut Scene, node @ (row, depth): NodePlace) {
        let parent = (0..=row).rfind(|&above| self.rows[above].fork < depth).unwrap_or(0);
        let (to, y) = (self.x(depth) - self.node.0 / 2.0, self.y(row));
        let from =
            if depth == self.columns.start { self.left } else { self.x(depth - 1) + self.node.0 / 2.0 };
        let (ink, width) = match () {
            () if self.is_being_left(node) => (Role::Look, 2.4),
            () if self.is_chosen(node) => (Role::Chosen, 2.4),
            () => (Role::StoneEdge, 1.2),
        };
        let (top, trunk, bend) = (self.y(parent), (from + to) / 2.0, if parent == row { 0.0 } else { 6.0 });
        scene.group("branch", self.key(node), 0.0, 0.0);
        let points = [from, top, trunk, top, trunk, top + bend, trunk, y - bend, trunk, y, to, y];
        scene.path("MQLQ", &points, Role::None).stroke(ink, width);
        if self.is_being_left(node) {
            scene.path("MLLZ", &[from, top, from + 7.0, top - 5.0, from + 7.0, top + 5.0], ink);
        }
    }

    fn draw_node(&self, scene: &mut Scene, node @ (row, depth): NodePlace) {
        let Branch { users, len, end, .. } = self.rows[row];
        let is_refused = end == BranchEnd::Used && depth + 1 == len;
        let newest = self.rows[self.rows.len() - 1];
        let is_in_the_way = self.last == SearchStep::Forward
            && newest.end == BranchEnd::Used
            && users[depth] == newest.users[newest.len - 1];
        let tone = match () {
            () if is_refused => Tone::Reject,
            () if self.is_being_left(node) || (is_in_the_way && self.is_chosen(node)) => Tone::Look,
            () if self.is_chosen(node) => Tone::Chosen,
            () => Tone::Plain,
        };
        let group = scene.group("node", self.key(node), self.x(depth), self.y(row));
        group.alpha = if is_refused && !self.is_news(row) { 0.55 } else { 1.0 };
        word(scene, &self.grid.case.ids[usize::from(users[depth])], self.node, tone);
    }

    /// How a row ended. The same set, reached again, is tied to the row that reached it first.
    fn draw_ending(&self, scene: &mut Scene, at: usize) {
        let row = self.rows[at];
        if row.len <= self.columns.start {
            return;
        }
        let x = self.x(row.len.min(self.columns.end) - 1) + self.node.0 / 2.0 + 4.0;
        let number = self.found.iter().position(|&mask| mask == row.mask()).map_or(0, |index| index + 1);
        let (text, tone) = match row.end {
            BranchEnd::Growing => return,
            BranchEnd::Used => (Text("✕ in use", "✕ 이미 씀"), None),
            BranchEnd::Stuck => (Text("✕ dead end", "✕ 막힘"), None),
            BranchEnd::Found => (Text("List {number}", "목록 {number}"), Some(Tone::Done)),
            BranchEnd::Twin => (Text("= List {number}", "= 목록 {number}"), Some(Tone::Reject)),
        };
        scene.group("ending", self.key((at, row.len - 1)), x, self.y(at));
        if row.len > self.columns.end {
            return scene.dots(10.0, 0.0);
        }
        let Some(tone) = tone else {
            let ink = if self.is_news(at) { Role::Reject } else { Role::Muted };
            scene.text(0.0, 0.0, &text, 10.5, ink).start().fit(ENDING);
            return;
        };
        let width = ENDING - 12.0;
        tone.outline(scene.rect(0.0, -8.5, width, 17.0, 8.5, tone.soft()));
        scene.text(width / 2.0, 0.0, &fill!(text, number), 10.5, Role::Ink).fit(width - 2.0);
        let first =
            self.rows.iter().position(|other| other.end == BranchEnd::Found && other.mask() == row.mask());
        if let Some(first) = first.filter(|_| row.end == BranchEnd::Twin) {
            let rise = self.y(first) - self.y(at);
            let (ink, line) = if self.is_news(at) { (Role::Reject, 2.0) } else { (Role::StoneEdge, 1.2) };
            let (near, far) = (width + 1.0, width + 13.0);
            scene
                .path("MQQ", &[near, 0.0, far, 0.0, far, rise / 2.0, far, rise, near, rise], Role::None)
                .stroke(ink, line);
        }
    }

    /// The sets found so far, by name.
    fn draw_shelf(&self, scene: &mut Scene, top: f32, lines: usize) {
        let newest = self.rows.last().filter(|row| {
            self.last == SearchStep::Forward && matches!(row.end, BranchEnd::Found | BranchEnd::Twin)
        });
        let marked = newest.and_then(|row| self.found.iter().position(|&mask| mask == row.mask()));
        let view = follow(marked.unwrap_or(self.found.len().saturating_sub(1)), self.found.len(), lines);
        let (width, height) = (scene.width - 2.0 * MARGIN, SHELF_LINE * lines as f32 + 4.0);
        scene.layer("shelf");
        scene.rect(MARGIN, top, width, height, 9.0, Role::Panel);
        if self.found.is_empty() {
            let text =
                Text("Each different list is collected here", "서로 다른 목록을 찾으면 여기에 모읍니다");
            scene.text(scene.width / 2.0, top + height / 2.0, &text, 11.0, Role::Muted);
        }
        for index in view.clone() {
            scene.group(
                "set",
                index as u64,
                MARGIN,
                top + 2.0 + SHELF_LINE * ((index - view.start) as f32 + 0.5),
            );
            let tone =
                if newest.is_some_and(|row| row.end == BranchEnd::Twin) { Tone::Reject } else { Tone::Done };
            scene
                .rect(2.0, -9.0, width - 4.0, 18.0, 7.0, tone.soft())
                .alpha(f32::from(marked == Some(index)));
            scene
                .text(9.0, 0.0, &say!("List {number}", "목록 {number}", number = index + 1), 11.0, Role::Done)
                .bold()
                .start()
                .fit(56.0);
            let names = self.grid.names(self.found[index], ((width - 84.0) / 6.0) as usize);
            scene.text(68.0, 0.0, &format!("{{{names}}}"), 11.5, Role::Ink).start().fit(width - 74.0);
        }
    }
}
