'use strict';
// pipeline(): pipes that pass errors on, and destroy every stage when one
// fails. A stage is a stream, an iterable or a function of the one before it.

const { nextTick } = require('internal/process/tasks');
const errors = require('internal/stream/errors');
const { destroy, finished, whenAborted } = require('internal/stream/finished');
const kinds = require('internal/stream/kinds');
const validate = require('internal/validate');

const { abortError, general, joinErrors, streamError } = errors;
const PREMATURE = 'ERR_STREAM_PREMATURE_CLOSE';

// Such an error is usually the echo of another, which says more.
function isEcho(error) {
  return error.code === PREMATURE || error.name === 'AbortError';
}

function badReturn(expected, name, value) {
  return streamError('ERR_INVALID_RETURN_VALUE', expected, name, value);
}

function toDuplex(value) {
  return require('internal/stream/duplex').Duplex.from(value);
}

async function* chunksOfOld(stream) {
  yield* require('internal/stream/iterate').iterate(stream);
}

function toIterable(value) {
  if (kinds.isIterable(value)) return value;
  if (kinds.hasReadableSide(value)) return chunksOfOld(value);
  const expected = ['Readable', 'Iterable', 'AsyncIterable'];
  throw general().invalidArgType('val', expected, value);
}

// Writes each value of `iterable`, waiting whenever the destination is full.
async function pump(iterable, destination, ends, done) {
  let failure;
  let wake;
  const onChange = (error) => {
    failure = error || failure;
    wake?.();
  };
  const change = () =>
    new Promise((resolve, reject) => {
      wake = () => (failure ? reject(failure) : resolve());
      if (failure) wake();
    });
  destination.on('drain', onChange);
  const stopWatching = finished(destination, { readable: false }, onChange);
  try {
    if (destination.writableNeedDrain) await change();
    for await (const chunk of iterable) {
      if (!destination.write(chunk)) await change();
    }
    if (ends) {
      destination.end();
      await change();
    }
    done();
  } catch (error) {
    done(joinErrors(failure, error));
  } finally {
    stopWatching();
    destination.off('drain', onChange);
  }
}

class Pipeline {
  error = undefined;
  value = undefined; // What the last stage's promise gave.
  unfinished = 0;
  destroyers = [];
  // They take our listeners off the last stage, which the program may read on.
  releasers = [];
  controller = null;
  isStopped = false;

  constructor(callback, signal) {
    this.callback = callback;
    this.abort = () => this.note(abortError(signal));
    this.forgetSignal = signal && whenAborted(signal, this.abort);
  }

  // What a stage that is a function is told.
  stageOptions() {
    this.controller ??= new AbortController();
    if (this.isStopped) this.controller.abort();
    return { signal: this.controller.signal };
  }

  note(error, isLast = false) {
    if (error && (!this.error || isEcho(this.error))) this.error = error;
    if (!this.error && !isLast) return;
    while (this.destroyers.length > 0) this.destroyers.shift()();
    this.forgetSignal?.();
    this.isStopped = true;
    this.controller?.abort();
    if (!isLast) return;
    if (!this.error) for (const release of this.releasers) release();
    const { callback } = this;
    this.callback = null;
    if (callback) nextTick(callback, this.error, this.value);
  }

  // Returns a function that must be called before the pipeline is over.
  expect() {
    this.unfinished++;
    return (error) => this.note(error, --this.unfinished === 0);
  }

  // Sees that `stream` is destroyed if the pipeline stops before it does.
  own(stream, sides) {
    let isOver = false;
    stream.on('close', () => {
      isOver = true;
    });
    this.destroyers.push(() => {
      if (isOver) return;
      isOver = true;
      destroy(
        stream,
        this.error ?? streamError('ERR_STREAM_DESTROYED', 'pipe'),
      );
    });
    return finished(stream, sides, (error) => {
      isOver = !error;
    });
  }

  watch(stream, { isFirst, isLast, ends }) {
    const sides = { readable: !isLast, writable: !isFirst };
    const disown = ends ? this.own(stream, sides) : undefined;
    const onError = (error) => error && !isEcho(error) && this.note(error);
    stream.on('error', onError);
    if (!isLast || !kinds.isReadable(stream)) return;
    this.releasers.push(() => {
      disown?.();
      stream.removeListener('error', onError);
    });
  }

