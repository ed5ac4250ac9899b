// Runs the programs whose output the book shows, one to a core.
'use strict';

const { spawn } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { PageError } = require('../text');

const LIMIT_SECONDS = 120;
const TIMED_OUT = 124; // The exit code of timeout(1).
const LIMIT_CHARACTERS = 1 << 20;

let freeCores = os.availableParallelism();
const waiting = [];

async function onFreeCore(job) {
  if (freeCores-- <= 0) {
    await new Promise((resolve) => waiting.push(resolve));
  }
  try {
    return await job();
  } finally {
    freeCores++;
    waiting.shift()?.();
  }
}

// The writer's own settings must not show in the book.
function environment(root) {
  const kept = Object.entries(process.env).filter(
    ([name]) => !/^(NODE_|UV_|FORCE_COLOR$|COLUMNS$|MAKEFLAGS$)/.test(name),
  );
  const folders = [path.dirname(process.execPath), `${root}/build/bin`];
  return {
    ...Object.fromEntries(kept),
    PATH: [...folders, process.env.PATH].join(':'),
    NO_COLOR: '1',
    TZ: 'UTC',
    LC_ALL: 'C.UTF-8',
    ROOT: root,
  };
}

function collect(child, name) {
  return new Promise((resolve, reject) => {
    const result = { stdout: '', stderr: '' };
    const fail = (why) => reject(new PageError(`${name} ${why}`));
    for (const stream of ['stdout', 'stderr']) {
      child[stream].setEncoding('utf8').on('data', (text) => {
        result[stream] += text;
        if (result[stream].length > LIMIT_CHARACTERS) {
          child.kill();
          child[stream].destroy();
          fail(`printed more than ${LIMIT_CHARACTERS} characters`);
        }
      });
    }
    child.on('error', reject).on('close', (code, signal) => {
      if (code === TIMED_OUT) {
        fail(`did not end within ${LIMIT_SECONDS} s`);
      } else {
        resolve({
          ...result,
          code: code ?? 128 + os.constants.signals[signal],
        });
      }
    });
  });
}

// Runs `argv` in `folder` of the checkout. Resolves to { stdout, stderr, code }
// with paths made relative to the checkout. With `merge`, stderr shares
// stdout's pipe, so the lines of the two keep their order.
async function run(checkout, argv, { folder = '.', merge = false } = {}) {
  const root = fs.realpathSync(checkout);
  if (argv[0].includes('/') && !fs.existsSync(path.join(root, argv[0]))) {
    throw new PageError(`${argv[0]} is not built`);
  }
  const script = merge ? 'exec "$@" 2>&1' : 'exec "$@"';
  // timeout(1) stops the program's children too, such as a whole pipeline.
  const limit = ['--kill-after=1', String(LIMIT_SECONDS)];
  const { stdout, stderr, code } = await onFreeCore(() =>
    collect(
      spawn('timeout', [...limit, 'sh', '-c', script, 'sh', ...argv], {
        cwd: path.join(root, folder),
        env: environment(root),
        stdio: ['ignore', 'pipe', 'pipe'],
      }),
      argv.join(' '),
    ),
  );
  const relative = (text) =>
    text.replaceAll(`${root}/`, '').replaceAll(root, '.');
  return { stdout: relative(stdout), stderr: relative(stderr), code };
}

module.exports = { run };
