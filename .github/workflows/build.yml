name: Build

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  verify:
    name: Tests on JDK ${{ matrix.jdk }}
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        jdk: ['17', '25']
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: ${{ matrix.jdk }}
          cache: maven
      - run: .ci/run

  launchers:
    name: Launchers on ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: '17'
          cache: maven
      - name: Package and unpack
        shell: bash
        run: |
          mvn --batch-mode --no-transfer-progress -DskipTests package
          mkdir unpacked
          tar xzf cli/target/hanoi-*.tar.gz --strip-components=1 -C unpacked
      - name: Run both Unix launchers
        if: runner.os == 'macOS'
        shell: bash
        run: |
          for hanoi in ./hanoi unpacked/bin/hanoi; do
            "$hanoi" solve 12 --solver gray | "$hanoi" check 12
            "$hanoi" compare 0..10 --format peg,plate
            "$hanoi" bench --quick --disks 10 --format none
          done
      - name: Run hanoi.cmd
        if: runner.os == 'Windows'
        shell: cmd
        run: |
          call unpacked\bin\hanoi.cmd solve 12 --solver gray -o moves.txt || exit /b 1
          call unpacked\bin\hanoi.cmd check 12 moves.txt || exit /b 1
          call unpacked\bin\hanoi.cmd compare 0..10 --format "peg,plate" || exit /b 1
          call unpacked\bin\hanoi.cmd bench --quick --disks 10 --format none || exit /b 1
