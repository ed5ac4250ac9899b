'use strict';
// require('stream/promises'): pipeline() and finished(), as promises.

const watching = require('internal/stream/finished');
const { isIterable, isStream } = require('internal/stream/kinds');
const { runPipeline } = require('internal/stream/pipeline');
const { validateBoolean } = require('internal/validate');

function isOptions(value) {
  if (typeof value !== 'object' || value === null) return false;
  return !isStream(value) && !isIterable(value);
}

function pipeline(...stages) {
  return new Promise((resolve, reject) => {
    const options = isOptions(stages.at(-1)) ? stages.pop() : undefined;
    const done = (error, value) => (error ? reject(error) : resolve(value));
    runPipeline(stages, done, options);
  });
}

function finished(stream, options) {
  if (options?.cleanup) validateBoolean(options.cleanup, 'cleanup');
  return new Promise((resolve, reject) => {
    const stopWatching = watching.finished(stream, options, (error) => {
      if (options?.cleanup) stopWatching();
      if (error) reject(error);
      else resolve();
    });
  });
}

module.exports = { finished, pipeline };
