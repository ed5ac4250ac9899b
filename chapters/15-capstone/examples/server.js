// A file server: server.js FOLDER [PORT]
const fs = require('fs');
const http = require('http');
const path = require('path');
const zlib = require('zlib');
const { pipeline } = require('stream');

const [folder, port = 8015] = process.argv.slice(2);
if (folder === undefined) {
  console.error('Usage: server.js FOLDER [PORT]');
  process.exit(2);
}
const root = path.join(fs.realpathSync(folder), '/');

const TYPES = new Map([
  ['.css', 'text/css'],
  ['.html', 'text/html; charset=utf-8'],
  ['.js', 'text/javascript'],
  ['.md', 'text/plain; charset=utf-8'],
  ['.svg', 'image/svg+xml'],
]);

// region: inside
// Follows every ".." and every link, and throws if that leads out of the root.
async function inside(name) {
  const real = await fs.promises.realpath(name);
  if (!real.startsWith(root)) throw new Error('outside the root');
  return real;
}

async function openFile(url) {
  const name = decodeURIComponent(url.split('?')[0]);
  const wanted = path.join(root, name.replace(/\/$/, '/index.html'));
  // Without O_NONBLOCK, a named pipe would keep a worker for ever.
  const flags = fs.constants.O_RDONLY | fs.constants.O_NONBLOCK;
  const file = await fs.promises.open(await inside(wanted), flags);
  try {
    await inside(`/proc/self/fd/${file.fd}`); // What did we really open?
    if (!(await file.stat()).isFile()) throw new Error('not a file');
    return { file, type: TYPES.get(path.extname(wanted)) };
  } catch (error) {
    await file.close();
    throw error;
  }
}
// endregion: inside

// A web page can point a name of its own at 127.0.0.1, and then read from it.
function isForUs(request) {
  return /^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(request.headers.host);
}

function acceptsGzip(request) {
  const offers = (request.headers['accept-encoding'] ?? '').split(',');
  return offers.some((one) => /^ *gzip *(; *q=(1|0\.0*[1-9]).*)?$/i.test(one));
}

function refuse(response, status, headers) {
  response.writeHead(status, headers).end(`${http.STATUS_CODES[status]}\n`);
}

// region: serve
async function serve(request, response) {
  if (!isForUs(request)) return refuse(response, 403);
  if (request.method !== 'GET') return refuse(response, 405, { Allow: 'GET' });
  const found = await openFile(request.url).catch(() => null);
  if (found === null) return refuse(response, 404);

  const stages = [fs.createReadStream(null, { fd: found.file })];
  response.setHeader('Content-Type', found.type ?? 'application/octet-stream');
  response.setHeader('Vary', 'Accept-Encoding');
  if (acceptsGzip(request)) {
    response.setHeader('Content-Encoding', 'gzip');
    stages.push(zlib.createGzip());
  }
  pipeline(...stages, response, (error) => {
    console.log(JSON.stringify(request.url), error?.code ?? 'sent');
  });
}

const server = http.createServer(serve).listen(port, '127.0.0.1', () => {
  console.log(`http://127.0.0.1:${server.address().port}/`);
});
// endregion: serve
