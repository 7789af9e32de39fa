name: Test and build

on:
  push:
    branches: [main]
    tags: ["*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04, windows-2025, macos-15]
        python: ["3.11", "3.15"]
        include:
          # The lock has an older Qt for these.
          - { system: macos-15-intel, python: "3.13" }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: python run.py test

  # Beside the tests, so that there is something to try even when one of them fails.
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - name: linux
            system: ubuntu-24.04
            # The bundle needs a C library as new as the one that it was built with.
            container: python:3.11-bookworm
            program: dist/partytable/partytable
          - name: windows
            system: windows-2025
            program: dist/partytable/partytable.exe
          - name: macos-apple-silicon
            system: macos-15
            program: dist/Partytable.app/Contents/MacOS/partytable
          - name: macos-intel
            system: macos-15-intel
            program: dist/Partytable.app/Contents/MacOS/partytable
    name: build (${{ matrix.name }})
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    env:
      PYTHON: ${{ matrix.name == 'windows' && '.venv/Scripts/python' || '.venv/bin/python' }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        if: ${{ !matrix.container }}
        with:
          python-version: "3.13"
      - name: Install NSIS, which the image lacks
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - name: Set up
        run: |
          python run.py test --version
          "$PYTHON" -m pip install --quiet --constraint packaging/lock.txt pyinstaller
      # pip has chosen the wheels for the runner's own macOS, which is newer than many a laptop's.
      - name: Take the wheels for the oldest macOS
        if: matrix.name == 'macos-intel'
        env:
          MACOSX_DEPLOYMENT_TARGET: "12.0"
        run: >
          "$PYTHON" -m uv pip install --python "$PYTHON" --python-platform x86_64-apple-darwin --reinstall
          --only-binary :all: --constraints packaging/lock.txt --requirements pyproject.toml
      - name: Build
        run: '"$PYTHON" packaging/bundle.py --pack'
      - name: Try it
        run: '"$PYTHON" packaging/smoke.py --no-window ${{ matrix.program }}'
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.name }}
          path: dist/Partytable-*
          if-no-files-found: error
