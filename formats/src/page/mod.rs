//! Records as one web page, to step through on a screen and to print.
//!
//! The page has no rules of its own. Each position is drawn here, as an SVG's would be, and its script
//! only puts those drawings together.

mod handout;
mod screen;
mod section;
mod shapes;

use flipko_core::go;
use serde_json::Value;

use self::{handout::Handout, section::Section, shapes::Shapes};
use crate::{
    PictureError,
    picture::escaped,
    records::{NodeError, Record},
};

/// The nodes of a page, which is about a thousand games, and those of one line.
const MOST_NODES: usize = 250_000;
const LONGEST_LINE: usize = 2_000;

/// Why a record cannot be added to a page.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PageError {
    /// The page would be too large.
    #[error("a page holds at most {MOST_NODES} nodes")]
    Nodes,
    /// A game or a variation is too long.
    #[error("a page holds no line of more than {LONGEST_LINE} nodes")]
    Line,
    /// The crop does not fit its board.
    #[error(transparent)]
    Picture(#[from] PictureError),
}

/// One HTML file with games and problems, which needs no network. On a screen it steps through them.
/// Printed, it is a handout: figures with their comments and variations, and the answers at the end.
///
/// ```
/// use flipko_formats::{Page, records::Reader};
///
/// let mut page = Page::new(None, None);
/// for entry in Reader::from_bytes("lesson.sgf", b"(;SZ[9];B[ee]C[Tengen <3])".into()) {
///     page.add(&entry.parse()?)?;
/// }
/// assert!(page.html().unwrap().contains("Tengen &lt;3"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct Page {
    rules: Option<go::Rules>,
    crop: Option<String>,
    nodes: usize,
    problems: usize,
    titles: Vec<String>,
    shapes: Shapes,
    screens: Vec<Value>,
    handout: Handout,
}

impl Page {
    /// An empty page. `rules` replace those of Go records, and `crop` is as in
    /// [`Picture::crop`](crate::Picture::crop).
    pub fn new(rules: Option<go::Rules>, crop: Option<&str>) -> Page {
        Page { rules, crop: crop.map(str::to_owned), ..Page::default() }
    }

    /// Adds a game, or the problems of a record. A line with an illegal move is shown up to it, and the
    /// faults are given.
    pub fn add(&mut self, record: &Record) -> Result<Vec<NodeError>, PageError> {
        self.nodes += checked_len(record, MOST_NODES - self.nodes)?;
        let mut faults = Vec::new();
        for start in section::starts(record) {
            let mut section = Section::new(record, start, self.rules, self.crop.as_deref());
            let Some(screen) = screen::survey(&mut section, &mut self.shapes, &mut faults)? else {
                continue;
            };
            self.problems += usize::from(section.is_problem);
            let title = section.title(self.problems);
            self.handout.add(&section, &title, &mut self.shapes)?;
            self.screens.push(screen::describe(&section, &title, screen));
            self.titles.push(title);
        }
        Ok(faults)
    }

    /// The page; none if it has nothing to show.
    pub fn html(&self) -> Option<String> {
        let title = match &self.titles[..] {
            [] => return None,
            [only] => escaped(only),
            all if all.len() == self.problems => format!("{} problems", all.len()),
            all if self.problems == 0 => format!("{} games", all.len()),
            all => format!("{} games and problems", all.len()),
        };
        let data = serde_json::json!({ "views": self.shapes.views(), "sections": self.screens });
        Some(format!(
            include_str!("page.html"),
            title = title,
            style = include_str!("style.css"),
            shapes = self.shapes.definitions(),
            handout = self.handout.html(),
            // With no `<`, no text can end its script.
            data = data.to_string().replace('<', "\\u003c"),
            script = include_str!("viewer.js"),
        ))
    }
}

/// The nodes of `record`, unless they are more than `most`, or a line is too long.
fn checked_len(record: &Record, most: usize) -> Result<usize, PageError> {
    let mut waiting = vec![(record.root(), 1)];
    let mut len = 0;
    while let Some((node, depth)) = waiting.pop() {
        len += 1;
        if len > most {
            return Err(PageError::Nodes);
        }
        if depth > LONGEST_LINE {
            return Err(PageError::Line);
        }
        waiting.extend(node.children().map(|child| (child, depth + 1)));
    }
    Ok(len)
}
