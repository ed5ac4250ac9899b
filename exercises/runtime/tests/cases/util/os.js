const os = require('os');

console.log(os.type(), os.platform(), [os.EOL], os.endianness());
console.log(os.constants.signals.SIGTERM, os.constants.errno.ENOENT);
console.log(os.freemem() <= os.totalmem(), os.uptime() > 0, os.loadavg().length);
console.log(os.availableParallelism() >= 1, os.hostname().length > 0);
console.log(Object.keys(os.cpus()[0]), Object.keys(os.cpus()[0].times));
process.env.TMPDIR = '/scratch/';
process.env.HOME = '/home/reader';
console.log(os.tmpdir(), os.homedir());
