// A socket that has closed can connect again; an unreferenced one ends with the program.
const net = require('net');
const path = `\0loopbook-${require('crypto').randomUUID()}`;
let count = 0;
net.createServer((s) => (++count === 1 ? s.end('one') : s.unref().write('two'))).listen(path).unref();
const c = net.connect(path).once('close', () => c.connect(path));
c.on('data', (d) => { console.log(`${d}`); if (count === 2) c.unref(); });
process.on('exit', () => console.log('exit', c.readyState));
