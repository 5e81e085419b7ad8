# What ./run takes from conda-forge, each only if the machine lacks it.
name: quizhall
channels:
  - conda-forge
dependencies:
  - rust=1.96.0
  - rust-std-wasm32-unknown-unknown=1.96.0
  - binaryen=121
  - dart-sass
  - brotli
  - pigz
  - postgresql=18
  - nodejs=22
  - shellcheck
  - actionlint
  - cargo-deny
  - docker-compose
  - mypy
  - ruff
