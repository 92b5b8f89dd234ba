name: Page

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency: pages

# One version, so that a new Rust cannot stop a change that was fine the day before.
env:
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  # The runner has Chrome, Firefox, Node.js, a JDK, gcc and Python.
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }} --profile minimal --target wasm32-unknown-unknown
      - run: cargo test --locked --package robot-kit --package robot-grade
      - run: cargo build --locked --package robot-cli
      - run: cargo xtask web
      - run: npm ci && npm run lint && npm run types && npm test
        working-directory: crates/robot-web
      - run: cp target/web/robot.html target/web/index.html
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/web

  # This publishes the very file that was tested.
  publish:
    needs: test
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
