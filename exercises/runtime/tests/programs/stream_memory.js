// Prints what a run of streams leaves behind, as JSON. Needs --expose-gc.
//   dropped COUNT    makes and drops streams whose listeners mention them
//   gzip MEGABYTES   pipes that much through gzip and gunzip to a slow sink
const { PassThrough, Readable, Writable } = require('stream');
const { pipeline } = require('stream/promises');
const zlib = require('zlib');

const MEGABYTE = 2 ** 20;
const pause = () => new Promise(setImmediate);

async function heldMegabytes() {
  await pause();
  globalThis.gc();
  const { heapUsed, external } = process.memoryUsage();
  return (heapUsed + external) / MEGABYTE;
}

async function drop(count) {
  for (let made = 1; made <= count; made++) {
    const stream = new PassThrough();
    stream.on('end', () => stream.destroy());
    stream.write('buffered', () => stream.end());
    if (made % 4 === 0) stream.pipe(new PassThrough());
    if (made % 500 === 0) await pause();
  }
}

async function dropped(count) {
  await drop(1000);
  const before = await heldMegabytes();
  await drop(count);
  return { grewBy: (await heldMegabytes()) - before };
}

// Each 4-byte word of the data is its own position, so any slip shows.
function* words(megabytes) {
  for (let word = 0; word < (megabytes * MEGABYTE) / 4; ) {
    const chunk = new Uint32Array(16384);
    for (let i = 0; i < chunk.length; i++) chunk[i] = word++;
    yield Buffer.from(chunk.buffer);
  }
}

async function gzip(megabytes) {
  const result = { bytes: 0, wrongBytes: 0, mostInFlight: 0 };
  let sent = 0;
  const source = Readable.from(words(megabytes), { objectMode: false });
  const sink = new Writable({
    write(chunk, _encoding, callback) {
      for (let i = 0; i < chunk.length; i++) {
        const at = result.bytes + i;
        const expected = ((at >>> 2) >>> ((at & 3) * 8)) & 255;
        if (chunk[i] !== expected) result.wrongBytes++;
      }
      result.bytes += chunk.length;
      result.mostInFlight = Math.max(result.mostInFlight, sent - result.bytes);
      // It sleeps after each megabyte, and the stages before it fill up.
      if (result.bytes % MEGABYTE < chunk.length) setTimeout(callback, 30);
      else setImmediate(callback);
    },
  });
  const stages = [zlib.createGzip({ level: 1 }), zlib.createGunzip()];
  const done = pipeline(source, ...stages, sink);
  source.on('data', (chunk) => {
    sent += chunk.length;
  });
  await done;
  return result;
}

const [name, amount] = process.argv.slice(2);
({ dropped, gzip })[name](Number(amount)).then((result) => {
  const rss = Math.round(process.memoryUsage().rss / MEGABYTE);
  console.log(JSON.stringify({ ...result, rss }));
});
