// File streams and zlib's streams, with their options and their failures.
const fs = require('fs');
const { buffer, text } = require('stream/consumers');
const { finished, pipeline } = require('stream/promises');
const zlib = require('zlib');

const folder = fs.mkdtempSync(`${require('os').tmpdir()}/case-`);
const file = `${folder}/file`;
const lines = Array.from({ length: 9000 }, (_, n) => `line ${n * n}\n`);
const packed = zlib.gzipSync('packed');
const gunzip = (bytes) => text(zlib.createGunzip().end(bytes));
const examples = [
  () => pipeline(lines.slice(0, 50), fs.createWriteStream(file)),
  () => text(fs.createReadStream(file, { start: 5, end: 12 })),
  () => finished(fs.createWriteStream(file, { flags: 'r+', start: 1 }).end('!')),
  () => fs.createReadStream(file, { encoding: 'hex', end: 2 }).toArray(),
  () => text(fs.createReadStream(`${folder}/missing`)),
  () => text(fs.createReadStream(folder)),
  () => finished(fs.createWriteStream(file, { flags: 'wx' }).end('a')),
  () => finished(fs.createReadStream(file).destroy()),
  async () => text((await fs.promises.open(file)).createReadStream({ end: 3 })),
  () => pipeline([lines.join('')], new zlib.Gzip(), fs.createWriteStream(file)),
  async () => {
    const all = await text(fs.createReadStream(file).pipe(new zlib.Gunzip()));
    return all === lines.join('');
  },
  () => gunzip(Buffer.concat([packed, packed])),
  () => gunzip(Buffer.concat([packed, Buffer.alloc(3)])),
  () => gunzip(packed.subarray(0, -3)),
  () => gunzip('not packed'),
  async () => {
    const gzip = zlib.createGzip();
    gzip.write('so far');
    await new Promise((resolve) => gzip.flush(resolve));
    const finishFlush = zlib.constants.Z_SYNC_FLUSH;
    return `${zlib.gunzipSync(gzip.read(), { finishFlush })}`;
  },
  async () => {
    // One small write must not inflate faster than it is read.
    const bomb = zlib.createGunzip().end(zlib.gzipSync(Buffer.alloc(2 ** 21)));
    await new Promise((resolve) => bomb.once('readable', resolve));
    for (let trip = 0; trip < 20; trip++) await fs.promises.stat(file);
    return [bomb.readableLength <= 2 ** 16, (await buffer(bomb)).length];
  },
];
(async () => {
  for (const example of examples) {
    console.log(await example().catch((error) => error.code));
  }
  fs.unlinkSync(file);
  fs.rmdirSync(folder);
})();
