//! The body of a saved Go game: the rules, everything that was done, and then how it stands.

use super::{Edit, Event};
use crate::{
    Color, Error, Kind, Move,
    basics::rule_names::RULE_NAMES,
    go::{Compensation, Game, Ko, Komi, Placement, Rules, Scoring, ending::score::Marks},
    machine::save::{COLOR_OR_NONE, FLAG, Reader, Writer},
};

// A value is stored as its place in one of these lists, so they may only grow at the end.
const KO: [Ko; 3] = [Ko::Simple, Ko::Positional, Ko::Situational];
const SCORING: [Scoring; 2] = [Scoring::Area, Scoring::Territory];
const COMPENSATION: [Compensation; 3] =
    [Compensation::None, Compensation::PerStone, Compensation::PerStoneAfterFirst];
const PLACEMENT: [Placement; 2] = [Placement::Fixed, Placement::Free];
const TAGS: [Tag; 12] = [
    Tag::Move(Color::Black),
    Tag::Move(Color::White),
    Tag::Setup,
    Tag::Handicap,
    Tag::Turn,
    Tag::Resume,
    Tag::HandicapCount,
    Tag::RulesName,
    Tag::KomiGiven,
    Tag::Dead,
    Tag::Estimated,
    Tag::Ruling,
];

#[derive(Clone, Copy, PartialEq)]
enum Tag {
    Move(Color),
    Setup,
    Handicap,
    Turn,
    Resume,
    HandicapCount,
    RulesName,
    KomiGiven,
    Dead,
    Estimated,
    Ruling,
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
        out.choice(&FLAG, rules.suicide);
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
                        out.choice(&COLOR_OR_NONE, content);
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
        self.save_standing(&mut out);
        out.finish()
    }

    /// What the rules' fields and the events do not tell.
    fn save_standing(&self, out: &mut Writer) {
        let rules = self.rules();
        let first_name = rules.named_as(Rules::default()).name();
        if let Some(name) = rules.name().filter(|&name| Some(name) != first_name) {
            out.choice(&TAGS, Tag::RulesName);
            out.choice(&RULE_NAMES, name);
        }
        let may_take_handicap = self.moves().len() == 0;
        if self.is_komi_given && rules.has_usual_komi() && may_take_handicap {
            out.choice(&TAGS, Tag::KomiGiven);
        }
        match self.marks {
            Marks::None => {}
            Marks::Estimated => out.choice(&TAGS, Tag::Estimated),
            Marks::Stones(dead) => {
                out.choice(&TAGS, Tag::Dead);
                out.list(&dead.iter().collect::<Vec<_>>(), |out, &point| out.action(point.into()));
            }
        }
        if let Some(verdict) = self.ruling {
            out.choice(&TAGS, Tag::Ruling);
            out.verdict(verdict);
        }
    }

    /// Loads what [`Game::save`] wrote. Every move is checked again.
    pub fn load(bytes: &[u8]) -> Result<Game, Error> {
        Reader::open(bytes)?.read(Kind::Go, |input| {
            let rules = Rules {
                ko: input.choice(&KO)?,
                suicide: input.choice(&FLAG)?,
                scoring: input.choice(&SCORING)?,
                compensation: input.choice(&COMPENSATION)?,
                placement: input.choice(&PLACEMENT)?,
                komi: Komi::new(Komi(i16::from_le_bytes(input.bytes()?)).points())?,
                ..Rules::default()
            };
            let mut game = Game::new(input.size, rules);
            // The saved komi stands, whatever handicap follows.
            let mut is_komi_given = std::mem::replace(&mut game.is_komi_given, true);
            while !input.is_done() {
                match input.choice(&TAGS)? {
                    Tag::KomiGiven => is_komi_given = true,
                    tag => game.load_item(tag, input)?,
                }
            }
            game.is_komi_given = is_komi_given;
            Ok(game)
        })
    }

    fn load_item(&mut self, tag: Tag, input: &mut Reader<'_>) -> Result<(), Error> {
        let mut edit = |edit| self.apply(Event::Edit(edit));
        match tag {
            Tag::Setup => edit(Edit::Setup(
                input.list(|input| Ok((input.point()?, input.choice(&COLOR_OR_NONE)?)))?,
            ))?,
            Tag::Handicap => edit(Edit::Handicap(input.list(Reader::point)?))?,
            Tag::HandicapCount => edit(Edit::HandicapCount(u16::from_le_bytes(input.bytes()?)))?,
            Tag::Turn => edit(Edit::Turn(input.choice(&Color::BOTH)?))?,
            Tag::Resume => edit(Edit::Resume)?,
            Tag::Move(color) => self.apply(Event::Move(color, input.action()?))?,
            Tag::RulesName => {
                self.rules = self.rules.named_as(Rules::named(input.choice(&RULE_NAMES)?)?);
            }
            Tag::Dead => {
                self.marks = Marks::Stones(self.chains_through(&input.list(Reader::point)?)?)
            }
            Tag::Estimated => self.marks = Marks::Estimated,
            Tag::Ruling => self.overrule(input.verdict()?),
            Tag::KomiGiven => {}
        }
        Ok(())
    }
}
