name: Test

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    name: ${{ matrix.compiler }}
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          - {compiler: g++, package: g++, stages: all}
          - {compiler: clang++, package: clang, stages: build unit install}
    env:
      CXX: ${{ matrix.compiler }}
    steps:
      - run: apt-get update && apt-get install --yes --no-install-recommends ca-certificates git ${{ matrix.package }}
      - uses: actions/checkout@v4
      - run: tools/test ${{ matrix.stages }}
