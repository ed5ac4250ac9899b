'use strict';
// require and ES modules, against the pinned Node.

const assert = require('node:assert/strict');
const { describe, test } = require('node:test');
const support = require('../../../autograder/tests/support');

const { MININODE, folderWith, run } = support;
const PROGRAMS = 'exercises/runtime/tests/programs';

// `makeArguments` is called once for each runtime.
async function runOnBoth(makeArguments) {
  const [ours, nodes] = await Promise.all(
    [MININODE, process.execPath].map((name) => run(name, makeArguments())),
  );
  assert.notEqual(nodes.stdout, '', nodes.stderr);
  assert.equal(ours.stdout, nodes.stdout, ours.stderr);
  assert.equal(ours.code, nodes.code);
  return ours;
}

const CODES = `async function codes(...attempts) {
  for (const attempt of attempts) {
    try { console.log(await attempt()); }
    catch (error) { console.log(error.code ?? error.name); }
  }
}`;

// The first file of each is the main script.
const PROJECTS = {
  'ticks and promises in a module': {
    'main.mjs': `import './first.mjs';
      process.nextTick(console.log, 'tick');
      queueMicrotask(() => console.log('job'));
      await new Promise(setImmediate);
      process.nextTick(console.log, 'tick 2');
      await null; console.log('end');`,
    'first.mjs': "process.nextTick(console.log, 'first tick');",
  },
  'import() takes as many jobs as in Node': {
    'main.js': `(async () => {
      for (const name of ['./a.mjs', './a.mjs', './b.cjs', 'fs', './none.mjs',
          './deep.mjs', './waits.mjs', './throws.mjs']) {
        globalThis.jobs = 0;
        import(name).catch(() => {}).then(() => console.log(name, jobs));
        while (jobs < 30) { await null; jobs++; }
      } })();`,
    'a.mjs': 'console.log(jobs);',
    'b.cjs': 'console.log(jobs);',
    'c.mjs': 'console.log(jobs);',
    'deep.mjs': "import './c.mjs'; import 'os';",
    'waits.mjs': 'await 0; console.log(jobs);',
    'throws.mjs': 'throw 1;',
  },
  'an await that never ends': {
    'main.mjs': `process.on('exit', console.log).on('beforeExit', console.log);
      await new Promise(() => {});`,
  },
  'an exit during an await': {
    'main.mjs': `setImmediate(() => process.exit()); console.log('waits');
      await new Promise(() => {});`,
  },
  'a module that throws': {
    'main.mjs': `process.on('uncaughtException', console.log);
      process.nextTick(console.log, 'tick'); throw 1;`,
  },
  'import.meta, createRequire and URLs': {
    'a b%/main.mjs': `import { createRequire, isBuiltin } from 'module';
      import { readFileSync } from 'node:fs';
      const { url, dirname, main, resolve } = import.meta;
      const end = (text) => text.split('/').slice(-2).join('/');
      console.log(end(url), dirname.slice(-4), main, end(resolve('./x.js')));
      console.log(createRequire(url)('./data'), isBuiltin('test'));
      console.log(readFileSync(new URL('data.json', url), 'utf8'));
      console.log((await import(url + '/../b.mjs?1')) === await import('./b.mjs?1'));
      await import('./b.mjs?2');`,
    'a b%/data.json': '[1]',
    'a b%/b.mjs': 'console.log(import.meta.main);',
  },
  'the type of a file': {
    'main.js': `import './typed/a.js'; import './typed/b.cjs'; ${CODES}
      await codes(...['./awaits.js', './shadows.js', './broken.js', './old/a.js',
        './a.txt', './typed'].map((name) => () => import(name)));`,
    'typed/package.json': '{"type":"module"}',
    'typed/a.js': 'console.log(typeof require, this);',
    'typed/b.cjs': 'console.log(typeof require, this);',
    'old/package.json': '{"type":"commonjs"}',
    'old/a.js': 'export default 1;',
    'awaits.js': 'console.log(await 1);',
    'shadows.js': 'const module = 2; console.log(module);',
    'broken.js': 'let = = 1;',
    'a.txt': '',
  },
  'names from CommonJS, and JSON': {
    'main.mjs': `import * as a from './a.cjs'; import * as b from './b.cjs';
      import data from './d.json' with { type: 'json' }; ${CODES}
      console.log(Object.keys(a), Object.keys(b), a.one, data);
      await codes(() => import('./d.json'), () => import('./wrong.mjs'));`,
    'a.cjs': `exports.one = 1; module.exports['t w o'] = 2; // exports.no = 0
      Object.defineProperty(exports, 'three', { value: 3 });`,
    'b.cjs': `const x = 1;
      module.exports = { x, y: x, ...require('./a.cjs'), z: 3, after: x };`,
    'd.json': '{"a":1}',
    'wrong.mjs': "import { four } from './a.cjs';",
  },
  'require of an ES module': {
    'main.js': `${CODES} codes(...['plain', 'default', 'default', 'whole', 'waits',
      'throws', 'throws', 'cycle'].map((name) => () => require('./' + name + '.mjs')));`,
    'plain.mjs': 'export const a = 1;',
    'default.mjs': "console.log('runs'); export default 2;",
    'whole.mjs': "const a = 3; export { a as 'module.exports' };",
    'waits.mjs': 'await 1;',
    'throws.mjs': 'null.x;',
    'cycle.mjs': "import './back.cjs';",
    'back.cjs': "require('./cycle.mjs');",
  },
  'a SyntaxError at run time does not run the file again': {
    'main.js': "console.log('runs'); JSON.parse('{');",
  },
  'files as editors save them': {
    'main.js': `console.log(require('p'), require('p/data'));
      import('p/b.mjs').then(console.log);`,
    'node_modules/p/package.json': '\uFEFF{\r\n"main": "a"\r\n}\r\n',
    'node_modules/p/a.js': '#!/bin/node\r\nmodule.exports = `1\r\n2`;\r\n',
    'node_modules/p/b.mjs': '\uFEFFexport default 1;\r\n',
    'node_modules/p/data.json': '\uFEFF[1]\r\n',
  },
  'channels and random values': {
    'main.js': `const channels = require('diagnostics_channel');
      const traced = channels.tracingChannel('t');
      for (const stage of ['start', 'end', 'asyncStart', 'asyncEnd', 'error'])
        traced[stage].subscribe((m, name) => console.log(name, m));
      console.log(traced.traceSync((x) => x + 1, {}, null, 1));
      traced.tracePromise(() => Promise.reject(2)).catch(console.log);
      console.log(crypto.getRandomValues(new Uint32Array(8)).some(Boolean));`,
  },
  'extra places to look': {
    'main.js': `module.paths.push(__dirname + '/extra'); console.log(require('e'));
      console.log(require.resolve('f', { paths: [__dirname + '/far'] }).slice(-21));`,
    'extra/e.js': 'module.exports = 1;',
    'far/node_modules/f.js': '',
  },
};

