name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm, macos-latest, macos-15-intel, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 26
      - run: npm run executable
        env:
          SPEC_RELEASE_URL: ${{ github.server_url }}/${{ github.repository }}/releases/download/${{ github.ref_name }}/spec-linux-x64
      - name: Try it on this repository's own specs
        run: |
          for spec in release/spec-*; do
            "$spec" check --strict
            "$spec" -C examples/pollcast test
          done
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: release/spec-*

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 26
      - uses: actions/download-artifact@v8
        with:
          path: release
          merge-multiple: true
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          npm pack --pack-destination release
          cp dist/LICENSES.txt release
          (cd release && sha256sum spec* > SHA256SUMS)
          gh release create "$GITHUB_REF_NAME" --generate-notes release/*
