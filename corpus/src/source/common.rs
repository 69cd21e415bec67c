//! What the sources of one reading share.

use std::{path::Path, sync::Arc};

use super::{Provenance, companions::Recent};
use crate::stream::Meter;

pub struct Common {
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

    /// The same, without the lock that a thread which is gone may hold.
    pub fn afresh(&self) -> Arc<Common> {
        let (meter, provenance) = (self.meter.clone(), self.provenance.clone());
        Arc::new(Common { meter, recent: Recent::default(), provenance })
    }
}
