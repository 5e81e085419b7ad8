//! More than one server: leases in PostgreSQL say who runs a room, and NATS carries its traffic.

mod bus;
pub mod lease;
mod line;
pub mod relay;

pub use bus::Bus;