describe('as on Node', { concurrency: 2 }, () => {
  for (const [name, files] of Object.entries(PROJECTS)) {
    test(name, async () => {
      const main = `${folderWith(files)}/${Object.keys(files)[0]}`;
      await runOnBoth(() => [main]);
    });
  }

  test('random trees', async () => {
    const count = process.env.TREES ?? '40';
    const program = `${PROGRAMS}/random_trees.js`;
    await runOnBoth(() => [program, folderWith({}), count]);
  });

  test('URLs and query strings', async () => {
    await runOnBoth(() => [`${PROGRAMS}/urls.js`]);
  });
});

test('errors say where to look', async () => {
  const ERRORS = [
    ['main.js', "require('gone');", /Looked for it at:\n- .*\/node_modules\n/],
    ['main.js', "require('./p');", /package config .*\/p\/package\.json: /],
    ['main.js', "require('./a');", /a\.js:2\nnull\.x;\n {5}\^\n/],
    ['main.mjs', "import './a';", /Did you mean to import "\.\/a\.js"/],
    ['main.mjs', '\nlet x = ;', /main\.mjs:2\nlet x = ;\n {8}\^\n/],
    ['main.mjs', "import { no } from 'fs';", /main\.mjs:1\n.*named 'no'/s],
  ];
  for (const [name, source, pattern] of ERRORS) {
    const others = { 'p/package.json': '{,', 'a.js': '\nnull.x;' };
    const folder = folderWith({ ...others, [name]: source });
    const { code, stderr } = await run(MININODE, [`${folder}/${name}`]);
    assert.equal(code, 1);
    assert.match(stderr, pattern);
  }
});
