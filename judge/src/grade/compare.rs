//! Holding an output against the right one.

/// A board, with the byte for each point.
pub type Grid = Vec<Vec<u8>>;

#[derive(Clone)]
pub enum Difference {
    /// The points are right, or cannot be made out, and the text round them is wrong.
    Layout {
        has_right_points: bool,
        line: usize,
        expected: Option<Vec<u8>>,
        found: Option<Vec<u8>>,
    },
    Board {
        expected: Grid,
        found: Grid,
    },
}

/// The lines with their ends, or if `forgiving` without trailing white space and the last blank ones.
fn lines(text: &[u8], forgiving: bool) -> Vec<&[u8]> {
    if !forgiving {
        return text.split_inclusive(|&byte| byte == b'\n').collect();
    }
    let text = text.trim_ascii_end();
    let end = if text.contains(&b'\n') { b'\n' } else { b'\r' };
    text.split(|&byte| byte == end)
        .map(<[u8]>::trim_ascii_end)
        .filter(|_| !text.is_empty())
        .collect()
}

/// None if `found` is right. `marks` are the bytes that stand for points.
pub fn compare(expected: &[u8], found: &[u8], marks: &[u8], is_exact: bool) -> Option<Difference> {
    let wanted = lines(expected, !is_exact);
    let given = lines(found, !is_exact);
    let line =
        (0..wanted.len().max(given.len())).find(|&line| wanted.get(line) != given.get(line))?;

    let expected = lines(expected, true);
    let found = lines(found, true);
    let board = points_of(&expected, marks);
    // A teacher's own answer need not be a board.
    let is_board =
        board.first().is_some_and(|first| board.iter().all(|row| row.len() == first.len()));
    let read =
        || in_place(&expected, &found, marks).or_else(|| in_any_layout(&found, marks, &board));
    let read = is_board.then(read).flatten();
    Some(match read {
        Some(found) if found != board => Difference::Board { expected: board, found },
        _ => Difference::Layout {
            has_right_points: read.is_some(),
            line: line + 1,
            expected: wanted.get(line).map(|line| line.to_vec()),
            found: given.get(line).map(|line| line.to_vec()),
        },
    })
}

fn points_of(lines: &[&[u8]], marks: &[u8]) -> Grid {
    let row = |line: &&[u8]| line.iter().copied().filter(|byte| marks.contains(byte)).collect();
    lines.iter().map(row).filter(|row: &Vec<u8>| !row.is_empty()).collect()
}

/// Whatever stands in the places of the points, if all the rest is as it should be.
fn in_place(expected: &[&[u8]], found: &[&[u8]], marks: &[u8]) -> Option<Grid> {
    if !expected.iter().map(|line| line.len()).eq(found.iter().map(|line| line.len())) {
        return None;
    }
    let mut board = Vec::new();
    for (expected, found) in expected.iter().zip(found) {
        let mut row = Vec::new();
        for (expected, &found) in expected.iter().zip(*found) {
            if marks.contains(expected) {
                row.push(found);
            } else if found != *expected {
                return None;
            }
        }
        if !row.is_empty() {
            board.push(row);
        }
    }
    Some(board)
}

/// The points, if there are as many as in `like`, whatever stands between them.
fn in_any_layout(found: &[&[u8]], marks: &[u8], like: &Grid) -> Option<Grid> {
    // A prompt such as "Your move:" has letters that are points too, so words are left out.
    let is_word =
        |run: &[u8]| run.iter().any(|byte| byte.is_ascii_alphabetic() && !marks.contains(byte));
    let runs = found
        .iter()
        .flat_map(|line| line.chunk_by(|a, b| a.is_ascii_alphabetic() && b.is_ascii_alphabetic()));
    let bytes = runs.filter(|run| !is_word(run)).flatten().copied();
    let points: Vec<_> = bytes.filter(|byte| marks.contains(byte)).collect();
    let width = like[0].len();
    (points.len() == like.len() * width).then(|| points.chunks(width).map(Vec::from).collect())
}
