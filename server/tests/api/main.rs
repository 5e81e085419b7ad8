//! The HTTP routes and the sockets, on a real server and real PostgreSQL.

mod harness;
mod http;
mod leaderboard;
mod solo;
