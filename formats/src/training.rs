//! Records as training samples: a position, the move played in it, and how the game ended.

use flipko_core::{Color, Error, Game, Kind, Move, Planes, Rng, Size, Symmetry, go, memory::Out};

use crate::records::{Cursor, Illegal, Record};

/// Which images of a position become samples. A board that is not square has four.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Symmetries {
    /// The position as it was played.
    None,
    /// One image, chosen from this seed and the game alone, not from its place in the input.
    Random(u64),
    /// Every image, one after another in the order of [`Symmetry::ALL`].
    All,
}

/// The caller's arrays, each with the samples one after another.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Outputs<'a> {
    /// The [`Planes`] before the move, as the mover sees them.
    pub planes: &'a mut [u8],
    /// The legal [actions](Size::action), as 0 and 1.
    pub masks: &'a mut [u8],
    /// The action played.
    pub actions: &'a mut [i32],
    /// 1 if the mover won, -1 if the mover lost, and 0 for a draw or an unknown result.
    pub outcomes: &'a mut [f32],
    /// 1 if the record gives a result.
    pub has_outcome: &'a mut [u8],
}

/// [`Outputs`] that may be uninitialised. Not part of the interface.
#[doc(hidden)]
#[derive(Default)]
pub struct Arrays<'a> {
    pub planes: Out<'a, u8>,
    pub masks: Out<'a, u8>,
    pub actions: Out<'a, i32>,
    pub outcomes: Out<'a, f32>,
    pub has_outcome: Out<'a, u8>,
}

/// A game that is being turned into samples.
struct Current {
    record: Record,
    cursor: Cursor,
    planes: Planes,
    outcome: Option<i8>,
    rng: Rng,
    next: (Color, Move),
    /// The images of this position already written.
    images: usize,
}

/// Turns games on one board into samples, one for each move, passes included.
pub struct Sampler {
    kind: Kind,
    size: Size,
    symmetries: Symmetries,
    /// Those that keep the board's shape.
    images: Vec<Symmetry>,
    rules: Option<go::Rules>,
    mask: Vec<u8>,
    /// Room for an image of the mask.
    image: Vec<u8>,
    current: Option<Current>,
    skipped: usize,
}

impl Sampler {
    /// A sampler for games of one kind and size. Go masks follow `rules`, or else the record's, or
    /// else simple ko, with suicide allowed only in a game that has one.
    pub fn new(
        kind: Kind,
        size: Size,
        symmetries: Symmetries,
        rules: Option<go::Rules>,
    ) -> Sampler {
        let images =
            Symmetry::ALL.into_iter().filter(|symmetry| symmetry.size(size) == size).collect();
        Sampler {
            kind,
            size,
            symmetries,
            images,
            rules,
            mask: vec![0; size.area() + 1],
            image: vec![0; size.area() + 1],
            current: None,
            skipped: 0,
        }
    }

    /// Changes the rules given to [`Sampler::new`], for the games loaded from now on.
    pub fn set_rules(&mut self, rules: Option<go::Rules>) {
        self.rules = rules;
    }

    /// The games skipped so far for being of another kind or size.
    pub fn skipped(&self) -> usize {
        self.skipped
    }

    /// The samples that `out` holds, if its arrays agree on that.
    pub fn capacity(&self, out: &Outputs<'_>) -> Result<usize, Error> {
        let found = [out.planes.len(), out.masks.len(), out.outcomes.len(), out.has_outcome.len()];
        self.check_lengths(out.actions.len(), found)
    }

    fn check_lengths(&self, len: usize, found: [usize; 4]) -> Result<usize, Error> {
        let area = self.size.area();
        let widths = [area * Planes::depth(self.kind), area + 1, 1, 1];
        let expected = widths.map(|width| width.saturating_mul(len));
        if found == expected {
            return Ok(len);
        }
        Err(Error::Limit(format!(
            "for {len} actions, the planes, masks, outcomes and flags need {expected:?} elements, not {found:?}"
        )))
    }

