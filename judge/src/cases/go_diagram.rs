//! Moves of Go, written as a diagram.
//!
//! A diagram stands at the top left, with its rows parted by spaces. Its stones are played first, which
//! captures nothing. Then come the moves, each as a stone and the letter of a point in the diagram:
//! an empty point is `a` to `e`, and one that has a stone of White is `A` or `C`, or of Black `B`.

use flipko_core::{Color, Point, Size, Symmetry};

/// In each, Black takes at `a`, and White could take back at `A`.
pub const KO: &str = "Aao #o. ..b";
pub const KO_IN_THE_MIDDLE: &str = ".#o. #Aao .#o.";
pub const SNAPBACK: &str = "Aao ##o oo.";

pub type Stones = Vec<(Color, Point)>;

pub fn stones(diagram: &str, moves: &str) -> Stones {
    let mut marks = Vec::new();
    for (row, line) in diagram.split_whitespace().enumerate() {
        marks.extend(line.chars().enumerate().map(|(col, mark)| (mark, Point::new(row, col))));
    }
    let color = |mark| match mark {
        '#' | 'B' => Some(Color::Black),
        'o' | 'A' | 'C' => Some(Color::White),
        _ => None,
    };
    let mut stones: Stones =
        marks.iter().filter_map(|&(mark, at)| Some((color(mark)?, at))).collect();
    for word in moves.split_whitespace() {
        let [stone, letter] = word.chars().collect::<Vec<_>>()[..] else {
            panic!("{word} is no move")
        };
        let point = marks.iter().find(|&&(mark, _)| mark == letter).expect("the letter is there").1;
        stones.push((color(stone).expect("it is a stone"), point));
    }
    stones
}

/// The size of a diagram whose rows are parted by spaces.
pub fn size_of(diagram: &str) -> Size {
    let rows = diagram.split_whitespace();
    Size::new(rows.clone().map(str::len).max().unwrap_or(1), rows.count().max(1))
        .expect("it is small")
}

/// Moves `stones` from a board of `size` to its image.
pub fn turn_all(stones: &mut Stones, size: Size, symmetry: Symmetry) {
    for (_, point) in stones {
        *point = symmetry.transform(size, (*point).into()).point().expect("it is a point");
    }
}
