//! A spreadsheet with one item to a cell. Under a header, each column is its parameter.
//!
//! ```text
//! stones,k
//! 2,3
//! 4,
//! 5,
//! ```

use super::Header;
use crate::read::{
    MAX_CASES, Outline,
    fault::{Fault, Refused},
    tokens::{Gap, Role, Source, Token, TokenKind::*},
    values::{Draft, RawValue, Scope},
};

pub struct Sheet<'a> {
    /// A case for each header.
    pub drafts: Refused<Vec<Draft<'a>>>,
    /// Whether it may be no sheet at all: only spaces part its cells, or its first row has just one.
    pub is_doubtful: bool,
}

/// The text as such a sheet, if it has the shape of one.
pub fn read<'a>(source: &'a Source<'a>) -> Option<Sheet<'a>> {
    let (mut drafts, mut is_doubtful, mut line) = (Vec::new(), false, source.first());
    while !line.is(End) && drafts.len() <= MAX_CASES {
        let Some(mut table) = Table::under(line) else {
            line = line.next_line();
            continue;
        };
        let first_row = after_rule(line.next_line());
        line = table.read_rows(first_row)?;
        is_doubtful |= table.is_doubtful(first_row);
        drafts.push(table.draft());
    }
    (!drafts.is_empty()).then(|| Sheet { drafts: drafts.into_iter().collect(), is_doubtful })
}

/// Skips the line of dashes under a Markdown header.
fn after_rule(line: Token) -> Token {
    let is_rule =
        line.to(line.next_line()).all(|token| matches!(token.kind(), Minus | Update | Colon | Plus));
    if is_rule { line.next_line() } else { line }
}

/// The tokens of a cell that is not empty.
#[derive(Clone, Copy)]
struct Cell<'a> {
    /// Its column, counting the empty cells before it.
    place: usize,
    start: Token<'a>,
    end: Token<'a>,
}

/// A parameter or the result.
struct Column<'a> {
    role: Role,
    outline: Outline,
    /// The places that it covers. A grid spreads over those with no name that follow its own.
    places: std::ops::Range<usize>,
    /// Each row's value, and the row's number.
    items: Vec<(usize, RawValue<'a>)>,
}

struct Table<'a> {
    header: Token<'a>,
    delimiter: u8,
    /// The place after the header's last cell.
    width: usize,
    columns: Vec<Column<'a>>,
}

impl<'a> Table<'a> {
    /// An empty table, if `line` is a header that fits on one line.
    fn under(line: Token<'a>) -> Option<Self> {
        let end = Header::at(line).filter(|header| header.end == line.next_line())?.end;
        let delimiters = [(Gap::PIPE, b'|'), (Gap::TAB, b'\t'), (Gap::SEMICOLON, b';'), (Gap::COMMA, b',')];
        let is_used = |gap| line.next().to(end).any(|token| token.follows(gap));
        let delimiter = delimiters.into_iter().find(|&(gap, _)| is_used(gap)).map_or(b' ', |(_, byte)| byte);
        let mut table = Self { header: line, delimiter, width: 0, columns: Vec::new() };
        let (cells, source) = (table.cells(line), line.source);
        for (index, cell) in cells.iter().enumerate() {
            let role = cell.start.to(cell.end).map(Token::column_role).find(|role| role.is_known());
            let outline = role.and_then(Role::param).map_or(source.answer(), |param| source.outline(param));
            table.width = match outline {
                Outline::Grid => cells.get(index + 1).map_or(usize::MAX, |next| next.place),
                _ => cell.place + 1,
            };
            if let Some(role) = role {
                table.columns.push(Column {
                    role,
                    outline,
                    places: cell.place..table.width,
                    items: Vec::new(),
                });
            }
        }
        // A string of sets fills one cell, so its table has a case to a row.
        (!line.source.takes(Outline::Sets)).then_some(table)
    }

