'use strict';
// compose(): a pipeline that is itself a stream.

const { duplexFrom } = require('internal/stream/duplex_from');
const { abortError, general } = require('internal/stream/errors');
const { Waiter, makeFacade } = require('internal/stream/facade');
const { destroy, finished } = require('internal/stream/finished');
const { isReadable, isStream, isWritable } = require('internal/stream/kinds');
const { runPipeline } = require('internal/stream/pipeline');

function checkJoints(stages, given) {
  for (const [index, stage] of stages.entries()) {
    if (!isStream(stage)) continue;
    const lack =
      (index < stages.length - 1 && !isReadable(stage) && 'readable') ||
      (index > 0 && !isWritable(stage) && 'writable');
    if (!lack) continue;
    const name = `streams[${index}]`;
    throw general().invalidArgValue(name, given[index], `must be ${lack}`);
  }
}

function compose(...given) {
  if (given.length === 0) throw general().missingArgs('streams');
  if (given.length === 1) return duplexFrom(given[0], 'body');
  const stages = given.map((stage, index) => {
    const isOuter = index === 0 || index === given.length - 1;
    const needsStream = isOuter && typeof stage === 'function';
    return needsStream ? duplexFrom(stage, 'body') : stage;
  });
  checkJoints(stages, given);

  const closing = new Waiter();
  let isOver = false;
  const last = runPipeline(stages, (error) => {
    isOver = true;
    if (closing.callback) closing.call(error);
    else if (error || !(readable || writable)) facade.destroy(error);
  });
  const onDestroy = (reason, callback) => {
    const error = reason || (isOver ? null : abortError());
    destroy(last, error);
    if (isOver) callback(error);
    else closing.callback = callback;
  };
  const { facade, readable, writable, finish } = makeFacade(
    stages[0],
    last,
    onDestroy,
  );
  if (writable) finished(last, finish);
  return facade;
}

module.exports = { compose };
