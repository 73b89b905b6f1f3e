//! A Moving AI scenario, which lists routes through a map and holds no maze itself.

use crate::format::error::Fault;
use crate::format::line::{Line, Lines};
use crate::format::source::Source;
use crate::shell;

/// The fault of a `text` that is one.
pub(super) fn fault(source: &Source, mut text: Lines) -> Option<Fault> {
    text.next_filled()?.after("version")?;
    let line = text.next_filled()?;
    let [_, map, _, _, from_x, from_y, to_x, to_y, _] = Vec::from_iter(line.words().take(10))[..] else {
        return None;
    };
    let pos = |x: Line, y: Line| Some(format!("{},{}", y.number()?, x.number()?));
    let flags = shell::flags(&[("from", pos(from_x, from_y)?), ("to", pos(to_x, to_y)?)]);
    let map = shell::argument(source.original(map.span()).as_ref());
    Some(
        Fault::new("this is a Moving AI scenario file, which lists routes and holds no map")
            .at(line.trim().span(), "its ends are x,y: the column comes first")
            .help(format!("for this route, open the map: ripplemaze {map} {flags}")),
    )
}
