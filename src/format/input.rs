//! Where a maze's bytes come from: a file, the binary itself, or standard input.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};

use anyhow::bail;

use super::ReadError;
use super::bundled::{self, Bundled};
use crate::files::folder_of;
use crate::platform;
use crate::text::{path_name, suggestion};

const MAX_BYTES: u64 = 256 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    File(PathBuf),
    Bundled(&'static Bundled),
    Stdin,
}

impl Input {
    /// What a command line means by `argument`. A file goes before a bundled maze of its name.
    pub fn named(argument: &Path) -> anyhow::Result<Self> {
        if argument == Path::new("-") {
            return Ok(Self::Stdin);
        }
        let bundled = argument.to_str().and_then(|name| bundled::find(bundled::MAZES, name));
        if let Some(bundled) = bundled
            && !argument.is_file()
        {
            return Ok(Self::Bundled(bundled));
        }
        if !argument.try_exists().unwrap_or(true) {
            let hint = similar_name(argument, bundled::MAZES);
            bail!("there is no file or bundled maze `{}`{hint}", path_name(argument));
        }
        Ok(Self::File(argument.into()))
    }

    /// What messages call it.
    pub fn name(&self) -> String {
        match self {
            Self::File(path) => path_name(path),
            Self::Bundled(bundled) => bundled.name.into(),
            Self::Stdin => "<stdin>".into(),
        }
    }

    pub fn bytes(&self) -> Result<Vec<u8>, ReadError> {
        match self {
            Self::File(path) => read_file(path),
            Self::Bundled(bundled) => Ok(bundled.text.into()),
            Self::Stdin => read_capped(io::stdin().lock(), platform::input_length()),
        }
        .map_err(|error| ReadError::plain(format!("cannot read {}: {error}", self.name())))
    }
}

/// A suggestion for a `path` that does not exist, from its folder and from what is bundled.
pub(crate) fn similar_name(path: &Path, bundled: &[Bundled]) -> String {
    let typed = path.file_name().unwrap_or_default().to_string_lossy();
    let neighbours = folder_of(path).read_dir().into_iter().flatten().flatten().take(10_000);
    let names = neighbours.map(|entry| entry.file_name().to_string_lossy().into_owned());
    suggestion(&typed, names.chain(bundled.iter().map(|bundled| bundled.name.to_owned())))
}

pub(crate) fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let length = file.metadata()?.len();
    read_capped(file, length)
}

/// `expected` is 0 where the length is not known, and there may be more.
fn read_capped(mut reader: impl Read, expected: u64) -> io::Result<Vec<u8>> {
    // Room for any judge's input: memory that is never written costs nothing, and growing copies.
    const ROOM: u64 = 16 << 20;
    let too_large = || io::Error::other("it is too large: the limit is 256 MiB");
    if expected > MAX_BYTES {
        return Err(too_large());
    }
    let room = if expected > 0 { expected + 1 } else { ROOM };
    let mut bytes = Vec::with_capacity(room as usize);
    if reader.by_ref().take(room).read_to_end(&mut bytes)? as u64 == room {
        // The rest waits on disk until it is known to end, so an endless pipe takes no memory.
        let mut rest = tempfile::tempfile()?;
        if room + io::copy(&mut reader.take(MAX_BYTES + 1 - room), &mut rest)? > MAX_BYTES {
            return Err(too_large());
        }
        rest.rewind()?;
        rest.read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_pipe_is_read_whole_and_an_endless_one_refused() {
        let long = io::repeat(b'.').take(17 << 20).chain(&b"B"[..]);
        assert_eq!(
            read_capped(long, 0).map(|bytes| (bytes.len(), bytes.last().copied())).ok(),
            Some(((17 << 20) + 1, Some(b'B')))
        );
        assert!(read_capped(io::repeat(b'.'), 0).unwrap_err().to_string().contains("256 MiB"));
    }
}
