//! Found values to cases: by name, else by a table's header, else by shape and order.

use super::{
    fault::Fault,
    find::{Finder, Found},
    names::{Role, split_number},
    source::{Source, gap, kind},
    value::Value,
};
use crate::{
    error::Result,
    input::Kind,
    text::{Message, shorten},
};

/// A case whose values are still tokens.
#[derive(Clone)]
pub struct Draft {
    pub args: Vec<Option<Value>>,
    pub expected: Option<Value>,
    /// The comment that may state the result.
    pub comment: Option<usize>,
    pub notes: Vec<Message>,
    /// The last token at which it took a value.
    pub at: usize,
    /// The number that its names end in, as in `stones2` and `k2`.
    tag: u32,
    /// Whether its values came unnamed and in order, as in a row that may end with the result.
    is_row: bool,
}

impl Draft {
    pub fn new(source: &Source, at: usize) -> Self {
        let args = source.problem.params.iter().map(|_| None).collect();
        Self { args, expected: None, comment: None, notes: Vec::new(), at, tag: 0, is_row: true }
    }

    pub fn vacant(&self) -> Option<usize> {
        self.args.iter().position(Option::is_none)
    }

    /// Gives a value to the first parameter that has none and that it fits.
    pub fn place(&mut self, source: &Source, value: &Value) -> bool {
        let param =
            (0..self.args.len()).find(|&param| self.args[param].is_none() && source.fits_param(value, param));
        if let Some(param) = param {
            self.is_row &= self.vacant() == Some(param);
            self.args[param] = Some(value.clone());
        }
        param.is_some()
    }
}

