//! A small hash table. The standard one would add over a kilobyte to the player.

const BUCKETS: usize = 512;

struct Entry {
    key: u64,
    value: usize,
    /// The entry before it in its bucket.
    older: usize,
}

/// A text has at most [`super::MAX_SYMBOLS`] names and brackets, so a fixed number of buckets is enough.
pub struct Table {
    newest: [usize; BUCKETS],
    entries: Vec<Entry>,
}

impl Table {
    pub fn new() -> Self {
        Self { newest: [usize::MAX; BUCKETS], entries: Vec::new() }
    }

    fn bucket(key: u64) -> usize {
        (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - BUCKETS.ilog2())) as usize
    }

    /// Where the key stands in `entries`, or a place past their end.
    fn position(&self, key: u64) -> usize {
        let mut at = self.newest[Self::bucket(key)];
        while let Some(entry) = self.entries.get(at)
            && entry.key != key
        {
            at = entry.older;
        }
        at
    }

    pub fn get(&self, key: u64) -> Option<usize> {
        self.entries.get(self.position(key)).map(|entry| entry.value)
    }

    pub fn insert(&mut self, key: u64, value: usize) {
        let at = self.position(key);
        if let Some(entry) = self.entries.get_mut(at) {
            entry.value = value;
        } else {
            let older = std::mem::replace(&mut self.newest[Self::bucket(key)], self.entries.len());
            self.entries.push(Entry { key, value, older });
        }
    }
}
