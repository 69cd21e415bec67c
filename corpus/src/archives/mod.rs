//! Looking inside one file, through any compression and archives.

mod compressed;
mod expansion;
mod hold;
mod limits;
mod member;
mod parts;
mod seven_zip;
mod store;
mod tar;
mod zip;

use std::io;

pub(super) use self::zip::{ZipListing, ZipMember};
use self::{
    expansion::Expansion,
    hold::held,
    limits::NESTING,
    member::{Member, cut_off, member_name, refuse},
    seven_zip::SevenZip,
    store::Store,
    tar::Tar,
};
use crate::stream::{Buffer, File, Meter, Stream, origin::Origin, packing::Packing, volumes};

enum Archive {
    Tar(Tar),
    Zip(ZipListing),
    SevenZip(Box<SevenZip>),
}

struct OpenArchive {
    archive: Archive,
    name: String,
    /// The archives and compressed streams around its members.
    depth: usize,
}

/// What a file turns out to be under its compression.
enum Inside {
    Plain { buffer: Buffer, was_packed: bool },
    Archive { archive: Archive, depth: usize },
}

/// Gives the files in one file: itself, or those that it has packed.
#[derive(Default)]
pub(super) struct Unpacker {
    /// The file itself, unless it is an archive.
    first: Option<File>,
    /// Outermost first.
    open: Vec<OpenArchive>,
    /// Made when it is first needed, since most files are not packed.
    expansion: Option<Expansion>,
}

impl Unpacker {
    /// For a file that is not looked into.
    pub fn only(file: File) -> Unpacker {
        Unpacker { first: Some(file), ..Unpacker::default() }
    }

    pub fn of_file(
        name: String,
        buffer: Buffer,
        origin: Option<&Origin>,
        meter: &Meter,
    ) -> Unpacker {
        let mut unpacker = Unpacker::default();
        let inside = match (Packing::of(buffer.data()), origin) {
            (None, _) => Ok(Inside::Plain { buffer, was_packed: false }),
            (Some(Packing::SevenZip), Some(origin)) => {
                Store::open(origin, meter).and_then(|store| {
                    unpacker.expansion().packed.add(store.len());
                    let archive =
                        Archive::SevenZip(SevenZip::new(store, unpacker.expansion())?.into());
                    Ok(Inside::Archive { archive, depth: 1 })
                })
            }
            (Some(_), _) => {
                let counted = unpacker.expansion().packed.count(buffer.into_stream());
                unpacker.look_inside(&name, Box::new(counted), 0)
            }
        };
        unpacker.first = unpacker.enter(name, inside);
        unpacker
    }

    /// For a member of a zip that is a file of its own.
    pub fn of_member(member: ZipMember) -> Unpacker {
        let mut unpacker = Unpacker { expansion: Some(member.expansion()), ..Unpacker::default() };
        unpacker.first = unpacker.enter_member(held(member.open()), 1);
        unpacker
    }

    /// Holds only until a file is taken.
    pub fn is_archive(&self) -> bool {
        self.first.is_none()
    }

    fn expansion(&mut self) -> &Expansion {
        self.expansion.get_or_insert_default()
    }

    fn look_inside(&mut self, name: &str, stream: Stream, outer: usize) -> io::Result<Inside> {
        let mut buffer = Buffer::new(stream);
        let mut depth = outer;
        while let Some(packing) = Packing::of(buffer.data()) {
            depth += 1;
            if depth > NESTING {
                return refuse(format!(
                    "the archives pass the limit of {NESTING} inside one another"
                ));
            }
            let expansion = self.expansion();
            let archive = match packing {
                Packing::Compressed(compression) => {
                    let packed = buffer.into_stream();
                    buffer = Buffer::new(compressed::open_file(compression, packed, expansion));
                    continue;
                }
                Packing::Tar => Archive::Tar(Tar::new(buffer, depth > 1)),
                Packing::Zip => {
                    let store = Store::in_memory(buffer.into_stream(), packing)?;
                    Archive::Zip(ZipListing::new(name, store, expansion.clone())?)
                }
                Packing::SevenZip => {
                    let store = Store::in_memory(buffer.into_stream(), packing)?;
                    Archive::SevenZip(SevenZip::new(store, expansion)?.into())
                }
                Packing::Foreign(_) => {
                    return refuse(format!("flipko does not unpack {packing}; unpack it first"));
                }
            };
            return Ok(Inside::Archive { archive, depth });
        }
        Ok(Inside::Plain { buffer, was_packed: depth > outer })
    }

    fn enter(&mut self, name: String, inside: io::Result<Inside>) -> Option<File> {
        match inside {
            Ok(Inside::Plain { buffer, was_packed }) => {
                Some(File { name, content: Some(Ok(buffer)), was_packed })
            }
            Ok(Inside::Archive { archive, depth }) => {
                self.open.push(OpenArchive { archive, name, depth });
                None
            }
            Err(error) => {
                self.note_failure();
                Some(File::failed(name, error))
            }
        }
    }

    fn enter_member(&mut self, Member { name, stream }: Member, depth: usize) -> Option<File> {
        let inside = stream.and_then(|stream| self.look_inside(&name, stream, depth));
        let inside = match inside {
            Ok(Inside::Plain { was_packed: false, .. }) | Err(_)
                if volumes::is_part_name(&name) =>
            {
                refuse("it is part of a split archive inside another; unpack the parts first")
            }
            inside => inside,
        };
        self.enter(name, inside)
    }

    /// The next file that is no archive itself.
    pub fn next(&mut self) -> Option<File> {
        if self.first.is_some() {
            return self.first.take();
        }
        loop {
            let OpenArchive { archive, name, depth } = self.open.last_mut()?;
            let within =
                |member: Member| Member { name: member_name(name, &member.name), ..member };
            let member = match archive {
                Archive::Tar(tar) => tar.next().map(|member| member.map(within)),
                Archive::Zip(zip) => Ok(zip.next().map(ZipMember::open).map(held)),
                Archive::SevenZip(seven_zip) => Ok(seven_zip.next().map(within).map(held)),
            };
            let depth = *depth;
            let file = match member {
                Ok(Some(member)) => self.enter_member(member, depth),
                Ok(None) => self.open.pop().and(None),
                Err(error) => {
                    let name = self.open.pop()?.name;
                    self.enter(name, Err(error))
                }
            };
            if file.is_some() {
                return file;
            }
        }
    }

    /// After a file has failed: gives up on the archives if they have expanded too far.
    pub fn note_failure(&mut self) {
        if self.expansion.as_ref().is_some_and(Expansion::give_up) {
            self.open.clear();
        }
    }
}
