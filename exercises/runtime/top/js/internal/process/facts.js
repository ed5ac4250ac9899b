'use strict';
// The properties of `process` that describe it. Each function makes one.

const natives = binding('process');

// The release of Node whose behaviour mininode follows.
const NODE_VERSION = '24.16.0';

// Values are always strings, and changes reach the real environment.
function env() {
  const variables = {};
  for (const entry of natives.environment()) {
    const equals = entry.indexOf('=');
    if (equals > 0) variables[entry.slice(0, equals)] = entry.slice(equals + 1);
  }
  return new Proxy(variables, {
    set(target, name, value) {
      const text = `${value}`;
      natives.setVariable(`${name}`, text);
      return Reflect.set(target, name, text);
    },
    deleteProperty(target, name) {
      if (typeof name === 'string') natives.setVariable(name, undefined);
      return Reflect.deleteProperty(target, name);
    },
  });
}

function chdir(directory) {
  require('internal/validate').validateString(directory, 'directory');
  const errno = natives.chdir(directory);
  if (errno === 0) return;
  const { systemError } = require('internal/system_error');
  throw systemError(errno, 'chdir', natives.cwd(), directory);
}

function memoryUsage() {
  const [rss, heapTotal, heapUsed, external] = natives.memory();
  return { rss, heapTotal, heapUsed, external };
}
memoryUsage.rss = () => natives.memory()[0];

// In microseconds, since the start or since an earlier result.
function cpuUsage(prevValue) {
  const [user, system] = natives.cpuTimes();
  const usage = { user, system };
  if (!prevValue) return usage;
  const { validateNumber, validateObject } = require('internal/validate');
  validateObject(prevValue, 'prevValue');
  for (const key of Object.keys(usage)) {
    validateNumber(prevValue[key], `prevValue.${key}`);
    usage[key] -= prevValue[key];
  }
  return usage;
}

function uptime() {
  return (natives.nowMs() - require('internal/process/setup').startMs) / 1000;
}

function versions() {
  const [v8, uv] = natives.versions();
  return { node: NODE_VERSION, v8, uv };
}

exports.properties = {
  arch: natives.arch,
  chdir: () => chdir,
  cpuUsage: () => cpuUsage,
  env,
  execPath: natives.execPath,
  memoryUsage: () => memoryUsage,
  pid: () => natives.ids()[0],
  ppid: () => natives.ids()[1],
  release: () => ({ name: 'node' }),
  uptime: () => uptime,
  version: () => `v${NODE_VERSION}`,
  versions,
};
