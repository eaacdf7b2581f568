//! Where rooms lie far apart, most guests are loners: they have a floor to themselves, and get the room that
//! they want. Two Bloom filters, small enough to stay in cache, pick out the others, and only those are served.

use super::{Room, Tower, hash::Hash};

/// Replaces each room wanted with the room given. Changes nothing and returns `None` if a guest finds no
/// room, or may have been sent up to a loner's floor.
pub fn serve_the_rest<R: Room>(k: u64, rooms: &mut [R]) -> Option<()> {
    let hash = Hash::random();
    let keys = hash.of_rooms(rooms);
    let mut asked = Filter::new(rooms.len() / 4);
    let repeats = asked.insert_all(&keys);
    let mut shared = Filter::new(rooms.len().min(4 * repeats.len()));
    shared.insert_all(&repeats);

    let guests = shared.find_all(&keys);
    let mut given: Vec<u64> = guests.iter().map(|&guest| rooms[guest].number()).collect();
    Tower::scattered(given.len()).serve(k, &mut given).ok()?;
    if given.iter().map(|room| hash.of(room / 64)).any(|key| asked.may_hold(key) && !shared.may_hold(key)) {
        return None;
    }
    for (guest, room) in guests.into_iter().zip(given) {
        rooms[guest] = R::new(room);
    }
    Some(())
}

/// 256 different ways to pick three bits of a word. A look-up is faster than three shifts.
static PATTERNS: [u32; 256] = {
    let mut patterns = [0; 256];
    let mut index = 0;
    while index < patterns.len() {
        let gap = 1 + index / 32;
        patterns[index] = (1_u32 | 1 << gap | 1 << (2 * gap + 5)).rotate_left(index as u32);
        index += 1;
    }
    patterns
};

/// A Bloom filter of hashes, in which each is three bits of one word.
struct Filter {
    words: Vec<u32>,
}

impl Filter {
    fn new(words: usize) -> Self {
        Self { words: vec![0; words.next_power_of_two()] }
    }

    /// Adds the keys, and returns those that it may have held already.
    #[inline(never)]
    fn insert_all(&mut self, keys: &[u32]) -> Vec<u32> {
        let words = &mut self.words[..];
        // Frees the loop of its bounds checks.
        assert!(!words.is_empty());
        let repeats = indices_where(keys, |key| {
            let (word, bits) = locate(key, words.len());
            let before = words[word];
            words[word] = before | bits;
            before & bits == bits
        });
        repeats.into_iter().map(|index| keys[index]).collect()
    }

    /// The indices of the keys that it may hold.
    #[inline(never)]
    fn find_all(&self, keys: &[u32]) -> Vec<usize> {
        assert!(!self.words.is_empty());
        indices_where(keys, |key| self.may_hold(key))
    }

    #[inline(always)]
    fn may_hold(&self, key: u32) -> bool {
        let (word, bits) = locate(key, self.words.len());
        self.words[word] & bits == bits
    }
}

/// The index of a key's word among `words`, a power of two, and its bits there.
#[inline(always)]
fn locate(key: u32, words: usize) -> (usize, u32) {
    (key as usize & (words - 1), PATTERNS[(key >> 24) as usize])
}

/// For a test that few keys pass. V8 checks its stack on each turn of a loop, so a turn takes eight keys.
#[inline(always)]
fn indices_where(keys: &[u32], mut test: impl FnMut(u32) -> bool) -> Vec<usize> {
    let mut found = Vec::new();
    let mut try_keys = |first: usize, keys: &[u32]| {
        for (offset, &key) in keys.iter().enumerate() {
            if test(key) {
                std::hint::cold_path();
                found.push(first + offset);
            }
        }
    };
    let (turns, rest) = keys.as_chunks::<8>();
    for (turn, keys) in turns.iter().enumerate() {
        try_keys(8 * turn, keys);
    }
    try_keys(8 * turns.len(), rest);
    found
}
