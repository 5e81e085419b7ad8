//! The HTTP routes and the sockets, on a real server and real PostgreSQL.

mod accounts;
mod arrival;
mod bench;
mod changes;
mod crowding;
mod docs;
mod edits;
mod harness;
mod hosting;
mod http;
mod hunts;
mod leaderboard;
mod library;
mod lines;
mod media;
mod once;
mod opentdb;
mod opentdb_mock;
mod operator;
mod releases;
mod reports;
mod rights;
mod rooms;
mod socket;
mod solo;
