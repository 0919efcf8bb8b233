name: Release

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

jobs:
  debian:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 60
    strategy:
      matrix:
        include:
          - {system: linux, checks: package}
          - {system: windows, checks: windows}
    steps:
      - uses: actions/checkout@v4
      - run: scripts/package ${{ matrix.system }}
      - run: .ci/run ${{ matrix.checks }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: build/${{ matrix.system }}/quilldash*
          if-no-files-found: error

  macos:
    runs-on: macos-15
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: VCPKG_ROOT="$VCPKG_INSTALLATION_ROOT" scripts/package macos
      - run: build/macos/Quilldash.app/Contents/MacOS/quilldash --headless --typist 60 --seconds 20
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: build/macos/quilldash*
          if-no-files-found: error

  # A failure on the Mac does not hold back the other two.
  publish:
    needs: [debian, macos]
    if: ${{ !cancelled() && needs.debian.result == 'success' && github.ref_type == 'tag' }}
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: packages
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" packages/*
        env:
          GH_TOKEN: ${{ github.token }}
