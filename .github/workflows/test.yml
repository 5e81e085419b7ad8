name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    env:
      # Each run starts afresh, so this would only fill the disk.
      CARGO_INCREMENTAL: 0
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      # ./run takes its other tools from conda-forge. The runner has Chromium and PostgreSQL.
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - name: Install the packages that need root
        run: sudo apt-get update && sudo apt-get install -y nats-server nginx openssl pebble squid
      # The runner's own Rust moves on, and each new clippy has new warnings.
      - name: Choose the project's Rust
        run: |
          version=$(sed -n 's/^ *- rust=//p' environment.yml)
          rustup toolchain install "$version" --profile minimal --component clippy,rustfmt
          rustup default "$version"
      - uses: actions/cache@v5
        with:
          path: ~/.cache/quizhall/tools
          key: tools-${{ runner.os }}-${{ runner.arch }}-${{ hashFiles('scripts/tools.sh', 'Cargo.toml') }}
          restore-keys: tools-${{ runner.os }}-${{ runner.arch }}-
      - run: ./run test
