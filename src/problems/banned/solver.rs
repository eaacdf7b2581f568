//! A set of users is a bitmask, and a family of such sets is a bitset with one bit for each mask.

use super::input::{check_rules, fits};
use crate::error::Result;

/// For each of the first six users, the bits of a word whose masks lack that user.
const WITHOUT: [u64; 6] = [
    0x5555_5555_5555_5555,
    0x3333_3333_3333_3333,
    0x0f0f_0f0f_0f0f_0f0f,
    0x00ff_00ff_00ff_00ff,
    0x0000_ffff_0000_ffff,
    0x0000_0000_ffff_ffff,
];

/// How many distinct sets of users the patterns can mean. A `*` hides exactly one character.
///
/// ```
/// let ids = ["frodo", "fradi", "crodo", "abc123", "frodoc"];
/// assert_eq!(stepstones::solve_banned(&ids, &["fr*d*", "abc1**"]), Ok(2));
/// ```
///
/// # Errors
/// Unless each list has 1 to 16 words of 1 to 32 characters, none a control character, and no id repeats.
pub fn solve_banned(user_id: &[impl AsRef<str>], banned_id: &[impl AsRef<str>]) -> Result<u32> {
    check_rules(user_id, banned_id)?;
    Ok(count_sets(user_id, banned_id))
}

pub(super) fn count_sets(ids: &[impl AsRef<str>], patterns: &[impl AsRef<str>]) -> u32 {
    let words = 1 << ids.len().saturating_sub(WITHOUT.len());
    let mut both = vec![0_u64; 2 * words];
    let (mut reached, mut next) = both.split_at_mut(words);
    reached[0] = 1;
    for pattern in patterns {
        next.fill(0);
        for (user, id) in ids.iter().enumerate() {
            if fits(pattern.as_ref(), id.as_ref()) {
                add_user(user, reached, next);
            }
        }
        std::mem::swap(&mut reached, &mut next);
    }
    reached.iter().map(|word| word.count_ones()).sum()
}

/// Adding a user to a mask that lacks it moves the mask's bit up by `1 << user` places.
fn add_user(user: usize, reached: &[u64], next: &mut [u64]) {
    for (word, masks) in reached.iter().enumerate() {
        match user.checked_sub(WITHOUT.len()) {
            None => next[word] |= (masks & WITHOUT[user]) << (1 << user),
            Some(high) if word >> high & 1 == 0 => next[word | 1 << high] |= masks,
            Some(_) => {}
        }
    }
}
