//! More than one server: leases in PostgreSQL say who runs a room, and NATS carries its traffic.

mod bus;
mod channel;
pub mod lease;
pub mod relay;

pub use bus::Bus;
