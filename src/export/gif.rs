//! Painted frames to a GIF file. Each frame holds only what changed since the last.

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use super::palette::{Palette, Swatches};
use crate::{
    error::{Error, Result},
    scene::Theme,
};

pub struct Gif {
    encoder: Encoder<Vec<u8>>,
    palette: Palette,
    width: usize,
    /// The last frame's pixels, and the palette's index for each.
    pixels: Vec<u32>,
    indices: Vec<u8>,
    /// The last frame, not yet written: if the next one is the same, this one just shows for longer.
    pending: Option<Frame<'static>>,
}

impl From<EncodingError> for Error {
    fn from(error: EncodingError) -> Self {
        let message = say!(
            "The GIF could not be made: {error}",
            "GIF를 만들지 못했습니다: {error}",
            error = error.to_string()
        );
        Self::new("bad-gif", message)
    }
}

impl Gif {
    pub fn new(width: u16, height: u16, theme: Theme, swatches: &Swatches) -> Result<Self> {
        let palette = Palette::new(theme, swatches);
        let table = [palette.colours.as_flattened(), &[0; 3]].concat();
        let mut encoder = Encoder::new(Vec::new(), width, height, &table)?;
        encoder.set_repeat(Repeat::Infinite)?;
        // No painted pixel is transparent, so all of the first frame counts as changed.
        let area = usize::from(width) * usize::from(height);
        let (pixels, indices) = (vec![0; area], vec![palette.transparent(); area]);
        Ok(Self { encoder, palette, width: width.into(), pixels, indices, pending: None })
    }

    /// Takes a canvas's pixels, to show for `delay` hundredths of a second.
    pub fn add(&mut self, pixels: &[u32], delay: u16) -> Result<()> {
        match (self.changes(pixels), &mut self.pending) {
            (Some(frame), Some(pending)) => {
                self.encoder.write_frame(pending)?;
                *pending = Frame { delay, ..frame };
            }
            (Some(frame), None) => self.pending = Some(Frame { delay, transparent: None, ..frame }),
            (None, Some(pending)) => pending.delay = pending.delay.saturating_add(delay),
            (None, None) => {}
        }
        Ok(())
    }

    /// The bytes that `pixels` would add after the last pixels given. A GIF that weighs is of no use as a file.
    pub(crate) fn weigh(&mut self, pixels: &[u32]) -> usize {
        self.changes(pixels).map_or(0, |mut frame| {
            frame.make_lzw_pre_encoded();
            frame.buffer.len()
        })
    }

    /// The box around the pixels that differ from the last ones given, with the others transparent.
    fn changes(&mut self, pixels: &[u32]) -> Option<Frame<'static>> {
        let mut changes = vec![self.palette.transparent(); self.indices.len()];
        let (mut left, mut top, mut right, mut bottom) = (usize::MAX, usize::MAX, 0, 0);
        // Neighbours mostly share a colour, so its index is looked up once for each run of them.
        let (mut colour, mut index) = (0, 0);
        for (at, (old, &pixel)) in self.pixels.iter_mut().zip(pixels).enumerate() {
            if std::mem::replace(old, pixel) == pixel {
                continue;
            }
            if colour != pixel {
                (colour, index) = (pixel, self.palette.index_of(pixel));
            }
            if std::mem::replace(&mut self.indices[at], index) != index {
                changes[at] = index;
                let (x, y) = (at % self.width, at / self.width);
                (left, top, right, bottom) = (left.min(x), top.min(y), right.max(x + 1), y + 1);
            }
        }
        let rows = (top..bottom).map(|y| &changes[y * self.width..][left..right]);
        (left < right).then(|| Frame {
            dispose: DisposalMethod::Keep,
            transparent: Some(self.palette.transparent()),
            left: left as u16,
            top: top as u16,
            width: (right - left) as u16,
            height: (bottom - top) as u16,
            buffer: rows.collect::<Vec<_>>().concat().into(),
            ..Frame::default()
        })
    }

    pub fn finish(mut self) -> Result<Vec<u8>> {
        if let Some(frame) = &self.pending {
            self.encoder.write_frame(frame)?;
        }
        Ok(self.encoder.into_inner()?)
    }
}
