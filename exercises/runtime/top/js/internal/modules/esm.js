'use strict';
// ES modules: one record for each URL, and the three ways to run a graph of
// them, which are as the main script, by import() and by require().

const { loadCore } = require('internal/core_modules');
const { pathOfUrl, urlOfPath } = require('internal/file_url');
const { findUrl, locate, realUrl } = require('internal/modules/esm_find');
const files = require('internal/modules/files');
const natives = binding('esm');

const EXIT_UNSETTLED = 13;
const ONLY_IN_MODULES =
  /^(Cannot use import statement|Unexpected token 'export'|Cannot use 'import.meta')/;

const byUrl = new Map();
const byId = new Map();
let mainUrl;

function syntaxErrorFrom(compile) {
  try {
    compile();
    return undefined;
  } catch (error) {
    return error;
  }
}

function hasModuleSyntax(source, filename) {
  const asScript = () => binding('script').compile(source, filename);
  const error = syntaxErrorFrom(asScript);
  if (error === undefined) return false;
  if (ONLY_IN_MODULES.test(error.message)) return true;
  return !syntaxErrorFrom(() => natives.compile(source, filename));
}

// A module with no source. Its default export is what load() returns, and the
// others are copies of that object's properties.
function wrap(url, load, names, wholeNames = ['default']) {
  const id = natives.synthetic([...new Set([...names, ...wholeNames])], url);
  const values = () => {
    const whole = load();
    const own = [...names].filter((name) => Object.hasOwn(Object(whole), name));
    return [
      ...own.map((name) => [name, whole[name]]),
      ...wholeNames.map((name) => [name, whole]),
    ];
  };
  return { id, values, imports: new Map() };
}

function compile(url) {
  if (url.startsWith('node:')) {
    const core = loadCore(url);
    return wrap(url, () => core, Object.keys(core));
  }
  const filename = pathOfUrl(url);
  const load = () => binding('modules').load(filename, undefined);
  if (filename.endsWith('.json')) return wrap(url, load, []);
  const unknown = /[^/](\.(?![cm]?js$)[^./]*)$/.exec(filename)?.[1];
  if (unknown !== undefined) {
    const message = `Unknown file extension "${unknown}" for ${filename}`;
    files.fail('ERR_UNKNOWN_FILE_EXTENSION', message, TypeError);
  }
  const source = files.readText(filename);
  const type = files.declaredType(filename);
  if (type ? type === 'module' : hasModuleSyntax(source, filename)) {
    return { id: natives.compile(source, url), filename };
  }
  const names = require('internal/modules/names').guessNames(filename);
  return wrap(url, load, names, ['default', 'module.exports']);
}

function remember(url, record) {
  byUrl.set(url, Object.assign(record, { url }));
  byId.set(record.id, record);
  return record;
}

