//! Structs that start with their own size, so that they can grow. A caller's may be that of any
//! release, earlier or later, so only the bytes that it declares are touched.

use std::ptr;

use crate::{
    pointers::{array, get},
    status::{Failure, Outcome},
};

/// No struct will be larger. The bound catches a `struct_size` that was never set.
const MAX_SIZE: usize = 1024;

/// A struct of plain numbers and pointers whose first field is `struct_size: u32`, which has no
/// padding, and in which zero is every field's default. [`sized!`] implements it.
pub unsafe trait Sized32: Copy {
    /// Its size in each release in which it was new or grew.
    const RELEASED_SIZES: &[usize];
}

/// Implements [`Sized32`], given the field that was last in each release that changed the struct.
/// New fields go at the end. The header's tests refuse padding.
macro_rules! sized {
    ($type:ty: $($last:ident),+) => {
        // SAFETY: the macro is used only on such structs, and the assertion checks the first field.
        unsafe impl $crate::sized::Sized32 for $type {
            const RELEASED_SIZES: &[usize] = {
                assert!(std::mem::offset_of!($type, struct_size) == 0);
                &[$(std::mem::offset_of!($type, $last) + $crate::sized::field_size(|it: &$type| &it.$last)),+]
            };
        }
    };
}
pub(crate) use sized;

pub const fn field_size<T, F>(_field: fn(&T) -> &F) -> usize {
    size_of::<F>()
}

pub unsafe fn declared_size<T: Sized32>(pointer: *const T, name: &str) -> Outcome<usize> {
    // SAFETY: every size of the struct starts with this field.
    let size = *unsafe { get(pointer.cast::<u32>(), name)? } as usize;
    if T::RELEASED_SIZES.contains(&size) || (size_of::<T>()..=MAX_SIZE).contains(&size) {
        return Ok(size);
    }
    Err(Failure::invalid(format_args!("{name}->struct_size is {size}, not {}", size_of::<T>())))
}

/// Reads options; null gives none. Fields that an earlier release's lack are zero, and a later
/// release's pass if their new fields are.
pub unsafe fn options<T: Sized32>(pointer: *const T, name: &str) -> Outcome<Option<T>> {
    if pointer.is_null() {
        return Ok(None);
    }
    // SAFETY: the caller promises that `struct_size` bytes are there.
    let bytes = unsafe { array(pointer.cast::<u8>(), declared_size(pointer, name)?, name)? };
    let (known, unknown) = bytes.split_at(bytes.len().min(size_of::<T>()));
    if unknown.iter().any(|&byte| byte != 0) {
        let why = format_args!("{name} sets a field that this release does not know");
        return Err(Failure::invalid(why));
    }
    // SAFETY: any bytes are a `T`, and `known` has no more than one holds.
    unsafe {
        let mut options: T = std::mem::zeroed();
        ptr::copy_nonoverlapping(known.as_ptr(), (&raw mut options).cast(), known.len());
        Ok(Some(options))
    }
}

/// Fills the fields that both releases know of a struct of results, but for its `struct_size`.
#[inline]
pub unsafe fn report<T: Sized32>(pointer: *mut T, value: T) -> Outcome {
    const START: usize = size_of::<u32>();
    // SAFETY: the caller promises that `struct_size` bytes are there, and no more are written.
    unsafe {
        let size = declared_size(pointer, "out")?.min(size_of::<T>());
        let fields = (&raw const value).cast::<u8>().add(START);
        ptr::copy_nonoverlapping(fields, pointer.cast::<u8>().add(START), size - START);
    }
    Ok(())
}
