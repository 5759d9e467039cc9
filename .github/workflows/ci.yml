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
        with: { node-version: 24, cache: npm }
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
          - test:api test:processes test:node24
          - test:mysql test:redis
          - test:faults
          - test:browser
          - test:firefox test:webkit
          - test:install test:compose
    env:
      # Ubuntu's own browsers are snaps. The runner comes with Chrome, Firefox and geckodriver.
      CHROMIUM_PATH: /usr/bin/google-chrome
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 24, cache: npm }
      # .ci/run gets MySQL, Redis and the like with it.
      - uses: mamba-org/setup-micromamba@v2
      - run: npm ci --ignore-scripts --no-audit --no-fund
      - uses: actions/download-artifact@v4
        with: { name: build, path: '${{ runner.temp }}' }
      - run: tar -xf "$RUNNER_TEMP/build.tar"
      - run: bash .ci/run ${{ matrix.scripts }}

  # The oldest Node that `npm start` works on.
  node-20:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    env: { DICTIONARY_API_URL: 'off' }
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 20, cache: npm }
      - run: node scripts/setup.js
      - run: |
          npm start &
          curl --fail --silent --retry 30 --retry-delay 1 --retry-all-errors http://127.0.0.1:3000/readyz
          node scripts/play-match.js http://127.0.0.1:3000

  images:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    env: { DICTIONARY_API_URL: 'off' }
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 24 }
      # This returns once the services are healthy, since nginx waits for them.
      - run: docker compose up --build --detach
      - run: curl --fail --silent --retry 30 --retry-delay 1 --retry-all-errors http://127.0.0.1:3000/healthz
      - run: node scripts/play-match.js http://127.0.0.1:3000
      - if: failure()
        run: docker compose logs
