name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

# One version, so that a new Rust cannot stop a change that was fine the day before.
env:
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  ci:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }} --profile minimal --component rustfmt,clippy
      - run: cargo xtask ci

  # The runner has MinGW's gcc, so the tests that build programs run too.
  windows:
    runs-on: windows-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }} --profile minimal
      - run: cargo test --locked --workspace --all-features --no-fail-fast
