name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  version:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - if: github.ref_type == 'tag'
        run: scripts/check-version "$GITHUB_REF_NAME"

  test:
    needs: version
    uses: ./.github/workflows/test.yml

  package:
    needs: version
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v7
      - run: scripts/package
      - uses: actions/upload-artifact@v7
        with:
          name: dist
          path: build/dist
          if-no-files-found: error

  # On each real system: the engine's tests, the released archive and wheel, and `pip install .`.
  native:
    needs: package
    strategy:
      fail-fast: false
      matrix:
        include:
          - { port: linux-x86_64, runner: ubuntu-24.04 }
          - { port: linux-aarch64, runner: ubuntu-24.04-arm }
          - { port: windows-x86_64, runner: windows-latest }
          - { port: macos-arm64, runner: macos-latest }
          - { port: macos-x86_64, runner: macos-15-intel }
    runs-on: ${{ matrix.runner }}
    env:
      PORT: ${{ matrix.port }}
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - uses: actions/download-artifact@v8
        with:
          name: dist
          path: build/dist
      - if: runner.os == 'macOS'
        run: scripts/package "$PORT"
      - run: scripts/test-native "$PORT"
      - uses: actions/upload-artifact@v7
        if: runner.os == 'macOS'
        with:
          name: dist-${{ matrix.port }}
          path: build/dist/*macos*
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: [test, native]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          pattern: dist*
          path: build/dist
          merge-multiple: true
      - run: scripts/publish "$GITHUB_REF_NAME"
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
