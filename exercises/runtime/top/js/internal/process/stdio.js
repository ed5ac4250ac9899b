'use strict';
// process.stdin, stdout and stderr are streams, made on first use. Until then
// nobody can have changed or corked them, so the runtime's own output goes
// straight to the descriptor, and most programs never load the stream module.

const { isUnused } = require('internal/lazy');
const natives = binding('process');

const streams = () => require('internal/process/streams');

exports.properties = {
  stdin: () => streams().openInput(),
  stdout: () => new (streams().Output)(1),
  stderr: () => new (streams().Output)(2),
};

function ignore() {}

// Something with a write() that stands for process[name], and never fails.
function outlet(name, fd) {
  return {
    isTTY: natives.isTerminal(fd),
    write(text) {
      if (isUnused(process, name)) {
        natives.write(fd, text);
        return;
      }
      const stream = process[name];
      stream.write(text);
      if (stream.errored && stream.listenerCount('error') === 0) {
        stream.once('error', ignore);
      }
    },
  };
}

exports.outlets = { stdout: outlet('stdout', 1), stderr: outlet('stderr', 2) };
