name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    env:
      # Ubuntu's own Chromium is a snap. The runner comes with Chrome.
      CHROMIUM_PATH: /usr/bin/google-chrome
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 20, cache: npm }
      # .ci/run gets MySQL, Redis and docker-compose with it.
      - uses: mamba-org/setup-micromamba@v2
      - run: bash .ci/run
