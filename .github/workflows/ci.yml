name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

env:
  CARGO_TERM_COLOR: always
  # The `rust-version` of Cargo.toml. Each newer Clippy brings lints of its own.
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  lint:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - name: Install Rust
        run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component rustfmt,clippy --no-self-update
      - uses: Swatinem/rust-cache@v2
      - run: cargo fmt --check
      - run: cargo clippy --locked --all-targets -- -D warnings
      # Tests turn on the `internals` feature, which hides code that a player's build leaves unused.
      - run: cargo clippy --locked -- -D warnings
      - run: cargo clippy --locked --no-default-features -- -D warnings

  test:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 120
    defaults:
      run:
        shell: bash
    strategy:
      fail-fast: false
      matrix:
        include:
          # An old one, because the download needs a C library as new as the one that it was built with.
          - { name: linux, os: ubuntu-22.04 }
          - { name: windows, os: windows-latest }
          - { name: macos, os: macos-latest }
    steps:
      # Assets and test files are embedded and compared byte for byte.
      - name: Keep line ends as they are
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - name: Install Rust
        run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: Swatinem/rust-cache@v2
      - name: Test
        run: cargo test --release --locked
      # On every push, so that a tag is never the first to try it.
      - name: Make the download
        run: python .ci/package
      - name: Install the .deb
        if: matrix.name == 'linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends ./target/dist/*.deb
          glidery identify glider
      - uses: actions/upload-artifact@v4
        with:
          name: glidery-${{ matrix.name }}
          path: target/dist/*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [lint, test]
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: glidery-*
          merge-multiple: true
      - name: Check that the tag is the package's version
        run: ls "glidery-${GITHUB_REF_NAME#v}"-linux-*
      - name: Attach the downloads to a release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum glidery* > SHA256SUMS
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber glidery* SHA256SUMS
