//! Pasted text to values.

use logos::Logos;

use crate::{
    error::{Error, Result},
    input::{Arg, Input, Kind, MAX_SAFE},
    problems::Problem,
    text::Message,
};

pub const MAX_TEXT_BYTES: usize = 64 << 20;

/// One test case found in a text.
pub struct Reading {
    pub input: Input,
    /// The result that the text says this case should give.
    pub expected: Option<Arg>,
    /// The reader's remarks, then where the input leaves the official limits.
    pub notes: Vec<Message>,
}

#[derive(Logos, Clone, Copy, PartialEq)]
#[logos(skip r"[ \t\r\n,]+")]
enum Token {
    #[regex("[a-z_]+ *=")]
    Name,
    #[regex("0|[1-9][0-9]*")]
    Number,
    #[regex(r#""[^"]*""#)]
    Quoted,
    #[token("[")]
    Open,
    #[token("]")]
    Close,
}

/// Every test case in `text`: at least one.
pub fn read(problem: &'static Problem, text: &str) -> Result<Vec<Reading>> {
    let mut lexer = Token::lexer(text);
    let args: Option<Vec<Arg>> = problem.params.iter().map(|param| value(&mut lexer, param.kind)).collect();
    let Some(args) = args.filter(|_| lexer.next().is_none()) else {
        let message = say!("Write it like this: {0}", "이렇게 적어 주세요: {0}", problem.examples[0]);
        return Err(Error::new("syntax", message).placed(1, 1));
    };
    let input = problem.input(args).map_err(|error| error.placed(1, 1))?;
    Ok(vec![Reading { notes: input.case.notes(), input, expected: None }])
}

fn value(lexer: &mut logos::Lexer<Token>, kind: Kind) -> Option<Arg> {
    let (mut numbers, mut words, mut rows, mut depth) = (Vec::new(), Vec::new(), Vec::new(), 0);
    loop {
        match lexer.next()?.ok()? {
            Token::Name => continue,
            Token::Number => numbers.push(lexer.slice().parse().ok().filter(|&number| number <= MAX_SAFE)?),
            Token::Quoted => words.push(String::from(lexer.slice().trim_matches('"'))),
            Token::Open => depth += 1,
            Token::Close => {
                depth -= 1;
                if depth == 1 {
                    rows.push(std::mem::take(&mut numbers));
                }
            }
        }
        if depth == 0 {
            return Some(match kind {
                Kind::Number => Arg::Number(numbers.pop()?),
                Kind::Numbers => Arg::Numbers(numbers),
                Kind::Grid => Arg::Grid(rows),
                Kind::Sets => Arg::Sets(words.pop()?),
                Kind::Words => Arg::Words(words),
            });
        }
    }
}
