//! Writing files so that no existing one is lost and no half-written one is left.

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use tempfile::NamedTempFile;

use crate::platform;

/// What becomes of a file that is in the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Existing {
    Keep,
    Replace,
}

pub(crate) fn write(path: &Path, content: &[u8], existing: Existing) -> io::Result<()> {
    match existing {
        Existing::Keep => create(path, content),
        Existing::Replace => replace(path, content),
    }
}

/// Whether anything has that name, be it only a link that leads nowhere.
pub(crate) fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// Fails with [`ErrorKind::AlreadyExists`] rather than replace anything.
fn create(path: &Path, content: &[u8]) -> io::Result<()> {
    // Unlike an ordinary temporary file, this one has the user's usual permissions.
    let file = tempfile::Builder::new().make_in(folder_of(path), |name| File::create_new(name))?;
    fill_and_name(file, content, path)
}

fn fill_and_name(mut file: NamedTempFile, content: &[u8], path: &Path) -> io::Result<()> {
    write_through(file.as_file_mut(), content)?;
    file.persist_noclobber(path)?;
    Ok(())
}

/// Replaces the file's content whole or not at all. Its links, owner and permissions stay.
pub(crate) fn replace(path: &Path, content: &[u8]) -> io::Result<()> {
    let path = end_of_links(path);
    let old = match path.metadata() {
        Err(error) if error.kind() == ErrorKind::NotFound => return create(&path, content),
        old => old?,
    };
    if !old.is_file() {
        return Err(io::Error::other("it is not an ordinary file"));
    }
    // The administrator could write it all the same, but someone has asked for it to be left alone.
    if old.permissions().readonly() {
        return Err(io::Error::other("it is read-only"));
    }
    // A rename asks only the folder, so this is what finds out whether we may write the file.
    let file = OpenOptions::new().read(true).write(true).open(&path)?;
    if !platform::may_be_renamed_over(&path, &old) {
        return overwrite(file, content);
    }
    match AtomicWriteFile::open(&path) {
        Ok(mut successor) => successor.write_all(content).and_then(|()| successor.commit()),
        Err(error) if error.kind() == ErrorKind::PermissionDenied => overwrite(file, content),
        Err(error) => Err(error),
    }
}

/// Writes into the file itself, and puts back what it held if that fails.
fn overwrite(mut file: File, content: &[u8]) -> io::Result<()> {
    let mut old = Vec::new();
    file.read_to_end(&mut old)?;
    write_through(&mut file, content).inspect_err(|_| {
        // Whatever stopped the new content lets the old get just as far, which is all that it needs.
        let _ = file.set_len(old.len() as u64);
        let _ = write_through(&mut file, &old);
    })
}

fn write_through(file: &mut File, content: &[u8]) -> io::Result<()> {
    file.rewind()?;
    file.write_all(content)?;
    file.set_len(content.len() as u64)?;
    file.sync_all()
}

/// Where symbolic links lead, whether or not a file is there.
pub(crate) fn end_of_links(path: &Path) -> PathBuf {
    // A circle of links is left for the system to report.
    const MOST_LINKS: usize = 40;
    let target = |link: &PathBuf| Some(folder_of(link).join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), target).take(MOST_LINKS).last().unwrap_or_default()
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// `maze.txt`, `maze-2.txt`, `maze-3.txt` and so on.
pub(crate) fn numbered(path: &Path) -> impl Iterator<Item = PathBuf> {
    (1..).map(move |number: u32| {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(if number == 1 { String::new() } else { format!("-{number}") });
        if let Some(extension) = path.extension() {
            name.push(".");
            name.push(extension);
        }
        path.with_file_name(name)
    })
}

/// Creates the first of the [`numbered`] names that is free, and returns it.
pub(crate) fn create_numbered(path: &Path, content: &[u8]) -> io::Result<PathBuf> {
    create_first_free(numbered(path), |name| create(name, content))
}

/// Creates the first of `names` that is free, for only this user to read, and returns it.
pub(crate) fn create_private(names: impl Iterator<Item = PathBuf>, content: &[u8]) -> io::Result<PathBuf> {
    create_first_free(names, |name| fill_and_name(NamedTempFile::new_in(folder_of(name))?, content, name))
}

fn create_first_free(
    names: impl Iterator<Item = PathBuf>,
    create: impl Fn(&Path) -> io::Result<()>,
) -> io::Result<PathBuf> {
    const MOST_NAMES: usize = 10_000;
    for name in names.take(MOST_NAMES).filter(|name| !is_taken(name)) {
        match create(&name) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            done => return done.map(|()| name),
        }
    }
    Err(ErrorKind::AlreadyExists.into())
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};

    use super::*;

    #[test]
    fn replacing_keeps_links_of_both_kinds_and_permissions() {
        let folder = tempfile::tempdir().unwrap();
        let [file, hard, soft] = ["file", "hard", "soft"].map(|name| folder.path().join(name));
        symlink("file", &soft).unwrap();
        replace(&soft, b"through a link that led nowhere").unwrap();
        assert_eq!(fs::read(&file).unwrap(), b"through a link that led nowhere");

        fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
        replace(&soft, b"second").unwrap();
        fs::hard_link(&file, &hard).unwrap();
        replace(&soft, b"third").unwrap();
        assert_eq!(fs::read(&hard).unwrap(), b"third");
        assert_eq!(file.metadata().unwrap().mode() & 0o777, 0o640);
        assert!(soft.is_symlink());
    }

    #[test]
    fn replacing_keeps_extended_attributes_where_the_file_system_has_them() {
        let file = NamedTempFile::new().unwrap();
        let tag = xattr::set(&file, "user.tag", b"red").is_ok().then(|| b"red".to_vec());
        replace(file.path(), b"new").unwrap();
        assert_eq!(
            (fs::read(&file).unwrap(), xattr::get(&file, "user.tag").ok().flatten()),
            (b"new".into(), tag)
        );
    }

    #[test]
    fn a_circle_of_links_is_an_error_and_stays() {
        let folder = tempfile::tempdir().unwrap();
        let link = folder.path().join("link");
        symlink("link", &link).unwrap();
        assert!(replace(&link, b"x").is_err() && link.is_symlink());
    }
}
