//! Writing files so that no existing one is lost and no half-written one is left.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

/// Fails with [`ErrorKind::AlreadyExists`] rather than replace anything.
pub(crate) fn create(path: &Path, mut content: impl Read) -> io::Result<()> {
    let mut file = tempfile::Builder::new().make_in(folder_of(path), |name| File::create_new(name))?;
    io::copy(&mut content, &mut file)?;
    file.as_file().sync_all()?;
    file.persist_noclobber(path)?;
    Ok(())
}

/// Replaces the file whole or not at all.
pub(crate) fn replace(path: &Path, mut content: impl Read) -> io::Result<()> {
    // The rename would replace a symbolic link, and would take no notice of a read-only file.
    let path = path.canonicalize().unwrap_or_else(|_| path.into());
    match path.metadata() {
        Ok(old) if old.permissions().readonly() => return Err(io::Error::other("it is read-only")),
        Ok(old) if !old.is_file() => return Err(io::Error::other("it is not an ordinary file")),
        _ => {}
    }
    let mut file = AtomicWriteFile::open(path)?;
    io::copy(&mut content, &mut file)?;
    file.commit()
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// `maze.txt`, `maze-2.txt`, `maze-3.txt` and so on.
pub(crate) fn numbered(path: &Path) -> impl Iterator<Item = PathBuf> {
    (1..).map(move |number: u32| {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(if number == 1 { String::new() } else { format!("-{number}") });
        path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
    })
}

/// Creates the first of the [`numbered`] names that is free, and returns it.
pub(crate) fn create_numbered(path: &Path, content: &[u8]) -> io::Result<PathBuf> {
    let attempt = |name: PathBuf| match create(&name, content) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => None,
        done => Some(done.map(|()| name)),
    };
    numbered(path).take(10_000).find_map(attempt).unwrap_or_else(|| Err(ErrorKind::AlreadyExists.into()))
}

/// `path` as one word of a shell command, and never taken for an option or a subcommand.
pub(crate) fn as_argument(path: &Path) -> String {
    let name = crate::text::path_name(path);
    let name = if name.starts_with('-') || !name.contains(['.', '/']) { format!("./{name}") } else { name };
    shlex::try_quote(&name).map(Into::into).unwrap_or_default()
}
