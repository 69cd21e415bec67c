//! What a record keeps of its reading.

use std::{any::Any, panic::RefUnwindSafe, sync::Arc};

/// Whatever the supplier of some bytes wants to find again on their records.
pub type FileTag = Arc<dyn Any + Send + Sync + RefUnwindSafe>;

/// The default is that of a record which was not read. It is no part of a record's value.
#[derive(Clone, Default)]
pub struct Stamp {
    /// The tag of its file.
    pub file: Option<FileTag>,
    /// Whether it had bytes that could not be decoded.
    pub has_lost_bytes: bool,
}
