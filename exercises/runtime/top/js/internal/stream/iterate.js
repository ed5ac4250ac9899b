'use strict';
// `for await` over a readable stream.

const { joinErrors } = require('internal/stream/errors');
const { destroy, finished } = require('internal/stream/finished');
const { Readable } = require('internal/stream/readable');

async function* chunksOf(stream, options) {
  let isOver = false;
  let failure;
  let wake;
  const onChange = () => wake?.();
  stream.on('readable', onChange);
  const stopWatching = finished(stream, { writable: false }, (error) => {
    isOver = true;
    failure = error ? joinErrors(failure, error) : undefined;
    onChange();
  });

  try {
    for (;;) {
      const chunk = stream.destroyed ? null : stream.read();
      if (chunk !== null) yield chunk;
      else if (failure) throw failure;
      else if (isOver) return;
      else {
        await new Promise((resolve) => {
          wake = resolve;
        });
      }
    }
  } catch (error) {
    isOver = true;
    failure = joinErrors(failure, error);
    throw failure;
  } finally {
    const isUnwanted = failure || options?.destroyOnReturn !== false;
    if (isUnwanted && (!isOver || stream._readableState.autoDestroy)) {
      destroy(stream, null);
    } else {
      stream.off('readable', onChange);
      stopWatching();
    }
  }
}

function iterate(source, options) {
  const stream =
    typeof source.read === 'function'
      ? source
      : Readable.wrap(source, { objectMode: true });
  return Object.assign(chunksOf(stream, options), { stream });
}

module.exports = { iterate };
