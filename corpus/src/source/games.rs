//! The games of one source, in order.

use flipko_core::internal::interrupt;
use flipko_formats::{
    internal::{self, COMPANIONS, FileGames, Flaw, Host, Settings},
    records::Entry,
};

use super::files::Files;
use crate::stream::{
    Buffer, File,
    packing::{is_archive_name, unpacked_name},
};

/// How the files start in which macOS keeps the attributes of others, under the same endings.
const APPLE_DOUBLE: [u8; 4] = [0, 5, 0x16, 7];

/// The name of a file that is passed over because it is no record.
pub struct Skipped(pub String);

/// Gives each entry, and each file that is skipped.
pub struct Games {
    files: Files,
    open: Option<FileGames>,
    settings: Settings,
}

/// Why a file with no game in it is a fault: its name promises some. `head` is none if it is a pipe
/// or a device.
fn broken_promise(name: &str, was_packed: bool, head: Option<&[u8]>) -> Option<String> {
    let expected = match internal::promised_format(unpacked_name(name)) {
        Some(format) => format.to_string(),
        None if is_archive_name(name) && !was_packed => "an archive that flipko reads".to_owned(),
        None => return None,
    };
    Some(match head {
        Some(head) if head.starts_with(&APPLE_DOUBLE) => return None,
        Some([]) => "the file is empty".to_owned(),
        Some(head) if head.iter().all(|&byte| byte == 0) => {
            "the file has only zero bytes".to_owned()
        }
        Some(_) => format!("expected {expected}"),
        None => "a pipe or a device is read only when it is named".to_owned(),
    })
}

impl Games {
    pub(super) fn new(files: Files, settings: &Settings) -> Games {
        Games { files, open: None, settings: settings.clone() }
    }

    fn fault(&mut self, name: &str, why: String) -> Entry {
        self.files.note(Flaw::Failure);
        internal::file_fault(name, why)
    }

    /// Passes over a file that holds no game. Gives the fault, if it has one.
    fn pass_over(
        &mut self,
        file: &str,
        was_packed: bool,
        mut input: Option<Buffer>,
    ) -> Option<Entry> {
        if let Some(failure) = input.as_mut().and_then(|input| input.failure.take()) {
            return Some(self.fault(file, format!("cannot read: {failure}")));
        }
        if let Some(why) = broken_promise(file, was_packed, input.as_ref().map(Buffer::data)) {
            // The games that it was meant to hold are a gap.
            self.files.note(Flaw::Gap);
            return Some(internal::no_game(file, Some(why)));
        }
        self.files.pass_over(file, input?, &COMPANIONS);
        None
    }
}

impl Iterator for Games {
    type Item = Result<Entry, Skipped>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(open) = &mut self.open
                && let Some(entry) = open.next(&mut self.files, &self.settings)
            {
                return Some(Ok(entry));
            }
            self.open = None;
            let File { name, content, was_packed } = self.files.next()?;
            if let Err(interrupted) = interrupt::check() {
                return Some(Ok(self.fault(&name, interrupted.to_string())));
            }
            match content.map(|it| it.map(|input| FileGames::open(&name, input, &self.settings))) {
                Some(Ok(Ok(games))) => self.open = Some(games),
                Some(Ok(Err(other))) => {
                    return Some(
                        self.pass_over(&name, was_packed, Some(*other)).ok_or(Skipped(name)),
                    );
                }
                Some(Err(failure)) => {
                    return Some(Ok(self.fault(&name, format!("cannot read: {failure}"))));
                }
                None => return Some(self.pass_over(&name, was_packed, None).ok_or(Skipped(name))),
            }
        }
    }
}