impl Finder<'_> {
    /// The cases among the found values. If all of them make no sense, it tries without the sentences, and
    /// then with only the table.
    pub fn loose_cases(&self) -> Result<Vec<Draft>> {
        let mut result = self.bind(&self.found, false);
        for part in [&self.found[..], self.table_rows()] {
            if result.is_err() {
                match self.bind(part, true) {
                    Err(error) if error.code == "empty" => {}
                    retried => result = retried,
                }
            }
        }
        result
    }

    /// The values from the first header to the first line of prose.
    fn table_rows(&self) -> &[Found] {
        let source = self.source;
        let rows = &self.found[if self.header.is_empty() { self.found.len() } else { self.table }..];
        let ends_table = |pair: &[Found]| {
            let line = source.until(pair[0].start, gap::LINE);
            line <= pair[1].start
                && source.kind(line) == kind::WORD
                && !source.has(line, gap::CELL)
                && !source.has(line + 1, gap::CELL | gap::COMMA)
        };
        &rows[..rows.windows(2).position(ends_table).map_or(rows.len(), |last| last + 1)]
    }

    /// With `skips_prose`, a sentence counts only if it holds a whole case.
    fn bind(&self, mut rest: &[Found], skips_prose: bool) -> Result<Vec<Draft>> {
        let source = self.source;
        let mut found = Vec::new();
        while !rest.is_empty() {
            let (row, tail) =
                rest.split_at(1 + rest[1..].iter().take_while(|found| !found.starts_row).count());
            let mut trial = Draft::new(source, 0);
            for found in row.iter().filter(|found| found.role != Role::Other) {
                trial.place(source, &found.value);
            }
            let is_noise = |found: &Found| {
                skips_prose
                    && trial.vacant().is_some()
                    && found.in_prose
                    && found.role == Role::Unnamed
                    && found.value.fault() != Some(Fault::Unclosed)
            };
            let first = found.len();
            found.extend(row.iter().filter(|found| !is_noise(found)).cloned());
            self.apply_header(&mut found[first..])?;
            rest = tail;
        }
        self.adopt_others(&mut found)?;
        let count = self.take_count(&mut found)?;
        let mut drafts: Vec<Draft> = Vec::new();
        for found in &found {
            if found.role != Role::Other || found.starts_record {
                self.take(&mut drafts, found)?;
            }
        }
        if let (Some(note), Some(draft)) = (count, drafts.first_mut()) {
            draft.notes.push(note);
        }
        drafts.retain(|draft| draft.args.iter().any(Option::is_some));
        match drafts.iter().find_map(|draft| Some((draft.at, draft.vacant()?))) {
            Some((at, param)) => Err(source.refuse(Fault::Missing, at, Some(param))),
            None if drafts.is_empty() => Err(source.refuse(Fault::Nothing, 0, None)),
            None => Ok(drafts),
        }
    }

    /// Removes a length on a line above a bracketed list, where there is a value to spare.
    fn take_count(&self, found: &mut Vec<Found>) -> Result<Option<Message>> {
        let (source, params) = (self.source, self.source.problem.params);
        let mut lists = (0..found.len()).filter(|&index| found[index].value.is_list());
        let (Some(list), None) = (lists.next(), lists.next()) else { return Ok(None) };
        let Found { value, starts_row, .. } = &found[list];
        let param = (0..params.len()).find(|&param| source.fits_param(value, param));
        let count = found[..list]
            .iter()
            .position(|found| found.value.is_atom() && source.count(found.value.at) == Some(value.len()));
        let is_bare = *starts_row && found.iter().all(|found| found.role == Role::Unnamed);
        let (Some(param), Some(count), true) = (param, count, is_bare) else { return Ok(None) };
        if found.len() == params.len() + 1 {
            let note = source.count_note(value.len(), param);
            found.remove(count);
            return Ok(Some(note));
        }
        if found.len() == params.len() && list > param {
            return Err(source.refuse(Fault::CountOrValue, found[count].start, Some(list)));
        }
        Ok(None)
    }

    /// Names a row's values after the header's columns, if they fit them.
    fn apply_header(&self, row: &mut [Found]) -> Result<()> {
        let source = self.source;
        if row.iter().any(|found| found.role != Role::Unnamed) {
            return Ok(());
        }
        let known = || self.header.iter().copied().filter(|&role| role != Role::Other);
        // After an empty cell, the result would slide into a parameter's place.
        let (width, empty) = match known().count() {
            0 => (source.problem.params.len() + 1, gap::EMPTY_CELL),
            width => (width, gap::EMPTY_CELL | gap::TABS),
        };
        if let Some(found) =
            row.iter().skip(1).find(|found| row.len() < width && source.has(found.start, empty))
        {
            return Err(source.refuse(Fault::Separator, found.start, None));
        }
        // So it would after a cell of text, such as "n/a".
        for pair in row.windows(2).filter(|_| row.len() < width) {
            let delimiter = source.gap(pair[1].start) & (gap::CELL | gap::COMMA);
            let cell = source.until(pair[0].start, delimiter | gap::LINE);
            if delimiter != 0
                && pair[0].value.fault().is_none()
                && cell < pair[1].start
                && source.kind(cell) != kind::NUMBER
            {
                return Err(source.refuse(Fault::NotAnItem, cell, None));
            }
        }
        if let [_, before, last] = row
            && self.header.is_empty()
            && source.is_thousands(last.start)
            && source.gap(before.start) != gap::COMMA
        {
            return Err(source.refuse(Fault::Thousands, last.start, None));
        }
        let leading = self.header.iter().take_while(|&&role| role == Role::Other).count();
        let skipped = row.len().saturating_sub(width).min(leading);
        let columns = || {
            let all = self.header.iter().copied().skip(if row.len() == self.header.len() {
                0
            } else {
                leading - skipped
            });
            all.enumerate()
                .filter(|&(index, role)| {
                    role != Role::Other || index < skipped || row.len() == self.header.len()
                })
                .map(|column| column.1)
        };
        let roles: Vec<Role> = columns().chain(std::iter::repeat(Role::Other)).take(row.len()).collect();
        let fits = row.iter().zip(&roles).all(|(found, role)| match *role {
            Role::Param(param) => source.fits_param(&found.value, param),
            _ => true,
        });
        let named = roles.iter().filter(|role| matches!(role, Role::Param(_))).count();
        if fits && named == source.problem.params.len() && row.len() <= self.header.len() {
            row[0].starts_record = true;
            for (found, role) in row.iter_mut().zip(roles) {
                found.role = role;
            }
        }
        Ok(())
    }

    /// Lets values under other names stand for the parameters that nothing else gives.
    fn adopt_others(&self, found: &mut [Found]) -> Result<()> {
        let source = self.source;
        let params = source.problem.params;
        let is_given = |found: &[Found], param| {
            found.iter().any(|found| match found.role {
                Role::Unnamed => !found.in_prose && source.fits_param(&found.value, param),
                role => role == Role::Param(param),
            })
        };
        let lacking: Vec<usize> = (0..params.len()).filter(|&param| !is_given(found, param)).collect();
        // Above a bare list, "Level: 3" is a remark.
        let has_bare = found.iter().any(|found| found.role == Role::Unnamed && !found.in_prose);
        for found in found.iter_mut().filter(|found| found.role == Role::Other) {
            let is_remark = has_bare && source.kind(found.start + 1) == b':' && found.starts_row;
            if !is_remark && lacking.iter().any(|&param| source.fits_param(&found.value, param)) {
                found.role = Role::Like(0);
            } else if found.value.fault().is_some() && !lacking.is_empty() && self.is_spoiled_data(found) {
                return Err(source.refuse(
                    found.value.fault().unwrap_or(Fault::Computed),
                    found.value.at,
                    None,
                ));
            }
        }
        // Stray numbers above a case that names all its values are a title or a listing's line numbers.
        let above = found.iter().take_while(|found| !matches!(found.role, Role::Param(_))).count();
        let is_stray = |found: &Found| found.value.is_atom() && !source.fits(&found.value, Kind::Sets);
        if (0..params.len()).all(|param| found.iter().any(|found| found.role == Role::Param(param)))
            && found[..above]
                .iter()
                .all(|found| found.role != Role::Unnamed || found.in_prose || is_stray(found))
        {
            for found in
                found[..above].iter_mut().filter(|found| found.role == Role::Unnamed && is_stray(found))
            {
                found.role = Role::Other;
            }
        }
        Ok(())
    }

    /// Whether a faulty value under another name was meant as data: it was changed, or it starts as a literal.
    fn is_spoiled_data(&self, found: &Found) -> bool {
        let first = found.start + 2;
        found.value.fault() == Some(Fault::Changed)
            || self.source.is_open(first)
            || self.source.kind(first) == kind::NUMBER
    }

    fn take(&self, drafts: &mut Vec<Draft>, found: &Found) -> Result<()> {
        let source = self.source;
        let Found { value, role, start, .. } = found;
        let tag = if matches!(role, Role::Param(_) | Role::Expected) && *start != value.at {
            split_number(&source.key(*start)).1
        } else {
            0
        };
        let tagged = drafts.iter().rposition(|draft| tag > 0 && draft.tag == tag);
        let last = drafts.last();
        let is_full = last.is_some_and(|last| last.vacant().is_none());
        let is_result = is_full
            && last.is_some_and(|last| last.is_row && last.expected.is_none())
            && source.fits_answer(value)
            && !(found.starts_row && found.in_prose);
        let is_new = last.is_none_or(|last| {
            found.starts_record && is_full
                || match *role {
                    Role::Param(param) => {
                        tagged.is_none() && last.args[param].is_some()
                            || tagged.is_none() && tag > 0 && last.tag > 0
                    }
                    Role::Unnamed => is_full && !is_result && (found.starts_row || last.args.len() == 1),
                    Role::Like(_) => is_full,
                    _ => false,
                }
        });
        if is_new {
            drafts.push(Draft::new(source, *start));
        }
        let index = tagged.filter(|_| !is_new).unwrap_or(drafts.len() - 1);
        let draft = &mut drafts[index];
        match *role {
            Role::Other => return Ok(()),
            Role::Expected => {
                if value.fault().is_none() {
                    draft.expected.get_or_insert(value.clone());
                }
                draft.is_row = false;
                return Ok(());
            }
            Role::Param(param) if draft.args[param].is_none() => {
                draft.args[param] = Some(value.clone());
                draft.is_row = false;
                draft.tag = draft.tag.max(tag);
            }
            _ if value.fault().is_some() => {
                return Err(source.refuse(value.fault().unwrap_or(Fault::Extra), value.at, draft.vacant()));
            }
            Role::Unnamed | Role::Like(_) if draft.place(source, value) => {
                if *role != Role::Unnamed {
                    self.note_adoption(draft, found)?;
                }
                draft.comment = source
                    .trailing_comment(source.after(*start))
                    .filter(|_| draft.vacant().is_none() && draft.is_row);
            }
            Role::Unnamed if is_result && !is_new => {
                // A result that is no number betrays a misread row.
                source
                    .convert(value, source.problem.answer)
                    .map_err(|(fault, at)| source.refuse(fault, at, None))?;
                draft.expected = Some(value.clone());
            }
            _ if source.fits_any(value) && found.starts_row && *role == Role::Unnamed => {
                return Err(source.refuse(Fault::Missing, draft.at, draft.vacant()));
            }
            _ if draft.vacant().is_none() || source.fits_any(value) && !value.is_list() => {
                return Err(source.refuse(Fault::Extra, *start, None));
            }
            _ => return Err(source.refuse(Fault::WrongShape, *start, draft.vacant())),
        }
        draft.at = *start;
        if let Some(fault) = value.fault() {
            let param = if let Role::Param(param) = *role { Some(param) } else { None };
            return Err(source.refuse(fault, value.at, param));
        }
        source.check_lengths(draft)
    }

    fn note_adoption(&self, draft: &mut Draft, found: &Found) -> Result<()> {
        let source = self.source;
        let param = draft
            .args
            .iter()
            .position(|arg| arg.as_ref().is_some_and(|arg| arg.at == found.value.at))
            .unwrap_or(0);
        draft.notes.push(say!(
            "“{0}” was taken as {1}.",
            "“{0}” 값을 {1} 자리에 넣어 읽었습니다.",
            shorten(source.raw(found.start), 24),
            source.problem.params[param].name
        ));
        draft.is_row = false;
        Ok(())
    }
}

