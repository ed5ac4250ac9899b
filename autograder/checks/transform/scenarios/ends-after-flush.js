const { Transform } = require('stream');
const transform = (chunk, _, done) => done(null, chunk);
const flush = (done) => setImmediate(done, null, 'trailer');
for (const [name, options] of [['plain', {}], ['flushing', { flush }]]) {
  new Transform({ transform, ...options })
    .on('data', (chunk) => console.log(`${name} gives ${chunk}`))
    .on('end', () => console.log(name, 'ends'))
    .on('finish', () => console.log(name, 'finishes'))
    .end('body');
}
