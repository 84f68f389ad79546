//! Hosts and phones in one process.

mod broker;
mod claims;
mod door;
mod hall;
mod pace;
mod table;
mod tampering;

use crate::simulation::night::Night;
