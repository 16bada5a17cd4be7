# What could differ between systems. `.ci/run` has the whole suite, for Debian.
name: Systems

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          # For Node 20, better-sqlite3 has no binaries to download and would be compiled.
          node-version: 22
          cache: npm
      - name: Install and build
        run: npm ci
      - name: Unit tests
        run: npm run test:unit
      - name: Remap a key of a virtual keyboard
        if: ${{ !cancelled() }}
        run: |
          mkdir -p .cache/remap && cd .cache/remap
          echo '{"name": "Pad", "vendorId": "0x4B57", "productId": "0x7E57",
            "matrix": {"rows": 1, "cols": 2}, "layouts": {"keymap": [["0,0", "0,1"]]}}' >pad.json
          echo '{"definition": "pad.json", "state": "pad.state", "log": "pad.log"}' >profile.json
          keywright() {
            node ../../build/daemon/keywright.js --offline --data-dir data --virtual profile.json "$@"
          }
          keywright set 1 0,1 KC_ESC
          test "$(keywright get 1 0,1)" = KC_ESC
          grep '^> 050100010029' pad.log
