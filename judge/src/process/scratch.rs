//! A folder and an environment for one run, in which a command that was typed elsewhere still works.

use std::{
    env,
    ffi::{OsStr, OsString},
    fs, io,
    os::unix::{ffi::OsStrExt, fs::symlink},
    path::{self, Component, Path},
};

use super::{Launch, TempFolder};

/// The variables that are passed on: lists of folders, and the locale.
const SEARCH_PATHS: [&str; 3] = ["PATH", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH"];
const LOCALE: [&str; 3] = ["LANG", "LC_ALL", "LC_CTYPE"];

impl Launch {
    /// Runs `command` in a new, private folder, with few of the caller's variables.
    pub fn in_scratch_folder(command: &[OsString]) -> io::Result<Launch> {
        let [program, args @ ..] = command else {
            return Err(io::Error::new(io::ErrorKind::InvalidInput, "the command is empty"));
        };
        let folder = TempFolder::new()?;
        // A link is not resolved: a virtualenv's python is one, and finds its packages by its own path.
        let is_path = program.as_bytes().contains(&b'/');
        let program = if is_path { path::absolute(program)?.into() } else { program.clone() };
        let args = args.iter().map(|arg| carry_over(arg, folder.path()));
        let command = [Ok(program)].into_iter().chain(args).collect::<io::Result<_>>()?;
        Ok(Launch { command, environment: environment(folder.path())?, folder: Some(folder) })
    }
}

/// Gives an argument that means in `folder` what `arg` means here.
fn carry_over(arg: &OsStr, folder: &Path) -> io::Result<OsString> {
    let path = Path::new(arg);
    // A bare word, such as `go`, may only happen to be the name of a file, and so has to stay.
    if arg.as_bytes().iter().any(|byte| b"./".contains(byte)) && path.exists() {
        return Ok(path::absolute(path)?.into());
    }
    if path.is_dir() && !folder.join(path).exists() {
        symlink(path::absolute(path)?, folder.join(path))?;
    }
    // It may be a line of shell, or an option with its value.
    for word in arg.as_bytes().split(|byte| b" \t\n\"';|&<>()=".contains(byte)) {
        copy_into(folder, Path::new(OsStr::from_bytes(word)))?;
    }
    Ok(arg.to_owned())
}

/// Copies `path` if it is a file under the current folder.
fn copy_into(folder: &Path, path: &Path) -> io::Result<()> {
    let is_under =
        path.components().all(|part| matches!(part, Component::CurDir | Component::Normal(_)));
    let copy = folder.join(path);
    if is_under && path.symlink_metadata().is_ok_and(|it| it.is_file()) && !copy.exists() {
        fs::create_dir_all(folder.join(path.parent().unwrap_or(path)).components().as_path())?;
        fs::copy(path, copy)?;
    }
    Ok(())
}

fn environment(folder: &Path) -> io::Result<Vec<(OsString, OsString)>> {
    let mut variables = vec![
        ("HOME", folder.into()),
        ("TMPDIR", folder.into()),
        // Python would leave a cache beside the modules of a solution.
        ("PYTHONDONTWRITEBYTECODE", "1".into()),
    ];
    variables.extend(LOCALE.into_iter().filter_map(|name| Some((name, env::var_os(name)?))));
    for name in SEARCH_PATHS {
        let Some(list) = env::var_os(name).filter(|list| !list.is_empty()) else { continue };
        let folders = env::split_paths(&list).map(|it| path::absolute(Path::new(".").join(it)));
        let list = env::join_paths(folders.flatten()).map_err(io::Error::other)?;
        variables.push((name, list));
    }
    Ok(variables.into_iter().map(|(name, value)| (name.into(), value)).collect())
}