    /// Makes `record` the game to take samples from, in place of any other. One of another kind
    /// or size is skipped, and one with an illegal move gives no samples at all.
    pub fn load(&mut self, record: Record) -> Result<(), Illegal> {
        self.current = None;
        if (record.kind(), record.size()) != (self.kind, self.size) {
            self.skipped += 1;
            return Ok(());
        }
        let chosen = self.rules.or(record.named_rules());
        let mut rules = chosen.or(Some(go::Rules::CHINESE));
        let last = record.game_at(rules, usize::MAX).or_else(|_| {
            rules = chosen;
            record.game_at(rules, usize::MAX)
        })?;
        let seed = if let Symmetries::Random(seed) = self.symmetries { seed } else { 0 };
        let mut cursor = Cursor::new(&record, rules);
        self.current = cursor.peek(&record.line)?.map(|next| Current {
            planes: Planes::new(&cursor.game.position()),
            outcome: record.outcome().or_else(|| counted_outcome(&record, &last)),
            rng: Rng::stream(seed, last.position().hash()),
            record,
            cursor,
            next,
            images: 0,
        });
        Ok(())
    }

    /// Writes samples from index `start` on, until the game or the arrays end. Gives the
    /// index after the last one written.
    pub fn fill(&mut self, out: &mut Outputs<'_>, start: usize) -> Result<usize, Error> {
        let arrays = Arrays {
            planes: Out::Values(out.planes),
            masks: Out::Values(out.masks),
            actions: Out::Values(out.actions),
            outcomes: Out::Values(out.outcomes),
            has_outcome: Out::Values(out.has_outcome),
        };
        self.fill_arrays(arrays, start)
    }

    /// [`Sampler::fill`] for any arrays. Not part of the interface.
    #[doc(hidden)]
    pub fn fill_arrays(&mut self, mut out: Arrays<'_>, start: usize) -> Result<usize, Error> {
        let found = [out.planes.len(), out.masks.len(), out.outcomes.len(), out.has_outcome.len()];
        let capacity = self.check_lengths(out.actions.len(), found)?;
        let size = self.size;
        let planes_len = size.area() * Planes::depth(self.kind);

        let filled = start.min(capacity);
        out.planes.split_off(filled * planes_len);
        out.masks.split_off(filled * self.mask.len());
        out.actions.split_off(filled);
        out.outcomes.split_off(filled);
        out.has_outcome.split_off(filled);

        let mut end = start;
        while end < capacity {
            let Some(game) = &mut self.current else { break };
            let ((color, mv), fits) = (game.next, "the arrays were cut to fit");
            if game.images == 0 {
                game.cursor.game.legal_mask(&mut self.mask).expect(fits);
            }
            let symmetry = match self.symmetries {
                Symmetries::Random(_) => self.images[game.rng.below(self.images.len())],
                _ => self.images[game.images],
            };
            game.planes.write_out(color, symmetry, out.planes.split_off(planes_len)).expect(fits);
            if symmetry == Symmetry::Identity {
                out.masks.push(&self.mask);
            } else {
                symmetry.transform_cells(size, &self.mask, &mut self.image);
                self.image[size.area()] = self.mask[size.area()];
                out.masks.push(&self.image);
            }
            let action = size.action(symmetry.transform(size, mv)).expect("the move is legal");
            out.actions.push(&[action as i32]);
            out.outcomes.push(&[(game.outcome.unwrap_or(0) * color.sign()).into()]);
            out.has_outcome.push(&[game.outcome.is_some().into()]);
            end += 1;
            game.images += 1;
            if (self.symmetries != Symmetries::All || game.images == self.images.len())
                && game.advance().is_none()
            {
                self.current = None;
            }
        }
        Ok(end)
    }
}

impl Current {
    /// Goes on to the next move, if there is one.
    fn advance(&mut self) -> Option<()> {
        self.cursor.play(&self.record.line, self.next).ok()?;
        self.next = self.cursor.peek(&self.record.line).ok()??;
        self.planes.push(&self.cursor.game.position());
        self.images = 0;
        Some(())
    }
}

/// A finished game of Reversi needs no recorded result, unless it is counted in some other way.
fn counted_outcome(record: &Record, last: &Game) -> Option<i8> {
    let is_usual = !record.is_anti_othello() && record.info().komi.is_none_or(|komi| komi == 0.0);
    match last {
        Game::Reversi(game) if game.is_over() && is_usual => {
            Some(game.position().score().margin().signum() as i8)
        }
        _ => None,
    }
}
