//! Short runs of `quizhall bench crash`.

mod folder;

use std::fs;

use folder::{Folder, text};
use serde_json::Value;

/// Whether the driver succeeded, and its report.
fn ten_faults(sabotage: Option<&str>) -> (bool, Value) {
    let folder = Folder::new();
    let scratch = folder.file("scratch");
    fs::create_dir(&scratch).unwrap();
    let mut command =
        folder.command(&["bench", "crash", "--faults", "10", "--seed", "1", "--json"]);
    command.env("TMPDIR", &scratch).env_remove("QUIZHALL_SABOTAGE");
    if let Some(sabotage) = sabotage {
        command.env("QUIZHALL_SABOTAGE", sabotage);
    }
    let output = command.output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout)
        .unwrap_or_else(|_| panic!("there is no report: {}", text(&output.stderr)));
    assert_eq!(fs::read_dir(&scratch).unwrap().count(), 0, "the driver cleans up");
    assert!(!folder.data().exists(), "the driver keeps out of the operator's data folder");
    (output.status.success(), report)
}

#[test]
fn nothing_acknowledged_is_lost_to_any_kind_of_fault() {
    let (succeeded, report) = ten_faults(None);
    for count in ["lost", "doubled", "wrong_scores", "refused_in_time", "stuck"] {
        assert_eq!(report[count], 0, "{report:#}");
    }
    for kind in ["kill_server", "stop_database", "stall_database", "cut", "stall", "never_read"] {
        assert!(report["faults"][kind].as_u64() > Some(0), "{report:#}");
    }
    for mode in ["solo", "rooms", "hosted", "homework", "hunt"] {
        assert!(report["acknowledged_by_mode"][mode].as_u64() > Some(10), "{report:#}");
    }
    assert!(report["timely"].as_u64() > Some(0), "{report:#}");
    assert!(succeeded && report["resent"].as_u64() > Some(0), "{report:#}");
}

#[test]
#[cfg_attr(not(debug_assertions), ignore = "only a debug build can be sabotaged")]
fn acknowledging_before_the_commit_is_caught() {
    let (succeeded, report) = ten_faults(Some("early-ack"));
    assert!(!succeeded && report["lost"].as_u64() > Some(0), "{report:#}");
}
