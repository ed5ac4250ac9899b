'use strict';
// The old home of the constants that fs and os now carry.

const { errno, signals } = require('os').constants ?? {};

module.exports = Object.freeze({
  ...errno,
  ...signals,
  ...require('fs').constants,
});
