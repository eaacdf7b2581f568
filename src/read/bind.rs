//! Found values to cases: by name, else by a table's header, else by shape and order.

use super::{
    draft::Draft,
    fault::{Fault, Refused},
    find::{Finder, Found},
    names::{Role, split_number},
    source::{Source, gap, kind},
    value::Value,
};
use crate::value::Kind;

impl Finder<'_> {
    /// The cases among the found values. If all of them make no sense, it tries without the sentences, and
    /// then with only the table.
    pub fn loose_cases(&self) -> Refused<Vec<Draft>> {
        let mut result = self.bind(&self.found, false);
        for part in &[&self.found[..], self.table_rows()] {
            if result.is_err() {
                match self.bind(part, true) {
                    Err(refusal) if refusal.fault == Fault::Nothing => {}
                    retried => result = retried,
                }
            }
        }
        result
    }

    /// The values from the first header to the first line of prose.
    fn table_rows(&self) -> &[Found] {
        let source = self.source;
        let rows = self.found.get(self.table..).unwrap_or_default();
        let ends_table = |&length: &usize| {
            let Some([last, next]) = rows.get(length - 1..length + 1) else { return true };
            let line = source.until(last.start, gap::LINE);
            line <= next.start
                && source.kind(line) == kind::WORD
                && !source.has(line, gap::CELL)
                && !source.has(line + 1, gap::CELL | gap::COMMA)
        };
        rows.get(..(1..rows.len()).find(ends_table).unwrap_or(rows.len())).unwrap_or(rows)
    }

    /// With `skips_prose`, a sentence counts only if it holds a whole case.
    fn bind(&self, mut rest: &[Found], skips_prose: bool) -> Refused<Vec<Draft>> {
        let source = self.source;
        let mut kept = Vec::new();
        while let [_, others @ ..] = rest {
            let length = 1 + others.iter().position(|found| found.starts_row).unwrap_or(others.len());
            let Some((row, tail)) = rest.split_at_checked(length) else { break };
            let mut trial = Draft::new(source, 0);
            for found in row {
                if found.role != Role::Other {
                    trial.place(source, &found.value);
                }
            }
            let first = kept.len();
            for found in row {
                let is_noise = skips_prose
                    && !trial.is_full()
                    && !self.is_later_cell(found)
                    && found.in_prose
                    && found.role == Role::Unnamed
                    && found.value.fault() != Some(Fault::Unclosed);
                if !is_noise {
                    kept.push(*found);
                }
            }
            self.apply_header(kept.get_mut(first..).unwrap_or_default())?;
            rest = tail;
        }
        self.adopt_others(&mut kept)?;
        let count = self.take_count(&mut kept)?;
        let mut drafts = Vec::new();
        for found in &kept {
            if found.role != Role::Other || found.starts_record {
                self.take(&mut drafts, found)?;
            }
        }
        if let (Some((param, count)), Some(draft)) = (count, drafts.first_mut()) {
            draft.slot_mut(param).count = Some(count);
        }
        let mut cases = Vec::new();
        for draft in &mut drafts {
            if draft.is_full() {
                draft.put_patterns_last(source);
                cases.push(*draft);
            } else if (0..draft.width).any(|param| draft.has(param)) {
                return Err(source.refuse_in(Fault::Missing, draft.at, draft.vacant()));
            }
        }
        if cases.is_empty() { Err(source.refuse(Fault::Nothing, 0)) } else { Ok(cases) }
    }

    /// Sets aside a length on a line above a bracketed list, where there is a value to spare. Returns the
    /// list's parameter and the length's token.
    fn take_count(&self, found: &mut [Found]) -> Refused<Option<(usize, usize)>> {
        let (source, width, total) = (self.source, self.source.problem.params.len(), found.len());
        let mut list = None;
        for (index, found) in found.iter().enumerate() {
            if found.role != Role::Unnamed || found.value.is_list() && (list.is_some() || !found.starts_row) {
                return Ok(None);
            }
            if found.value.is_list() {
                list = Some((index, found.value));
            }
        }
        let Some((index, list)) = list else { return Ok(None) };
        let param = (0..width).find(|&param| source.fits_param(&list, param));
        let count =
            found.iter_mut().find(|found| found.value.is_list() || source.is_length(&found.value, &list));
        match (param, count.filter(|count| count.value.is_atom())) {
            (Some(param), Some(count)) if total == width + 1 => {
                (count.role, count.starts_record) = (Role::Other, false);
                Ok(Some((param, count.value.at)))
            }
            (Some(param), Some(count)) if total == width && index > param => {
                Err(source.refuse_in(Fault::CountOrValue, count.start, Some(index)))
            }
            _ => Ok(None),
        }
    }

    /// Whether a value has a cell of a table before it, and so is in no sentence even if that cell is text.
    fn is_later_cell(&self, found: &Found) -> bool {
        let gap = self.source.gap(found.start);
        self.found.get(self.table).is_some_and(|first| first.start <= found.start)
            && gap & gap::LINE == 0
            && (gap & gap::CELL != 0 || gap == gap::COMMA)
    }

    /// Names a row's values after the header's columns, if they fit them.
    fn apply_header(&self, row: &mut [Found]) -> Refused<()> {
        let (source, header) = (self.source, &self.header);
        if row.iter().any(|found| found.role != Role::Unnamed) {
            return Ok(());
        }
        let (mut known, mut leading) = (0, 0);
        for &role in header {
            known += usize::from(role != Role::Other);
            leading += usize::from(known == 0);
        }
        let (width, empty) = match known {
            0 => (source.problem.params.len() + 1, gap::EMPTY_CELL),
            width => (width, gap::EMPTY_CELL | gap::TABS),
        };
        // After an empty cell or one of text, such as "n/a", the result would slide into a parameter's place.
        let mut rest = if row.len() < width { &*row } else { &[] };
        if let [first, ..] = rest
            && leading == 0
            && first.in_prose
            && self.is_later_cell(first)
        {
            return Err(source.refuse(Fault::NotAnItem, first.start - 1));
        }
        while let [before, tail @ ..] = rest
            && let [found, ..] = tail
        {
            if source.has(found.start, empty) {
                return Err(source.refuse(Fault::Separator, found.start));
            }
            let delimiter = source.gap(found.start) & (gap::CELL | gap::COMMA);
            let cell = source.until(before.start, delimiter | gap::LINE);
            if delimiter != 0
                && before.value.fault().is_none()
                && cell < found.start
                && source.kind(cell) != kind::NUMBER
            {
                return Err(source.refuse(Fault::NotAnItem, cell));
            }
            rest = tail;
        }
        if let [_, before, last] = row
            && header.is_empty()
            && source.is_thousands(last.start)
            && source.gap(before.start) != gap::COMMA
        {
            return Err(source.refuse(Fault::Thousands, last.start));
        }
        // A short row is taken to lack the unknown columns, but for leading ones that it has values to spare for.
        let spare = row.len().saturating_sub(width);
        let (mut roles, mut named) = (Vec::new(), 0);
        for (column, &role) in header.iter().enumerate() {
            let is_present = role != Role::Other || row.len() == header.len() || column < leading.min(spare);
            if is_present && let Some(found) = row.get(roles.len()) {
                named +=
                    usize::from(matches!(role, Role::Param(param) if source.fits_param(&found.value, param)));
                roles.push(role);
            }
        }
        if named == source.problem.params.len() && row.len() <= header.len() {
            for (column, found) in row.iter_mut().enumerate() {
                found.starts_record |= column == 0;
                found.role = roles.get(column).copied().unwrap_or(Role::Other);
            }
        }
        Ok(())
    }

    /// Lets values under other names stand for the parameters that nothing else gives.
    fn adopt_others(&self, found: &mut [Found]) -> Refused<()> {
        let source = self.source;
        let width = source.problem.params.len();
        // A bit for each parameter.
        let fitted = |value: &Value| {
            (0..width).fold(0, |bits, param| bits | u32::from(source.fits_param(value, param)) << param)
        };
        let (mut named, mut unnamed, mut has_bare, mut has_data_above) = (0, 0, false, false);
        let is_stray = |found: &Found| found.value.is_atom() && !source.fits(&found.value, Kind::Sets);
        for found in &*found {
            match found.role {
                Role::Param(param) => named |= 1 << param,
                Role::Unnamed if !found.in_prose => {
                    (unnamed, has_bare) = (unnamed | fitted(&found.value), true);
                    has_data_above |= named == 0 && !is_stray(found);
                }
                _ => {}
            }
        }
        let all = (1 << width) - 1;
        let lacking = all & !(named | unnamed);
        // Stray numbers above a case that names all its values are a title or a listing's line numbers.
        let mut skips_strays = named == all && !has_data_above;
        for found in found {
            match found.role {
                Role::Param(_) => skips_strays = false,
                Role::Unnamed if skips_strays && is_stray(found) => found.role = Role::Other,
                Role::Other if lacking != 0 => {
                    // Above a bare list, "Level: 3" is a remark.
                    let is_remark = has_bare && source.kind(found.start + 1) == b':' && found.starts_row;
                    if !is_remark && lacking & fitted(&found.value) != 0 {
                        found.role = Role::Like(0);
                    } else if let Some(fault) = found.value.fault()
                        && self.is_spoiled_data(found)
                    {
                        return Err(source.refuse(fault, found.value.at));
                    }
                }
                _ => {}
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

    fn take(&self, drafts: &mut Vec<Draft>, found: &Found) -> Refused<()> {
        let source = self.source;
        let Found { value, role, start, .. } = found;
        let tag = if matches!(role, Role::Param(_) | Role::Expected) && *start != value.at {
            split_number(&source.key(*start)).1
        } else {
            0
        };
        let tagged = drafts.iter().rposition(|draft| tag > 0 && draft.tag == tag);
        let last = drafts.last();
        let is_full = last.is_some_and(|last| last.is_full());
        let is_result = is_full
            && last.is_some_and(|last| last.is_row && last.expected.is_none())
            && source.fits_answer(value)
            && !(found.starts_row && found.in_prose);
        let is_new = last.is_none_or(|last| {
            found.starts_record && is_full
                || match *role {
                    Role::Param(param) => {
                        tagged.is_none() && last.has(param) || tagged.is_none() && tag > 0 && last.tag > 0
                    }
                    Role::Unnamed => is_full && !is_result && (found.starts_row || last.width == 1),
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
                    draft.expected.get_or_insert(*value);
                }
                draft.is_row = false;
                return Ok(());
            }
            Role::Param(param) if !draft.has(param) => {
                draft.set(param, value);
                draft.is_row = false;
                draft.tag = draft.tag.max(tag);
            }
            _ if value.fault().is_some() => {
                return Err(source.refuse_in(
                    value.fault().unwrap_or(Fault::Extra),
                    value.at,
                    draft.vacant(),
                ));
            }
            Role::Unnamed | Role::Like(_) if let Some(param) = draft.place(source, value) => {
                if *role != Role::Unnamed {
                    (draft.slot_mut(param).alias, draft.is_row) = (Some(*start), false);
                }
                draft.comment =
                    source.trailing_comment(source.after(*start)).filter(|_| draft.is_full() && draft.is_row);
            }
            Role::Unnamed if is_result && !is_new => {
                // A result that is no number betrays a misread row.
                source.convert(value, source.problem.answer)?;
                draft.expected = Some(*value);
            }
            _ if source.fits_any(value) && found.starts_row && *role == Role::Unnamed => {
                return Err(source.refuse_in(Fault::Missing, draft.at, draft.vacant()));
            }
            _ if draft.is_full() || source.fits_any(value) && !value.is_list() => {
                return Err(source.refuse(Fault::Extra, *start));
            }
            // A spreadsheet's "10,000" took a list's place.
            _ if source.kind(draft.at) == b'['
                && source.initial(draft.at) == b'"'
                && source.is_thousands(draft.at + 2) =>
            {
                return Err(source.refuse(Fault::Thousands, draft.at + 2));
            }
            _ => return Err(source.refuse_in(Fault::WrongShape, *start, draft.vacant())),
        }
        draft.at = *start;
        if let Some(fault) = value.fault() {
            let param = if let Role::Param(param) = *role { Some(param) } else { None };
            return Err(source.refuse_in(fault, value.at, param));
        }
        source.check_lengths(draft)
    }
}

impl Source<'_> {
    fn is_length(&self, value: &Value, list: &Value) -> bool {
        value.is_atom() && list.is_list() && self.count(value.at) == Some(list.len)
    }

    /// Refuses `n = 3` beside a list of three: it is more likely the length than the missing number.
    fn check_lengths(&self, draft: &Draft) -> Refused<()> {
        for param in 0..draft.width {
            if let Some(value) = &draft.slot(param).value
                && self.is_word(value.at.wrapping_sub(2), "n len length size count cnt")
                && (0..draft.width).any(|list| draft.has(list) && self.is_length(value, draft.arg(list)))
            {
                return Err(self.refuse_in(Fault::CountOrValue, value.at, Some(param)));
            }
        }
        Ok(())
    }

    /// Splits a case whose every value is a list of that parameter's values, one for each case.
    pub fn split_columns(&self, draft: &Draft, drafts: &mut Vec<Draft>) {
        let count = draft.arg(0).len;
        let is_column =
            |param| draft.arg(param).len == count && self.fits_param(&self.item(draft.arg(param), 0), param);
        if !(0..draft.width).all(is_column) {
            return drafts.push(*draft);
        }
        for index in 0..count.min(super::MAX_CASES + 1) {
            let mut case = Draft::new(self, draft.at);
            for param in 0..draft.width {
                case.set(param, &self.item(draft.arg(param), index));
            }
            if let Some(column) = &draft.expected
                && column.len == count
            {
                case.expected = Some(self.item(column, index));
            }
            drafts.push(case);
        }
    }
}
