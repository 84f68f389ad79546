//! Hosts and phones in one process.

mod broker;
mod claims;
mod hall;
mod table;
mod tampering;

use crate::simulation::night::Night;
