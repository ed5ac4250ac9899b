'use strict';
// Prints each failure in full, a line for each file, and the totals.

const path = require('node:path');

function describeFailure({ name, file, details }) {
  const cause = details.error.cause ?? details.error;
  const text = String(cause.stack ?? cause).replace(/^/gm, '    ');
  return `FAIL ${path.relative('.', file ?? '')}: ${name}\n${text}\n`;
}

module.exports = async function* report(events) {
  let passed = 0;
  let failed = 0;
  for await (const { type, data } of events) {
    const isSuite = data?.details?.type === 'suite';
    if (type === 'test:pass' && !isSuite && !data.skip) {
      passed++;
    } else if (type === 'test:fail') {
      if (data.details.error.failureType === 'subtestsFailed') continue;
      failed++;
      yield describeFailure(data);
    } else if (type === 'test:stderr' || type === 'test:stdout') {
      yield data.message;
    } else if (type === 'test:summary' && data.file !== undefined) {
      const { tests } = data.counts;
      const seconds = (data.duration_ms / 1000).toFixed(1);
      const verdict = data.success ? 'ok  ' : 'FAIL';
      const file = path.relative('.', data.file);
      yield `${verdict} ${file} (${tests} tests, ${seconds} s)\n`;
    }
  }
  yield `${passed} passed, ${failed} failed\n`;
};
