'use strict';
// finished(), which tells once that a stream is over however that came about,
// and the two ways to make it so from outside.

const { nextTick } = require('internal/process/tasks');
const { abortError, general, streamError } = require('internal/stream/errors');
const kinds = require('internal/stream/kinds');
const { Listeners } = require('internal/stream/legacy');
const validate = require('internal/validate');

function checkStream(stream) {
  if (kinds.isStream(stream)) return;
  const expected = ['ReadableStream', 'WritableStream', 'Stream'];
  throw general().invalidArgType('stream', expected, stream);
}

// Calls `listener` when `signal` aborts. Returns a function that cancels that.
function whenAborted(signal, listener) {
  if (signal.aborted) {
    queueMicrotask(listener);
    return () => {};
  }
  signal.addEventListener('abort', listener, { once: true });
  return () => signal.removeEventListener('abort', listener);
}

function isClosed(stream) {
  if (typeof stream.closed === 'boolean') return stream.closed;
  return !!(kinds.anyState(stream)?.closed ?? stream._closed);
}

class Watch {
  listeners = new Listeners();
  forgetSignal = null;

  constructor(stream, options, callback) {
    const canRead = kinds.hasReadableSide(stream);
    const canWrite = kinds.hasWritableSide(stream);
    const state = kinds.anyState(stream);
    this.stream = stream;
    this.callback = callback;
    this.wants = {
      readable: options.readable ?? canRead,
      writable: options.writable ?? canWrite,
    };
    this.isDone = {
      readable: kinds.isReadOut(stream),
      writable: kinds.isWrittenOut(stream),
    };
    // If 'close' is sure to follow the sides that we watch, it is the end.
    this.awaitsClose =
      !!(state?.autoDestroy && state.emitClose && state.closed === false) &&
      this.wants.readable === canRead &&
      this.wants.writable === canWrite;
  }

  report(...error) {
    const { callback } = this;
    this.callback = null;
    this.forgetSignal?.();
    callback?.apply(this.stream, error);
  }

  stop() {
    this.callback = null;
    this.forgetSignal?.();
    this.listeners.remove();
  }

  onSideDone(side, other) {
    this.isDone[side] = true;
    if (this.stream.destroyed) this.awaitsClose = false;
    if (this.awaitsClose && (this.wants[other] || !this.stream[other])) return;
    if (this.isDone[other] || !this.wants[other]) this.report();
  }

  isCutShort() {
    const { stream, wants, isDone } = this;
    const isSource =
      kinds.hasReadableSide(stream) && kinds.has(stream, 'pause', 'resume');
    if (wants.readable && !isDone.readable && isSource) {
      if (!kinds.isReadOut(stream)) return true;
    }
    return wants.writable && !isDone.writable && !kinds.isWrittenOut(stream);
  }

  onOver(mayBeCutShort) {
    const error = kinds.errorOf(this.stream);
    if (error && error !== true) this.report(error);
    else if (!mayBeCutShort || !this.isCutShort()) this.report();
    else if (this.callback) {
      this.report(streamError('ERR_STREAM_PREMATURE_CLOSE'));
    }
  }

  listen(options) {
    const { stream } = this;
    const on = (event, listener) => this.listeners.on(stream, event, listener);
    const onFinish = () => this.onSideDone('writable', 'readable');
    const onClose = () => this.onOver(true);
    if (this.wants.writable && !stream._writableState) {
      // An old stream may show that it has finished only by this property.
      for (const event of kinds.isRequest(stream) ? [] : ['end', 'close']) {
        on(event, () => stream.writable || onFinish());
      }
    }
    if (!this.awaitsClose && typeof stream.aborted === 'boolean') {
      on('aborted', onClose);
    }
    on('end', () => this.onSideDone('readable', 'writable'));
    on('finish', onFinish);
    if (options.error !== false) on('error', (error) => this.report(error));
    on('close', onClose);
  }

  // Is the stream over already, with no event left to say so?
  hasGoneQuiet() {
    const { stream, wants, isDone, awaitsClose } = this;
    if (kinds.anyState(stream)?.errorEmitted) return !awaitsClose;
    const canRead = kinds.isReadable(stream);
    const canWrite = kinds.isWritable(stream);
    const writingIsOver =
      (isDone.writable || canWrite === false) &&
      !stream._writableState?.pendingcb;
    const readingIsOver = isDone.readable || canRead === false;
    return (
      (!wants.readable && (!awaitsClose || canRead) && writingIsOver) ||
      (!wants.writable && (!awaitsClose || canWrite) && readingIsOver) ||
      (stream._readableState && stream.req && stream.aborted)
    );
  }

  obey(signal) {
    const onAbort = () => {
      this.listeners.remove();
      this.report(abortError(signal));
    };
    if (signal.aborted) nextTick(onAbort);
    else this.forgetSignal = whenAborted(signal, onAbort);
  }
}

// finished(stream[, options], callback) returns a function that stops watching.
function finished(stream, ...rest) {
  const [given, callback] = rest.length === 1 ? [null, rest[0]] : rest;
  const options = given ?? {};
  validate.validateObject(options, 'options');
  validate.validateFunction(callback, 'callback');
  validate.validateAbortSignal(options.signal, 'options.signal');
  checkStream(stream);

  const watch = new Watch(stream, options, callback);
  const wasClosed = isClosed(stream);
  watch.listen(options);
  if (wasClosed || watch.hasGoneQuiet()) {
    nextTick(() => watch.onOver(wasClosed));
  }
  if (options.signal && !wasClosed) watch.obey(options.signal);
  return () => watch.stop();
}

function addAbortSignal(signal, stream) {
  if (typeof signal !== 'object' || !signal || !('aborted' in signal)) {
    throw general().invalidArgType('signal', 'AbortSignal', signal);
  }
  checkStream(stream);
  const onAbort = () => stream.destroy(abortError(signal));
  if (signal.aborted) onAbort();
  else finished(stream, whenAborted(signal, onAbort));
  return stream;
}

function closeByEvents(stream, error) {
  if (!error) {
    stream.emit('close');
    return;
  }
  stream.emit('error', error);
  nextTick(closeByEvents, stream);
}

// Destroys a stream of any age. One that had more to do gets an AbortError.
function destroy(stream, reason) {
  if (!stream || kinds.isDestroyed(stream)) return;
  const isBusy = kinds.isReadable(stream) || kinds.isWritable(stream);
  const error = !reason && isBusy ? abortError() : reason;
  // A server's request goes without its socket, which the response still needs.
  if (typeof stream._dumped === 'boolean' && !stream.req) stream.socket = null;
  if (kinds.isRequest(stream)) stream.abort();
  else if (kinds.isRequest(stream.req)) stream.req.abort();
  else if (kinds.has(stream, 'destroy')) stream.destroy(error);
  else if (kinds.has(stream, 'close')) stream.close();
  else nextTick(closeByEvents, stream, error);
  if (!stream.destroyed) stream[kinds.DESTROYED] = true;
}

module.exports = { addAbortSignal, destroy, finished, whenAborted };
