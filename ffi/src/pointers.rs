//! From C's pointers to Rust's references. Every function here refuses null and misalignment, and
//! is unsafe because it trusts any other pointer to be as the header's conventions say.

use std::{
    ffi::{CStr, c_char},
    mem::MaybeUninit,
    path::PathBuf,
    ptr::NonNull,
    slice,
};

use flipko_core::Out;

use crate::status::{
    FLIPKO_BUFFER_TOO_SMALL, FLIPKO_INVALID_ARGUMENT, FLIPKO_NULL_POINTER, Failure, Outcome, Told,
};

#[inline]
fn check<T>(pointer: *const T, len: usize, name: &str) -> Outcome<*mut T> {
    if len == 0 {
        Ok(NonNull::dangling().as_ptr())
    } else if pointer.is_null() {
        Err(Failure::Told(null(name)))
    } else if !pointer.is_aligned() || len > isize::MAX as usize / size_of::<T>().max(1) {
        Err(Failure::Told(unusable(name)))
    } else {
        Ok(pointer.cast_mut())
    }
}

// Messages are made out of line, so that a call that succeeds prepares nothing for them.
#[cold]
#[inline(never)]
fn null(name: &str) -> Box<Told> {
    Told::new(FLIPKO_NULL_POINTER, format_args!("{name} is a null pointer"))
}

#[cold]
#[inline(never)]
fn unusable(name: &str) -> Box<Told> {
    Told::new(FLIPKO_INVALID_ARGUMENT, format_args!("{name} is misaligned, or impossibly long"))
}

#[cold]
#[inline(never)]
fn too_small(len: usize, capacity: usize) -> Box<Told> {
    let why = format_args!("the result has {len} elements, and the buffer room for {capacity}");
    Told::new(FLIPKO_BUFFER_TOO_SMALL, why)
}

#[inline]
pub unsafe fn get<'a, T>(pointer: *const T, name: &str) -> Outcome<&'a T> {
    // SAFETY: checked, and otherwise the caller's promise.
    Ok(unsafe { &*check(pointer, 1, name)? })
}

#[inline]
pub unsafe fn get_mut<'a, T>(pointer: *mut T, name: &str) -> Outcome<&'a mut T> {
    // SAFETY: checked, and otherwise the caller's promise.
    Ok(unsafe { &mut *check(pointer, 1, name)? })
}

/// A place for one result.
#[inline]
pub unsafe fn place<'a, T>(pointer: *mut T, name: &str) -> Outcome<&'a mut MaybeUninit<T>> {
    // SAFETY: `MaybeUninit<T>` has the layout of `T`.
    unsafe { get_mut(pointer.cast(), name) }
}

/// Writes a result that the caller may have declined with a null pointer.
#[inline]
pub unsafe fn offer<T>(pointer: *mut T, value: T) {
    if !pointer.is_null() {
        // SAFETY: not null, and otherwise the caller's promise.
        unsafe { pointer.write_unaligned(value) }
    }
}

#[inline]
pub unsafe fn array<'a, T>(pointer: *const T, len: usize, name: &str) -> Outcome<&'a [T]> {
    // SAFETY: checked, and otherwise the caller's promise.
    Ok(unsafe { slice::from_raw_parts(check(pointer, len, name)?, len) })
}

/// An array that is only written to, and so may be uninitialised.
#[inline]
pub unsafe fn room<'a, T>(
    pointer: *mut T,
    len: usize,
    name: &str,
) -> Outcome<&'a mut [MaybeUninit<T>]> {
    // SAFETY: checked, and otherwise the caller's promise. `MaybeUninit<T>` has the layout of `T`.
    Ok(unsafe { slice::from_raw_parts_mut(check(pointer, len, name)?.cast(), len) })
}

/// The same, for the library crates to fill.
#[inline]
pub unsafe fn output<'a, T>(pointer: *mut T, len: usize, name: &str) -> Outcome<Out<'a, T>> {
    // SAFETY: the same promise.
    Ok(Out::Room(unsafe { room(pointer, len, name)? }))
}

