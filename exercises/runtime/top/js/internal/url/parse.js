'use strict';
// A URL's text to its parts and back, by the common cases of the WHATWG URL
// standard. A part that is absent is undefined.

const { decode, encode } = require('internal/url/percent');

const DEFAULT_PORTS = new Map(
  Object.entries({ file: '', ftp: 21, http: 80, https: 443, ws: 80, wss: 443 }),
);
const UNSAFE_IN_PATH = ' "#<>?^`{}';
const UNSAFE_IN_USER = `${UNSAFE_IN_PATH}/:;=@[\\]|`;
const AUTHORITY =
  /^(?:([^:]*)(?::(.*))?@)?(\[[\da-f:.]+\]|[^:]*)(?::(\d*))?$/is;

const isSpecial = (scheme) => DEFAULT_PORTS.has(scheme);

// Returns undefined if it is not valid.
function parseAuthority(text, scheme) {
  const [, user = '', password = '', name, digits] = AUTHORITY.exec(text) ?? [];
  if (name === undefined || digits > 65535) return undefined;
  const host = isSpecial(scheme) ? decode(name).toLowerCase() : name;
  const isAddress = /^\[.*\]$/.test(name);
  if (!isAddress && /[^!-~]|[#%/:<>?@[\\\]^|]/.test(host)) return undefined;
  const needsHost = text !== '' || (isSpecial(scheme) && scheme !== 'file');
  if (host === '' && needsHost) return undefined;
  const isUsual = !digits || +digits === DEFAULT_PORTS.get(scheme);
  return {
    username: encode(user, UNSAFE_IN_USER),
    password: encode(password, UNSAFE_IN_USER),
    hostname: scheme === 'file' && host === 'localhost' ? '' : host,
    port: isUsual ? '' : `${+digits}`,
  };
}

// Works out "." and "..". Unlike in a file's path, "//" is kept.
function tidyPath(path) {
  const kept = [];
  const names = encode(path, UNSAFE_IN_PATH).replace(/^\//, '').split('/');
  for (const [index, name] of names.entries()) {
    const dots = /^(\.|%2e){1,2}$/i.test(name) ? decode(name) : '';
    if (dots === '..') kept.pop();
    if (dots === '') kept.push(name);
    else if (index === names.length - 1) kept.push('');
  }
  return `/${kept.join('/')}`;
}

// `rest` is what lies between the scheme and the query.
function parseLocation(scheme, rest, base) {
  const special = isSpecial(scheme);
  const text = special ? rest.replaceAll('\\', '/') : rest;
  const isWeb = special && scheme !== 'file';
  if (text.startsWith('//') || (isWeb && base === undefined)) {
    const shape = isWeb ? /^\/*([^/]*)(.*)$/s : /^\/\/([^/]*)(.*)$/s;
    const [, front, path] = shape.exec(text);
    const authority = parseAuthority(front, scheme);
    const pathname = path || special ? tidyPath(path) : '';
    return authority && { ...authority, pathname };
  }
  if (base === undefined) {
    if (special) return { hostname: '', pathname: tidyPath(text) };
    return { pathname: text[0] === '/' ? tidyPath(text) : encode(text, '') };
  }
  if (text === '') return base;
  if (base.hostname === undefined && base.pathname[0] !== '/') return undefined;
  const folder = base.pathname.slice(0, base.pathname.lastIndexOf('/') + 1);
  return {
    ...base,
    pathname: tidyPath(text[0] === '/' ? text : folder + text),
  };
}

// Returns undefined if it is not valid. `base` is parsed already.
function parse(input, base) {
  const text = input.trim().replace(/[\t\n\r]/g, '');
  const [, named, rest, query, fragment] =
    /^(?:([a-z][a-z\d+.-]*):)?([^?#]*)(?:\?([^#]*))?(?:#(.*))?$/is.exec(text);
  const scheme = named?.toLowerCase() ?? base?.scheme;
  if (scheme === undefined) return undefined;
  const isRelative = !named || (isSpecial(scheme) && scheme === base?.scheme);
  const location = parseLocation(scheme, rest, isRelative ? base : undefined);
  const unsafe = isSpecial(scheme) ? ' "#<>\'' : ' "#<>';
  const inherited = location === base ? base?.query : undefined;
  return (
    location && {
      ...location,
      scheme,
      query: query === undefined ? inherited : encode(query, unsafe),
      fragment: fragment && encode(fragment, ' "<>`'),
    }
  );
}

function format(parts) {
  const { username = '', password, hostname, port, query, fragment } = parts;
  const user = password ? `${username}:${password}` : username;
  return [
    `${parts.scheme}:`,
    hostname === undefined ? '' : `//${user && `${user}@`}${hostname}`,
    port ? `:${port}` : '',
    parts.pathname,
    query === undefined ? '' : `?${query}`,
    fragment === undefined ? '' : `#${fragment}`,
  ].join('');
}

module.exports = { UNSAFE_IN_USER, format, isSpecial, parse };