impl Source<'_> {
    /// Refuses `n = 3` beside a list of three: it is more likely the length than the missing number.
    fn check_lengths(&self, draft: &Draft) -> Result<()> {
        let values = || draft.args.iter().flatten();
        for (param, value) in draft.args.iter().enumerate() {
            if let Some(value) = value
                && value.is_atom()
                && self.is_word(value.at.wrapping_sub(2), "n len length size count cnt")
                && values().any(|list| list.is_list() && self.count(value.at) == Some(list.len()))
            {
                return Err(self.refuse(Fault::CountOrValue, value.at, Some(param)));
            }
        }
        Ok(())
    }

    /// Splits a case whose every value is a list of that parameter's values, one for each case.
    pub fn split_columns(&self, draft: Draft, drafts: &mut Vec<Draft>) {
        let count = draft.args[0].as_ref().map_or(0, Value::len);
        let is_column = |(param, column): (usize, &Value)| {
            column.len() == count && column.item(0).is_some_and(|item| self.fits_param(&item, param))
        };
        if !draft.args.iter().flatten().enumerate().all(is_column) {
            return drafts.push(draft);
        }
        for index in 0..count.min(super::MAX_CASES + 1) {
            let mut case = Draft::new(self, draft.at);
            for (arg, column) in case.args.iter_mut().zip(draft.args.iter().flatten()) {
                *arg = column.item(index);
            }
            case.expected = draft
                .expected
                .as_ref()
                .filter(|column| column.len() == count)
                .and_then(|column| column.item(index));
            drafts.push(case);
        }
    }
}
