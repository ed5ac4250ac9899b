'use strict';
// Whether text written to a stream should be coloured.

function showsColor(stream) {
  const { FORCE_COLOR, NO_COLOR, TERM } = process.env;
  if (FORCE_COLOR !== undefined) return /^([123]|true|)$/.test(FORCE_COLOR);
  return Boolean(stream.isTTY) && !NO_COLOR && TERM !== 'dumb';
}

module.exports = { showsColor };
