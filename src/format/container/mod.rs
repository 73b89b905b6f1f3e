//! From a file to the rows of its cases.

pub(super) mod layout;
pub(super) mod outline;
pub(super) mod rows;
pub(super) mod shape;
