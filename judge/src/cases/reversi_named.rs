//! The named cases of the Reversi exercise.
//!
//! A diagram's rows are parted by spaces, and `*` is the move, by `x`. The exercise has only legal
//! moves, so a case about what must not flip also has one disc that does.

use flipko_core::{Color, Point, Size, Symmetry};

use super::{
    Case, Input,
    common::{CORNERS, EDGES, TURNS, TurnNames},
    reversi::ReversiInput,
};

const STRAIGHT: TurnNames = ["right", "down", "left", "up"];
const DIAGONAL: TurnNames = ["down-right", "down-left", "up-left", "up-right"];

/// A diagram with its top left on a square.
fn at(top: usize, left: usize, diagram: &str) -> ReversiInput {
    let mut play = ReversiInput { discs: Vec::new(), mover: Color::Black, point: Point::new(0, 0) };
    for (row, marks) in diagram.split_whitespace().enumerate() {
        for (col, mark) in marks.chars().enumerate() {
            let point = Point::new(top + row, left + col);
            match mark {
                'x' => play.discs.push((point, Color::Black)),
                'o' => play.discs.push((point, Color::White)),
                '*' => play.point = point,
                _ => {}
            }
        }
    }
    play
}

fn turned(mut play: ReversiInput, symmetry: Symmetry) -> ReversiInput {
    for point in play.discs.iter_mut().map(|(point, _)| point).chain([&mut play.point]) {
        *point = symmetry.transform(Size::REVERSI, (*point).into()).point().expect("it is a point");
    }
    play
}

fn by_white(mut play: ReversiInput) -> ReversiInput {
    for color in play.discs.iter_mut().map(|(_, color)| color).chain([&mut play.mover]) {
        *color = color.opponent();
    }
    play
}

#[derive(Default)]
struct NamedCases(Vec<Case>);

impl NamedCases {
    fn add(&mut self, name: &str, rule: &str, play: ReversiInput) {
        let rule = Some(rule.to_owned());
        self.0.push(Case { name: name.to_owned(), rule, input: Input::Reversi(play) });
    }

    /// A case for each quarter turn, with its word in place of `%`.
    fn add_turns(&mut self, words: TurnNames, name: &str, rule: &str, play: &ReversiInput) {
        for (word, symmetry) in words.into_iter().zip(TURNS) {
            let play = turned(play.clone(), symmetry);
            self.add(&name.replace('%', word), &rule.replace('%', word), play);
        }
    }

    fn directions(&mut self) {
        let rule =
            "The opponent's discs between the move and a disc of the mover are flipped, going %.";
        let straight = at(3, 2, "*ox");
        let diagonal = at(2, 2, "*.. .o. ..x");
        self.add_turns(STRAIGHT, "direction-%", rule, &straight);
        self.add_turns(DIAGONAL, "direction-%", rule, &diagonal);
        let rule = "White, o, flips by the same rules as Black; here going %.";
        self.add_turns(STRAIGHT, "white-%", rule, &by_white(straight));
        self.add_turns(DIAGONAL, "white-%", rule, &by_white(diagonal));
    }

    fn edges(&mut self) {
        let rule = "A disc on the % edge closes a run like any other.";
        self.add_turns(EDGES, "closed-on-%-edge", rule, &at(0, 3, "x o *"));
        self.add_turns(
            EDGES,
            "from-%-edge",
            "A move on the % edge flips inwards.",
            &at(0, 3, "* o x"),
        );
        self.add_turns(
            EDGES,
            "along-%-edge",
            "Discs along the % edge can be flipped.",
            &at(0, 2, "*ox"),
        );
        let rule = "A disc in the % corner closes a run like any other.";
        self.add_turns(CORNERS, "closed-in-%-corner", rule, &at(0, 0, "x.. .o. ..*"));
        let rule = "A move in the % corner flips along both edges and the diagonal.";
        self.add_turns(CORNERS, "from-%-corner", rule, &at(0, 0, "*ox oo. x.x"));
    }

