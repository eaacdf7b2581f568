//! The problems. A new one is a folder, and a line in each list that it has a part for.

pub mod banned;
pub mod catalog;
pub mod crane;
pub mod hotel;
pub mod stones;
pub mod tuple;

use std::ptr;

use crate::{
    contract::{Lesson, Problem, Tools, plan::Plan, trace_guide::TraceGuide},
    error::{Result, choose},
};

/// One article covers the whole of the 2019 test.
const KAKAO_EDITORIAL: &str = "https://tech.kakao.com/2020/04/01/2019-internship-test/";

pub static PROBLEMS: &[&Problem] =
    &[&crane::PROBLEM, &tuple::PROBLEM, &banned::PROBLEM, &hotel::PROBLEM, &stones::PROBLEM];

pub static LESSONS: &[&Lesson] =
    &[&crane::LESSON, &tuple::LESSON, &banned::LESSON, &hotel::LESSON, &stones::LESSON];

pub static TOOLS: &[&Tools] = &[&crane::TOOLS, &tuple::TOOLS, &banned::TOOLS, &hotel::TOOLS, &stones::TOOLS];

impl Problem {
    /// The one with this id: `crane`, `tuple`, `banned`, `hotel` or `stones`.
    pub fn find(id: &str) -> Result<&'static Self> {
        choose("problem", id, PROBLEMS.iter().map(|problem| problem.id)).map(|index| PROBLEMS[index])
    }

    pub(crate) fn lesson(&self) -> Option<&'static Lesson> {
        LESSONS.iter().copied().find(|lesson| ptr::eq(lesson.problem, self))
    }

    pub(crate) fn trace_guide(&self) -> &'static TraceGuide {
        self.lesson().map_or(&TraceGuide::PLAIN, |lesson| lesson.trace_guide)
    }

    pub(crate) fn plan(&self) -> &'static Plan {
        let tools = TOOLS.iter().find(|tools| ptr::eq(tools.problem, self));
        tools.map_or(&Plan::DERIVED, |tools| tools.plan)
    }
}

impl Tools {
    /// Those of the problem with this id.
    pub fn find(id: &str) -> Result<&'static Self> {
        choose("problem", id, TOOLS.iter().map(|tools| tools.problem.id)).map(|index| TOOLS[index])
    }
}
