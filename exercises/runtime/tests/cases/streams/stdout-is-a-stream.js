// console.log goes through process.stdout, which a pipe never ends.
console.log('before the stream exists');
const { Readable, Writable } = require('stream');
const { stdout } = process;
console.log(stdout instanceof Writable, stdout.fd, stdout.writable);

const { write } = stdout;
stdout.write = (text) => write.call(stdout, `> ${text}`);
console.log('through a replaced write');
stdout.write = write;

stdout.write('68690a', 'hex', () => console.log('callback'));
const source = Readable.from(['piped\n']);
source.on('close', () => console.log('ended:', stdout.writableEnded));
source.pipe(stdout);
