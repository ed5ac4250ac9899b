'use strict';
// require('process') is the global of the same name.
module.exports = process;
