//! The named cases of the Go exercise.

use flipko_core::{
    Color, IllegalMove, Point, Size, Symmetry,
    go::{Captures, Ko, Position},
};
use flipko_formats::exercise::go;

use super::{
    Case, GoOptions, Input, Suite,
    common::{CORNERS, EDGES, TURNS, TurnNames},
    go::GoInput,
    go_diagram::{KO, KO_IN_THE_MIDDLE, SNAPBACK, Stones, size_of, stones, turn_all},
};

/// What each move does under simple ko.
fn effects(stones: &Stones, size: Size) -> Vec<Result<Captures, IllegalMove>> {
    let mut position = Position::new(size);
    stones.iter().map(|&(color, point)| position.play_as(color, point.into())).collect()
}

struct NamedCases {
    options: GoOptions,
    cases: Vec<Case>,
    /// Those that the board is too small for.
    left_out: usize,
}

impl NamedCases {
    fn push(&mut self, name: &str, rule: &str, stones: Stones) {
        let input = Input::Go(GoInput { options: self.options, stones });
        self.cases.push(Case { name: name.to_owned(), rule: Some(rule.to_owned()), input });
    }

    /// A case fits a board on which its moves do what they do on the largest.
    fn add_turned(&mut self, name: &str, rule: &str, diagram: &str, moves: &str, turn: Symmetry) {
        let mut stones = stones(diagram, moves);
        let size = turn.size(self.options.size);
        let largest = Size::square(Size::MAX_SIDE).expect("it is a board");
        let needed = size_of(diagram);
        let has_room = needed.width() <= size.width() && needed.height() <= size.height();
        if !has_room || effects(&stones, size) != effects(&stones, largest) {
            self.left_out += 1;
            return;
        }
        turn_all(&mut stones, size, turn);
        self.push(name, rule, stones);
    }

    fn add(&mut self, name: &str, rule: &str, diagram: &str, moves: &str) {
        self.add_turned(name, rule, diagram, moves, Symmetry::Identity);
    }

    /// A case for each quarter turn, with its word in place of `%`.
    fn add_turns(&mut self, words: TurnNames, name: &str, rule: &str, diagram: &str, moves: &str) {
        for (word, turn) in words.into_iter().zip(TURNS) {
            self.add_turned(
                &name.replace('%', word),
                &rule.replace('%', word),
                diagram,
                moves,
                turn,
            );
        }
    }

    fn placing(&mut self) {
        self.add(
            "white-stone",
            "Colour 1 is White, o, and rows and columns count from 1.",
            "o",
            "",
        );
        self.add(
            "black-stone",
            "Colour 2 is Black, #, and the row comes before the column.",
            ".#",
            "",
        );
        self.push("no-moves", "With no move, the board is empty.", Vec::new());
        self.add_turns(CORNERS, "stone-in-%-corner", "A stone may stand in the % corner.", "#", "");
        self.add("one-colour-twice", "A colour may move twice running.", "o.o", "");
        let rule = "A move on an occupied point is skipped.";
        self.add("occupied", rule, "A", "#A");
        self.add("occupied-then-on", "After a skipped move, the next is played.", "A.a", "#A #a");
    }

    fn captures(&mut self) {
        let rule = "A stone whose last liberty is taken is captured.";
        self.add("capture", rule, ".#. #oa .#.", "#a");
        self.add(
            "capture-by-white",
            "White captures by the same rule as Black.",
            ".o. o#a .o.",
            "oa",
        );
        let rule = "A stone with a liberty stays, whichever side that is on: here the %.";
        self.add_turns(EDGES, "liberty-at-%", rule, "... #o# .a.", "#a");
        let rule = "The % edge gives no liberty: three stones capture one that stands on it.";
        self.add_turns(EDGES, "capture-on-%-edge", rule, "#o# .a.", "#a");
        let rule = "In the % corner a stone has only two liberties.";
        self.add_turns(CORNERS, "capture-in-%-corner", rule, "o# a.", "#a");
        let rule = "Stones that touch are one chain, and are captured together.";
        self.add("capture-chain", rule, "oo# #a.", "#a");
        self.add("capture-ring", rule, "ooo# oao# ooo# ###.", "#a");
        let winding = "#ooooo# #####o# #ooooo# #o##### #oooooa .#####.";
        self.add("capture-long-chain", "A chain is captured whole, however long.", winding, "#a");
        self.add("shared-liberty", "One liberty is enough for a whole chain.", "ooo. ##a.", "#a");
        let rule = "A liberty beside two stones of a chain counts once, and taking it captures.";
        self.add("liberty-beside-two", rule, "oo# oa. #..", "#a");
        let rule = "Stones that touch only at a corner are not one chain.";
        self.add("diagonal", rule, "o# ao", "#a");
        let rule = "One move captures every chain whose last liberty it takes.";
        self.add("capture-two-chains", rule, "oao# #.#.", "#a");
        self.add("capture-four-chains", rule, "..#.. .#o#. #oao# .#o#. ..#..", "#a");
        let rule = "Of the chains beside a move, only those with no liberty are captured.";
        self.add("capture-one-of-two", rule, "oao #..", "#a");
        self.add(
            "play-where-captured",
            "A captured stone's point is free again.",
            "A#. a.b",
            "#a ob #A",
        );
    }

