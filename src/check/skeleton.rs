//! The code that the judge's editor starts with.

use crate::{
    contract::{Language, Param},
    value::{Scalar, Type},
};

/// A `solution` that takes `params` and returns an empty answer, laid out as Programmers does.
pub fn skeleton(params: &[Param], answer: Type, language: Language) -> String {
    let declared: Vec<String> =
        params.iter().map(|param| declare(param.name, param.kind, language)).collect();
    let head = format!("{}({})", declare("solution", answer, language), declared.join(", "));
    let value = empty_value(answer, language).map_or(String::new(), |value| format!(" = {value}"));
    let start = declare("answer", answer, language) + &value;
    match language {
        Language::Python => format!("def {head}:\n    {start}\n    return answer"),
        Language::JavaScript => format!("function {head} {{\n    var {start};\n    return answer;\n}}"),
        Language::Java => format!(
            "class Solution {{\n    public {head} {{\n        {start};\n        return answer;\n    }}\n}}"
        ),
        Language::Cpp => format!(
            "#include <string>\n#include <vector>\n\nusing namespace std;\n\n{head} {{\n    {start};\n    return answer;\n}}"
        ),
    }
}

/// `name`, after its type in a language that writes one.
fn declare(name: &str, Type { scalar, depth }: Type, language: Language) -> String {
    let (java, cpp) = match scalar {
        Scalar::Int => ("int", "int"),
        Scalar::Long => ("long", "long long"),
        Scalar::Double => ("double", "double"),
        Scalar::Bool => ("boolean", "bool"),
        Scalar::String => ("String", "string"),
    };
    match language {
        Language::Python | Language::JavaScript => name.into(),
        Language::Java => format!("{java}{} {name}", "[]".repeat(depth)),
        Language::Cpp => format!("{}{cpp}{} {name}", "vector<".repeat(depth), ">".repeat(depth)),
    }
}

/// What `answer` starts as. A C++ vector needs no value.
fn empty_value(Type { scalar, depth }: Type, language: Language) -> Option<String> {
    let value = match (depth, scalar, language) {
        (1.., _, Language::Cpp) => return None,
        (1.., _, Language::Java) => "{}",
        (1.., ..) => return Some("[".repeat(depth) + &"]".repeat(depth)),
        (_, Scalar::Int | Scalar::Long | Scalar::Double, _) => "0",
        (_, Scalar::Bool, Language::Python) => "True",
        (_, Scalar::Bool, _) => "true",
        (_, Scalar::String, Language::Java | Language::Cpp) => "\"\"",
        (_, Scalar::String, _) => "''",
    };
    Some(value.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_has_the_judges_shape() {
        let params = [Param::new("k", Type::LONG), Param::new("room_number", Type::LONG.list())];
        let expected = [
            "def solution(k, room_number):\n    answer = []\n    return answer",
            "class Solution {\n    public long[] solution(long k, long[] room_number) {\n        long[] answer = {};\n        return answer;\n    }\n}",
            "#include <string>\n#include <vector>\n\nusing namespace std;\n\nvector<long long> solution(long long k, vector<long long> room_number) {\n    vector<long long> answer;\n    return answer;\n}",
            "function solution(k, room_number) {\n    var answer = [];\n    return answer;\n}",
        ];
        assert_eq!(Language::ALL.map(|language| skeleton(&params, Type::LONG.list(), language)), expected);
    }

    #[test]
    fn every_type_of_answer_starts_empty() {
        let starts = |answer: Type| {
            Language::ALL.map(|language| {
                let code = skeleton(&[], answer, language);
                code.lines().find(|line| line.contains("answer")).unwrap().trim().to_owned()
            })
        };
        assert_eq!(
            starts(Type::INT),
            ["answer = 0", "int answer = 0;", "int answer = 0;", "var answer = 0;"]
        );
        assert_eq!(
            starts(Type::of(Scalar::Double)),
            ["answer = 0", "double answer = 0;", "double answer = 0;", "var answer = 0;"]
        );
        assert_eq!(
            starts(Type::of(Scalar::Bool)),
            ["answer = True", "boolean answer = true;", "bool answer = true;", "var answer = true;"]
        );
        assert_eq!(
            starts(Type::STRING),
            ["answer = ''", "String answer = \"\";", "string answer = \"\";", "var answer = '';"]
        );
        assert_eq!(
            starts(Type::STRING.list().list()),
            [
                "answer = [[]]",
                "String[][] answer = {};",
                "vector<vector<string>> answer;",
                "var answer = [[]];"
            ]
        );
    }
}
