name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    container:
      image: debian:12
      # For the mounts in the root of Debian 14.
      options: --privileged
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        stages: [tests races package, lint, windows, sfml3 libcxx, threads, memory, sfml26 workflows]
    steps:
      - uses: actions/checkout@v4
      - if: contains(matrix.stages, 'sfml26')
        uses: mamba-org/setup-micromamba@v2
      - run: .ci/run ${{ matrix.stages }}
