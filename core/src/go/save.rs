//! The body of a saved Go game: the size, the rules, and then everything that was done.

use super::{
    Compensation, Game, Ko, Komi, Placement, Rules, Scoring,
    game::{Edit, Event},
};
use crate::{
    Color, Error, Kind, Move,
    save::{Reader, Writer},
};

// A value is stored as its place in one of these lists, so they may only grow at the end.
const KO: [Ko; 3] = [Ko::Simple, Ko::Positional, Ko::Situational];
const SUICIDE: [bool; 2] = [false, true];
const SCORING: [Scoring; 2] = [Scoring::Area, Scoring::Territory];
const COMPENSATION: [Compensation; 3] =
    [Compensation::None, Compensation::PerStone, Compensation::PerStoneAfterFirst];
const PLACEMENT: [Placement; 2] = [Placement::Fixed, Placement::Free];
const CONTENT: [Option<Color>; 3] = [None, Some(Color::Black), Some(Color::White)];
const TAGS: [Tag; 7] = [
    Tag::Move(Color::Black),
    Tag::Move(Color::White),
    Tag::Setup,
    Tag::Handicap,
    Tag::Turn,
    Tag::Resume,
    Tag::HandicapCount,
];

#[derive(Clone, Copy, PartialEq)]
enum Tag {
    Move(Color),
    Setup,
    Handicap,
    Turn,
    Resume,
    HandicapCount,
}

/// The byte that stands before a move of `color`.
#[inline]
pub(crate) fn move_tag(color: Color) -> u8 {
    TAGS.iter().position(|&tag| tag == Tag::Move(color)).expect("every value is listed") as u8
}

impl Game {
    /// The game with its history, as bytes that every later release loads.
    pub fn save(&self) -> Vec<u8> {
        let rules = self.rules();
        let mut out = Writer::new(Kind::Go, self.position().size());
        out.choice(&KO, rules.ko);
        out.choice(&SUICIDE, rules.suicide);
        out.choice(&SCORING, rules.scoring);
        out.choice(&COMPENSATION, rules.compensation);
        out.choice(&PLACEMENT, rules.placement);
        out.bytes(rules.komi.0.to_le_bytes());
        for event in self.events() {
            match event {
                Event::Move(color, mv) => {
                    out.choice(&TAGS, Tag::Move(color));
                    out.action(mv);
                }
                Event::Edit(Edit::Setup(changes)) => {
                    out.choice(&TAGS, Tag::Setup);
                    out.list(&changes, |out, &(point, content)| {
                        out.action(Move::Place(point));
                        out.choice(&CONTENT, content);
                    });
                }
                Event::Edit(Edit::Handicap(points)) => {
                    out.choice(&TAGS, Tag::Handicap);
                    out.list(&points, |out, &point| out.action(Move::Place(point)));
                }
                Event::Edit(Edit::HandicapCount(stones)) => {
                    out.choice(&TAGS, Tag::HandicapCount);
                    out.bytes(stones.to_le_bytes());
                }
                Event::Edit(Edit::Turn(color)) => {
                    out.choice(&TAGS, Tag::Turn);
                    out.choice(&Color::BOTH, color);
                }
                Event::Edit(Edit::Resume) => out.choice(&TAGS, Tag::Resume),
            }
        }
        out.finish()
    }

    /// Loads what [`Game::save`] wrote. Every move is checked again.
    pub fn load(bytes: &[u8]) -> Result<Game, Error> {
        Reader::open(bytes)?.read(Kind::Go, |input| {
            let rules = Rules {
                ko: input.choice(&KO)?,
                suicide: input.choice(&SUICIDE)?,
                scoring: input.choice(&SCORING)?,
                compensation: input.choice(&COMPENSATION)?,
                placement: input.choice(&PLACEMENT)?,
                komi: Komi::new(Komi(i16::from_le_bytes(input.bytes()?)).points())?,
            };
            let mut game = Game::new(input.size, rules);
            while !input.is_done() {
                game.apply(match input.choice(&TAGS)? {
                    Tag::Move(color) => Event::Move(color, input.action()?),
                    Tag::Setup => Event::Edit(Edit::Setup(
                        input.list(|input| Ok((input.point()?, input.choice(&CONTENT)?)))?,
                    )),
                    Tag::Handicap => Event::Edit(Edit::Handicap(input.list(Reader::point)?)),
                    Tag::HandicapCount => {
                        Event::Edit(Edit::HandicapCount(u16::from_le_bytes(input.bytes()?)))
                    }
                    Tag::Turn => Event::Edit(Edit::Turn(input.choice(&Color::BOTH)?)),
                    Tag::Resume => Event::Edit(Edit::Resume),
                })?;
            }
            Ok(game)
        })
    }
}
