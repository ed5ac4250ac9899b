'use strict';
// mininode beside the pinned Node.

const { spawn } = require('node:child_process');
const { once } = require('node:events');
const { MININODE, folderWith } = require('../tests/support');
const { row, seconds, succeed, table, timeOf } = require('./measure');

const RUNTIMES = [MININODE, process.execPath];

// Each program, and its usual size. It is run at ten times that too.
const SIZES = {
  timers: 100000,
  immediates: 200000,
  ticks: 400000,
  read_file: 2000,
  pipe_file: 200,
  pipe_objects: 100000,
  gzip: 2,
  require: 500,
  emit: 1000000,
  listeners: 10000,
  queued_chunks: 50000,
};

const fileOf = (name) => `${__dirname}/programs/${name}.js`;
const ratio = (a, b) => `${(a / b).toFixed(1)}x`;

async function onBoth(measure) {
  return [await measure(RUNTIMES[0]), await measure(RUNTIMES[1])];
}

async function compare(title, args, options, repeats) {
  const outputs = new Set();
  const [ours, nodes] = await onBoth((runtime) =>
    timeOf(
      async () => outputs.add(await succeed(runtime, args, options)),
      repeats,
    ),
  );
  if (outputs.size > 1) throw new Error(`${title}: the outputs differ`);
  row(title, seconds(ours), seconds(nodes), ratio(nodes, ours));
}

async function requestsPerSecond(runtime) {
  const server = spawn(runtime, [fileOf('server')]);
  try {
    const [port] = await once(server.stdout, 'data');
    const url = `http://127.0.0.1:${Number(port)}/`;
    const report = await succeed('wrk', ['-t1', '-c50', '-d5s', url]);
    if (/errors|Non-2xx/.test(report)) throw new Error(report);
    return Math.round(/Requests\/sec: *([\d.]+)/.exec(report)[1]);
  } finally {
    server.kill();
  }
}

function writeModules(count) {
  const entries = Array.from({ length: count }, (_, i) => [
    `m${i}.js`,
    `const n = ${i};\nexports.value = () => n;\n`,
  ]);
  return folderWith(Object.fromEntries(entries));
}

module.exports = async function measureRuntime() {
  table('Program', 'mininode', 'Node', 'As fast');
  await compare('Start-up', [fileOf('start')], {}, 31);
  const memory = await onBoth(async (runtime) =>
    Math.round((await succeed(runtime, [fileOf('memory')])) / 2 ** 20),
  );
  row('Memory at start', ...memory.map((mb) => `${mb} MB`), '');
  const rates = await onBoth(requestsPerSecond);
  row('HTTP keep-alive, requests a second', ...rates, ratio(...rates));
  const env = { MODULES: writeModules(10 * SIZES.require) };
  for (const [name, usual] of Object.entries(SIZES)) {
    for (const size of [usual, 10 * usual]) {
      const title = `\`${name}\` ${size.toLocaleString('en')}`;
      await compare(title, [fileOf(name), size], { env }, 3);
    }
  }
};
