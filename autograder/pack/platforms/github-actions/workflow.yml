name: Loopbook
on: [push, workflow_dispatch]
permissions:
  contents: read
jobs:
  grade:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/cache@v4
        with:
          path: ~/.cache/loopbook
          key: loopbook-${{ runner.arch }}-${{ hashFiles('autograder/setup/pins/toolchain.txt') }}
      - run: sh autograder/pack/run.sh github-actions . build/junit.xml
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: junit
          path: build/junit.xml
