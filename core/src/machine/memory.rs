//! Memory that may be refused, and memory that may be uninitialised.

use std::{
    mem::{self, MaybeUninit},
    ops::Range,
};

use crate::Error;

/// Makes room for `more` elements. All memory that follows from a caller's number is asked for so.
#[inline]
pub fn reserve<T>(vector: &mut Vec<T>, more: usize) -> Result<(), Error> {
    // Growing asks for twice the room, which may be refused when what is needed is not.
    vector
        .try_reserve(more)
        .or_else(|_| make_room_exactly(vector, vector.len().saturating_add(more)))
}

/// Makes room for `len` elements in all.
pub(crate) fn make_room<T>(vector: &mut Vec<T>, len: usize) -> Result<(), Error> {
    reserve(vector, len.saturating_sub(vector.len()))
}

/// The same, and for no more.
pub(crate) fn make_room_exactly<T>(vector: &mut Vec<T>, len: usize) -> Result<(), Error> {
    let more = len.saturating_sub(vector.len());
    let reserved = vector.try_reserve_exact(more);
    reserved.map_err(|_| Error::Memory { bytes: more.saturating_mul(size_of::<T>()) })
}

/// An empty vector with room for `len` elements.
pub fn with_capacity<T>(len: usize) -> Result<Vec<T>, Error> {
    let mut vector = Vec::new();
    make_room_exactly(&mut vector, len)?;
    Ok(vector)
}

/// `len` copies of `value`.
pub(crate) fn filled<T: Copy>(len: usize, value: T) -> Result<Vec<T>, Error> {
    let mut vector = with_capacity(len)?;
    vector.resize(len, value);
    Ok(vector)
}

#[inline]
pub(crate) fn push<T>(vector: &mut Vec<T>, value: T) -> Result<(), Error> {
    reserve(vector, 1)?;
    vector.push(value);
    Ok(())
}

/// A copy of `elements`.
pub fn copy_of<T: Copy>(elements: &[T]) -> Result<Vec<T>, Error> {
    let mut vector = with_capacity(elements.len())?;
    vector.extend_from_slice(elements);
    Ok(vector)
}

/// An element of an array that is only written: a `T`, or room for one.
pub trait Place<T>: Copy {
    /// The element that holds `value`.
    fn holding(value: T) -> Self;
}

impl<T: Copy> Place<T> for T {
    #[inline(always)]
    fn holding(value: T) -> T {
        value
    }
}

impl<T: Copy> Place<T> for MaybeUninit<T> {
    #[inline(always)]
    fn holding(value: T) -> MaybeUninit<T> {
        MaybeUninit::new(value)
    }
}

/// Writes `values` to the first of `places`.
#[inline(always)]
pub(crate) fn put<T: Copy>(places: &mut [impl Place<T>], values: &[T]) {
    for (place, &value) in places[..values.len()].iter_mut().zip(values) {
        *place = Place::holding(value);
    }
}

/// A caller's array that is only written; `(&mut array).into()` makes one. C's come straight from `malloc`, so they are no `[T]`,
/// and clearing them first would double the traffic to memory.
#[derive(Debug)]
pub enum Out<'a, T> {
    /// An array from Rust.
    Values(&'a mut [T]),
    /// An array from C.
    Room(&'a mut [MaybeUninit<T>]),
}

/// Evaluates one expression on the slice of [`Place`]s in an [`Out`].
macro_rules! with_places {
    ($out:expr, $places:ident => $body:expr) => {
        match $out {
            $crate::machine::memory::Out::Values($places) => $body,
            $crate::machine::memory::Out::Room($places) => $body,
        }
    };
}
pub(crate) use with_places;

impl<T> Default for Out<'_, T> {
    fn default() -> Self {
        Out::Values(&mut [])
    }
}

impl<'a, T, A: AsMut<[T]> + ?Sized> From<&'a mut A> for Out<'a, T> {
    fn from(array: &'a mut A) -> Self {
        Out::Values(array.as_mut())
    }
}

impl<'a, T: Copy> Out<'a, T> {
    /// The number of elements.
    #[inline]
    pub fn len(&self) -> usize {
        with_places!(self, places => places.len())
    }

    /// Whether there is no element.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The same array, for as long as this is borrowed.
    pub fn reborrow(&mut self) -> Out<'_, T> {
        match self {
            Out::Values(places) => Out::Values(places),
            Out::Room(places) => Out::Room(places),
        }
    }

    /// Takes `len` elements off the front; none if there are fewer.
    #[inline]
    pub fn split_off(&mut self, len: usize) -> Out<'a, T> {
        fn front<'a, P>(array: &mut &'a mut [P], len: usize) -> &'a mut [P] {
            let (front, rest) = mem::take(array).split_at_mut_checked(len).unwrap_or_default();
            *array = rest;
            front
        }
        match self {
            Out::Values(places) => Out::Values(front(places, len)),
            Out::Room(places) => Out::Room(front(places, len)),
        }
    }

    /// Writes one element. An empty array is skipped.
    #[inline]
    pub fn set(&mut self, index: usize, value: T) {
        self.fill(index..index + 1, value);
    }

    /// Writes `value` to some elements. An empty array is skipped.
    #[inline]
    pub fn fill(&mut self, range: Range<usize>, value: T) {
        if !self.is_empty() {
            with_places!(self, places => places[range].fill(Place::<T>::holding(value)));
        }
    }

    /// Writes `values` to the front, and takes those elements off. An empty array is skipped.
    #[inline]
    pub fn push(&mut self, values: &[T]) {
        let front = self.split_off(values.len());
        if !front.is_empty() {
            with_places!(front, places => put::<T>(places, values));
        }
    }
}
