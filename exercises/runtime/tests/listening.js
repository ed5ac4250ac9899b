'use strict';
// For tests of programs that listen on loopback.

const { spawn } = require('node:child_process');
const { once } = require('node:events');
const fs = require('node:fs');
const { setTimeout: sleep } = require('node:timers/promises');

// Starts a program whose first output has ":PORT" in it.
async function startListening(program, args) {
  const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'pipe'] });
  let errors = '';
  child.stderr.on('data', (text) => {
    errors += text;
  });
  const [first] = await Promise.race([
    once(child.stdout, 'data'),
    once(child, 'close'),
  ]);
  const port = Number(/:(\d+)/.exec(first)?.[1]);
  if (!port) throw new Error(`It did not listen: ${errors}`);
  const status = () => fs.readFileSync(`/proc/${child.pid}/status`, 'utf8');
  const descriptors = () => fs.readdirSync(`/proc/${child.pid}/fd`).length;
  return {
    port,
    descriptors,
    errors: () => errors,
    stop: () => child.kill(),
    // `field` is VmRSS for now, or VmHWM for the peak.
    megabytes: (field) => status().match(`${field}:\\s*(\\d+)`)[1] / 1024,
    // Gives it ten seconds to come down to `count` descriptors.
    async descriptorsOnceQuiet(count) {
      for (let i = 0; i < 1000 && descriptors() > count; i++) await sleep(10);
      return descriptors();
    },
  };
}

module.exports = { startListening };
