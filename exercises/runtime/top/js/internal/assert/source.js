'use strict';
// Finds the text of a call, so that a failed assert(x) can quote it.

// Returns the index just past the bracket that closes the first one in `text`,
// or its length if the call goes on to another line.
function endOfCall(text) {
  const tokens = /(['"`])(?:\\.|(?!\1).)*\1|[()]/g;
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(tokens)) {
    if (token === '(') depth++;
    if (token === ')' && --depth === 0) return index + 1;
  }
  return text.length;
}

// The call that is now running `callee`, or undefined if V8 does not know.
function sourceOfCall(callee) {
  const marker = new Error();
  Error.captureStackTrace(marker, callee);
  const origin = binding('assert').originOf(marker);
  if (origin === undefined) return undefined;
  // V8 points at the `ok` of `assert.ok(x)`.
  const [before, rest] = origin;
  const receiver = /(?:[\w$]+\??\.)*$/.exec(before.slice(-200))[0];
  return receiver + rest.slice(0, endOfCall(rest));
}

module.exports = { sourceOfCall };
