#!/usr/bin/env bash
# Installs Quizhall in a temporary folder, and plays a solo game on it as an ordinary user.
# Needs curl, jq and PostgreSQL's programs.
set -euo pipefail

readonly USAGE="Usage: scripts/check-install.sh ARCHIVE | --clone GIT_URL" QUESTIONS=5

fail() {
    printf '%s\n' "$*" >&2
    exit 1
}

# Under root this drops to "nobody". No setting of the caller's gets through, DATABASE_URL least of all.
as_user() {
    local command=(env -i "PATH=$PATH" "HOME=$work" "QUIZHALL_DATA_DIR=$work/data")
    if [[ $EUID -eq 0 ]]; then
        command=(setpriv --reuid nobody --regid "$(id -g nobody)" --clear-groups "${command[@]}")
    else
        # Where ./run may have put PostgreSQL.
        command+=("XDG_CACHE_HOME=${XDG_CACHE_HOME:-$HOME/.cache}")
    fi
    # Call this in a subshell: it becomes the command, so that a signal to it arrives.
    cd "$work" && exec "${command[@]}" "$@"
}

install_archive() {
    (as_user mkdir prefix)
    (as_user tar -xzf - --strip-components=1 -C prefix) <"$1"
}

# The caller builds, because the build tools are in the caller's cache.
install_clone() {
    git clone --quiet "$1" "$scratch/clone"
    env -u DESTDIR "$scratch/clone/run" install --prefix "$work/prefix"
    # So that a binary that still reads from its checkout fails.
    rm -rf "$scratch/clone"
}

check_files() {
    local file
    for file in bin/quizhall lib/systemd/system/quizhall.service \
        share/doc/quizhall/{README.md,CHANGELOG.md,LICENSE,THIRD-PARTY-NOTICES,nginx.conf,docs/hosting.md,hunts/demo.toml} \
        share/{bash-completion/completions/quizhall,zsh/site-functions/_quizhall,fish/vendor_completions.d/quizhall.fish}; do
        (as_user grep -q . "prefix/$file") || fail "$file is missing, empty or unreadable."
    done
}

start_server() {
    : >"$scratch/log"
    (as_user prefix/bin/quizhall serve --addr 127.0.0.1:0 --offline --min-answer-ms 0) >"$scratch/log" 2>&1 &
    server=$!
    local deadline=$((SECONDS + 120))
    until url=$(grep -m 1 'ready at' "$scratch/log" | grep -oE 'http://[0-9.:]+'); do
        if ! kill -0 "$server" 2>/dev/null || ((SECONDS > deadline)); then
            fail "The server did not start: $(<"$scratch/log")"
        fi
        sleep 0.2
    done
}

fetch() {
    curl --silent --show-error --fail-with-body --noproxy '*' --max-time 30 \
        --cookie "$scratch/cookies" --cookie-jar "$scratch/cookies" "$url$1" "${@:2}"
}

# Calls a route, with a POST if there is a body, and leaves the reply in $reply if it meets a jq condition.
expect() {
    local route=$1 condition=$2 body=()
    [[ $# -eq 2 ]] || body=(--header 'Content-Type: application/json' --data "$3")
    if ! reply=$(fetch "$route" ${body[@]+"${body[@]}"}) || ! jq -e "$condition" <<<"$reply" >/dev/null; then
        fail "$route: expected $condition, and got $reply"
    fi
}

check_site() {
    local assets asset
    assets=$(fetch / | grep -oE '/pkg/[A-Za-z0-9_./-]+' | sort -u) || true
    [[ $assets == *.wasm* ]] || fail "The first page names no WASM."
    for asset in $assets; do fetch "$asset" --output /dev/null || fail "$asset is not served."; done
    expect /api/solo/home '.data.packs | length > 0'
}

play_solo() {
    local number
    for ((number = 1; number <= QUESTIONS; number++)); do
        printf '[[question]]\ntext = "Which plant grows in pond %s?"\nanswer = "Quillwort"\n' "$number"
    done >"$work/ponds.toml"
    (as_user prefix/bin/quizhall import ponds.toml --slug ponds --share) >/dev/null

    expect /api/solo/start '.data.state == "active"' '{"name": "Installer", "pack": "ponds"}'
    for ((number = 1; number <= QUESTIONS; number++)); do
        expect /api/solo/answer '.data.verdict == "correct"' \
            "$(jq '{question: .data.question.id, guess: "Quillwort"}' <<<"$reply")"
    done
    expect /api/solo/game '.data.state == "completed" and .data.score > 0'
    expect '/api/leaderboard?pack=ponds' ".data[0] | .player == \"Installer\" and .questions == $QUESTIONS"
}

# An orderly exit also stops the private database.
stop_server() {
    local running=$server
    server=
    [[ -z $running ]] || { kill "$running" 2>/dev/null && wait "$running"; }
}

for tool in curl jq; do command -v "$tool" >/dev/null || fail "Please install $tool."; done
umask 022
server=
scratch=$(mktemp -d)
trap 'stop_server || true; rm -rf "$scratch"' EXIT
work=$scratch/home
chmod 711 "$scratch"
mkdir "$work"
[[ $EUID -ne 0 ]] || chown nobody "$work"

case $#:${1:-} in
    2:--clone) install_clone "$2" ;;
    1:[!-]*) install_archive "$1" ;;
    *) fail "$USAGE" ;;
esac
check_files
start_server
check_site
play_solo
stop_server || fail "The server did not stop cleanly: $(<"$scratch/log")"
echo "The installed Quizhall served a full game as $(as_user id -un)."
