'use strict';
// The dns/promises module.

const { lookup } = require('internal/lookup');
const { runPromised } = require('internal/steps');

exports.lookup = (hostname, options) => runPromised(lookup(hostname, options));
