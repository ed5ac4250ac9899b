'use strict';
// The url module: the URL classes, file: URLs, and the older url.parse().

const { pathOfUrl, urlOfPath } = require('internal/file_url');
const { URLSearchParams } = require('internal/url/search_params');
const { URL } = require('internal/url/url');
const { validateString } = require('internal/validate');
const querystring = require('querystring');

const PARTS =
  /^([a-z][a-z\d+.-]*:)?(?:(\/\/)(?:([^/?#]*)@)?([^/?#]*))?([^?#]*)(\?[^#]*)?(#.*)?$/is;

function fileURLToPath(url) {
  if (!(url instanceof URL)) validateString(url, 'path');
  return pathOfUrl(new URL(url).href);
}

function pathToFileURL(path) {
  const whole = require('path').resolve(path);
  const slash = path.endsWith('/') && whole !== '/' ? '/' : '';
  return new URL(urlOfPath(whole) + slash);
}

function format(url) {
  if (typeof url === 'string' || url instanceof URL) return `${url}`;
  const port = url.port ? `:${url.port}` : '';
  const host = url.host ?? (url.hostname ? url.hostname + port : '');
  const auth = url.auth ? `${url.auth}@` : '';
  const marked = (mark, text) =>
    text && text[0] !== mark ? mark + text : (text ?? '');
  return [
    url.protocol?.replace(/:?$/, ':'),
    url.slashes || host ? `//${auth}${host}` : '',
    host ? marked('/', url.pathname) : url.pathname,
    marked('?', url.search || querystring.stringify(url.query)),
    marked('#', url.hash),
  ].join('');
}

class Url {}

// Unlike URL, this takes a bare path, as in the first line of an HTTP request.
function parse(text, parsesQuery = false) {
  validateString(text, 'url');
  const found = PARTS.exec(text.trim().replaceAll(' ', '%20'));
  let [, protocol, slashes, auth, host, path, search, hash] = found;
  if (slashes && !protocol && auth === undefined) {
    [path, slashes, host] = [`//${host}${path}`];
  }
  host = host?.toLowerCase();
  const [, hostname, port] = /^(.*?)(?::(\d+))?$/s.exec(host ?? '');
  const pathname = path || (host ? '/' : null);
  const query = search?.slice(1) ?? null;
  const url = Object.assign(new Url(), {
    protocol: protocol?.toLowerCase() ?? null,
    slashes: slashes ? true : null,
    auth: auth === undefined ? null : decodeURIComponent(auth),
    host: host ?? null,
    port: port ?? null,
    hostname: host === undefined ? null : hostname,
    hash: hash ?? null,
    search: search ?? null,
    query: parsesQuery ? querystring.parse(query) : query,
    pathname,
    path: (pathname ?? '') + (search ?? '') || null,
  });
  return Object.assign(url, { href: format(url) });
}

// What http.request() makes of a URL.
function urlToHttpOptions(url) {
  const { protocol, hash, search, pathname, href, username, password } = url;
  const hostname = url.hostname.replace(/^\[(.*)\]$/, '$1');
  const path = pathname + search;
  const options = { protocol, hostname, hash, search, pathname, path, href };
  if (url.port !== '') options.port = Number(url.port);
  if (username || password) {
    options.auth = [username, password].map(decodeURIComponent).join(':');
  }
  return options;
}

module.exports = {
  URL,
  URLSearchParams,
  Url,
  fileURLToPath,
  format,
  parse,
  pathToFileURL,
  urlToHttpOptions,
};
