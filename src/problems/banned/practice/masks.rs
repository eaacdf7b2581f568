//! What comes of adding one id to one set.

use rustc_hash::FxHashSet;

use super::Table;
use crate::contract::practice::{Coach, Poser};

pub struct Levels {
    table: Table,
    candidates: Vec<Vec<usize>>,
    /// The patterns that have begun.
    level: usize,
    masks: Vec<u32>,
    grown: Vec<u32>,
    kept: FxHashSet<u32>,
    /// The pairs of a set and an id that this level has tried.
    tried: usize,
}

impl Levels {
    pub fn new(table: Table) -> Self {
        let candidates = table.candidates();
        Self {
            table,
            candidates,
            level: 0,
            masks: Vec::new(),
            grown: vec![0],
            kept: FxHashSet::default(),
            tried: 0,
        }
    }

    /// The set and the id that are tried next.
    fn pair(&self) -> Option<(u32, usize)> {
        let users = &self.candidates[self.level.checked_sub(1)?];
        Some((*self.masks.get(self.tried.checked_div(users.len())?)?, users[self.tried % users.len()]))
    }

    /// The empty set takes any id, so the first level has nothing to ask.
    fn what_comes_of_it(&self) -> Option<Poser> {
        let (mask, user) = self.pair().filter(|&(mask, _)| mask != 0)?;
        let (table, bigger) = (&self.table, mask | 1 << user);
        let prompt = say!(
            "Next, {0} is added to the list {1}. What comes of it?",
            "이번에는 목록 {1}에 아이디 {0} 하나를 더해 봅니다. 어떻게 될까요?",
            table.id(user),
            table.names(mask)
        );
        let labels = [
            say!("A new list", "새 목록이 생김"),
            say!("A list made before", "있는 목록과 합쳐짐"),
            say!("It cannot be added", "더할 수 없음"),
        ];
        let (right, reason) = if bigger == mask {
            (
                2,
                say!(
                    "The list has that id already, and one user cannot stand for two patterns.",
                    "이미 목록에 있는 아이디입니다. 한 아이디를 두 패턴에 쓸 수 없습니다."
                ),
            )
        } else if self.kept.contains(&bigger) {
            (
                1,
                say!(
                    "{0} was made in another order already, and is kept once.",
                    "{0} 목록은 다른 순서로 이미 만들었으니 하나만 남깁니다.",
                    table.names(bigger)
                ),
            )
        } else {
            (
                0,
                say!(
                    "The id is free, and {0} has not been made yet.",
                    "쓰이지 않은 아이디이고, {0} 목록은 아직 없습니다.",
                    table.names(bigger)
                ),
            )
        };
        Some(Poser::among(prompt, &labels, right, reason))
    }
}

impl Coach for Levels {
    fn follow(&mut self, event: &str) {
        match (event, self.pair()) {
            ("Match" | "Differ", _) => self.table.compared += 1,
            ("Level", _) => {
                self.masks = std::mem::take(&mut self.grown);
                (self.level, self.tried) = (self.level + 1, 0);
            }
            ("Add", Some((mask, user))) => {
                self.grown.push(mask | 1 << user);
                self.kept.insert(mask | 1 << user);
                self.tried += 1;
            }
            ("Used" | "Twin", _) => self.tried += 1,
            _ => {}
        }
    }

    fn ask(&self, _: &str) -> Option<Poser> {
        self.table.how_many_fit().or_else(|| self.what_comes_of_it())
    }
}
