// Each format, options, several members and damaged input.
const zlib = require('zlib');
const text = Buffer.from(Array.from({ length: 20000 }, (_, i) => i * i).join());
const sum = (bytes) => require('crypto').hash('md5', bytes);
for (const [pack, unpack] of [['gzip', 'gunzip'], ['deflate', 'inflate'], ['deflateRaw', 'inflateRaw'], ['gzip', 'unzip']]) {
  for (const options of [undefined, { level: 1, memLevel: 9 }, { windowBits: 9, memLevel: 1, chunkSize: 1000 }]) {
    const packed = zlib[pack + 'Sync'](text, options);
    console.log(pack, sum(packed), zlib[unpack + 'Sync'](packed).equals(text));
  }
}
const a = zlib.gzipSync('a');
for (const fn of [
  () => zlib.gunzipSync(Buffer.concat([a, a, Buffer.alloc(3)])), () => zlib.gunzipSync(Buffer.concat([a, Buffer.from('junk')])),
  () => zlib.gunzipSync(a.subarray(0, -1)), () => zlib.gunzipSync(''), () => zlib.inflateSync(a),
  () => zlib.gunzipSync(zlib.gzipSync('')), () => zlib.gzipSync(7), () => zlib.gzipSync('', { level: 10 }),
  () => zlib.gunzipSync(zlib.gzipSync(text), { maxOutputLength: 100 }),
  () => zlib.gunzipSync(zlib.gzipSync(Buffer.alloc(16384))).length,
]) attempt(String(fn), fn);
zlib.gzip(text, { level: 9 }, (error, packed) => zlib.gunzip(packed, (error, plain) => {
  console.log(error, sum(packed), plain.equals(text));
  zlib.inflate('junk', (error) => console.log(error.message, { ...error }));
}));

function attempt(label, fn) {
  try { console.log(label, fn()); } catch (e) { console.log(label, 'threw', e.name, e.code, e.message); }
}
