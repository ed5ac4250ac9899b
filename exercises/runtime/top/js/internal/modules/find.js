'use strict';
// What require's search needs besides resolve.h: a package's maps, extra places
// to look, a memory of earlier answers, and the errors.

const { isCore } = require('internal/core_modules');
const files = require('internal/modules/files');
const natives = binding('modules');

const answers = new Map();

function notFound(message, details) {
  const error = new Error(`Cannot find module ${message}`);
  return Object.assign(error, { code: 'MODULE_NOT_FOUND' }, details);
}

function throwBroken(folder) {
  const { main, path } = files.packageIn(folder) ?? {};
  throw notFound(
    `'${natives.join(folder, main)}'. ` +
      'Please verify that the package.json has a valid "main" entry',
    { path },
  );
}

// A map's target is taken as it is: no ending is added.
function insistOn(target, owner) {
  if (natives.isFile(target)) return natives.realPath(target);
  throw notFound(`'${target}'`, { path: owner.path });
}

function throughExports(owner, subpath) {
  if ((owner?.exports ?? null) === null) return undefined;
  const { followExports } = require('internal/modules/maps');
  return insistOn(followExports(owner, subpath, 'require'), owner);
}

function exportedFile(place, request) {
  const { name, subpath } = files.splitRequest(request);
  return name && throughExports(files.packageIn(`${place}/${name}`), subpath);
}

// A package that "imports" names is found by import's rules, even for require.
function aliased(name, { folder, path }) {
  const { packageUrl } = require('internal/modules/esm_find');
  const { pathOfUrl } = require('internal/file_url');
  try {
    return pathOfUrl(packageUrl(name, folder, path, 'require'));
  } catch (error) {
    if (error.code !== 'ERR_MODULE_NOT_FOUND') throw error;
    throw notFound(`'${name}'`, { path });
  }
}

// A package may ask for itself by name, or for one of its "imports".
function inOwnPackage(request, folder) {
  const owner = files.packageAround(folder);
  if (request[0] === '#' && owner?.imports) {
    const { followImports } = require('internal/modules/maps');
    const target = followImports(owner, request, 'require');
    return insistOn(target[0] === '/' ? target : aliased(target, owner), owner);
  }
  const { name, subpath } = files.splitRequest(request);
  return name && name === owner?.name
    ? throughExports(owner, subpath)
    : undefined;
}

function isPath(request) {
  return /^(\/|\.\.?(\/|$))/.test(request);
}

function placesFor(parent) {
  const extra = process.env.NODE_PATH?.split(':').filter(Boolean) ?? [];
  const places = [...(parent.paths ?? []), ...extra];
  return places.map((place) => natives.join(process.cwd(), place));
}

// Those that the program has added to module.paths, and NODE_PATH's.
function inExtraPlaces(request, parent) {
  if (isPath(request)) return undefined;
  const usual = natives.places(parent.path);
  for (const place of placesFor(parent)) {
    if (usual.includes(place)) continue;
    const found =
      exportedFile(place, request) ?? natives.resolve(`./${request}`, place);
    if (found !== undefined) return found;
  }
  return undefined;
}

function search(request, folder) {
  if (request === '' || request.includes('\0')) return undefined;
  const key = `${folder}\0${request}`;
  const found =
    answers.get(key) ??
    inOwnPackage(request, folder) ??
    natives.resolve(request, folder);
  if (found !== undefined) answers.set(key, found);
  return found;
}

function missing(request, parent, folders) {
  const requireStack = [];
  for (let asker = parent; asker; asker = asker.parent) {
    requireStack.push(asker.filename ?? asker.id);
  }
  const usual = folders.flatMap((folder) => natives.places(folder));
  const looked = isPath(request)
    ? folders.map((folder) => natives.join(folder, request))
    : new Set([...usual, ...placesFor(parent)]);
  const list = (title, rows) => [`\n${title}:`, ...rows].join('\n- ');
  const error = notFound(`'${request}'${list('Require stack', requireStack)}`, {
    requireStack,
  });
  // Programs match on the message, so the places go in the stack alone.
  const told = error.message + list('Looked for it at', looked);
  error.stack = `${error.stack}`.replace(error.message, () => told);
  return error;
}

// Returns a real path, or the request itself if it names a core module.
function find(request, parent, folders = [parent.path]) {
  if (isCore(request)) return request;
  let found;
  for (const folder of folders) found ??= search(request, folder);
  found ??= inExtraPlaces(request, parent);
  if (found === undefined) throw missing(request, parent, folders);
  return found;
}

module.exports = { exportedFile, find, isPath, placesFor, throwBroken };
