'use strict';
// Duplex.from(): a Duplex out of nearly anything that gives or takes data.

const { nextTick } = require('internal/process/tasks');
const { Duplex } = require('internal/stream/duplex');
const { abortError, general, streamError } = require('internal/stream/errors');
const { Waiter, makeFacade } = require('internal/stream/facade');
const { destroy, finished } = require('internal/stream/finished');
const { from, wrap } = require('internal/stream/from');
const kinds = require('internal/stream/kinds');

function isDuplex(value) {
  return kinds.has(value, 'pipe', 'on', 'write') && !!value._readableState;
}

function fromPair(source, input) {
  const output = source && !kinds.has(source, 'read') ? wrap(source) : source;
  const closing = new Waiter();
  let isOver = false;
  const made = makeFacade(input, output, (error, callback) => {
    if (isOver) {
      callback(error);
      return;
    }
    closing.callback = callback;
    const reason = error || abortError();
    destroy(input, reason);
    destroy(output, reason);
  });
  const watch = (side, other) =>
    finished(side, (error) => {
      if (error) destroy(other, error);
      isOver = true;
      if (closing.callback) closing.call(error);
      else if (error) made.facade.destroy(error);
    });
  if (made.writable) {
    watch(input, output);
    input.on('finish', made.finish);
  }
  if (made.readable) watch(output, input);
  return made.facade;
}

// A stream's hooks, and an async iterable of what is written to that stream.
function makeInlet() {
  const controller = new AbortController();
  const { signal } = controller;
  let next = Promise.withResolvers();
  async function* written() {
    for (;;) {
      const { chunk, isEnd, callback } = await next.promise;
      nextTick(callback);
      if (isEnd) return;
      if (signal.aborted) throw abortError(signal);
      next = Promise.withResolvers();
      yield chunk;
    }
  }
  const hooks = {
    objectMode: true,
    write: (chunk, _encoding, callback) => next.resolve({ chunk, callback }),
    final: (callback) => next.resolve({ isEnd: true, callback }),
    destroy(error, callback) {
      controller.abort(error);
      next.resolve({ isEnd: true, callback() {} });
      callback(error);
    },
  };
  return { chunks: written(), signal, hooks };
}

function badReturn(...details) {
  return streamError('ERR_INVALID_RETURN_VALUE', ...details);
}

function fromFunction(body, name) {
  const { chunks, signal, hooks } = makeInlet();
  const result = body(chunks, { signal });
  if (isDuplex(result)) return result;
  if (kinds.isIterable(result)) return from(result, hooks, Duplex);
  if (!kinds.has(result, 'then')) {
    throw badReturn('Iterable, AsyncIterable or AsyncFunction', name, result);
  }
  const checkValue = (value) => {
    if ((value ?? null) !== null) throw badReturn('nully', 'body', value);
  };
  const outcome = result.then(checkValue, (error) => destroy(sink, error));
  const final = (callback) =>
    hooks.final(() =>
      Promise.resolve(outcome).then(
        () => nextTick(callback, null),
        (error) => nextTick(callback, error),
      ),
    );
  const sink = new Duplex({ ...hooks, readable: false, final });
  return sink;
}

function fromPromise(promise) {
  const source = new Duplex({ objectMode: true, writable: false, read() {} });
  const onValue = (value) => {
    if ((value ?? null) !== null) source.push(value);
    source.push(null);
  };
  promise.then(onValue, (error) => destroy(source, error));
  return source;
}

function sideOf(value, isFit) {
  if (!value) return undefined;
  return isFit(value) ? value : duplexFrom(value, 'body');
}

function duplexFrom(body, name) {
  if (isDuplex(body)) return body;
  if (kinds.hasReadableSide(body)) return fromPair(body, undefined);
  if (kinds.hasWritableSide(body)) return fromPair(undefined, body);
  if (kinds.isStream(body)) return fromPair();
  if (typeof body === 'function') return fromFunction(body, name);
  if (kinds.isIterable(body)) return from(body, { writable: false }, Duplex);
  if ([body?.readable, body?.writable].some((s) => typeof s === 'object')) {
    return fromPair(
      sideOf(body.readable, kinds.hasReadableSide),
      sideOf(body.writable, kinds.hasWritableSide),
    );
  }
  if (kinds.has(body, 'then')) return fromPromise(body);
  const classes = ['Stream', 'Iterable', 'AsyncIterable', 'Function'];
  const expected = [...classes, '{ readable, writable } pair', 'Promise'];
  throw general().invalidArgType(name, expected, body);
}

module.exports = { duplexFrom };
