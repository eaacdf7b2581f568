//! Operators with two sides, as each language ranks and computes them.

use super::Reader;
use crate::{
    contract::Language,
    trace::{syntax::Span, value::Value},
};

const EQUALITY: &[&str] = &["==", "!=", "===", "!=="];
const ORDER: &[&str] = &["<", "<=", ">", ">=", "in", "instanceof"];
const PYTHON_COMPARISONS: &[&str] = &["==", "!=", "<", "<=", ">", ">=", "in", "is", "not"];
const SHIFTS: &[&str] = &["<<", ">>", ">>>"];
const PRODUCTS: &[&str] = &["*", "/", "//", "%"];

/// The loosest first.
const RANKS: &[&[&str]] = &[&["|"], &["^"], &["&"], EQUALITY, ORDER, SHIFTS, &["+", "-"], PRODUCTS, &["**"]];
const PYTHON_RANKS: &[&[&str]] = &[&["|"], &["^"], &["&"], SHIFTS, &["+", "-"], PRODUCTS, &["**"]];

impl Reader<'_> {
    /// None if `span` has no such operator. Otherwise what [`Self::read`] gives.
    pub(super) fn read_operation(&mut self, span: Span) -> Option<Option<Value>> {
        let (syntax, is_python) = (self.syntax, self.language() == Language::Python);
        let compared = syntax.split(span.clone(), PYTHON_COMPARISONS);
        if is_python && compared.len() > 1 {
            return Some(self.read_comparisons(compared).map(Value::of_truth));
        }
        let last_of = |rank: &&[&str]| {
            let places = syntax.outermost(span.clone()).skip(1);
            places.filter(|&at| syntax.tokens[at].is(rank) && syntax.tokens[at - 1].ends_value()).last()
        };
        let at = if is_python { PYTHON_RANKS } else { RANKS }.iter().find_map(last_of)?;
        let (left, right) = (self.read(span.start..at, None), self.read(at + 1..span.end, None));
        // To C++, -1 is more than any size.
        let is_negative =
            |side: &Option<Value>| side.as_ref().and_then(Value::number).is_some_and(|number| number < 0);
        let is_of_size = ["size", "length"].iter().any(|name| syntax.mentions(span.clone(), name));
        if self.language() == Language::Cpp && is_of_size && (is_negative(&left) || is_negative(&right)) {
            return Some(None);
        }
        Some(left.zip(right).and_then(|(left, right)| match compare(&left, syntax.text(at), &right) {
            Some(truth) => Some(Value::of_truth(truth)),
            None => self.compute(left.number()?, syntax.text(at), right.number()?).map(Value::Number),
        }))
    }

    /// Python's `0 <= x < n`, and its operators of two words.
    fn read_comparisons(&mut self, mut sides: Vec<Span>) -> Option<bool> {
        sides.retain(|side| !side.is_empty());
        let values: Vec<Option<Value>> = sides.iter().map(|side| self.read(side.clone(), None)).collect();
        for (place, pair) in sides.windows(2).enumerate() {
            let (left, right) = (values[place].as_ref()?, values[place + 1].as_ref()?);
            let holds = match &*self.syntax.written(pair[0].end..pair[1].start) {
                "in" => self.contains(right, left)?,
                "not in" => !self.contains(right, left)?,
                operator => compare(left, operator, right)?,
            };
            if !holds {
                return Some(false);
            }
        }
        Some(true)
    }

    /// None wherever a type that the trace does not know could matter.
    pub(super) fn compute(&self, left: i64, operator: &str, right: i64) -> Option<i64> {
        let fits = |number: &i64| i32::try_from(*number).is_ok();
        let result = match operator {
            _ if !fits(&left) || !fits(&right) => None,
            "+" => Some(left + right),
            "-" => Some(left - right),
            "*" => Some(left * right),
            _ if left < 0 || right < 0 => None,
            "//" => left.checked_div(right),
            "/" if self.language() == Language::Java => left.checked_div(right),
            // C++ records a whole `double` as it does an `int`.
            "/" => left.checked_div(right).filter(|_| left % right == 0),
            "%" => left.checked_rem(right),
            "&" => Some(left & right),
            "|" => Some(left | right),
            "^" => Some(left ^ right),
            "<<" if right < 31 => Some(left << right),
            ">>" | ">>>" if right < 31 => Some(left >> right),
            _ => None,
        };
        result.filter(fits)
    }

    pub(super) fn truth(&self, value: &Value) -> Option<bool> {
        match value {
            Value::Number(number) => Some(*number != 0),
            Value::Word(word) => match &**word {
                "true" | "True" => Some(true),
                "false" | "False" | "None" | "null" | "undefined" => Some(false),
                _ => None,
            },
            _ if self.language() == Language::Python => self.length(value).map(|length| length > 0),
            _ => None,
        }
    }
}

fn compare(left: &Value, operator: &str, right: &Value) -> Option<bool> {
    let is_null = |value: &Value| matches!(value, Value::Word(word) if &**word == "null");
    let order = match (left, right) {
        (Value::Number(left), Value::Number(right)) => left.cmp(right),
        (Value::Text(left), Value::Text(right)) if left.is_ascii() && right.is_ascii() => left.cmp(right),
        (Value::Number(_) | Value::Object(_), _) if is_null(right) => std::cmp::Ordering::Greater,
        _ if is_null(left) && is_null(right) => std::cmp::Ordering::Equal,
        _ => return None,
    };
    Some(match operator {
        "==" | "===" => order.is_eq(),
        "!=" | "!==" => order.is_ne(),
        _ if is_null(right) => return None,
        "<" => order.is_lt(),
        "<=" => order.is_le(),
        ">" => order.is_gt(),
        ">=" => order.is_ge(),
        _ => return None,
    })
}
