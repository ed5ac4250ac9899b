'use strict';
// The console. Nearly every program loads this file, so it prints plain words
// and numbers by itself and loads the formatter only for anything more.

// Returns the arguments as a line, or undefined if they need the formatter.
function plainLine(args) {
  let line = '';
  for (let i = 0; i < args.length; i++) {
    const value = args[i];
    if (typeof value === 'string') {
      if (i === 0 && args.length > 1 && value.includes('%')) return undefined;
    } else if (typeof value === 'number') {
      if (Object.is(value, -0)) return undefined;
    } else if (typeof value !== 'boolean' && (value ?? null) !== null) {
      return undefined;
    }
    line += i === 0 ? `${value}` : ` ${value}`;
  }
  return line;
}

function wantsColor(stream, colorMode) {
  if (colorMode !== 'auto') return colorMode;
  const mayShow = stream.isTTY || process.env.FORCE_COLOR !== undefined;
  return mayShow && require('internal/color').showsColor(stream);
}

// Where a console's lines go. `streams` has a stdout and a stderr.
class Output {
  indent = '';
  #colors = {};

  constructor(streams, { colorMode = 'auto', inspectOptions }) {
    this.streams = streams;
    this.colorMode = colorMode;
    this.inspectOptions = inspectOptions;
  }

  #hasColor(name) {
    this.#colors[name] ??= wantsColor(this.streams[name], this.colorMode);
    return this.#colors[name];
  }

  options(name) {
    return { colors: this.#hasColor(name), ...this.inspectOptions };
  }

  format(name, args) {
    const isPlain = !this.inspectOptions && !this.#hasColor(name);
    return (
      (isPlain ? plainLine(args) : undefined) ??
      require('internal/inspect/format').formatWithOptions(
        this.options(name),
        ...args,
      )
    );
  }

  print(name, args) {
    let text = this.format(name, args);
    if (this.indent !== '') {
      text = this.indent + text.replaceAll('\n', `\n${this.indent}`);
    }
    this.streams[name].write(`${text}\n`);
  }
}

function printingMethods(self, output) {
  return {
    log: (...args) => output.print('stdout', args),
    info: (...args) => output.print('stdout', args),
    debug: (...args) => output.print('stdout', args),
    dirxml: (...args) => output.print('stdout', args),
    warn: (...args) => output.print('stderr', args),
    error: (...args) => output.print('stderr', args),
    dir(value, options) {
      const { inspect } = require('internal/inspect/inspect');
      const all = { customInspect: false, ...output.options('stdout') };
      output.print('stdout', [inspect(value, { ...all, ...options })]);
    },
    table(data, columns) {
      if (columns !== undefined) {
        require('internal/validate').validateArray(columns, 'properties');
      }
      if (data === null || typeof data !== 'object') return self.log(data);
      const { table } = require('internal/console/table');
      return self.log(table(data, columns, output.options('stdout')));
    },
    trace: function trace(...args) {
      const report = { name: 'Trace', message: output.format('stderr', args) };
      Error.captureStackTrace(report, trace);
      self.error(report.stack);
    },
    assert(condition, ...args) {
      if (condition) return;
      if (typeof args[0] === 'string') args[0] = `Assertion failed: ${args[0]}`;
      else args.unshift('Assertion failed');
      self.warn(...args);
    },
    clear() {
      const { stdout } = output.streams;
      if (stdout.isTTY) stdout.write('\x1b[1;1H\x1b[0J');
    },
  };
}

function groupingMethods(self, output, step) {
  const group = (...args) => {
    if (args.length > 0) self.log(...args);
    output.indent += ' '.repeat(step);
  };
  const groupEnd = () => {
    output.indent = output.indent.slice(step);
  };
  return { group, groupCollapsed: group, groupEnd };
}

function countingMethods(self) {
  const counts = new Map();
  return {
    count(label = 'default') {
      const count = (counts.get(`${label}`) ?? 0) + 1;
      counts.set(`${label}`, count);
      self.log(`${label}: ${count}`);
    },
    countReset(label = 'default') {
      if (counts.delete(`${label}`)) return;
      process.emitWarning(`Count for '${label}' does not exist`);
    },
  };
}

function timingMethods(self) {
  const starts = new Map();
  const report = (method, label, args) => {
    if (!starts.has(label)) {
      process.emitWarning(`No such label '${label}' for console.${method}()`);
      return;
    }
    const [seconds, nanoseconds] = process.hrtime(starts.get(label));
    const { formatDuration } = require('internal/console/duration');
    const duration = formatDuration(seconds * 1e3 + nanoseconds / 1e6);
    self.log('%s: %s', label, duration, ...args);
  };
  return {
    time(label = 'default') {
      if (!starts.has(`${label}`)) starts.set(`${label}`, process.hrtime());
      else
        process.emitWarning(
          `Label '${label}' already exists for console.time()`,
        );
    },
    timeLog(label = 'default', ...args) {
      report('timeLog', `${label}`, args);
    },
    timeEnd(label = 'default') {
      report('timeEnd', `${label}`, []);
      starts.delete(`${label}`);
    },
  };
}

// The methods are closures, so they work when passed around on their own.
function equip(self, streams, options) {
  const output = new Output(streams, options);
  return Object.assign(
    self,
    printingMethods(self, output),
    groupingMethods(self, output, options.groupIndentation ?? 2),
    countingMethods(self),
    timingMethods(self),
  );
}

// new Console(stdout[, stderr]) or new Console(options).
class Console {
  constructor(first, second) {
    const isStream = typeof first?.write === 'function';
    const options = isStream ? { stdout: first, stderr: second } : { ...first };
    const streams = {
      stdout: options.stdout,
      stderr: options.stderr ?? options.stdout,
    };
    for (const [name, stream] of Object.entries(streams)) {
      if (typeof stream?.write === 'function') continue;
      throw require('internal/errors').codedError(
        TypeError,
        'ERR_CONSOLE_WRITABLE_STREAM',
        `Console expects a writable stream instance for ${name}`,
      );
    }
    equip(this, streams, options);
  }
}

const { outlets } = require('internal/process/stdio');

module.exports = equip(Object.create(Console.prototype), outlets, {});
module.exports.Console = Console;
