//! The page as it is printed: figures with their comments and variations, or problems and their answers.

use std::ops::RangeInclusive;

use super::{
    section::{Section, Stop},
    shapes::Shapes,
};
use crate::{
    PictureError,
    picture::{Numbering, Scene, escaped},
};

const MOVES_IN_A_FIGURE: usize = 50;

#[derive(Default)]
pub(super) struct Handout {
    front: String,
    answers: String,
}

impl Handout {
    pub fn add(
        &mut self,
        section: &Section<'_>,
        title: &str,
        shapes: &mut Shapes,
    ) -> Result<(), PictureError> {
        let title = escaped(title);
        let mut article = Article {
            section,
            shapes,
            html: String::new(),
            variations: variations(&section.stops),
        };
        if !section.is_problem {
            article.lines()?;
            let facts = paragraph("", &section.facts);
            self.front += &format!(
                "<article class=\"game\"><header><h2>{title}</h2>{facts}</header>{}</article>\n",
                article.html
            );
            return Ok(());
        }
        article.diagram(0, None)?;
        self.front +=
            &format!("<article class=\"problem\"><h2>{title}</h2>{}</article>\n", article.html);
        if section.stops.len() > 1 {
            article.html.clear();
            article.lines()?;
            self.answers +=
                &format!("<article class=\"answer\"><h2>{title}</h2>{}</article>\n", article.html);
        }
        Ok(())
    }

    pub fn html(&self) -> String {
        let mut html = format!("<div class=\"columns\">\n{}</div>", self.front);
        if !self.answers.is_empty() {
            html += &format!("\n<h1>Answers</h1>\n<div class=\"columns\">\n{}</div>", self.answers);
        }
        html
    }
}

/// For each stop, the number of the variation that it is in, as in the file. 0 is the main line.
fn variations(stops: &[Stop<'_>]) -> Vec<usize> {
    let mut ended = 0;
    let number = |stop: &Stop<'_>| {
        let number = ended;
        ended += usize::from(stop.children.is_empty());
        number
    };
    stops.iter().map(number).collect()
}

fn paragraph(lead: &str, text: &str) -> String {
    match (lead, text) {
        (_, "") => String::new(),
        ("", _) => format!("<p>{}</p>", escaped(text)),
        _ => format!("<p><b>{lead}</b> {}</p>", escaped(text)),
    }
}

/// What is left of the main line, or of a variation.
struct Remainder {
    /// The first stop that has yet to be shown.
    next: usize,
    /// The place of the move that its first figure starts with. A variation within a variation repeats
    /// the moves of that, so that it too counts from 1.
    first: usize,
    name: String,
}

struct Article<'a> {
    section: &'a Section<'a>,
    shapes: &'a mut Shapes,
    html: String,
    variations: Vec<usize>,
}

impl Article<'_> {
    /// Each figure is followed by the variations that leave it.
    fn lines(&mut self) -> Result<(), PictureError> {
        let mut waiting = vec![Remainder { next: 0, first: 1, name: String::new() }];
        while let Some(line) = waiting.pop() {
            let after = self.part_of(line)?;
            waiting.extend(after.into_iter().rev());
        }
        Ok(())
    }

    /// Writes the next figure of `line` with its comments, and gives the lines that are to follow it.
    fn part_of(&mut self, line: Remainder) -> Result<Vec<Remainder>, PictureError> {
        let stops = &self.section.stops;
        let skipped = stops[line.next].moves.saturating_sub(line.first) / MOVES_IN_A_FIGURE;
        let first = line.first + skipped * MOVES_IN_A_FIGURE;
        let shown: Vec<_> =
            std::iter::successors(Some(line.next), |&stop| stops[stop].children.first().copied())
                .take_while(|&stop| stops[stop].moves < first + MOVES_IN_A_FIGURE)
                .collect();
        let last = shown[shown.len() - 1];

        let has_figure = stops[last].moves >= first;
        let numbering = if has_figure {
            self.figure(last, first..=stops[last].moves, &line.name)?
        } else {
            Numbering::default()
        };
        let mut after = Vec::new();
        for &index in &shown {
            let stop = &stops[index];
            let number =
                Some(numbering.of(stop.moves)).filter(|_| has_figure && stop.moves >= first);
            if index == 0 && self.section.is_problem {
                // The sheet has it.
            } else if stop.needs_diagram || index == last && !has_figure {
                self.diagram(index, number)?;
            } else {
                let lead = number.map_or(String::new(), |number| format!("{number}."));
                self.html += &paragraph(&lead, &stop.text.join("\n"));
            }
            let replaced = numbering.of(stop.moves + 1);
            after.extend(
                stop.children.iter().skip(1).map(|&next| self.branch(&line, index, next, replaced)),
            );
        }
        after.extend(stops[last].children.first().map(|&next| Remainder { next, ..line }));
        Ok(after)
    }

    /// The variation that leaves `line` for `next`, in place of the move after `stop`, which has this number.
    fn branch(&self, line: &Remainder, stop: usize, next: usize, replaced: usize) -> Remainder {
        let (own, parent) = (self.variations[next], self.variations[stop]);
        let (first, whence) = match parent {
            _ if self.section.is_problem => (1, String::new()),
            0 => (self.section.stops[stop].moves + 1, format!(", in place of move {replaced}")),
            _ => (line.first, format!(", in place of move {replaced} of variation {parent}")),
        };
        Remainder { next, first, name: format!("Variation {own}{whence}. ") }
    }

    /// Writes the figure of the moves at `places`, which end at `stop`, and gives their numbers.
    fn figure(
        &mut self,
        stop: usize,
        places: RangeInclusive<usize>,
        name: &str,
    ) -> Result<Numbering, PictureError> {
        let node = self.section.stops[stop].node;
        let game = node.game(self.section.rules).expect("play has reached it");
        let mut picture = self.section.picture(node, &game)?;
        // Marks have a diagram of their own, since they are of the board after the move.
        picture.markup.labels.clear();
        picture.markup.marks.clear();
        picture.markup.links.clear();
        if let (true, Some(fork)) = (self.section.is_problem, &mut picture.markup.fork) {
            *fork = 1;
        }
        let numbering = picture.markup.numbering_from(*places.start());
        let scene = picture.scene(Some(places));
        self.write(&scene, &format!("{name}{}", scene.caption));
        Ok(numbering)
    }

    /// Writes the board at `stop` with its marks and comment. `number` is its move's in the figure before.
    fn diagram(&mut self, stop: usize, number: Option<usize>) -> Result<(), PictureError> {
        let Stop { node, text, .. } = &self.section.stops[stop];
        let game = node.game(self.section.rules).expect("play has reached it");
        let scene = self.section.picture(*node, &game)?.scene(None);
        self.write(
            &scene,
            &number.map_or_else(|| scene.caption.clone(), |number| format!("After move {number}")),
        );
        self.html += &paragraph("", &text.join("\n"));
        Ok(())
    }

    fn write(&mut self, scene: &Scene, caption: &str) {
        let svg = self.shapes.svg(scene);
        let (caption, notes) = (escaped(caption), paragraph("", &scene.notes.join(", ")));
        self.html +=
            &format!("\n<figure>{svg}<figcaption><b>{caption}</b>{notes}</figcaption></figure>");
    }
}
