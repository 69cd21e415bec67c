// The trait and the macro, as a user's program has them.

use flipko_core::{
    dispatch,
    simd::{Kernel, Simd},
};

fn a_kernel_has_its_supertraits<K: Kernel>(kernel: K) -> impl Copy + Send + Sync {
    kernel
}

fn a_kernel_enters<K: Kernel, R>(kernel: K, body: impl FnOnce() -> R) -> R {
    Kernel::enter(kernel, body)
}

fn dispatch_gives_a_kernel_and_the_value<R>(simd: Simd, owned: R) -> R {
    dispatch!(simd, kernel => a_kernel_enters(kernel, || owned))
}

fn return_leaves_only_the_body_of_dispatch() -> String {
    let number: u8 = flipko_core::dispatch!(Simd::active(), _kernel => return 1);
    number.to_string()
}
