//! What is in a folder, in sorted order.

use std::{
    ffi::OsStr,
    fs::{self, DirEntry},
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use crate::stream::system::UNFINISHED_PREFIX;

#[derive(Clone)]
pub enum FolderItem {
    File(PathBuf),
    Folder(Folder),
    /// A pipe or a device, which could keep its reader waiting for ever.
    Unfit(PathBuf),
    Failed(PathBuf, String),
}

/// A folder that has yet to be listed, which any thread can do.
#[derive(Clone)]
pub struct Folder {
    path: PathBuf,
    parent: Option<Arc<Folder>>,
}

impl Folder {
    pub fn new(path: PathBuf) -> Folder {
        Folder { path, parent: None }
    }

    /// Symbolic links are followed.
    pub fn list(self) -> Vec<FolderItem> {
        let entries = fs::read_dir(&self.path).and_then(Iterator::collect::<io::Result<Vec<_>>>);
        let mut entries: Vec<_> = match entries {
            Ok(entries) => entries.into_iter().map(|entry| (entry.path(), entry)).collect(),
            Err(error) => return vec![FolderItem::Failed(self.path, error.to_string())],
        };
        // Siblings differ only in their names, and whole paths compare faster.
        entries.sort_unstable_by(|(a, _), (b, _)| a.as_os_str().cmp(b.as_os_str()));
        let folder = Arc::new(self);
        entries.into_iter().map(|(path, entry)| folder.child(path, &entry)).collect()
    }

    /// All that is under it but folders, in sorted order.
    pub fn walk(self) -> impl Iterator<Item = FolderItem> {
        let mut waiting = vec![FolderItem::Folder(self)];
        std::iter::from_fn(move || {
            loop {
                match waiting.pop()? {
                    FolderItem::Folder(folder) => waiting.extend(folder.list().into_iter().rev()),
                    found => return Some(found),
                }
            }
        })
    }

    fn child(self: &Arc<Folder>, path: PathBuf, entry: &DirEntry) -> FolderItem {
        let kind = match entry.file_type() {
            Ok(kind) if kind.is_symlink() => self.follow(&path),
            kind => kind,
        };
        match kind {
            Ok(kind) if kind.is_file() => FolderItem::File(path),
            Ok(kind) if kind.is_dir() => {
                FolderItem::Folder(Folder { path, parent: Some(Arc::clone(self)) })
            }
            Ok(_) => FolderItem::Unfit(path),
            Err(error) => FolderItem::Failed(path, error.to_string()),
        }
    }

    /// What a link in this folder leads to.
    fn follow(&self, link: &Path) -> io::Result<fs::FileType> {
        let kind = fs::metadata(link)?.file_type();
        if kind.is_dir() {
            let target = link.canonicalize()?;
            let mut above = std::iter::successors(Some(self), |folder| folder.parent.as_deref());
            if above.any(|folder| {
                folder.path.canonicalize().is_ok_and(|path| path.starts_with(&target))
            }) {
                return Err(io::Error::other("a symbolic link loops back to a folder above it"));
            }
        }
        Ok(kind)
    }
}

/// Whether a file is output in the making, perhaps that of the very games being read.
pub(super) fn is_unfinished(path: &Path) -> bool {
    let name = path.file_name().map_or(&[][..], OsStr::as_encoded_bytes);
    name.starts_with(UNFINISHED_PREFIX.as_bytes())
}

/// The size of the file at `path`, or of all the files under it.
pub fn bytes_under(path: &Path) -> u64 {
    let len = |path: &Path| fs::metadata(path).map_or(0, |metadata| metadata.len());
    if !path.is_dir() {
        return len(path);
    }
    let found = Folder::new(path.into()).walk();
    found.map(|found| if let FolderItem::File(path) = found { len(&path) } else { 0 }).sum()
}
