const { Writable } = require('stream');
const sink = new Writable({ write: (_chunk, _encoding, done) => done() });
sink.write('one', () => console.log('callback'));
console.log('write() has returned');
