//! Places in a run, as links name them.

use crate::{
    error::{Error, Result},
    text::shorten,
};

/// A place in a run that outlives changes to the steps: `4.2` is two steps into the fourth round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub round: u32,
    pub offset: u32,
}

impl Position {
    pub const END: Self = Self { round: u32::MAX, offset: 0 };

    pub fn new(round: usize, offset: usize) -> Self {
        Self { round: round as u32, offset: offset as u32 }
    }

    /// `field` is the attribute that held the text.
    pub fn parse(field: &'static str, text: &str) -> Result<Self> {
        let text = text.trim();
        if text == "end" {
            return Ok(Self::END);
        }
        let number = |part: &str| {
            let add = |sum: u32, digit: u8| sum.saturating_mul(10).saturating_add((digit - b'0').into());
            (!part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit()))
                .then(|| part.bytes().fold(0, add))
        };
        let (round, offset) = text.split_once('.').unwrap_or((text, "0"));
        if let (Some(round), Some(offset)) = (number(round), number(offset)) {
            return Ok(Self { round, offset });
        }
        let message = say!(
            "{field} must be a position such as 0, 4 or 4.2, not “{text}”.",
            "{field} 값은 0, 4, 4.2 같은 위치여야 합니다. 받은 값: “{text}”",
            field,
            text = shorten(text, 40)
        );
        Err(Error::new("bad-position", message).at(field, &[]))
    }

    pub fn text(self) -> String {
        match self.offset {
            0 => self.round.to_string(),
            offset => format!("{}.{offset}", self.round),
        }
    }
}
