const { Readable, Writable, pipeline } = require('stream');

const source = new Readable({ read: () => source.push('more') });
const client = new Writable({
  write: (chunk, encoding, done) => done(new Error('hung up')),
});

pipeline(source, client, (error) => console.log('pipeline:', error.message));
process.on('exit', () => console.log('source destroyed?', source.destroyed));