    fn cells(&self, line: Token<'a>) -> Vec<Cell<'a>> {
        let (mut cells, mut place): (Vec<Cell>, _) = (Vec::new(), 0);
        let (mut at, end) = (line, line.next_line());
        while at < end {
            let steps = self.delimiters_before(at);
            place += steps;
            match cells.last_mut() {
                Some(cell) if steps == 0 => cell.end = at.after(),
                _ => cells.push(Cell { place, start: at, end: at.after() }),
            }
            at = at.after();
        }
        cells.retain(|cell| cell.end > cell.start.next() || !cell.start.bytes().is_empty());
        cells
    }

    /// How many cells end between a token and the one before it on its line.
    fn delimiters_before(&self, at: Token) -> usize {
        if self.delimiter == b' ' {
            return usize::from(!at.starts_line() && !at.is_glued());
        }
        let on_line = at.gap_bytes().iter().rev().take_while(|byte| !matches!(byte, b'\n' | b'\r'));
        on_line.filter(|&&byte| byte == self.delimiter).count()
    }

    /// Reads rows from `line`, and returns the line after them. `None` if they are not rows of single items.
    fn read_rows(&mut self, mut line: Token<'a>) -> Option<Token<'a>> {
        let mut row = 0;
        while !line.is(End) && Header::at(line).is_none() {
            // No board has this many columns, so this is a list on a line.
            if line.count_to(line.next_line()) > 1000 {
                return None;
            }
            let cells = self.cells(line);
            if row > 0 && self.is_footnote(line, &cells) {
                break;
            }
            if cells.last().is_some_and(|cell| cell.place >= self.width) {
                return None;
            }
            self.columns.iter_mut().for_each(|column| column.take(row, &cells));
            if row == 0 && !self.has_single_items() {
                return None;
            }
            row += usize::from(!cells.is_empty());
            line = line.next_line();
        }
        (row > 0).then_some(line)
    }

    /// Lines that are a list each look like this too, above all when a sheet has padded them.
    fn is_doubtful(&self, first_row: Token<'a>) -> bool {
        let has_one_cell = matches!(self.cells(first_row)[..], [Cell { place: 0, .. }]);
        let is_padded = first_row.next_line().gap_bytes().contains(&self.delimiter);
        let has_empty_param =
            self.columns.iter().any(|column| column.role != Role::Expected && column.items.is_empty());
        self.delimiter == b' ' || has_one_cell && !(is_padded && has_empty_param)
    }

    /// Whether the first row has no more than an item of each list.
    fn has_single_items(&self) -> bool {
        self.columns.iter().all(|column| match (column.outline, column.items.first()) {
            (Outline::Grid, Some((_, row))) => row.fits(Outline::Numbers),
            (Outline::Numbers | Outline::Words, Some((_, item))) => {
                item.is_atom() || item.fault() == Some(Fault::Thousands) || column.role == Role::Expected
            }
            _ => true,
        })
    }

    /// Whether a line below an empty one is a remark, and no row.
    fn is_footnote(&self, line: Token, cells: &[Cell]) -> bool {
        let is_phrase = cells.first().is_some_and(|cell| !Self::is_one_item(cell.start, cell.end));
        line.follows(Gap::BLANK) && !line.is_literal() && (is_phrase || !line.source.takes_words())
    }

    fn is_one_item(start: Token, end: Token) -> bool {
        !start.is_open() && start.next().to(end).all(Token::is_glued)
    }

    fn draft(self) -> Refused<Draft<'a>> {
        let mut draft = Draft::new(self.header);
        for column in self.columns {
            match (column.role.param(), column.value()?) {
                (Some(param), Some(value)) => draft.set(param, value),
                (None, value) => draft.expected = value,
                _ => {}
            }
        }
        if draft.is_full() { Ok(draft) } else { Err(draft.missing()) }
    }
}

impl<'a> Column<'a> {
    fn take(&mut self, row: usize, cells: &[Cell<'a>]) {
        let own = || cells.iter().filter(|cell| self.places.contains(&cell.place));
        let (Some(first), Some(last)) = (own().next(), own().next_back()) else { return };
        let (start, end) = (first.start, last.end);
        let quotes = usize::from(start.is(OpenSquare) && start.initial() == b'"');
        let is_item = self.outline == Outline::Number
            || self.outline == Outline::Numbers && self.role != Role::Expected;
        let item = match self.outline {
            _ if is_item && let Some(number) = RawValue::grouped(start + quotes, end - quotes) => number,
            Outline::Number if end > start + 1 && (start + quotes + 1).is_thousands() => {
                RawValue::bad(Fault::Thousands, start)
            }
            _ if start.is_open() && start.after() == end => Scope::default().list(start),
            Outline::Grid if own().count() <= last.place - self.places.start => {
                RawValue::bad(Fault::Separator, last.start)
            }
            Outline::Grid => RawValue::flat(start, end),
            _ if start.is(Hash) => RawValue::bad(Fault::NotAnItem, start),
            _ if Table::is_one_item(start, end) => RawValue::joined(start, end),
            _ => RawValue::bad(Fault::NotAnItem, if start.is(Number) { start.next() } else { start }),
        };
        self.items.push((row, item));
    }

    /// The whole column's value, if it is not empty.
    fn value(self) -> Refused<Option<RawValue<'a>>> {
        let refuse = |fault, at: Token| Err(at.refuse(fault).of(self.role.param()));
        let Some((_, first)) = self.items.first() else { return Ok(None) };
        // A result may be one list in the first row.
        let is_single = matches!(self.outline, Outline::Number | Outline::Word)
            || self.role == Role::Expected && first.is_list();
        for (index, (row, item)) in self.items.iter().enumerate() {
            match item.fault() {
                Some(fault) => return refuse(fault, item.at),
                // One value may be filled down its column.
                None if is_single && !item.is_like(first) => return refuse(Fault::SecondValue, item.at),
                None if !is_single && *row != index => return refuse(Fault::Hole, item.at),
                None => {}
            }
        }
        let first = first.clone();
        let items = self.items.into_iter().map(|(_, item)| item);
        Ok(Some(if is_single { first } else { RawValue::nested(first.at, items.collect()) }))
    }
}
