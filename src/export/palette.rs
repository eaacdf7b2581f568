//! A GIF's colours: the theme's own, exactly, and the blends of them that its frames need most.

use rustc_hash::FxHashMap;

use crate::scene::Theme;

/// With the transparent index that makes 128. More would only add shades to the edges of letters, and bytes.
const COLOURS: usize = 127;

/// Red, green and blue.
type Colour = [u8; 3];

/// A canvas's pixel, whose lowest byte is its red.
fn colour_of(pixel: u32) -> Colour {
    let [red, green, blue, _] = pixel.to_le_bytes();
    [red, green, blue]
}

fn distance(one: Colour, other: Colour) -> u32 {
    let square = |channel: usize| u32::from(one[channel].abs_diff(other[channel])).pow(2);
    2 * square(0) + 4 * square(1) + 3 * square(2)
}

/// How often each colour occurs in some frames.
#[derive(Default)]
pub struct Swatches(FxHashMap<u32, u32>);

impl Swatches {
    pub fn add(&mut self, pixels: &[u32]) {
        for run in pixels.chunk_by(u32::eq) {
            *self.0.entry(run[0]).or_default() += run.len() as u32;
        }
    }
}

pub struct Palette {
    pub colours: Vec<Colour>,
    nearest: FxHashMap<u32, u8>,
}

impl Palette {
    pub fn new(theme: Theme, swatches: &Swatches) -> Self {
        let mut wanted: Vec<_> =
            swatches.0.iter().map(|(&pixel, &count)| (colour_of(pixel), count, u32::MAX)).collect();
        let mut own = theme.colours().map(|rgb| colour_of(rgb.swap_bytes() >> 8));
        let mut colours = Vec::new();
        while colours.len() < COLOURS {
            let worst_served =
                || wanted.iter().max_by_key(|(_, count, error)| u64::from(*count) * u64::from(*error));
            let colour = own.next().or_else(|| worst_served().map(|swatch| swatch.0)).unwrap_or_default();
            for (swatch, _, error) in &mut wanted {
                *error = distance(*swatch, colour).min(*error);
            }
            colours.push(colour);
        }
        Self { colours, nearest: FxHashMap::default() }
    }

    pub fn transparent(&self) -> u8 {
        self.colours.len() as u8
    }

    pub fn index_of(&mut self, pixel: u32) -> u8 {
        *self.nearest.entry(pixel).or_insert_with(|| {
            let by_distance = |&index: &usize| distance(self.colours[index], colour_of(pixel));
            (0..self.colours.len()).min_by_key(by_distance).unwrap_or(0) as u8
        })
    }
}
