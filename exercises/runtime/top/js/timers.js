'use strict';
// require('timers'): the same six functions as the globals.

Object.assign(exports, require('internal/timers').globals);
require('internal/lazy').defineLazy(
  exports,
  'promises',
  () => require('timers/promises'),
  true,
);
