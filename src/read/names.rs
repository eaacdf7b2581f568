//! What a name says about its value.

use super::source::Source;

#[derive(Clone, Copy)]
pub enum Role {
    /// A parameter's name, in any letter case and perhaps numbered.
    Param(usize),
    /// A name that resembles a parameter's. It counts only where the value fits.
    Like(usize),
    Expected,
    /// A label for all the arguments, such as the judge's 입력값.
    Input,
    /// A name that tells us nothing.
    Other,
    Unnamed,
}

const EXPECTED: &str = "expect~ result results answer answers ans output outputs out want return returns \
    기댓값~ 기대값~ 기대 결과 결과는 결과값~ 결괏값~ 출력 출력값~ 출력은 정답 정답은 답 답은 예상 리턴 반환값~";
const INPUT: &str = "input inputs args arguments params 입력 입력값~ 입력은";
const PARTICLES: &str = "은 는 이 가 값 값은 값이 배열 배열은 배열이";

/// Inlined, a comparison with a plain variant is one instruction.
impl PartialEq for Role {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Param(one), Self::Param(other)) | (Self::Like(one), Self::Like(other)) => one == other,
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }
}

/// A name in lower case and without separators.
pub fn plain_name(name: &[u8]) -> Vec<u8> {
    let mut key = Vec::new();
    for &byte in name {
        if !b"_- *$".contains(&byte) {
            key.push(byte.to_ascii_lowercase());
        }
    }
    key
}

/// Where `part` first stands in `whole`.
#[inline(never)]
pub fn position(whole: &[u8], part: &[u8]) -> Option<usize> {
    (0..whole.len()).find(|&at| whole.get(at..at + part.len()) == Some(part))
}

/// Whether `key` is among the space-separated `words`, where `~` stands for any start or any ending.
pub fn listed(key: &[u8], words: &str) -> bool {
    words.as_bytes().split(|&byte| byte == b' ').any(|word| match word {
        [b'~', middle @ .., b'~'] => position(key, middle).is_some(),
        [b'~', ending @ ..] => key.ends_with(ending),
        [start @ .., b'~'] => key.starts_with(start),
        _ => key == word,
    })
}

/// A name without its closing digits, and those digits as a number that is 0 only if there are none.
pub fn split_number(mut key: &[u8]) -> (&[u8], u32) {
    let mut tag = 0_u32;
    while let [stem @ .., digit @ b'0'..=b'9'] = key {
        (key, tag) = (stem, tag.wrapping_mul(11).wrapping_add(u32::from(digit - b'/')));
    }
    (key, tag)
}

impl Source<'_> {
    pub fn role(&self, at: usize) -> Role {
        let key = self.key(at);
        let (stem, _) = split_number(&key);
        let mut role = Role::Other;
        for index in 0..self.problem.params.len() {
            let name = plain_name(self.param(index).name.as_bytes());
            if let Some(rest) = stem.strip_prefix(&name[..])
                && (rest.is_empty() || listed(rest, PARTICLES))
            {
                return Role::Param(index);
            }
            // Three letters tell `users` from `bans`.
            if name.len() > 3 && position(stem, &name[..3]).is_some_and(|at| at == 0 || role == Role::Other) {
                role = Role::Like(index);
            }
        }
        match stem {
            _ if listed(stem, EXPECTED) => Role::Expected,
            _ if listed(stem, INPUT) => Role::Input,
            _ => role,
        }
    }

    pub fn names_param(&self, at: usize) -> bool {
        matches!(self.role(at), Role::Param(_))
    }
}
