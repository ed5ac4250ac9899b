// What each misuse throws, or fails the stream with.
const fs = require('fs');
const stream = require('stream');
const { Duplex, Readable, Transform, Writable, finished, pipeline } = stream;

const show = (error) => console.log(error.name, error.code, error.message);
const source = () => new Readable({ read() {} }).on('error', show);
const sink = () => new Writable({ write() {} }).on('error', show);
const noop = () => {};
const attempts = [
  () => new Readable({ highWaterMark: -1 }),
  () => new Writable({ highWaterMark: '5' }),
  () => new Duplex({ writableHighWaterMark: 0.5 }),
  () => new Transform({ readableHighWaterMark: Number.NaN }),
  () => new Readable({ encoding: 'morse' }),
  () => new Writable({ defaultEncoding: 'morse' }),
  () => new Readable({ signal: 1 }),
  () => source().read(2 ** 31),
  () => source().push(7),
  () => source().unshift({}),
  () => source().iterator(7),
  () => source().map(7),
  () => source().map(noop, { concurrency: 0 }),
  () => source().take(-1),
  () => source().once('end', function () { this.unshift('late'); }).resume().push(null),
  () => new Readable().on('error', show).read(),
  () => sink().write(null),
  () => sink().write(7),
  () => sink().write('a', 'morse'),
  () => sink().setDefaultEncoding({}),
  () => sink().end().write('a'),
  () => sink().destroy().write('a', show),
  () => sink().end().destroy().end(show),
  () => sink().pipe(sink()),
  () => new Writable().write('a'),
  () => new Transform().write('a'),
  () => Readable.from(7),
  () => Readable.from([null]).on('error', show).resume(),
  () => finished({}, noop),
  () => finished(source(), 'now'),
  () => finished(source(), 7, noop),
  () => pipeline(),
  () => pipeline(source(), noop),
  () => pipeline(noop, sink(), noop),
  () => pipeline(source(), () => 7, sink(), noop),
  () => pipeline(source(), () => 7, noop),
  () => pipeline(source(), sink().destroy(), noop),
  () => stream.compose(),
  () => stream.addAbortSignal(new AbortController().signal, 7),
  () => stream.setDefaultHighWaterMark(false, -1),
  () => fs.createReadStream(7),
  () => fs.createReadStream('a', 7),
  () => fs.createReadStream('a', { start: 2, end: 1 }),
  () => fs.createWriteStream('a', { start: -1 }),
  () => fs.createWriteStream(null, { fd: 'a' }),
];
(async () => {
  for (const attempt of attempts) {
    try {
      attempt();
    } catch (error) {
      console.log('thrown:');
      show(error);
    }
    await new Promise(setImmediate);
  }
})();
