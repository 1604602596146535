name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    container:
      image: debian:12
      # ThreadSanitizer turns address randomisation off, which the default profile forbids.
      options: --init --security-opt seccomp=unconfined
    steps:
      - run: apt-get update && apt-get install --yes git
      - uses: actions/checkout@v7
      - run: git config --global --add safe.directory "$PWD"
      - run: scripts/test
      - run: scripts/test-sanitizers
      - run: scripts/test-ports

  actionlint:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: docker://rhysd/actionlint:1.7.7
