//! From C's pointers to Rust's references. Every function here refuses null and misalignment, and
//! is unsafe because it trusts any other pointer to be as the header's conventions say.

use std::{
    ffi::{CStr, c_char},
    mem::MaybeUninit,
    ptr::{self, NonNull},
    slice,
};

use crate::status::{FLIPKO_BUFFER_TOO_SMALL, FLIPKO_NULL_POINTER, Failure, Outcome};

#[inline]
fn check<T>(pointer: *const T, len: usize, name: &str) -> Outcome<*mut T> {
    if len == 0 {
        Ok(NonNull::dangling().as_ptr())
    } else if pointer.is_null() {
        Err(Failure::new(FLIPKO_NULL_POINTER, format_args!("{name} is a null pointer")))
    } else if !pointer.is_aligned() || len.saturating_mul(size_of::<T>()) > isize::MAX as usize {
        Err(Failure::invalid(format_args!("{name} is misaligned, or impossibly long")))
    } else {
        Ok(pointer.cast_mut())
    }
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

/// An array of plain numbers that is only written to.
#[inline]
pub unsafe fn array_mut<'a, T>(pointer: *mut T, len: usize, name: &str) -> Outcome<&'a mut [T]> {
    // SAFETY: checked, and otherwise the caller's promise.
    Ok(unsafe { slice::from_raw_parts_mut(check(pointer, len, name)?, len) })
}

pub unsafe fn bytes_of<'a>(text: *const c_char, name: &str) -> Outcome<&'a [u8]> {
    // SAFETY: not null, and the caller promises a closing NUL.
    Ok(unsafe { CStr::from_ptr(check(text, 1, name)?) }.to_bytes())
}

pub unsafe fn string(text: *const c_char, name: &str) -> Outcome<String> {
    // SAFETY: the same promise.
    Ok(String::from_utf8_lossy(unsafe { bytes_of(text, name)? }).into_owned())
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
    pub unsafe fn new(out: *mut T, capacity: usize, needed: *mut usize) -> Outcome<Buffer<T>> {
        Ok(Buffer { out: check(out, capacity, "out")?, capacity, needed })
    }

    /// The first `len` elements, to be written.
    pub fn take<'a>(self, len: usize) -> Outcome<&'a mut [T]> {
        // SAFETY: the promise made to `new`.
        unsafe { offer(self.needed, len) };
        if len > self.capacity {
            let why = format_args!(
                "the result has {len} elements, and the buffer room for {}",
                self.capacity
            );
            return Err(Failure::new(FLIPKO_BUFFER_TOO_SMALL, why));
        }
        // SAFETY: within the capacity promised to `new`.
        unsafe { array_mut(self.out, len, "out") }
    }

    pub fn fill(self, values: impl IntoIterator<Item = T>) -> Outcome {
        let values = Vec::from_iter(values);
        self.take(values.len())?.copy_from_slice(&values);
        Ok(())
    }
}

impl Buffer<c_char> {
    pub fn text(self, text: impl AsRef<[u8]>) -> Outcome {
        self.fill(text.as_ref().iter().chain(&[0]).map(|&byte| byte as c_char))
    }
}

/// A struct of plain numbers and pointers whose first field is `struct_size: u32`, and which has
/// no padding. When one grows, the functions below must also take its earlier sizes.
pub unsafe trait Sized32: Copy {}

pub unsafe fn declared_size<T: Sized32>(pointer: *const T, name: &str) -> Outcome<usize> {
    // SAFETY: every size of the struct starts with this field.
    let size = unsafe { check(pointer, 1, name)?.cast::<u32>().read() } as usize;
    // The upper bound catches a field that was never set, before it is used as a length.
    if !(size_of::<T>()..=1024).contains(&size) {
        return Err(Failure::invalid(format_args!(
            "{name}->struct_size is {size}, not {}",
            size_of::<T>()
        )));
    }
    Ok(size)
}

/// Reads options; null gives none. Those of a later release pass if their new fields are zero.
pub unsafe fn options<T: Sized32>(pointer: *const T, name: &str) -> Outcome<Option<T>> {
    if pointer.is_null() {
        return Ok(None);
    }
    // SAFETY: the caller promises that `struct_size` bytes are there, which is at least a `T`.
    unsafe {
        let bytes = array(pointer.cast::<u8>(), declared_size(pointer, name)?, name)?;
        if bytes[size_of::<T>()..].iter().any(|&byte| byte != 0) {
            return Err(Failure::invalid(format_args!(
                "{name} sets a field that this release does not know"
            )));
        }
        Ok(Some(pointer.read()))
    }
}

/// Fills a struct of results, leaving its `struct_size` as it is.
pub unsafe fn report<T: Sized32>(pointer: *mut T, value: T) -> Outcome {
    // SAFETY: the caller promises that `struct_size` bytes are there, which is at least a `T`.
    unsafe {
        let size = declared_size(pointer, "out")?;
        ptr::write(pointer, value);
        pointer.cast::<u32>().write(size as u32);
    }
    Ok(())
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
