//! What a name says about its value.

use super::source::Source;

#[derive(Clone, Copy, PartialEq)]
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

/// Whether `key` is among the space-separated `words`, where `~` stands for any start or any ending.
pub fn listed(key: &str, words: &str) -> bool {
    let key = key.as_bytes();
    words.as_bytes().split(|&byte| byte == b' ').any(|word| match word {
        [b'~', middle @ .., b'~'] => (0..key.len()).any(|at| key[at..].starts_with(middle)),
        [b'~', ending @ ..] => key.ends_with(ending),
        [start @ .., b'~'] => key.starts_with(start),
        _ => key == word,
    })
}

/// A name without its closing digits, and those digits as a number that is 0 only if there are none.
pub fn split_number(key: &str) -> (&str, u32) {
    let digits = key.bytes().rev().take_while(u8::is_ascii_digit).count();
    let (stem, digits) = key.split_at(key.len() - digits);
    (stem, digits.bytes().fold(0, |tag, digit| tag.wrapping_mul(11).wrapping_add(u32::from(digit - b'/'))))
}

impl Source<'_> {
    pub fn role(&self, at: usize) -> Role {
        let key = self.key(at);
        let (stem, _) = split_number(&key);
        let mut role = Role::Other;
        for (index, param) in self.problem.params.iter().enumerate() {
            let name: String = param.name.chars().filter(|&letter| letter != '_').collect();
            match stem.strip_prefix(&name) {
                Some(rest) if rest.is_empty() || listed(rest, PARTICLES) => return Role::Param(index),
                // Three letters tell `users` from `bans`.
                _ if name.len() > 3
                    && stem.as_bytes().windows(3).any(|part| *part == name.as_bytes()[..3]) =>
                {
                    role = if role == Role::Other || stem.as_bytes().starts_with(&name.as_bytes()[..3]) {
                        Role::Like(index)
                    } else {
                        role
                    };
                }
                _ => {}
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
