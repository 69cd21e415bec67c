//! C's own `stdin`, `stdout` and `stderr`, so that callers can mix `scanf` and `printf` in.

use std::io;

use libc::FILE;

#[cfg(not(windows))]
fn streams() -> [*mut FILE; 3] {
    unsafe extern "C" {
        #[cfg_attr(any(target_vendor = "apple", target_os = "freebsd"), link_name = "__stdinp")]
        static mut stdin: *mut FILE;
        #[cfg_attr(any(target_vendor = "apple", target_os = "freebsd"), link_name = "__stdoutp")]
        static mut stdout: *mut FILE;
        #[cfg_attr(any(target_vendor = "apple", target_os = "freebsd"), link_name = "__stderrp")]
        static mut stderr: *mut FILE;
    }
    // SAFETY: the C library sets these before `main`.
    unsafe { [stdin, stdout, stderr] }
}

#[cfg(windows)]
fn streams() -> [*mut FILE; 3] {
    unsafe extern "C" {
        fn __acrt_iob_func(index: u32) -> *mut FILE;
    }
    // SAFETY: this is what the Universal CRT's own macros expand to.
    [0, 1, 2].map(|index| unsafe { __acrt_iob_func(index) })
}

/// The next byte of `stdin`.
pub fn get() -> Option<u8> {
    // SAFETY: the stream is C's own.
    unsafe { libc::fgetc(streams()[0]) }.try_into().ok()
}

/// The next byte of `stdin` if it is `wanted`; any other stays there.
pub fn get_if(wanted: impl Fn(u8) -> bool) -> Option<u8> {
    let byte = get()?;
    if !wanted(byte) {
        // SAFETY: the stream is C's own, and one byte can always be put back.
        unsafe { libc::ungetc(byte.into(), streams()[0]) };
        return None;
    }
    Some(byte)
}

pub struct Stdin;

impl io::Read for Stdin {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let stdin = streams()[0];
        // SAFETY: the stream is C's own, and the buffer has the length given.
        unsafe {
            if libc::feof(stdin) != 0 {
                return Ok(0);
            }
            match libc::fread(buffer.as_mut_ptr().cast(), 1, buffer.len(), stdin) {
                0 if libc::feof(stdin) == 0 && !buffer.is_empty() => {
                    Err(io::Error::last_os_error())
                }
                read => Ok(read),
            }
        }
    }
}

fn write(stream: *mut FILE, bytes: &[u8]) -> io::Result<()> {
    // SAFETY: the stream is C's own, and the bytes have the length given.
    let is_written = unsafe {
        libc::fwrite(bytes.as_ptr().cast(), 1, bytes.len(), stream) == bytes.len()
            && libc::fflush(stream) == 0
    };
    if is_written { Ok(()) } else { Err(io::Error::last_os_error()) }
}

pub fn print(bytes: &[u8]) -> io::Result<()> {
    write(streams()[1], bytes)
}

pub fn complain(line: &str) {
    _ = write(streams()[2], line.as_bytes());
}
