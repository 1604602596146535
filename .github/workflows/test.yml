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
      # The cluster tests make namespaces and mounts, and ThreadSanitizer turns address
      # randomisation off. Browsers need more shared memory than Docker's 64 MB.
      options: --init --privileged --shm-size 2g
    env:
      # Firefox refuses to run as root with another user's home, such as the runner's default.
      HOME: /root
    steps:
      - run: apt-get update && apt-get install --yes git
      - uses: actions/checkout@v7
      - run: git config --global --add safe.directory "$PWD"
      # scripts/lint-workflows installs actionlint with it.
      - uses: actions/setup-go@v6
        with:
          go-version: stable
          cache: false
      - run: .ci/run all
