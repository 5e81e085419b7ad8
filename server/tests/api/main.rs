//! The HTTP routes and the sockets, on a real server and real PostgreSQL.

mod harness;
mod http;
mod leaderboard;
mod opentdb;
mod opentdb_mock;
mod rooms;
mod socket;
mod solo;