    fn runs(&mut self) {
        for length in 1..=6 {
            let rule = format!("A run is flipped whole, however long; this one has {length}.");
            self.add(
                &format!("run-of-{length}"),
                &rule,
                at(4, 0, &format!("*{}x", "o".repeat(length))),
            );
        }
        let rule = "A run of six is flipped whole, going %.";
        let diagonal = "* .o ..o ...o ....o .....o ......o .......x";
        self.add_turns(STRAIGHT, "run-of-6-%", rule, &at(3, 0, "*oooooox"));
        self.add_turns(DIAGONAL, "run-of-6-%", rule, &at(0, 0, diagonal));
        let rule = "A run ends at the first disc of the mover; what lies beyond it stays.";
        self.add("first-own-disc", rule, at(3, 1, "*oxox"));
        let rule = "The search along a line stops at the mover's first disc; a second run beyond it is not counted.";
        self.add("past-own-disc", rule, at(3, 0, "*oxoox"));
        let rule = "A disc of the mover beside the move shields what lies beyond it.";
        self.add("own-disc-adjacent", rule, at(2, 1, "*xox o x"));
    }

    fn open_runs(&mut self) {
        let rule = "A run that ends in an empty square is not flipped.";
        self.add("open-run", rule, at(2, 1, "*o o x"));
        let rule = "An empty square breaks a run, even if a disc of the mover follows it.";
        self.add("gap-after-run", rule, at(2, 1, "*o.x o x"));
        self.add("gap-before-run", rule, at(2, 1, "*.ox o x"));
        self.add("gap-inside-run", rule, at(2, 1, "*o.ox o x"));
        let rule =
            "A run that reaches the edge, going %, has nothing to close it and is not flipped.";
        self.add_turns(STRAIGHT, "run-to-edge-%", rule, &at(3, 6, "*o o x"));
        self.add_turns(DIAGONAL, "run-to-edge-%", rule, &at(3, 4, "xo*. ...o"));
    }

    /// An index that runs off a row lands in the next or the one before, and a negative one, or one
    /// taken modulo 8, at the other end of the same.
    fn wrapping(&mut self) {
        let rule = "A line ends at the side of the board, and does not go on in another row.";
        let past_the_row = [
            ("wrap-into-next-row", "wrap-into-last-row", at(3, 0, "....xo*o x")),
            ("wrap-down-right", "wrap-up-left", at(2, 0, "....xo* .......o . x")),
            ("wrap-up-right", "wrap-down-left", at(3, 0, "x......o ....xo*")),
        ];
        for (name, opposite, play) in past_the_row {
            self.add(name, rule, play.clone());
            self.add(opposite, rule, turned(play, Symmetry::Rotate180));
        }
        let rule = "A line that leaves the board, going %, does not come back on the other side.";
        self.add_turns(STRAIGHT, "wrap-round-%", rule, &at(3, 0, "x...xo*o"));
    }

    fn several(&mut self) {
        let rule = "Only lines from the move count: a flipped disc flips no others.";
        self.add("no-chain-reaction", rule, at(2, 2, "*ox .o. .x."));
        let rule = "One move flips in every direction in which it closes a run.";
        self.add("two-directions", rule, at(3, 1, "xo*ox"));
        self.add("all-directions", rule, at(1, 1, "x.x.x .ooo. xo*ox .ooo. x.x.x"));
        let rule = "Each direction is judged by itself: a closed run does not help an open one.";
        self.add("open-among-closed", rule, at(1, 1, "x...x .ooo. .o*o. .ooo. x...x"));
        let rule = "Each direction is counted by itself, so its run keeps its own length.";
        self.add("runs-of-two-lengths", rule, at(3, 0, "xoo*oxo"));
        let rule = "Discs that the move does not enclose stay, even between two of the mover's.";
        self.add("others-stay", rule, at(2, 2, "*ox . . xox"));
    }
}

pub fn all() -> Vec<Case> {
    let mut list = NamedCases::default();
    list.directions();
    list.edges();
    list.runs();
    list.open_runs();
    list.wrapping();
    list.several();
    list.0
}
