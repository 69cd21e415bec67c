//! What no input can provoke: a struct that grows, and a panic. The code is compiled in.

#[path = "../../ffi/src"]
#[allow(
    dead_code,
    non_camel_case_types,
    unexpected_cfgs,
    unsafe_op_in_unsafe_fn,
    clippy::missing_safety_doc
)]
pub mod ffi {
    pub mod pointers;
    pub mod sized;
    pub mod status;
}

use std::ffi::CStr;

use crate::{
    sized::{options, report, sized},
    status::{FLIPKO_INTERNAL, flipko_last_error, guard},
};

/// `flipko_reader_options` as a later release might have it.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
struct Grown {
    struct_size: u32,
    width: i32,
    height: i32,
    may_be_empty: i32,
    added: u64,
}
sized!(Grown: may_be_empty, added);

#[test]
fn a_grown_struct_takes_the_released_size_and_touches_no_more() {
    let size = std::mem::offset_of!(Grown, added) as u32;
    // It starts at the second word, so it is aligned only as the old struct needs.
    #[repr(align(8))]
    struct Words([u32; 8]);
    let mut words = Words([7, size, 9, 13, 1, 7, 7, 7]);
    let old = words.0[1..].as_mut_ptr().cast::<Grown>();
    let later = Grown { struct_size: 0, width: 2, height: 3, may_be_empty: 0, added: 5 };
    // SAFETY: the words hold more than any size declared in them.
    unsafe {
        let read = options(old, "options").ok().flatten();
        let expected = Grown { struct_size: size, width: 9, height: 13, may_be_empty: 1, added: 0 };
        assert_eq!(read, Some(expected));
        assert!(report(old, later).is_ok());
        for never_released in [0, size - 4, size + 4] {
            old.cast::<u32>().write(never_released);
            assert!(options(old, "options").is_err() && report(old, later).is_err());
        }
    }
    assert_eq!(words.0[2..], [2, 3, 0, 7, 7, 7]);
}

#[test]
fn the_text_of_a_panic_is_the_last_error() {
    let last_error = || {
        // SAFETY: after a failure it is a string.
        unsafe { CStr::from_ptr(flipko_last_error()) }.to_str().unwrap().to_owned()
    };
    assert_eq!(guard(|| panic!("plain words")), FLIPKO_INTERNAL);
    assert!(last_error().ends_with(": plain words"));
    assert_eq!(guard(|| panic!("{} numbers", std::hint::black_box(2))), FLIPKO_INTERNAL);
    assert!(last_error().ends_with(": 2 numbers"));
}
