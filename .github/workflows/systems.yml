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
          node-version: 22
          cache: npm
      - name: Install and build
        run: npm start -- --version
      - name: Unit tests
        run: npm run test:unit

  install:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        node: [20, 22, 24]
        npm: [10, 12]
        exclude:
          # npm 12 does not support Node 20.
          - { node: 20, npm: 12 }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
          check-latest: true
      - run: npm install --global npm@${{ matrix.npm }}
      - name: Start from a clone, remap and restore
        run: node scripts/installs/check.js clone
      - name: Install the tarball, remap and restore
        if: ${{ !cancelled() }}
        run: |
          npm ci --ignore-scripts
          npm pack
          node scripts/installs/check.js keywright-*.tgz
