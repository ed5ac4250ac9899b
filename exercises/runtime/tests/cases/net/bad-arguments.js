// Arguments that make no sense are refused at once, with Node's codes.
const net = require('net');
const attempts = [
  () => net.connect(70000, '127.0.0.1'),
  () => net.connect({}),
  () => net.connect({ port: true }),
  () => net.connect({ path: 7 }),
  () => net.createServer().listen(-1, '127.0.0.1'),
  () => net.createServer().listen({}),
  () => net.createServer('options'),
  () => new net.Socket().setTimeout(-1),
  () => new net.Socket().setTimeout('1'),
];
for (const attempt of attempts) {
  try { attempt(); } catch (e) { console.log(e.name, e.code); }
}
const texts = ['127.0.0.1', '127.0.0.01', '1.2.3', '256.0.0.1', '::', '::1', '::ffff:1.2.3.4', 'fe80::1%eth0', '1.2.3.4%a', ':::', '1.2.3.4\0', '', 'localhost', undefined];
console.log(texts.map(net.isIP).join(''), net.isIPv4('::1'), net.isIPv6('::1'));
new net.Socket().on('error', (e) => console.log(e.code)).write('x');
net.createServer().on('error', (e) => console.log(e.message, e.port)).listen('/no/such/socket');
