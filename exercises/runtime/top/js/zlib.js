'use strict';
// The zlib module: whole buffers, with a callback and blocking, and streams.

const { Buffer, kMaxLength } = require('buffer');
const { bytesOf, isBinary } = require('internal/buffer/bytes');
const { Codec, FORMATS, constants } = require('internal/codec');
const { codedError, invalidArgType } = require('internal/errors');
const { defineLazy } = require('internal/lazy');
const { runLater, runNow } = require('internal/steps');
const { validateFunction, validateInteger } = require('internal/validate');

function toInput(data) {
  if (typeof data === 'string') return Buffer.from(data);
  if (isBinary(data)) return bytesOf(data);
  const kinds = ['string', 'Buffer', 'TypedArray', 'DataView', 'ArrayBuffer'];
  throw invalidArgType('buffer', kinds, data);
}

// Node does this with a stream: a write, and then an end.
function* convert(format, data, options) {
  const codec = new Codec(format, options);
  const input = toInput(data);
  const most = options?.maxOutputLength ?? kMaxLength;
  validateInteger(most, 'options.maxOutputLength', 1, kMaxLength);
  const chunks = [];
  let size = 0;
  function take(chunk) {
    chunks.push(chunk);
    size += chunk.length;
    if (size <= most) return;
    const message = `Cannot create a Buffer larger than ${most} bytes`;
    throw codedError(RangeError, 'ERR_BUFFER_TOO_LARGE', message);
  }
  yield* codec.feed(input, constants.Z_NO_FLUSH, take);
  const flush = options?.finishFlush ?? constants.Z_FINISH;
  yield* codec.feed(input.subarray(0, 0), flush, take);
  return Buffer.concat(chunks, size);
}

for (const format of Object.keys(FORMATS)) {
  exports[format] = (data, ...rest) => {
    const [options, callback] =
      typeof rest[0] === 'function' ? [undefined, rest[0]] : rest;
    validateFunction(callback, 'callback');
    // A stream's "end" and "error" are ticks.
    runLater(
      convert(format, data, options),
      (result) => process.nextTick(callback, null, result),
      (error) => process.nextTick(callback, error),
    );
  };
  exports[`${format}Sync`] = (data, options) =>
    runNow(convert(format, data, options));

  const name = format[0].toUpperCase() + format.slice(1);
  const make = () => require('internal/codec_stream').classFor(format, name);
  defineLazy(exports, name, make, true);
  exports[`create${name}`] = (options) => new exports[name](options);
}
exports.constants = Object.freeze(constants);
