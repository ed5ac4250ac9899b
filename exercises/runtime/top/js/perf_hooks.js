'use strict';
// require('perf_hooks'): the clock, and the monitor of the loop's delay.

const { nowMs } = binding('process');
const { startMs } = require('internal/process/setup');

class Performance {
  timeOrigin = Date.now() - (nowMs() - startMs);

  now() {
    return nowMs() - startMs;
  }
}

exports.performance = new Performance();

exports.monitorEventLoopDelay = function monitorEventLoopDelay(options) {
  const { ELDHistogram } = require('internal/loop_delay');
  return new ELDHistogram(options);
};