    fn suicides(&mut self) {
        let rule = "A stone that would have no liberty, and captures nothing, is skipped.";
        self.add("suicide", rule, "a# #.", "oa");
        self.add("suicide-in-the-middle", rule, ".o. oao .o.", "#a");
        let rule =
            "A move that takes its own chain's last liberty is skipped, and the chain stays.";
        self.add("suicide-of-several", rule, "oa# ##.", "oa");
        let rule = "A stone with no empty neighbour may join a chain that has a liberty.";
        self.add("fill-own-eye", rule, "a# #.", "#a");
        let rule = "Captures come first: a stone that captures has a liberty, and is no suicide.";
        self.add("capture-before-suicide", rule, "ao# oo# ##.", "#a");
        let rule = "A chain with two eyes cannot be captured: a move in either is suicide.";
        self.add("two-eyes", rule, "aobo# oooo# ####.", "#a #b");
    }

    fn kos(&mut self) {
        let is_vacated = self.options.ko == go::Ko::Vacated;
        let either = |simple, vacated| if is_vacated { vacated } else { simple };
        let rule = "A ko may not be retaken at once: that move is skipped.";
        self.add("ko-retaken-at-once", rule, KO, "#a oA");
        self.add("ko-in-the-middle", rule, KO_IN_THE_MIDDLE, "#a oA");
        self.add("ko-taken-by-white", rule, "Ba# o#.", "oa #B");
        let rule = "A move that is skipped for an occupied point does not lift a ko.";
        self.add("ko-after-skipped-move", rule, KO, "#a oa oA");
        let rule = "A retaking that was skipped does not lift the ko.";
        self.add("ko-tried-twice", rule, KO, "#a oA oA");
        let rule = either(
            "A move that is skipped as suicide does not lift a ko.",
            "Any move tried on another empty point lifts the bar, even a suicide.",
        );
        self.add("ko-after-suicide", rule, "Aao #o. b#. #..", "#a ob oA");
        let rule = "After a real move elsewhere, a ko may be retaken.";
        self.add("ko-after-real-move", rule, KO, "#a ob oA");
        self.add("ko-after-takers-move", rule, KO, "#a #b oA");
        let rule = "Retaking a ko makes a new one, which bars the other side.";
        self.add("ko-retaken-back", rule, KO, "#a ob oA #a");
        let rule = either(
            "A ko bars only the side that lost the stone: the taker may fill it at once.",
            "A point that has just been emptied is barred to both colours.",
        );
        self.add("ko-filled", rule, KO, "#a #A");
        let rule = either(
            "Retaking at once is no ko if it captures more than one stone: this is a snapback.",
            "A point that has just been emptied is barred, even to a snapback.",
        );
        self.add("snapback", rule, SNAPBACK, "#a oA");
        let rule = either(
            "After a capture of two stones there is no ko: one may be taken back at once.",
            "Every point that a capture has just emptied is barred.",
        );
        self.add("no-ko-after-two", rule, "oAao ##o.", "#a oA");
    }

    /// Both kos are taken and then both retaken, which simple ko allows, and the board is as before.
    fn repetitions(&mut self) {
        let (rule, by_other) = match self.options.ko {
            go::Ko::Rule(Ko::Positional) => {
                ("A move that brings back any earlier board is skipped.", None)
            }
            go::Ko::Rule(Ko::Situational) => (
                "A move that brings back a board which the same colour made is skipped.",
                Some("A move may bring back a board that only the other colour has made."),
            ),
            _ => ("Only retaking at once is barred: a longer cycle may bring back a board.", None),
        };
        let two_kos = "Aao. #o.. .... .#o. #Cbo .#o. ...c";
        self.add("cycle", rule, two_kos, "oc #a #b oA oC");
        self.add(
            "cycle-to-other-colours-board",
            by_other.unwrap_or(rule),
            two_kos,
            "#c #a #b oA oC",
        );
    }

    /// An index that runs off one row lands in the next.
    fn wrapping(&mut self) {
        let size = self.options.size;
        if size.width() < 4 || size.height() < 3 {
            self.left_out += 2;
            return;
        }
        let end = Point::new(0, size.width() - 1);
        let start = Point::new(1, 0);
        let captors = [Point::new(0, size.width() - 2), Point::new(1, size.width() - 1)];
        let captors = captors.map(|point| (Color::Black, point));
        let whites = [end, start].map(|point| (Color::White, point));
        let rule = "The end of a row does not touch the start of the next.";
        self.push("no-chain-round-a-row", rule, [whites, captors].concat());
        let walls =
            [Point::new(0, 0), Point::new(1, 1), Point::new(2, 0)].map(|at| (Color::Black, at));
        self.push("no-liberty-round-a-row", rule, [&whites[1..], &walls].concat());
    }
}

pub fn all(options: GoOptions) -> Suite {
    let mut list = NamedCases { options, cases: Vec::new(), left_out: 0 };
    list.placing();
    list.captures();
    list.wrapping();
    list.suicides();
    list.kos();
    list.repetitions();
    Suite { cases: list.cases, left_out: list.left_out }
}
