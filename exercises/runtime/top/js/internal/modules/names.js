'use strict';
// Guesses what a CommonJS file exports, from its text. An import is linked
// before anything runs, so the names are needed before there is an object to
// ask. Node guesses too, and these are the shapes that it knows.

const files = require('internal/modules/files');
const { find } = require('internal/modules/find');

const { raw } = String;
const NAME = raw`[\p{ID_Start}$_][\p{ID_Continue}$]*`;
const QUOTED = raw`['"]([^'"\n]*)['"]`;
const EXPORTS = raw`(?<![\w$.])(?:module\s*\.\s*)?exports\s*`;
const REPLACED = raw`(?<![\w$.])module\s*\.\s*exports\s*=\s*`;
const REQUIRE = raw`require\s*\(\s*${QUOTED}\s*\)`;

const pattern = (text, flags = 'gu') => new RegExp(text, flags);
// Strings are matched so that a "//" inside one is passed over.
const COMMENT = /(['"])(?:\\.|(?!\1)[^\\\n])*\1|\\.|(\/\/.*|\/\*[\s\S]*?\*\/)/g;
const NAMED = [
  pattern(raw`${EXPORTS}\.\s*(${NAME})\s*=`),
  pattern(raw`${EXPORTS}\[\s*${QUOTED}\s*\]\s*=`),
  pattern(raw`Object\.defineProperty\(\s*${EXPORTS},\s*${QUOTED}`),
];
const PASSED_ON = [
  pattern(REPLACED + REQUIRE),
  pattern(raw`__export(?:Star)?\(\s*${REQUIRE}`),
  pattern(raw`${REQUIRE}\)?;\s*Object\.keys\(${NAME}\)\.forEach\(function`),
];
const LITERAL = pattern(raw`${REPLACED}\{`);
const MEMBER = pattern(
  raw`\s*(?:\.\.\.(?:${REQUIRE}|${NAME})|(?:(${NAME})|${QUOTED})\s*:\s*${NAME}|(${NAME})(?![\p{ID_Continue}$]|\s*:))\s*(,?)`,
  'yu',
);

// Reads `{ a, b: c, ...require('d') }`, and stops at anything harder.
function readLiteral(text, start, names, requests) {
  MEMBER.lastIndex = start;
  for (let found = MEMBER.exec(text); found; found = MEMBER.exec(text)) {
    const [, request, key, quotedKey, shorthand, comma] = found;
    const name = key ?? quotedKey ?? shorthand;
    if (name !== undefined) names.add(name);
    if (request !== undefined) requests.push(request);
    if (comma === '') return;
  }
}

function scriptFor(request, filename) {
  try {
    const found = find(request, { path: files.folderOf(filename) });
    return /^\/.*(?<!\.json|\.node)$/s.test(found) ? found : undefined;
  } catch {
    return undefined; // If it matters, running the file will say so.
  }
}

function guessNames(filename, names = new Set(), seen = new Set()) {
  if (filename === undefined || seen.has(filename)) return names;
  seen.add(filename);
  const text = files
    .readText(filename)
    .replace(COMMENT, (all, _quote, comment) => (comment ? ' ' : all));
  const captured = (each) => [...text.matchAll(each)].map((found) => found[1]);
  for (const name of NAMED.flatMap(captured)) names.add(name);
  const requests = PASSED_ON.flatMap(captured);
  for (const found of text.matchAll(LITERAL)) {
    readLiteral(text, found.index + found[0].length, names, requests);
  }
  for (const request of requests) {
    guessNames(scriptFor(request, filename), names, seen);
  }
  return names;
}

module.exports = { guessNames };
