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
    /// It waits for the next frame, which only adds to its delay if nothing has changed.
    pending: Option<Frame<'static>>,
}

impl From<EncodingError> for Error {
    fn from(error: EncodingError) -> Self {
        let message =
            say!("The GIF could not be made: {0}", "GIF를 만들지 못했습니다: {0}", error.to_string());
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
        let mut changes = vec![self.palette.transparent(); self.indices.len()];
        let (mut left, mut top, mut right, mut bottom) = (usize::MAX, usize::MAX, 0, 0);
        let mut last = (0, 0);
        for (at, (old, &pixel)) in self.pixels.iter_mut().zip(pixels).enumerate() {
            if std::mem::replace(old, pixel) == pixel {
                continue;
            }
            if last.0 != pixel {
                last = (pixel, self.palette.index_of(pixel));
            }
            if std::mem::replace(&mut self.indices[at], last.1) != last.1 {
                changes[at] = last.1;
                let (x, y) = (at % self.width, at / self.width);
                (left, top, right, bottom) = (left.min(x), top.min(y), right.max(x + 1), y + 1);
            }
        }
        if right == 0 {
            self.pending.iter_mut().for_each(|frame| frame.delay = frame.delay.saturating_add(delay));
            return Ok(());
        }
        let rows = (top..bottom).map(|y| y * self.width + left..y * self.width + right);
        let frame = Frame {
            delay,
            dispose: DisposalMethod::Keep,
            transparent: self.pending.is_some().then(|| self.palette.transparent()),
            left: left as u16,
            top: top as u16,
            width: (right - left) as u16,
            height: (bottom - top) as u16,
            buffer: rows.map(|row| &changes[row]).collect::<Vec<_>>().concat().into(),
            ..Frame::default()
        };
        self.pending.replace(frame).map_or(Ok(()), |ready| Ok(self.encoder.write_frame(&ready)?))
    }

    pub fn finish(mut self) -> Result<Vec<u8>> {
        if let Some(frame) = &self.pending {
            self.encoder.write_frame(frame)?;
        }
        Ok(self.encoder.into_inner()?)
    }
}
