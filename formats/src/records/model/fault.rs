//! What can be wrong with a record's text.

/// A fault at an offset in the text of one game.
#[derive(Debug)]
pub(in crate::records) struct Fault {
    pub at: usize,
    pub message: String,
}

#[cold]
pub(in crate::records) fn fault<T>(at: usize, message: impl Into<String>) -> Result<T, Fault> {
    Err(Fault { at, message: message.into() })
}