  pipe(source, destination, { isLast, ends }) {
    const [sourceDone, destinationDone] = [this.expect(), this.expect()];
    let hasEnded = false;
    const end = () => {
      hasEnded = true;
      destination.end();
    };
    destination.on('close', () => {
      if (!hasEnded) this.note(streamError(PREMATURE));
    });
    source.pipe(destination, { end: false });
    if (!ends) destinationDone();
    else if (kinds.hasEmittedEnd(source)) nextTick(end);
    else source.once('end', end);

    finished(source, { readable: true, writable: false }, (error) => {
      const state = source._readableState;
      // A source that closed with all its data pushed can still be read out.
      const isWhole = state?.ended && !state.errored && !state.errorEmitted;
      if (error?.code !== PREMATURE || !isWhole) sourceDone(error);
      else source.once('end', sourceDone).once('error', sourceDone);
    });
    const sides = { readable: false, writable: true };
    const release = finished(destination, sides, destinationDone);
    if (isLast && kinds.isReadable(destination)) this.releasers.push(release);
  }

  openSource(stage) {
    if (typeof stage !== 'function') {
      const isReady = kinds.isIterable(stage) || kinds.hasReadableSide(stage);
      return isReady ? stage : toDuplex(stage);
    }
    const source = stage(this.stageOptions());
    if (kinds.isIterable(source)) return source;
    throw badReturn('Iterable, AsyncIterable or Stream', 'source', source);
  }

  // pipeline() returns a stream, even when its last stage is a function.
  collect(result, ends) {
    const { PassThrough } = require('internal/stream/transform');
    const output = new PassThrough({ objectMode: true });
    const then = result?.then;
    if (typeof then === 'function') {
      const done = this.expect();
      const onValue = (value) => {
        this.value = value;
        if (value !== undefined && value !== null) output.write(value);
        if (ends) output.end();
        nextTick(done);
      };
      then.call(result, onValue, (error) => {
        output.destroy(error);
        nextTick(done, error);
      });
    } else if (kinds.isAsyncIterable(result)) {
      pump(result, output, ends, this.expect());
    } else {
      throw badReturn('AsyncIterable or Promise', 'destination', result);
    }
    this.releasers.push(this.own(output, { readable: false, writable: true }));
    return output;
  }

  // Feeds `source` to a stage, and returns what the next stage will be fed.
  join(source, stage, place) {
    if (typeof stage === 'function') {
      const result = stage(toIterable(source), this.stageOptions());
      if (place.isLast) return this.collect(result, place.ends);
      if (kinds.isAsyncIterable(result)) return result;
      throw badReturn('AsyncIterable', `transform[${place.index - 1}]`, result);
    }
    if (!kinds.isStream(stage)) return toDuplex(stage);
    if (kinds.hasReadableSide(source)) this.pipe(source, stage, place);
    else pump(toIterable(source), stage, place.ends, this.expect());
    return stage;
  }
}

function runPipeline(list, callback, { signal, end } = {}) {
  const stages = list.length === 1 && Array.isArray(list[0]) ? list[0] : list;
  if (stages.length < 2) throw general().missingArgs('streams');
  validate.validateAbortSignal(signal, 'options.signal');
  const line = new Pipeline(callback, signal);
  let output;
  for (const [index, stage] of stages.entries()) {
    const isFirst = index === 0;
    const isLast = index === stages.length - 1;
    const place = { index, isFirst, isLast, ends: !isLast || end !== false };
    if (kinds.isStream(stage)) {
      const next = stages[index + 1];
      if (next?.closed || next?.destroyed) {
        throw streamError('ERR_STREAM_UNABLE_TO_PIPE');
      }
      line.watch(stage, place);
    }
    output = isFirst ? line.openSource(stage) : line.join(output, stage, place);
  }
  if (line.isStopped || signal?.aborted) nextTick(line.abort);
  return output;
}

function pipeline(...stages) {
  const callback = stages.pop();
  validate.validateFunction(callback, 'streams[stream.length - 1]');
  return runPipeline(stages, callback);
}

module.exports = { pipeline, runPipeline };
