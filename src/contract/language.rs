//! The programming languages of listings and traces.

use std::str::FromStr;

use serde::Serialize;

use crate::error::{Error, choose};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    Python,
    Java,
    Cpp,
    JavaScript,
}

impl Language {
    /// The first is the default.
    pub const ALL: [Self; 4] = [Self::Python, Self::Java, Self::Cpp, Self::JavaScript];

    /// As attributes and traces write it.
    pub fn id(self) -> &'static str {
        match self {
            Self::Python => "python",
            Self::Java => "java",
            Self::Cpp => "cpp",
            Self::JavaScript => "javascript",
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Python => "Python",
            Self::Java => "Java",
            Self::Cpp => "C++",
            Self::JavaScript => "JavaScript",
        }
    }

    /// What starts a comment that lasts to the end of its line.
    pub fn line_comment(self) -> &'static str {
        if self == Self::Python { "#" } else { "//" }
    }
}

/// From an id or a usual short name, in any case.
impl FromStr for Language {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Ok(match name.to_ascii_lowercase().as_str() {
            "py" => Self::Python,
            "c++" => Self::Cpp,
            "js" => Self::JavaScript,
            _ => Self::ALL[choose("code", name, Self::ALL.map(Self::id))?],
        })
    }
}
