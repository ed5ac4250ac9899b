'use strict';
// util.inspect: any value as text for people to read.

const { CUSTOM, Printer } = require('internal/inspect/printer');
const { colors, styles } = require('internal/inspect/terminal');

const defaultOptions = Object.seal({
  showHidden: false,
  depth: 2,
  colors: false,
  customInspect: true,
  showProxy: false,
  maxArrayLength: 100,
  maxStringLength: 10000,
  breakLength: 80,
  compact: 3,
  sorted: false,
  getters: false,
  numericSeparator: false,
});

// Also takes the older form, inspect(value, showHidden, depth, colors).
function inspect(value, given, ...[depth, useColors]) {
  const options = { ...defaultOptions };
  if (depth !== undefined) options.depth = depth;
  if (useColors !== undefined) options.colors = useColors;
  if (typeof given === 'boolean') options.showHidden = given;
  else Object.assign(options, given);
  return new Printer(options, inspect).print(value, 0);
}

Object.assign(inspect, { custom: CUSTOM, colors, styles });
Object.defineProperty(inspect, 'defaultOptions', {
  get: () => defaultOptions,
  set(options) {
    require('internal/validate').validateObject(options, 'options');
    Object.assign(defaultOptions, options);
  },
});

module.exports = { inspect };