unsafe fn bytes_of<'a>(text: *const c_char, name: &str) -> Outcome<&'a [u8]> {
    // SAFETY: not null, and the caller promises a closing NUL.
    Ok(unsafe { CStr::from_ptr(check(text, 1, name)?) }.to_bytes())
}

pub unsafe fn string(text: *const c_char, name: &str) -> Outcome<String> {
    // SAFETY: the same promise.
    Ok(String::from_utf8_lossy(unsafe { bytes_of(text, name)? }).into_owned())
}

pub unsafe fn path(text: *const c_char, name: &str) -> Outcome<PathBuf> {
    // SAFETY: the same promise.
    let bytes = unsafe { bytes_of(text, name)? };
    #[cfg(unix)]
    return Ok(<std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(bytes).into());
    #[cfg(not(unix))]
    return Ok(String::from_utf8_lossy(bytes).into_owned().into());
}

/// A string that may be null.
pub unsafe fn optional_string(text: *const c_char) -> Option<String> {
    // SAFETY: the same promise.
    unsafe { string(text, "") }.ok()
}

/// The caller's buffer for a result of varying length.
pub struct Buffer<T> {
    out: *mut T,
    capacity: usize,
    needed: *mut usize,
}

impl<T: Copy> Buffer<T> {
    #[inline]
    pub unsafe fn new(out: *mut T, capacity: usize, needed: *mut usize) -> Outcome<Buffer<T>> {
        Ok(Buffer { out: check(out, capacity, "out")?, capacity, needed })
    }

    /// The first `len` elements, to be written.
    #[inline]
    pub fn room<'a>(self, len: usize) -> Outcome<&'a mut [MaybeUninit<T>]> {
        // SAFETY: the promise made to `new`.
        unsafe { offer(self.needed, len) };
        if len > self.capacity {
            return Err(Failure::Told(too_small(len, self.capacity)));
        }
        // SAFETY: within the capacity that `new` was promised, at a pointer that it checked.
        Ok(unsafe { slice::from_raw_parts_mut(self.out.cast(), len) })
    }

    /// The same elements, for as long as the buffer is borrowed.
    #[inline]
    pub fn lend(&mut self, len: usize) -> Outcome<&mut [MaybeUninit<T>]> {
        Buffer { ..*self }.room(len)
    }

    /// The same elements, cleared so that they are `T`s.
    #[inline]
    pub fn take<'a>(self, len: usize) -> Outcome<&'a mut [T]>
    where
        T: Default,
    {
        let room = self.room(len)?;
        room.fill(MaybeUninit::new(T::default()));
        // SAFETY: every element has just been written.
        Ok(unsafe { slice::from_raw_parts_mut(room.as_mut_ptr().cast(), len) })
    }

    pub fn fill(self, values: impl IntoIterator<Item = T>) -> Outcome {
        self.copy(&Vec::from_iter(values))
    }

    #[inline]
    pub fn copy(self, values: &[T]) -> Outcome {
        Out::Room(self.room(values.len())?).push(values);
        Ok(())
    }
}

impl Buffer<c_char> {
    pub fn text(self, text: impl AsRef<[u8]>) -> Outcome {
        self.fill(text.as_ref().iter().chain(&[0]).map(|&byte| byte as c_char))
    }
}

/// Makes a handle, once it is sure that there is a place for it.
pub unsafe fn create<T>(out: *mut *mut T, make: impl FnOnce() -> Outcome<T>) -> Outcome {
    // SAFETY: the caller's promise.
    unsafe { place(out, "out")? }.write(Box::into_raw(Box::new(make()?)));
    Ok(())
}

pub unsafe fn free<T>(handle: *mut T) {
    if !handle.is_null() {
        // SAFETY: a handle comes from `create`, and is freed once.
        drop(unsafe { Box::from_raw(handle) });
    }
}
