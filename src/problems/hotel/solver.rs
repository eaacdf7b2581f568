use rustc_hash::FxHashMap;

/// The room that each guest gets in a hotel with no top floor.
pub fn assign(wanted: &[u64]) -> Vec<u64> {
    let mut next: FxHashMap<u64, u64> = FxHashMap::default();
    let mut passed = Vec::new();
    let give = |&(mut room): &u64| {
        while let Some(&candidate) = next.get(&room) {
            passed.push(room);
            room = candidate;
        }
        for taken in passed.drain(..).chain([room]) {
            next.insert(taken, room + 1);
        }
        room
    };
    wanted.iter().map(give).collect()
}
