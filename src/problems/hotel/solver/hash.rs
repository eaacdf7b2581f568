use super::Room;

/// A hash of floor numbers. With a fixed one, some list of rooms would share a bucket and take quadratic time.
#[derive(Clone, Copy)]
pub struct Hash([u32; 3]);

impl Hash {
    pub fn random() -> Self {
        Self([(); 3].map(|()| unpredictable() | 1))
    }

    pub fn of(self, floor: u64) -> u32 {
        self.of_halves((floor >> 32) as u32, floor as u32)
    }

    /// The hash of each room's floor. Splitting the numbers first lets wasm mix four at a time.
    pub fn of_rooms(self, rooms: &[impl Room]) -> Vec<u32> {
        let mut hashes = Vec::with_capacity(rooms.len());
        let (mut highs, mut lows) = ([0; 256], [0; 256]);
        for rooms in rooms.chunks(highs.len()) {
            for ((high, low), room) in highs.iter_mut().zip(&mut lows).zip(rooms) {
                (*high, *low) = (((room.number() / 64) >> 32) as u32, (room.number() / 64) as u32);
            }
            hashes.extend(
                highs[..rooms.len()].iter().zip(&lows).map(|(&high, &low)| self.of_halves(high, low)),
            );
        }
        hashes
    }

    #[inline(always)]
    fn of_halves(self, high: u32, low: u32) -> u32 {
        let mix = |bits: u32, odd: u32| {
            let product = bits.wrapping_mul(odd);
            product ^ product >> 16
        };
        let [first, second, third] = self.0;
        mix(mix(mix(high, first) ^ low, second), third)
    }
}

fn unpredictable() -> u32 {
    cfg_select! {
        target_arch = "wasm32" => (js_sys::Math::random() * f64::from(u32::MAX)) as u32,
        _ => std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), 0) as u32,
    }
}
