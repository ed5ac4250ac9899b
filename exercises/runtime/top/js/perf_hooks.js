'use strict';
// require('perf_hooks'): the clock that `performance` offers.

const { nowMs } = binding('process');
const { startMs } = require('internal/process/setup');

class Performance {
  timeOrigin = Date.now() - (nowMs() - startMs);

  now() {
    return nowMs() - startMs;
  }
}

exports.performance = new Performance();
