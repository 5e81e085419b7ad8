#!/usr/bin/env bash
# Runs Schemathesis against a server of its own, as a player and as the administrator. Any 5xx fails it.
set -euo pipefail

scripts=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
# shellcheck source=scripts/tools.sh
source "$scripts/tools.sh"

readonly SCHEMATHESIS_VERSION=4.32.5 SEED=1 EXAMPLES=50
venv=$cache/fuzz

need_schemathesis() {
    [[ $("$venv/bin/schemathesis" --version 2>/dev/null) != *" $SCHEMATHESIS_VERSION" ]] || return 0
    say "Installing Schemathesis"
    python3 -c 'import ensurepip' 2>/dev/null || system_install python3-venv python
    python3 -m venv --clear "$venv"
    "$venv/bin/pip" install --quiet --disable-pip-version-check "schemathesis==$SCHEMATHESIS_VERSION"
}

start_server() {
    : >log
    "$binary" serve --addr 127.0.0.1:0 --data-dir "$scratch/data" --offline --min-answer-ms 0 --max-rooms 100000 >log 2>&1 &
    server=$!
    local deadline=$((SECONDS + 120))
    until invitation=$(grep -m 1 -oE 'http://[^ ]+invitation=[0-9a-f]+' log); do
        if ! kill -0 "$server" 2>/dev/null || ((SECONDS > deadline)); then
            fail "The server did not start: $(<log)"
        fi
        sleep 0.2
    done
}

# An orderly exit also stops the private database.
stop_server() {
    local running=$server
    server=
    [[ -z $running ]] || { kill "$running" 2>/dev/null && wait "$running"; }
}

# Each role has a new server, so that neither run depends on the other.
fuzz_as() {
    local role=$1
    shift
    say "Fuzzing as the $role"
    start_server
    FUZZ_ROLE=$role FUZZ_INVITATION=$invitation SCHEMATHESIS_HOOKS=$scripts/fuzz_hooks.py PYTHONDONTWRITEBYTECODE=1 \
        "$venv/bin/schemathesis" run "${invitation%/account*}/api/openapi.json" \
        --checks not_a_server_error --phases coverage,fuzzing --seed "$SEED" --max-examples "$EXAMPLES" \
        --generation-database none --generation-with-security-parameters false --suppress-health-check all \
        --warnings off --max-redirects 0 --request-timeout 60 "$@" || failed+=("$role")
    grep -E ' ERROR |panicked' log >&2 || true
    stop_server || fail "The server did not stop cleanly: $(<log)"
    rm -rf data
}

[[ -x ${1:-} ]] || fail "Usage: scripts/fuzz-api.sh BINARY [flags of \`schemathesis run\`]"
binary=$(realpath "$1")
# The caller's own settings could point the server at a real database.
unset DATABASE_URL "${!QUIZHALL_@}"
export no_proxy=127.0.0.1
need_schemathesis
server=
failed=()
scratch=$(mktemp -d)
trap 'stop_server || true; rm -rf "$scratch"' EXIT
# Under root, PostgreSQL runs as another user.
chmod 711 "$scratch"
cd "$scratch"
for role in player administrator; do fuzz_as "$role" "${@:2}"; done
[[ ${#failed[@]} -eq 0 ]] || fail "Schemathesis failed as: ${failed[*]}"
say "No 5xx"
