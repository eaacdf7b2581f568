//! A whole source as tokens, so that brackets can be matched across lines.

use crate::contract::Language;

/// The longest first.
const OPERATORS: &str = ">>>= === !== >>> <<= >>= //= **= == != <= >= && || ++ -- += -= *= /= %= &= |= ^= << >> // ** -> => :: := ?. ??";

#[derive(Debug)]
pub struct Token {
    pub text: String,
    pub line: usize,
    /// Whether a space or a line break comes before it.
    pub is_spaced: bool,
    /// Whether it is the first of a line that does not go on from a backslash.
    pub is_first: bool,
}

impl Token {
    pub fn is(&self, texts: &[&str]) -> bool {
        texts.contains(&&*self.text)
    }

    /// Whether an operator after it has two sides.
    pub fn ends_value(&self) -> bool {
        let is_word =
            self.text.ends_with(|last| is_letter(last) || matches!(last, '"' | '\'' | '`' | ')' | ']'));
        is_word && !self.is(&["return", "not", "and", "or", "in", "is", "typeof"]) || self.is(&["++", "--"])
    }

    fn nesting(&self) -> i32 {
        i32::from(self.is(&["(", "[", "{"])) - i32::from(self.is(&[")", "]", "}"]))
    }
}

pub fn is_letter(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_' || letter == '$'
}

/// The length of the literal that `mark` opens and closes. One that is left open ends with its line.
fn quoted(text: &str, mark: &str) -> usize {
    let (spans_lines, mut is_escaped, mut is_in_class) = (mark.len() > 1 || mark == "`", false, false);
    for (at, letter) in text.char_indices().skip(mark.len()) {
        match letter {
            '\n' if !spans_lines => return at,
            _ if is_escaped => is_escaped = false,
            '\\' => is_escaped = true,
            '[' | ']' if mark == "/" => is_in_class = letter == '[',
            _ if text[at..].starts_with(mark) && !is_in_class => return at + mark.len(),
            _ => {}
        }
    }
    text.len()
}

pub fn tokenise(source: &str, language: Language) -> Vec<Token> {
    let (mut tokens, mut rest) = (Vec::<Token>::new(), source);
    let (mut line, mut is_spaced, mut is_first) = (1, false, true);
    while let Some(first) = rest.chars().next() {
        let until = |end: &str| rest.find(end).unwrap_or(rest.len());
        let blank = match first {
            '\\' if rest.starts_with("\\\n") => 2,
            '#' if language == Language::Cpp => until("\n"),
            _ if rest.starts_with(language.line_comment()) => until("\n"),
            '/' if rest.starts_with("/*") => rest.len().min(until("*/") + 2),
            _ if first.is_whitespace() => first.len_utf8(),
            _ => 0,
        };
        let starts_pattern =
            language == Language::JavaScript && !tokens.last().is_some_and(Token::ends_value);
        let run =
            |marks: &str| rest.find(|each| !is_letter(each) && !marks.contains(each)).unwrap_or(rest.len());
        let length = match first {
            _ if blank > 0 => blank,
            _ if rest.starts_with("\"\"\"") || rest.starts_with("'''") => quoted(rest, &rest[..3]),
            '"' | '\'' | '`' => quoted(rest, &rest[..1]),
            '/' if starts_pattern => quoted(rest, "/"),
            '0'..='9' => run(if language == Language::Cpp { ".'" } else { "." }),
            _ if is_letter(first) => run(""),
            _ => OPERATORS.split(' ').find(|each| rest.starts_with(each)).map_or(first.len_utf8(), str::len),
        };
        let text;
        (text, rest) = rest.split_at(length);
        if blank == 0 {
            tokens.push(Token { text: text.into(), line, is_spaced, is_first });
        }
        (is_spaced, is_first) = (blank > 0, blank > 0 && (is_first || first == '\n'));
        line += text.matches('\n').count();
    }
    tokens
}

/// For each token, the last of the brackets that it opens, or else itself.
pub fn closers(tokens: &[Token]) -> Vec<usize> {
    let (mut closers, mut open) = ((0..tokens.len()).collect::<Vec<_>>(), Vec::new());
    for (at, token) in tokens.iter().enumerate() {
        if token.nesting() > 0 {
            open.push(at);
        } else if let Some(opener) = open.pop_if(|_| token.nesting() < 0) {
            closers[opener] = at;
        }
    }
    closers
}
