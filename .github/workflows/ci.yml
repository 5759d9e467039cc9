name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 20, cache: npm }
      - run: node scripts/setup.js
      # The stamps in .cache tell the next jobs that the build is fresh. tar keeps the files' modes.
      - run: tar -cf build.tar dist ./*/generated node_modules/.cache/build
      - uses: actions/upload-artifact@v4
        with: { name: build, path: build.tar, retention-days: 1 }

  check:
    name: ${{ matrix.scripts }}
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        scripts:
          - lint typecheck
          - test
          - test:api test:processes
          - test:mysql test:redis
          - test:faults
          - test:browser
          - test:install test:compose
    env:
      # Ubuntu's own Chromium is a snap. The runner comes with Chrome.
      CHROMIUM_PATH: /usr/bin/google-chrome
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 20, cache: npm }
      # .ci/run gets MySQL, Redis and docker-compose with it.
      - uses: mamba-org/setup-micromamba@v2
      - run: npm ci --ignore-scripts --no-audit --no-fund
      - uses: actions/download-artifact@v4
        with: { name: build, path: '${{ runner.temp }}' }
      - run: tar -xf "$RUNNER_TEMP/build.tar"
      - run: bash .ci/run ${{ matrix.scripts }}
