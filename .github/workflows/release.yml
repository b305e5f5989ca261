# A tag such as v0.4.0 tests the program on each system, and then publishes an archive for each.
# Started by hand, it does the same but publishes nothing.
name: Release

on:
  push:
    tags: ["v[0-9]+.*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: dtolnay/rust-toolchain@stable
      - run: cargo test --locked

  release:
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: taiki-e/create-gh-release-action@v1
        if: github.event_name == 'push'
        with:
          changelog: docs/changelog.md
          token: ${{ github.token }}

  archives:
    needs: release
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-gnu }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
          - { os: macos-latest, target: universal-apple-darwin }
    runs-on: ${{ matrix.os }}
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: dtolnay/rust-toolchain@stable
      - run: .ci/licences
        shell: bash
      - uses: taiki-e/upload-rust-binary-action@v1
        env:
          # With its C library built in, the program needs nothing else installed.
          CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_RUSTFLAGS: -C target-feature=+crt-static
          CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
        with:
          bin: scrabble-tui
          target: ${{ matrix.target }}
          include: README.md,docs,LICENSE,assets/credits.txt,target/package/crate-licences.toml
          leading-dir: true
          checksum: sha256
          dry-run: ${{ github.event_name != 'push' }}
          token: ${{ github.token }}
