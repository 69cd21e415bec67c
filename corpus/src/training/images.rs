//! Turning and mirroring whole arrays: planes, masks, policies and owners.

use flipko_core::{Error, Size, Symmetry, internal::check_len};

/// What one row of an array holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row {
    /// The board, before it is turned.
    pub size: Size,
    /// The boards, one after another: the depth of planes with channels first, and otherwise 1.
    pub boards: usize,
    /// The elements for each point: the depth of planes with channels last, and otherwise 1.
    pub cell: usize,
    /// Whether each board is followed by a cell for the pass, as in a mask or a policy.
    pub has_pass: bool,
}

impl Row {
    /// A single board with an element for each point. Set the other fields for anything more.
    pub fn new(size: Size) -> Row {
        Row { size, boards: 1, cell: 1, has_pass: false }
    }

    /// Copies the rows of `array` to `image`, turned by one symmetry for all, or by one for each.
    ///
    /// ```
    /// use flipko_core::{Size, Symmetry};
    /// use flipko_corpus::training::Row;
    ///
    /// let mut policy = Row::new(Size::new(2, 2)?);
    /// policy.has_pass = true;
    /// let mut image = [0.0; 5];
    /// policy.transform(&[Symmetry::Rotate90], &[0.7, 0.2, 0.0, 0.0, 0.1], &mut image)?;
    /// assert_eq!(image, [0.0, 0.7, 0.0, 0.2, 0.1]);
    /// # Ok::<(), flipko_core::Error>(())
    /// ```
    pub fn transform<T: Copy>(
        self,
        symmetries: &[Symmetry],
        array: &[T],
        image: &mut [T],
    ) -> Result<(), Error> {
        let Row { size, boards, cell, has_pass } = self;
        let cells = size.area() + usize::from(has_pass);
        let width = cells.saturating_mul(cell).saturating_mul(boards);
        if width == 0 || !array.len().is_multiple_of(width) {
            return Err(Error::Misuse("the array does not hold a whole number of such rows"));
        }
        check_len("image", image.len(), array.len())?;
        if symmetries.len() != 1 {
            check_len("symmetries", symmetries.len(), array.len() / width)?;
        }
        if symmetries.iter().any(|symmetry| symmetry.size(size) != symmetries[0].size(size)) {
            return Err(Error::Misuse(
                "the board is not square, and only some of the symmetries exchange its sides",
            ));
        }

        // For each symmetry, the cell that each cell of the image comes from.
        let unmoved: Vec<_> = (0..cells).collect();
        let mut origins = Symmetry::ALL.map(|_| None);
        let rows = array.chunks_exact(width).zip(image.chunks_exact_mut(width));
        for ((row, image), &symmetry) in rows.zip(symmetries.iter().cycle()) {
            let origins: &Vec<_> = origins[symmetry as usize].get_or_insert_with(|| {
                let mut origins = unmoved.clone();
                symmetry.transform_cells(size, &unmoved, &mut origins);
                origins
            });
            // A copy of a constant length is one instruction.
            match cell {
                1 => gather(origins, 1, row, image),
                2 => gather(origins, 2, row, image),
                4 => gather(origins, 4, row, image),
                _ => gather(origins, cell, row, image),
            }
        }
        Ok(())
    }
}

#[inline(always)]
fn gather<T: Copy>(origins: &[usize], cell: usize, row: &[T], image: &mut [T]) {
    let len = origins.len() * cell;
    for (board, image) in row.chunks_exact(len).zip(image.chunks_exact_mut(len)) {
        for (&origin, place) in origins.iter().zip(image.chunks_exact_mut(cell)) {
            place.copy_from_slice(&board[origin * cell..][..cell]);
        }
    }
}
