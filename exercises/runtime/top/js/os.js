'use strict';
// The os module: what libuv can tell about the machine.

const native = binding('os');

function tmpdir() {
  const { TMPDIR, TMP, TEMP } = process.env;
  return (TMPDIR || TMP || TEMP || '/tmp').replace(/(?<=.)\/$/, '');
}

function endianness() {
  return new Uint8Array(Uint16Array.of(1).buffer)[0] === 1 ? 'LE' : 'BE';
}

module.exports = {
  EOL: '\n',
  arch: () => process.arch,
  availableParallelism: native.availableParallelism,
  constants: { errno: native.errorNumbers(), signals: native.signalNumbers() },
  cpus: native.cpus,
  devNull: '/dev/null',
  endianness,
  freemem: native.freemem,
  homedir: () => process.env.HOME ?? native.userInfo().homedir,
  hostname: native.hostname,
  loadavg: native.loadavg,
  machine: () => native.uname().machine,
  platform: () => process.platform,
  release: () => native.uname().release,
  tmpdir,
  totalmem: native.totalmem,
  type: () => native.uname().type,
  uptime: native.uptime,
  userInfo: native.userInfo,
  version: () => native.uname().version,
};
