'use strict';
// Given to real Node with --require. The library that LD_PRELOAD has loaded
// already is also an add-on, and so JavaScript can reach the simulation.

const points = require('./points.js');

const addon = { exports: {} };
process.dlopen(addon, process.env.LOOPBOOK_SIM);
points.watchTimers(addon.exports, require);
points.watchClocks(addon.exports);
points.watchProcess(addon.exports);

// A child process is neither preloaded nor simulated.
delete process.env.LOOPBOOK_SIM;
process.execArgv.length = 0;
