name: Release

# A run by hand on a branch tests and builds everything, and releases nothing.
on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

# One version, so that a new Rust cannot stop a change that was fine the day before.
env:
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }} --profile minimal --target wasm32-unknown-unknown
      - run: cargo test --locked --workspace --all-features --no-fail-fast
      - run: cargo xtask dist
      # The page works on every system, so the release needs only one copy.
      - if: runner.os == 'Linux'
        run: cp target/web/robot.html target/dist
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: target/dist
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
      TAG: ${{ github.ref_name }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      # The release is there already if the tag was made on GitHub's page for a new release.
      - run: |
          if gh release view "$TAG" > /dev/null; then
            gh release upload "$TAG" dist/* --clobber
          else
            gh release create "$TAG" dist/* --verify-tag \
              --notes "Each archive has the changes in CHANGELOG.md, and the manual in docs."
          fi
