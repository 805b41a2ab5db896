name: release

# Builds and tests the wheels and the sdist, and keeps them as artifacts of the run.
on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  # For the links in the package's description.
  REPOSITORY_ADDRESS: ${{ github.server_url }}/${{ github.repository }}

jobs:
  wheels:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm, macos-latest, macos-15-intel, windows-latest]
        # One wheel a version: the stable ABI hides the string buffers that the search reads.
        python: ["3.10", "3.11", "3.12", "3.13", "3.14", "3.14t", "3.15", "3.15t"]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
      - run: python scripts/make_description.py
      - uses: PyO3/maturin-action@v1
        with:
          args: >-
            --release --locked --out dist
            --interpreter ${{ runner.os == 'Linux' && matrix.python || 'python' }}
          manylinux: auto
      - run: pip install dist/*.whl pytest pytest-xdist hypothesis && pytest --exhaustive
      - uses: actions/upload-artifact@v7
        with:
          name: wheel-${{ matrix.os }}-${{ matrix.python }}
          path: dist

  musl:
    strategy:
      fail-fast: false
      matrix:
        machine:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl }
        # Only the versions that have an official Alpine image to test the wheel in.
        python: ["3.10", "3.11", "3.12", "3.13", "3.14", "3.15"]
    runs-on: ${{ matrix.machine.os }}
    steps:
      - uses: actions/checkout@v7
      - run: python3 scripts/make_description.py
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.machine.target }}
          args: --release --locked --out dist --interpreter ${{ matrix.python }}
          manylinux: musllinux_1_2
      - run: >-
          docker run --rm --init --volume "$PWD:/project" --workdir /project
          python:${{ matrix.python }}-alpine sh -c
          'apk add procps && pip install dist/*.whl pytest pytest-xdist hypothesis && pytest'
      - uses: actions/upload-artifact@v7
        with:
          name: wheel-${{ matrix.machine.target }}-${{ matrix.python }}
          path: dist

  sdist:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: python3 scripts/make_description.py
      - uses: PyO3/maturin-action@v1
        with:
          command: sdist
          args: --out dist
      - uses: actions/setup-python@v7
        with:
          python-version: "3.14"
      - run: pip install dist/*.tar.gz pytest pytest-xdist hypothesis twine && twine check --strict dist/* && pytest
      - uses: actions/upload-artifact@v7
        with:
          name: sdist
          path: dist

  pyodide:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
          micromamba-binary-path: ${{ runner.temp }}/bin/micromamba
      - run: python3 scripts/make_description.py
      - run: PATH="$RUNNER_TEMP/bin:$PATH" bash scripts/pyodide.sh
      - uses: actions/upload-artifact@v7
        with:
          name: wheel-pyodide
          path: dist
