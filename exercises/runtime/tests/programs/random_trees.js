'use strict';
// Usage: random_trees.js EMPTY_FOLDER COUNT
// Builds seeded trees of files, and prints where require() and import() lead.

const fs = require('fs');
const { createRequire } = require('module');
const path = require('path');

let seed = 1;
function pick(choices) {
  seed = (seed * 48271) % 2147483647;
  return choices[seed % choices.length];
}

const HOMES = ['', 'app/', 'app/node_modules/', 'node_modules/'];
const NAMES = ['p', 'p', 'p', '@s/q', 'p/node_modules/p'];
const ENDINGS =
  `.js .json /index /index.js /index.js /index.json /lib.js /lib.js
  /lib/index.js /lib/a.js /lib/a.js /lib/a.mjs`.split(/\s+/);
const TARGETS = [
  ...['./lib.js', './lib.js', './lib', './index.js', 'lib.js', '../p.js', null],
  ['bad', './lib.js'],
  { import: './lib/a.js', require: './lib.js' },
  { browser: './gone.js', node: { default: './index.js' } },
];
const REQUESTS =
  `p p p p/ p/lib p/lib.js p/lib/a p/lib/a.js p/lib/../lib.js @s/q
  @s/q/lib ./p ./p/ ./p.js ../p ../p.js . .. ./lib ./lib.js #x #lib/a #p`.split(
    /\s+/,
  );

function manifest() {
  const patterns = {
    '.': pick(TARGETS),
    './*': './*',
    './lib/*': pick(['./lib/*.js', null]),
  };
  return JSON.stringify({
    name: pick(['p', undefined]),
    main: pick([undefined, 'lib', './lib.js', 'lib/', '.', 'gone', '']),
    exports: pick([undefined, undefined, null, pick(TARGETS), patterns]),
    imports: pick([
      undefined,
      { '#x': pick(TARGETS), '#lib/*': './lib/*.js', '#p': 'p' },
    ]),
  });
}

function put(file, make) {
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    if (!fs.existsSync(file)) make(file);
  } catch (error) {
    if (error.code !== 'EEXIST' && error.code !== 'ENOTDIR') throw error;
  }
}

// Each file exports its own name.
function plant(top) {
  const write = (name, text) =>
    put(`${top}/${name}`, (file) => fs.writeFileSync(file, text));
  write('package.json', '{}');
  for (let i = 0; i < 24; i++) {
    const name = pick(HOMES) + pick(NAMES) + pick(ENDINGS);
    const start = { '.json': '', '.mjs': 'export default ' }[
      path.extname(name)
    ];
    write(name, `${start ?? 'module.exports = '}"${name}"`);
  }
  for (let i = 0; i < 5; i++) {
    write(`${pick(HOMES)}${pick(NAMES)}/package.json`, manifest());
  }
  const target = `${top}/${pick(HOMES)}p`;
  put(`${top}/${pick(HOMES)}${pick(NAMES)}`, (file) => {
    if (fs.existsSync(target)) fs.symlinkSync(target, file);
  });
  const askers = ['app', 'app/p', 'node_modules/p'].map((f) => `${f}/ask.cjs`);
  for (const name of askers) write(name, 'module.exports = (r) => import(r)');
  return askers;
}

async function outcomeOf(attempt) {
  try {
    return await attempt();
  } catch (error) {
    return error.code;
  }
}

async function main(folder, count) {
  for (let tree = 0; tree < count; tree++) {
    const top = `${folder}/${tree}`;
    const askers = plant(top);
    for (let i = 0; i < 20; i++) {
      const [asker, request] = [pick(askers), pick(REQUESTS)];
      const from = fs.realpathSync(`${top}/${asker}`);
      const { resolve } = createRequire(from);
      const imports = require(from);
      console.log(
        `tree ${tree}, ${request} from ${asker}:`,
        await outcomeOf(() => path.relative(top, resolve(request))),
        await outcomeOf(async () => (await imports(request)).default),
      );
    }
  }
}

main(process.argv[2], Number(process.argv[3]));
