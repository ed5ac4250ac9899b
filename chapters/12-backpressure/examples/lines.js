const { Readable, Transform } = require('stream');

let rest = '';
const lines = new Transform({
  readableObjectMode: true,
  transform(chunk, encoding, done) {
    const parts = (rest + chunk).split('\n');
    rest = parts.pop();
    for (const part of parts) this.push(part);
    done();
  },
  flush: (done) => done(null, rest),
});

Readable.from(['on', 'e\ntwo\nthr', 'ee']).pipe(lines).on('data', console.log);
