//! The HTTP routes and the sockets, on a real server and real PostgreSQL.

mod accounts;
mod bench;
mod docs;
mod harness;
mod hosting;
mod http;
mod hunts;
mod leaderboard;
mod library;
mod opentdb;
mod opentdb_mock;
mod operator;
mod reports;
mod rooms;
mod socket;
mod solo;
