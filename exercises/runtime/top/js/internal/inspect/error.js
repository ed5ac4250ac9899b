'use strict';
// The shape (see shapes.js) of an error: its stack, then whatever properties
// the stack does not already show.

const FRAME = '\n    at';

// An error's properties may be getters that throw.
function read(error, key) {
  try {
    return error[key];
  } catch {
    return undefined;
  }
}

function stackOf(printer, error) {
  const stack = read(error, 'stack');
  if (stack) return typeof stack === 'string' ? stack : printer.nested(stack);
  try {
    return Error.prototype.toString.call(error);
  } catch {
    return Object.prototype.toString.call(error);
  }
}

function keysOf(printer, error, stack) {
  const isInStack = (key) => {
    if (!['name', 'message', 'stack'].includes(key)) return false;
    const value = read(error, key);
    return typeof value === 'string' && stack.includes(value);
  };
  const keys = printer
    .keysOf(error)
    .filter((key) => printer.options.showHidden || !isInStack(key));
  const wanted = [];
  if ('cause' in error) wanted.push('cause');
  if (Array.isArray(read(error, 'errors'))) wanted.push('errors');
  return [...keys, ...wanted.filter((key) => !keys.includes(key))];
}

// A subclass that sets no `name` has a stack that begins "Error". Put the
// class's name there.
function withClassName(stack, name, identity) {
  const beginsWithName =
    name.endsWith('Error') &&
    stack.startsWith(name) &&
    /^(:|\n|$)/.test(stack.slice(name.length));
  if (identity.className === null) {
    const found = /^[A-Z]\w*Error\b|^Error\b/.exec(stack)?.[0] ?? '';
    return identity.title(found || 'Error') + stack.slice(found.length);
  }
  const title = identity.title('Error');
  if (!beginsWithName || title === name) return stack;
  const heading = title.includes(name) ? title : `${title} [${name}]`;
  return heading + stack.slice(name.length);
}

function framesOf(stack) {
  const start = stack.indexOf(FRAME);
  return start < 0 ? [] : stack.slice(start + 1).split('\n');
}

// Replaces the middle of the first run of four or more frames that the cause's
// stack has too.
function foldSharedFrames(printer, frames, cause) {
  if (!(cause instanceof Error)) return;
  const theirs = framesOf(stackOf(printer, cause));
  for (let i = 0; i < frames.length; i++) {
    const j = theirs.indexOf(frames[i]);
    let run = 0;
    while (j >= 0 && i + run < frames.length) {
      if (frames[i + run] !== theirs[j + run]) break;
      run++;
    }
    if (run < 4) continue;
    const note = `    ... ${run - 2} lines matching cause stack trace ...`;
    frames.splice(i + 1, run - 2, printer.stylize(note, 'undefined'));
    return;
  }
}

function errorShape(printer, error, identity) {
  const original = stackOf(printer, error);
  const keys = keysOf(printer, error, original);
  const name = String(read(error, 'name') ?? 'Error');
  const stack = withClassName(original, name, identity);

  // The message itself may hold something that looks like a frame.
  const message = read(error, 'message');
  const messageAt = typeof message === 'string' ? stack.indexOf(message) : -1;
  const end = stack.indexOf(
    FRAME,
    messageAt > 0 ? messageAt + message.length : 0,
  );
  let label = `[${stack}]`;
  if (end >= 0) {
    const frames = framesOf(stack.slice(end));
    foldSharedFrames(printer, frames, read(error, 'cause'));
    label = `${stack.slice(0, end)}\n${frames.join('\n')}`;
  }
  return { label: printer.indented(label), keys };
}

module.exports = { errorShape };
