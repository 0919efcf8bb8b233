name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        stages: [tests package, lint, threads, memory]
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run ${{ matrix.stages }}
