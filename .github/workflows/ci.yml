name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, command: make test }
          # The linters and the real window's tests are for Linux.
          - { os: macos-15, command: go test ./... }
          - { os: windows-2025, command: go test ./... }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - name: Keep line ends as they are committed
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
      - run: ${{ matrix.command }}

  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux program needs a C library as new as the one it was built with.
          - { name: linux, os: ubuntu-22.04, target: package }
          - { name: windows, os: ubuntu-24.04, target: package-windows }
          - { name: macos-arm64, os: macos-15, target: package }
          - { name: macos-amd64, os: macos-15-intel, target: package }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
          # Release flags would make nothing in the tests' cache reusable.
          cache: false
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: grep -F "Version = \"${GITHUB_REF_NAME#v}\"" FyneApp.toml
      - run: make ${{ matrix.target }}
      - name: Check that the checkout is unchanged
        run: test -z "$(git status --porcelain | tee /dev/stderr)"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: dist/*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [test, package]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: dist
          merge-multiple: true
      - name: Attach the packages to the release
        working-directory: dist
        run: |
          sha256sum tsugiban* >SHA256SUMS
          gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1 ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes --title "Tsugiban ${GITHUB_REF_NAME#v}"
          gh release upload "$GITHUB_REF_NAME" --clobber ./*
