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
  test:
    uses: ./.github/workflows/test.yml

  package:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v7
      - run: scripts/package
      - uses: actions/upload-artifact@v7
        with:
          name: dist
          path: build/dist

  # On each real system: the engine's tests, the released archive and wheel, and `pip install .`.
  native:
    needs: package
    strategy:
      fail-fast: false
      matrix:
        include:
          - { port: linux-x86_64, runner: ubuntu-24.04, wheel: manylinux*x86_64 }
          - { port: linux-aarch64, runner: ubuntu-24.04-arm, wheel: manylinux*aarch64 }
          - { port: windows-x86_64, runner: windows-latest, wheel: win_amd64 }
          - { port: macos-arm64, runner: macos-latest, wheel: macosx*arm64 }
          - { port: macos-x86_64, runner: macos-15-intel, wheel: macosx*x86_64 }
    runs-on: ${{ matrix.runner }}
    env:
      PORT: ${{ matrix.port }}
      WHEEL: ${{ matrix.wheel }}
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

      - name: Build the Mac's archive and wheel
        if: runner.os == 'macOS'
        run: |
          mkdir -p build/release/web
          unzip -q build/dist/oxo-site.zip -d build/release/web
          scripts/package "$PORT"

      - name: Test the engine and the C library
        run: |
          cmake -B build/native -G Ninja -DCMAKE_BUILD_TYPE=Release -DOXO_SELF_CONTAINED=ON -DOXO_BUILD_TESTS=ON
          cmake --build build/native --target checks_sanitize checks_threads stand_in_adb
          PATH=$PWD/build/native:$PATH ctest --test-dir build/native --output-on-failure \
            --no-tests=error --label-regex 'sanitize|threads'

      - name: Test the archive
        run: |
          cd build
          cmake -E tar xf dist/oxo-*-"$PORT".*
          ../packaging/tests/command "$PWD"/oxo-*-"$PORT"/bin/oxo* "$PWD/native/packaging/stand_in_adb"

      - name: Test the wheel, and a build by pip
        run: |
          packaging/tests/python "$(find build/dist -name "*$WHEEL.whl")"
          packaging/tests/python .

      - uses: actions/upload-artifact@v7
        if: runner.os == 'macOS'
        with:
          name: dist-${{ matrix.port }}
          path: build/dist/*macos*

  publish:
    if: github.ref_type == 'tag'
    needs: [test, native]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: dist*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
