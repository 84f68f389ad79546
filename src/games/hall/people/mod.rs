//! Who is in the Hall, with their cards and phones.

pub mod phones;
pub mod register;
