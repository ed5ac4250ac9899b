'use strict';
// What perf_hooks.monitorEventLoopDelay() returns. Values are in nanoseconds.

const { outOfRange } = require('internal/errors');
const validate = require('internal/validate');

const natives = binding('lag');

// What Node reports while there are no samples.
const EMPTY_MIN = 2 ** 63;
const EMPTY_PERCENTILE = 511;

class ELDHistogram {
  #id;

  constructor(options = {}) {
    validate.validateObject(options, 'options');
    const { resolution = 10 } = options;
    validate.validateInteger(resolution, 'options.resolution', 1);
    this.#id = natives.create(resolution);
  }

  enable() {
    return natives.enable(this.#id);
  }

  disable() {
    return natives.disable(this.#id);
  }

  reset() {
    natives.reset(this.#id);
  }

  get count() {
    return natives.summary(this.#id).count;
  }

  get min() {
    return this.count === 0 ? EMPTY_MIN : natives.summary(this.#id).min;
  }

  get max() {
    return natives.summary(this.#id).max;
  }

  get mean() {
    return natives.summary(this.#id).total / this.count;
  }

  percentile(percent) {
    validate.validateNumber(percent, 'percentile');
    if (!(percent > 0 && percent <= 100)) {
      throw outOfRange('percentile', '> 0 && <= 100', percent);
    }
    if (this.count === 0) return EMPTY_PERCENTILE;
    return natives.percentile(this.#id, percent);
  }
}

module.exports = { ELDHistogram };
