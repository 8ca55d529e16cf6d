# Builds the downloads for a tag such as v0.2.0, and attaches them to a draft release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  package:
    strategy:
      matrix:
        # Each archive holds its runner's own Node, and is started once before it is packed.
        runner: [windows-latest, macos-latest, ubuntu-latest]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: npm run package -- --out archives
        shell: bash
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.runner }}
          path: archives

  release:
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum Lancecall-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" Lancecall-* SHA256SUMS --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
