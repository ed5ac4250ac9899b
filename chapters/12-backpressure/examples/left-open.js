const { Readable, Writable } = require('stream');

const source = new Readable({ read: () => source.push('more') });
const client = new Writable({
  write: (chunk, encoding, done) => done(new Error('hung up')),
});

client.on('error', (error) => console.log('client:', error.message));
source.pipe(client);
process.on('exit', () => console.log('source destroyed?', source.destroyed));
