const { Readable, Writable } = require('stream');
const destination = new Writable({ write(chunk, _, done) {
  console.log(`destination gets ${chunk}`);
  done();
} });
destination.on('finish', () => console.log('destination finishes'));
Readable.from(['one', 'two']).pipe(destination);
