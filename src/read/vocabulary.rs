//! The words that the reader knows. Most new spellings are one more word here.
//!
//! A list is words parted by spaces, in lower case and without `_` or `-`. A `*` stands for any start or ending.

/// Whether `name` is among `words`.
pub fn is_listed(name: &str, words: &str) -> bool {
    words.split(' ').any(|word| match (word.strip_prefix('*'), word.strip_suffix('*')) {
        (Some(_), Some(_)) => name.contains(word.trim_matches('*')),
        (Some(ending), None) => name.ends_with(ending),
        (None, Some(start)) => name.starts_with(start),
        (None, None) => name == word,
    })
}

// Names and labels

/// Names of a case's result.
pub const RESULTS: &str = "expect* result results answer answers ans output outputs out want return returns \
    기댓값* 기대값* 기대 결과 결과는 결과값* 결괏값* 출력 출력값* 출력은 정답 정답은 답 답은 예상 리턴 반환값*";
/// Those of them that code never gives to its own working value.
pub const EXPECTATIONS: &str = "expect* want";
/// Names of all the arguments together.
pub const INPUTS: &str = "input inputs args arguments params 입력 입력값* 입력은";
/// Names of what a run really gave.
pub const ACTUALS: &str = "actual your got stdout";
pub const LENGTHS: &str = "n len length size count cnt";
/// What Korean may attach to a parameter's name.
pub const PARTICLES: &str = "은 는 이 가 값 값은 값이 배열 배열은 배열이";
/// What may end a name that starts like a parameter's, as in `bans` and `stone_list`. The first is empty.
pub const LIST_ENDINGS: &str = " s id ids list arr array";
/// What may stand for a label's colon.
pub const COPULAS: &str = "is are 은 는 이 가";
/// The second word of a label, as in "Expected value".
pub const LABEL_ENDINGS: &str = "value 값 예 예시 배열*";
/// What may lead up to the result in a comment.
pub const RESULT_LEADS: &str = "should be is prints 값";
/// The first word of a title above bare lines.
pub const TITLES: &str = "test* example* sample* case* input* 예 예제* 예시* 입력* 입출력* 테스트* 문제*";
pub const RESULT_TITLES: &str = "output* 출력* 정답* answer* result* 결과*";
/// What a spreadsheet writes for a formula that failed. Unlike the other lists, these are as written.
pub const SHEET_ERRORS: &str = "#N/A #REF! #DIV/0! #VALUE! #NAME? #NUM! #NULL!";

// Literals

/// Letters after a number that only give its type.
pub const NUMBER_SUFFIXES: &str = "l ll u ul ull n i32 i64 u32 u64 usize isize u8 u16 i16";
/// Calls whose arguments are the items of a list.
pub const LIST_MAKERS: &str = "*arrayof *listof aslist of";
/// Calls that give back the list in them.
pub const LIST_WRAPPERS: &str = "array asarray *list vector deque tuple from deepcopy copy *clone freeze";
/// Calls that give back the number or string in them.
pub const ATOM_WRAPPERS: &str = "int int64 long bigint number valueof string str from";
/// Hamcrest's wrappers of an expected value.
pub const RESULT_WRAPPERS: &str = "is equal equalto eq";
/// Methods that change only a value's type.
pub const CONVERSIONS: &str = "tostring toowned tovec into clone copy slice tolist toarray tointarray tolongarray \
    totypedarray tomutablelist tolong toint iter intoiter collect";
/// All that a `map` may hold if it only makes owned strings.
pub const OWNING: &str = "s x it string from tostring toowned into";
pub const CASTS: &str = "int long ll char string const";
pub const TYPES_AFTER_AS: &str = "const i64 u64 usize long";
pub const C_TYPES: &str = "int long char string auto";
/// Types that C++ may fill with no equals sign, as in `int k{2}`.
pub const CONSTRUCTED_TYPES: &str = "int long string";
pub const GO_TYPES: &str = "int int64 int32 string";
/// Words that go on computing with the value before them.
pub const OPERATORS: &str = "if or for shl shr xor mod div x times until *illion thousand 십* 백* 천* 만 만개* 억* 조 \
    이상* 이하* 미만* 초과*";
/// What Korean may attach to a number without changing it.
pub const COUNTERS: &str = "이* 일* 인* 입* 개* 명* 칸* 번* 은 는 을 를 가 로* 으로* 과 와 라* 면 고";

// Statements

/// Words that begin a line of code, even one with no `=` or `;`.
pub const STATEMENTS: &str = "def fun func fn function del delete for while if int long string vector std";
pub const DEFINERS: &str = "def fun func fn function";
pub const CONTROLS: &str = "if for while else elif except catch switch";
/// Words before `(…) {` that define no function.
pub const BLOCK_HEADS: &str = "if for while switch catch";
/// Words that overwrite the variable after them.
pub const OVERWRITERS: &str = "del delete out ref";

// Calls

pub const SOLUTIONS: &str = "*solution* *solve* sol 솔루션";
/// What may stand first in square brackets that hold a call, as in `[TestCase(…)]`.
pub const CASE_ATTRIBUTES: &str = "*case inlinedata datarow *solution*";
/// Library calls whose arguments can look like a case.
pub const LIBRARY: &str = "fill rotate copyof* resize append push* insert heappush shuffle sample choices remove \
    concat zip max min sorted map filter *equal* asserteq bisect* enumerate combinations permutations";
pub const COMPARISONS: &str = "*equal *equals *eq assertthat assertsame that is check *test* *case* verify";
pub const NEGATIONS: &str = "*not* assertfalse";
pub const PRINTS: &str = "print* pprint eprint* fprint* log info debug dir puts write*";
pub const MATCHERS: &str = "tobe be is eq eql *equal *equalto equals shouldbe containsexactly";
/// Words on the way to a matcher, as in `.to.deep.equal`.
pub const MATCHER_LEADS: &str = "to deep should strict";
/// Other calls that hand an answer on as it is, or assert on it.
pub const CARRIERS: &str =
    "assert* expect* then if alert dbg *tostring valueof format str stringify list tuple";

// Changes

/// Functions and methods that look at a list, and give no part of it away.
pub const SUMMARIES: &str = "len length size count sizeof sum *tostring stringify str join format deepcopy \
    structuredclone range index* lastindex* indices includes contains isempty empty";
/// Other functions that only look at a list.
pub const READERS: &str = "dbg table assert* expect if for foreach while in return max min sorted reversed \
    enumerate zip map filter any all set counter list aslist tuple deque array asarray from copyof* stream combinations \
    permutations product";
/// Methods that give an item of a list.
pub const GETTERS: &str = "get at front back first last";
/// Methods that give a copy or a summary of a list.
pub const COPYING_METHODS: &str = "clone copy slice concat to* iter stream sorted reversed max min";
/// C++ algorithms that only look between `begin()` and `end()`.
pub const RANGE_READERS: &str = "maxelement minelement accumulate count find";
/// Methods that hand each item to a function.
pub const VISITORS: &str = "foreach map filter some every find findindex flatmap";
/// Methods that change whatever has them.
pub const MUTATORS: &str = "append* push* emplace* add* pop* remove* insert* extend erase clear resize assign set put \
    sort reverse fill splice shift unshift";

pub const BOOLEANS: &str = "true false";
