name: ci

on: [push, pull_request]

permissions:
  contents: read

jobs:
  run:
    runs-on: ubuntu-latest
    # The script installs Debian's packages, and Ubuntu has no firefox-esr.
    container:
      image: rust:1-bookworm
      options: --init
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: apt-get update && apt-get install -y procps python3-dev python3-venv
      - run: rustup component add clippy rustfmt
      - run: bash .ci/run
