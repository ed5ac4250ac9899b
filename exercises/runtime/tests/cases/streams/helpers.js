// The helpers that are built on streams, one after another.
const stream = require('stream');
const consumers = require('stream/consumers');
const { finished, pipeline } = require('stream/promises');
const { Duplex, PassThrough, Readable, Stream, Writable, compose } = stream;

const numbers = () => Readable.from([1, 2, 3, 4]);
const isEven = async (n) => n % 2 === 0;
async function* shout(words) {
  for await (const word of words) yield `${word}`.toUpperCase();
}
const examples = [
  () => numbers().map(isEven, { concurrency: 3 }).toArray(),
  () => numbers().filter(isEven).flatMap((n) => [n, n]).toArray(),
  () => numbers().drop(1).take(2).reduce((a, b) => a + b, 0),
  () => Promise.all([numbers().some(isEven), numbers().every(isEven)]),
  () => numbers().find(isEven),
  () => numbers().forEach((n) => console.log('each', n)),
  () => numbers().forEach(() => Promise.reject(new RangeError('no'))),
  () => Readable.from([]).reduce(isEven),
  () => Readable.from(['a', Promise.resolve('b')]).compose(shout).toArray(),
  () => consumers.text(compose(new PassThrough(), shout).end('composed')),
  () => consumers.json(Duplex.from(Promise.resolve('[1]'))),
  () => consumers.buffer(Duplex.from({ readable: Readable.from('pair') })),
  () => finished(Duplex.from(async (all) => void (await all.next())).end('a')),
  () => pipeline(['a', 'b'], shout, consumers.text),
  () => pipeline(new PassThrough(), shout, { signal: AbortSignal.abort() }),
  () => finished(new PassThrough().destroy()),
  () => finished(new Readable({ signal: AbortSignal.abort() })),
  () => new Writable()[Symbol.asyncDispose](),
  () => {
    const [near, far] = stream.duplexPair();
    near.end('across');
    return consumers.text(far);
  },
  () => {
    const old = new Stream();
    const piped = old.pipe(new PassThrough());
    const wrapped = new Readable().wrap(old);
    old.emit('data', 'old');
    old.emit('end');
    return Promise.all([piped, wrapped].map(consumers.text));
  },
];
(async () => {
  for (const example of examples) {
    console.log(await example().catch((error) => error.code ?? error.name));
  }
})();
