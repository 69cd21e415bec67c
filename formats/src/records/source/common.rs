//! What the sources of one reading share.

use std::{path::Path, sync::Arc};

use super::{Meter, companions::Recent};
use crate::records::model::Provenance;

pub(in crate::records) struct Common {
    /// The bytes taken from files on disk.
    pub meter: Meter,
    pub(super) recent: Recent,
    pub provenance: Provenance,
}

impl Common {
    /// `path` is a path that is to be read: a relative one, if there is any.
    pub fn new(path: Option<&Path>) -> Arc<Common> {
        let folder = path.filter(|path| path.is_relative()).map(|_| std::env::current_dir());
        let provenance = Provenance::of_reader(folder.and_then(Result::ok).unwrap_or_default());
        Arc::new(Common { meter: Meter::default(), recent: Recent::default(), provenance })
    }
}
