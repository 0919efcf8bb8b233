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
        stages: [tests package, lint, threads, memory, sfml26]
    steps:
      - uses: actions/checkout@v4
      - if: matrix.stages == 'sfml26'
        uses: mamba-org/setup-micromamba@v2
      - run: .ci/run ${{ matrix.stages }}
