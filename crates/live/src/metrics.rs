//! What this process counts, for Prometheus.

use std::sync::LazyLock;

use prometheus_client::{
    encoding::text::encode,
    metrics::{
        counter::Counter,
        gauge::Gauge,
        histogram::{Histogram, exponential_buckets},
    },
    registry::Registry,
};

pub struct Metrics {
    pub players: Gauge,
    pub rooms: Gauge,
    pub batch_events: Histogram,
    pub commit_rooms: Histogram,
    pub commit_seconds: Histogram,
    pub dropped_clients: Counter,
    pub fenced_writes: Counter,
}

pub static METRICS: LazyLock<Metrics> = LazyLock::new(|| Metrics {
    players: Gauge::default(),
    rooms: Gauge::default(),
    batch_events: Histogram::new(exponential_buckets(1.0, 4.0, 8)),
    commit_rooms: Histogram::new(exponential_buckets(1.0, 2.0, 10)),
    commit_seconds: Histogram::new(exponential_buckets(0.0005, 2.0, 14)),
    dropped_clients: Counter::default(),
    fenced_writes: Counter::default(),
});

/// In the OpenMetrics text format.
pub fn render() -> String {
    let (mut registry, mut text) = (Registry::with_prefix("quizhall"), String::new());
    registry.register("players", "Open sockets to rooms", METRICS.players.clone());
    registry.register("rooms", "Rooms that this node runs", METRICS.rooms.clone());
    registry.register(
        "commit_batch_events",
        "Events in each commit of a room",
        METRICS.batch_events.clone(),
    );
    registry.register("commit_rooms", "Rooms that share each commit", METRICS.commit_rooms.clone());
    registry.register(
        "commit_seconds",
        "The time of each commit of a room",
        METRICS.commit_seconds.clone(),
    );
    registry.register(
        "dropped_clients",
        "Sockets closed for being slow or silent",
        METRICS.dropped_clients.clone(),
    );
    registry.register(
        "fenced_writes",
        "Writes refused because another node had taken the room",
        METRICS.fenced_writes.clone(),
    );
    encode(&mut text, &registry).expect("a string takes any text");
    text
}

/// Counts in a gauge for as long as it lives.
pub struct Counted(&'static Gauge);

impl Counted {
    pub fn among(gauge: &'static Gauge) -> Self {
        gauge.inc();
        Self(gauge)
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        self.0.dec();
    }
}