function checkType(url, type) {
  const wanted = /^[^?#]*\.json([?#]|$)/.test(url) ? 'json' : undefined;
  if (type === wanted) return;
  const fail = (code, message) =>
    files.fail(`ERR_IMPORT_ATTRIBUTE_${code}`, message, TypeError);
  if (type === undefined) {
    fail(
      'MISSING',
      `Module "${url}" needs an import attribute of "type: json"`,
    );
  }
  if (type !== 'json') fail('UNSUPPORTED', `Unsupported type "${type}"`);
  fail('TYPE_INCOMPATIBLE', `Module "${url}" is not of type "json"`);
}

function recordFor(url, type) {
  checkType(url, type);
  return byUrl.get(url) ?? remember(url, compile(url));
}

// region: graph
// Reads and parses every module that `root` leads to, and links them. None of
// them runs. Returns them all.
function prepare(root) {
  const graph = new Set([root]); // The loop also visits what it adds.
  for (const record of graph) {
    record.imports ??= new Map(
      natives.importsOf(record.id).map(([specifier, type]) => {
        const url = findUrl(specifier, record.filename);
        return [specifier, recordFor(url, type)];
      }),
    );
    for (const imported of record.imports.values()) graph.add(imported);
  }
  natives.link(root.id);
  return graph;
}
// endregion: graph

// How many levels of imports, from `record` down, are among the `fresh`.
function levelsIn(record, fresh) {
  if (!fresh.delete(record)) return 0;
  const below = [...record.imports.values()].map((r) => levelsIn(r, fresh));
  return 1 + Math.max(0, ...below);
}

// Node's loader is a chain of promises, and a program can count its links by
// racing a chain of its own against it. These counts are Node 24.16's.
const JOBS = { ifKnown: 2, ifNew: 3, eachLevel: 2, toFinish: 4 };

async function importLater(specifier, referrer, type) {
  const from = referrer?.startsWith('file:') ? pathOfUrl(referrer) : referrer;
  const base = from?.[0] === '/' ? from : `${process.cwd()}/[eval]`;
  try {
    const known = byUrl.size;
    const root = recordFor(findUrl(specifier, base), type);
    prepare(root);
    const levels = levelsIn(root, new Set([...byUrl.values()].slice(known)));
    const jobs = levels ? JOBS.ifNew + levels * JOBS.eachLevel : JOBS.ifKnown;
    for (let job = 0; job < jobs; job++) await null;
    await natives.evaluate(root.id);
    return natives.namespaceOf(root.id);
  } finally {
    for (let job = 0; job < JOBS.toFinish; job++) await null;
  }
}

function reportUnsettled(root) {
  if (process.exitCode) return;
  const place = natives.stalledAt(root.id) ?? root.url;
  process.stderr.write(
    `Warning: Detected unsettled top-level await at ${place}\n`,
  );
  process.exitCode = EXIT_UNSETTLED;
}

// region: main
async function runMain(filename) {
  let unsettled;
  natives.atEnd(() => unsettled && reportUnsettled(unsettled));
  await null; // From here on, this is a promise job.
  try {
    mainUrl = urlOfPath(filename);
    const root = recordFor(mainUrl);
    prepare(root);
    unsettled = root;
    await natives.evaluate(root.id);
  } catch (error) {
    natives.raise(error);
  }
  unsettled = undefined;
}
// endregion: main

// Code compiled from ES modules looks for `__esModule` to tell a default export
// from a whole CommonJS module. A namespace is sealed, so this is another one.
function markedNamespace(record) {
  const source =
    "export * from 'it'; export { default } from 'it';" +
    'export const __esModule = true;';
  const url = `marked:${record.url}`;
  const imports = new Map([['it', record]]);
  const { id } =
    byUrl.get(url) ??
    remember(url, { id: natives.compile(source, url), imports });
  natives.link(id);
  natives.evaluate(id);
  return natives.namespaceOf(id);
}

function failCycle(filename) {
  const message = `Cannot require() ES Module ${filename} in a cycle.`;
  files.fail('ERR_REQUIRE_CYCLE_MODULE', message);
}

function requireModule(filename) {
  const root = recordFor(urlOfPath(filename));
  if ([...prepare(root)].some(({ id }) => natives.isRunning(id))) {
    failCycle(filename);
  }
  if (natives.isAsync(root.id)) {
    files.fail(
      'ERR_REQUIRE_ASYNC_MODULE',
      'require() cannot be used on an ESM graph with top-level await. ' +
        `Use import() instead.\n  Requiring ${filename}`,
    );
  }
  natives.evaluate(root.id).catch(() => {}); // The caller gets it, at once.
  natives.rethrow(root.id);
  const namespace = natives.namespaceOf(root.id);
  if ('module.exports' in namespace) return namespace['module.exports'];
  const needsMark = 'default' in namespace && !('__esModule' in namespace);
  return needsMark ? markedNamespace(root) : namespace;
}

function fillMeta(id, meta) {
  const { filename, url } = byId.get(id);
  function resolve(specifier) {
    const found = locate(`${specifier}`, filename);
    return realUrl(found) ?? found;
  }
  const dirname = files.folderOf(filename);
  const main = url === mainUrl;
  Object.assign(meta, { dirname, filename, main, resolve, url });
}

module.exports = {
  exportedBy: (id) => byId.get(id).values(),
  failCycle,
  fillMeta,
  hasModuleSyntax,
  importLater,
  importedId: (id, specifier) => byId.get(id).imports.get(specifier).id,
  requireModule,
  runMain,
};
