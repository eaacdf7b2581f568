//! Values that only their place on the page explains: a sheet's `columns`, and the bare `lines` of standard input.

pub mod columns;
mod layout;
pub mod lines;

use super::tokens::{Gap, Role, Token, TokenKind::*};

/// A line that names every parameter.
pub struct Header<'a> {
    pub columns: Vec<Role>,
    /// The token after it.
    pub end: Token<'a>,
}

impl<'a> Header<'a> {
    pub fn at(start: Token<'a>) -> Option<Self> {
        let (mut columns, mut at) = (Vec::new(), start);
        while matches!(at.kind(), Word | Quoted | Hash | Dot) && at < start + 24 {
            let role = at.column_role();
            // A phone copies each cell of the header onto its own line.
            let is_own_line = role.is_known() && at.next().starts_line() && at.prev().starts_line();
            if at > start && at.starts_line() && !is_own_line {
                break;
            }
            if role.is_known() && !columns.contains(&role) {
                // The word before it is part of the same cell, as in "jump k".
                if at > start && at.gap() == Gap::SPACE {
                    columns.pop_if(|last| *last == Role::Other);
                }
                columns.push(role);
            } else if at == start || at.follows(Gap::CELL | Gap::COMMA) {
                columns.push(Role::Other);
            }
            at = at.next();
        }
        let named = columns.iter().filter_map(|role| role.param()).count();
        let is_header = named == start.source.problem.params.len() && columns.len() > 1 && at.starts_line();
        is_header.then_some(Self { columns, end: at })
    }
}
