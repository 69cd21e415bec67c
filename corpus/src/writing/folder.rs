//! Writing games to a folder, a file for each.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use flipko_formats::records::{Format, Record};

use super::{SaveError, lost::Lost, writer::FormatName};

/// Writes each game to a new file, named by a number: `000000.sgf`, `000001.sgf` and so on. Nothing in
/// a record has a say in a path, and numbers that are taken are passed over, so no file is replaced.
pub struct FolderWriter {
    folder: PathBuf,
    format: FormatName,
    next: u64,
    lost: Lost,
}

impl FolderWriter {
    /// A writer of the format that [`Format::named`] finds for `format`. The folder is made with its
    /// first file.
    pub fn new(folder: impl AsRef<Path>, format: &str) -> Result<FolderWriter, SaveError> {
        Ok(FolderWriter {
            folder: folder.as_ref().to_owned(),
            format: FormatName::new(format)?,
            next: 0,
            lost: Lost::default(),
        })
    }

    /// Writes a game, and gives its file. If that fails, there is no such file.
    pub fn add(&mut self, record: &Record) -> Result<PathBuf, SaveError> {
        let format = self.format.format_for(record);
        let game = record.write(format)?;
        if self.next == 0 {
            fs::create_dir_all(&self.folder)?;
        }
        let (path, mut file) = self.new_file(format)?;
        if let Err(error) = file.write_all(game.text.as_bytes()) {
            _ = fs::remove_file(&path);
            return Err(error.into());
        }
        self.lost.note(record, game);
        Ok(path)
    }

    fn new_file(&mut self, format: Format) -> io::Result<(PathBuf, File)> {
        let is_plain_text = matches!(format, Format::Transcript | Format::Triples);
        let extension = if is_plain_text { "txt" } else { format.name() };
        loop {
            let path = self.folder.join(format!("{:06}.{extension}", self.next));
            self.next += 1;
            match File::create_new(&path) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                created => return Ok((path, created?)),
            }
        }
    }

    /// What the format could not hold of the games so far, and what reading has dropped.
    pub fn lost(&self) -> Vec<String> {
        self.lost.list()
    }
}
