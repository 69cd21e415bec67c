//! Sources, and what they turn out to be when they are opened.

use std::{io, sync::Arc};

use flipko_formats::internal::Settings;

use super::{
    Common, Games, Input, Provenance,
    companions::Home,
    files::Files,
    folder::FolderItem,
    input::{is_left_out, name_of},
};
use crate::{
    archives::{ZipListing, ZipMember},
    stream::{Buffer, Stream, origin::Origin, volumes::Role},
};

/// Something to read.
pub enum Source {
    Input(Input),
    Member { member: ZipMember, provenance: Provenance, home: Arc<Home> },
}

pub enum Opened {
    Listing(Listing),
    Games(Box<Games>),
}

/// Sources that can be opened in any order, and at the same time.
pub enum Listing {
    Folder(std::vec::IntoIter<FolderItem>),
    Zip { zip: ZipListing, provenance: Provenance, home: Arc<Home> },
}

impl Source {
    /// A named path must have been [held](Input::held).
    pub fn open(self, common: &Arc<Common>, settings: &Settings) -> Opened {
        let files = match self {
            Source::Input(input) => match input.stream(&common.meter) {
                Ok((name, stream, origin)) => open_file(name, stream, origin, common),
                Err(item) => open_item(item, common),
            },
            Source::Member { member, provenance, home } => {
                Ok(Files::of_member(member, provenance, home, common))
            }
        };
        match files {
            Ok(files) => Opened::Games(Box::new(Games::new(files, settings))),
            Err(listing) => Opened::Listing(listing),
        }
    }
}

/// The files of an item, or else its listing.
fn open_item(item: FolderItem, common: &Arc<Common>) -> Result<Files, Listing> {
    let unread = |name, error| Files::unread(name, error, common.provenance.of_file(None), common);
    match item {
        FolderItem::Folder(folder) => Err(Listing::Folder(folder.list().into_iter())),
        FolderItem::File(path) if is_left_out(&path) => Err(Listing::Folder(Default::default())),
        FolderItem::File(path) => {
            let name = name_of(&path);
            let origin = Origin::Path(path);
            open_file(name, origin.open(&common.meter), Some(origin), common)
        }
        FolderItem::Unfit(path) => Ok(unread(name_of(&path), None)),
        FolderItem::Failed(path, why) => Ok(unread(name_of(&path), Some(io::Error::other(why)))),
    }
}

/// The files in a file, or else its listing.
fn open_file(
    name: String,
    stream: io::Result<Stream>,
    origin: Option<Origin>,
    common: &Arc<Common>,
) -> Result<Files, Listing> {
    let path = if let Some(Origin::Path(path)) = &origin { Some(path.as_path()) } else { None };
    let provenance = common.provenance.of_file(path);
    let mut volumes = None;
    let stream = match path.map_or(Role::Whole, Role::of) {
        Role::Whole => stream,
        Role::First(all) => Ok(volumes.insert(all).stream(&common.meter)),
        Role::Later(first) => Err(io::Error::other(format!(
            "it is a later part of a split archive; name {}, which is joined to the rest",
            first.display()
        ))),
        Role::Stray(why) => Err(io::Error::other(why)),
    };
    let opened = stream.map(Buffer::new).and_then(|buffer| {
        Ok((ZipListing::open(&name, &buffer, origin.as_ref(), &common.meter)?, buffer))
    });
    Ok(match opened {
        Ok((Some(zip), _)) => {
            let home = Arc::new(Home::of_archive(origin));
            return Err(Listing::Zip { zip, provenance, home });
        }
        Ok((None, buffer)) => Files::of_file(name, buffer, origin, volumes, provenance, common),
        Err(error) => {
            let error = if let Some(volumes) = volumes { volumes.explain(error) } else { error };
            Files::unread(name, Some(error), provenance, common)
        }
    })
}

impl Iterator for Listing {
    type Item = Source;

    fn next(&mut self) -> Option<Source> {
        Some(match self {
            Listing::Folder(folder) => Source::Input(Input::Found(folder.next()?)),
            Listing::Zip { zip, provenance, home } => Source::Member {
                member: zip.next()?,
                provenance: provenance.clone(),
                home: Arc::clone(home),
            },
        })
    }
}
