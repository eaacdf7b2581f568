use super::input::{Banned, fits};

/// How many distinct sets of users the patterns can mean.
pub fn solve(input: &Banned) -> u32 {
    let mut seen = vec![false; 1 << input.ids.len()];
    let mut masks = vec![0_usize];
    for pattern in &input.patterns {
        let mut next = Vec::new();
        for (user, _) in input.ids.iter().enumerate().filter(|(_, id)| fits(pattern, id)) {
            for mask in masks.iter().filter(|&mask| mask >> user & 1 == 0) {
                if !std::mem::replace(&mut seen[mask | 1 << user], true) {
                    next.push(mask | 1 << user);
                }
            }
        }
        masks = next;
    }
    masks.len() as u32
}
