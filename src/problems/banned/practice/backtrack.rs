//! Which id the search takes next, and whether a finished choice counts.

use rustc_hash::FxHashSet;

use super::Table;
use crate::contract::practice::{Coach, Poser};

pub struct Search {
    table: Table,
    candidates: Vec<Vec<usize>>,
    /// The id that each pattern so far has taken.
    picks: Vec<usize>,
    /// How many of each pattern's candidates have been tried since the search last came down to it.
    tried: Vec<usize>,
    found: FxHashSet<u32>,
}

impl Search {
    pub fn new(table: Table) -> Self {
        let candidates = table.candidates();
        let tried = vec![0; candidates.len() + 1];
        Self { table, candidates, picks: Vec::new(), tried, found: FxHashSet::default() }
    }

    fn mask(&self) -> u32 {
        self.picks.iter().map(|user| 1 << user).sum()
    }

    /// Asked where an id that fits is in use, or none fits.
    fn which_id(&self) -> Option<Poser> {
        let (depth, table) = (self.picks.len(), &self.table);
        let (used, free): (Vec<usize>, Vec<usize>) =
            self.candidates[depth].iter().partition(|user| self.picks.contains(user));
        if used.is_empty() && !free.is_empty() {
            return None;
        }
        let prompt = say!(
            "So far the search has {0}. Which id does pattern {1} take first?",
            "지금까지 고른 아이디는 {0}입니다. 패턴 {1}에는 어느 아이디를 먼저 고를까요?",
            table.names(self.mask()),
            table.pattern(depth)
        );
        let back = say!("None: go back", "없음: 되돌아감");
        let poser = match free.first() {
            Some(&user) => Poser::new(
                prompt,
                table.id(user),
                say!(
                    "It is the first that fits and is still free.",
                    "일치하면서 아직 쓰이지 않은 첫 아이디입니다."
                ),
            ),
            None => Poser::new(
                prompt,
                back.clone(),
                say!(
                    "No id that fits is free, so an earlier choice must change.",
                    "일치하는 아이디가 남지 않아 앞의 선택을 바꿔야 합니다."
                ),
            ),
        };
        let misfit = (0..table.case.ids.len())
            .find(|user| !self.candidates[depth].contains(user) && !self.picks.contains(user));
        let poser = poser
            .or_any(
                used.first().map(|&user| table.id(user)),
                say!(
                    "An earlier pattern has it, and one user cannot stand for two.",
                    "앞의 패턴이 이미 골랐습니다. 한 아이디를 두 패턴에 쓸 수 없습니다."
                ),
            )
            .or(
                back,
                say!(
                    "An id that fits is still free, so the search goes on.",
                    "일치하는 아이디가 아직 남아 있어 탐색을 계속합니다."
                ),
            );
        Some(poser.or_any(
            misfit.map(|user| table.id(user)),
            say!(
                "It is free, but it does not fit the pattern.",
                "쓰이지 않은 아이디지만 패턴과 맞지 않습니다."
            ),
        ))
    }

    fn is_it_new(&self) -> Poser {
        let prompt = say!(
            "Every pattern has an id: {0}. Does the count go up?",
            "모든 패턴에 아이디를 골랐습니다: {0}. 경우의 수가 늘어날까요?",
            self.table.names(self.mask())
        );
        let labels = [say!("It goes up by 1", "1 늘어남"), say!("It stays", "그대로")];
        let is_twin = self.found.contains(&self.mask());
        let reason = if is_twin {
            say!(
                "The same users were found in another order. A list counts once.",
                "같은 아이디들을 다른 순서로 이미 찾았습니다. 같은 목록은 한 번만 셉니다."
            )
        } else {
            say!(
                "No earlier choice had exactly these users, so it is a new list.",
                "아이디가 똑같은 목록은 아직 없었으니 새 목록입니다."
            )
        };
        Poser::among(prompt, &labels, is_twin.into(), reason)
    }
}

impl Coach for Search {
    fn follow(&mut self, event: &str) {
        let depth = self.picks.len();
        match event {
            "Match" | "Differ" => self.table.compared += 1,
            "Used" => self.tried[depth] += 1,
            "Pick" => {
                self.picks.push(self.candidates[depth][self.tried[depth]]);
                self.tried[depth] += 1;
                self.tried[depth + 1] = 0;
            }
            "Back" => _ = self.picks.pop(),
            "Found" => _ = self.found.insert(self.mask()),
            _ => {}
        }
    }

    fn ask(&self, last: &str) -> Option<Poser> {
        match last {
            "Pick" if self.picks.len() == self.candidates.len() => Some(self.is_it_new()),
            "Pick" => self.which_id(),
            _ => self.table.how_many_fit(),
        }
    }
}
