//! A batch as bytes that every later release loads. `docs/stability.md` has the layout.

use super::{Batch, Options, games::Games, with_games};
use crate::{
    Error, Game, Rng,
    features::Features,
    learning::stepping::{Outcome, SavedMoves, Shape, Stepper},
    machine::{
        interrupt, memory,
        save::{COLOR_OR_NONE, FLAG, Frame, Reader, Writer},
    },
};

const FRAME: Frame = Frame { magic: b"FLPB", holds: "batch" };
/// More than the bytes of the frame, the options and the features, or of a slot without its games.
const FIXED_BYTES: usize = 80;

impl Batch {
    /// All that the batch knows, as bytes that every later release loads.
    #[inline]
    pub fn save(&self) -> Result<Vec<u8>, Error> {
        let mut out = Writer::framed(FRAME, self.shape.kind, self.shape.size);
        out.count(self.threads);
        with_games!(&self.games, games => games.save(&mut out))?;
        self.features().save(&mut out);
        Ok(out.finish())
    }

    /// The batch that goes on exactly where the one that gave `bytes` stood.
    #[inline]
    pub fn load(bytes: &[u8]) -> Result<Batch, Error> {
        let reader = Reader::open_framed(FRAME, bytes)?;
        let shape = Shape { kind: reader.kind, size: reader.size };
        reader.read(shape.kind, |input| {
            let threads = input.count()?;
            let max_moves = Some(input.count()?);
            let options = Options {
                threads,
                max_moves,
                auto_reset: input.choice(&FLAG)?,
                ..Options::default()
            };
            let len = input.count()?;
            let mut starts = Vec::new();
            for index in 0..input.count()? {
                starts.push(game(input.run()?, shape, index)?);
            }
            let mut batch = Batch::from_starts(&starts, len, options)?;
            with_games!(&mut batch.games, games => games.load_slots(input, shape))?;
            // A batch of 0.2.0 ends here.
            if !input.is_done() {
                let estimate = input.choice(&FLAG)?;
                with_games!(&mut batch.games, games => games.settings.limits.estimate = estimate);
                batch.set_features(Features::load(input)?)?;
            }
            input.expect_end()?;
            Ok(batch)
        })
    }
}

fn game(saved: &[u8], shape: Shape, index: usize) -> Result<Game, Error> {
    let game = SavedMoves::load(saved)?;
    shape.check(index, &game)?;
    Ok(game)
}

impl<L: Stepper> Games<L> {
    #[inline]
    fn save(&self, out: &mut Writer) -> Result<(), Error> {
        let steppers = self.starts.iter().chain(self.slots.iter().map(|slot| &slot.stepper));
        let games: usize =
            steppers.map(|stepper| FIXED_BYTES + stepper.saved().bytes().len()).sum();
        let finished: usize = self.slots.iter().map(|slot| slot.finished.len()).sum();
        out.reserve(FIXED_BYTES + games + finished)?;

        out.count(self.settings.limits.max_moves);
        out.choice(&FLAG, self.settings.auto_reset);
        out.count(self.slots.len());
        out.count(self.starts.len());
        for start in &self.starts {
            out.run(start.saved().bytes());
        }
        for slot in &self.slots {
            out.run(slot.stepper.saved().bytes());
            out.bytes(slot.rng.save().to_le_bytes());
            out.count(slot.moves);
            out.choice(&COLOR_OR_NONE, slot.reported.winner);
            out.choice(&FLAG, slot.reported.terminated);
            out.choice(&FLAG, slot.reported.truncated);
            out.choice(&FLAG, slot.has_just_finished);
            if slot.has_just_finished && self.settings.auto_reset {
                out.run(&slot.finished);
            }
        }
        out.choice(&FLAG, self.settings.limits.estimate);
        Ok(())
    }

    fn load_slots(&mut self, input: &mut Reader<'_>, shape: Shape) -> Result<(), Error> {
        for (index, slot) in self.slots.iter_mut().enumerate() {
            interrupt::check()?;
            let now = game(input.run()?, shape, index)?;
            slot.set(&now, self.settings)?;
            slot.rng = Rng::load(u64::from_le_bytes(input.bytes()?));
            slot.moves = input.count()?;
            if slot.moves > now.move_count() {
                return Err(Error::Load(format!("game {index} has fewer moves than it counts")));
            }
            slot.reported = Outcome {
                winner: input.choice(&COLOR_OR_NONE)?,
                terminated: input.choice(&FLAG)?,
                truncated: input.choice(&FLAG)?,
            };
            slot.has_just_finished = input.choice(&FLAG)?;
            if slot.has_just_finished && self.settings.auto_reset {
                let saved = input.run()?;
                game(saved, shape, index)?;
                memory::make_room(&mut slot.finished, saved.len())?;
                slot.finished.extend_from_slice(saved);
            }
        }
        Ok(())
    }
}
