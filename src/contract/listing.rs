//! An approach's code. In the source files, a comment line such as `# @grab` marks the next line.

pub struct Listing {
    /// The code as it can be submitted.
    pub lines: Vec<&'static str>,
    /// Each event's name, and its line from 0.
    pub marks: Vec<(&'static str, usize)>,
}

impl Listing {
    pub fn new(source: &'static str) -> Self {
        let mut listing = Self { lines: Vec::new(), marks: Vec::new() };
        for line in source.lines() {
            let comment = line.trim_ascii_start();
            if comment.starts_with("# @") || comment.starts_with("// @") {
                let at = listing.lines.len();
                listing.marks.extend(comment.split('@').skip(1).map(|name| (name.trim_ascii(), at)));
            } else {
                listing.lines.push(line);
            }
        }
        listing
    }

    pub fn line_of(&self, event: &str) -> Option<usize> {
        self.marks.iter().find(|(name, _)| name.eq_ignore_ascii_case(event)).map(|&(_, line)| line)
    }
}
