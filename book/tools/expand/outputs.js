// The markers that show what a program printed: `output`, `stepper`, `wrong`,
// `recorded`.
'use strict';

const path = require('node:path');
const { PageError } = require('../text');
const { findSource } = require('./listing');
const { codeSpan } = require('./markers');
const { run } = require('./run');

const indent = (text) => text.trimEnd().replace(/^/gm, '    ');

// Runs `argv` and insists on its exit code, so that a broken example cannot
// put its error message into the book unnoticed.
async function printedBy(root, argv, { exit = '0', ...how } = {}) {
  const { stdout, stderr, code } = await run(root, argv, how);
  if (String(code) !== exit) {
    throw new PageError(
      `${argv.join(' ')} exited with ${code}, not ${exit}:` +
        `\n${indent(stdout + stderr)}`,
    );
  }
  return stdout;
}

function outputBlock(caption, printed, { exit }) {
  const lines = [printed.trimEnd(), exit && `(exit code ${exit})`];
  const text = lines.filter(Boolean).join('\n') || '(no output)';
  return { caption, language: 'text', text };
}

async function agreedOutput(print) {
  const [mine, node] = await Promise.all([print([]), print(['--node'])]);
  if (mine !== node) {
    throw new PageError(
      `mininode and Node disagree.\n  mininode:\n` +
        `${indent(mine)}\n  Node:\n${indent(node)}`,
    );
  }
  return mine;
}

async function javascriptOutput(root, source, options) {
  const {
    schedule = 'default',
    node,
    mininode,
    node10,
    stderr,
    exit,
  } = options;
  if (node && (mininode || node10)) {
    throw new PageError('`node` cannot go with `mininode` or `node10`');
  }
  const print = (flags, merge) =>
    printedBy(
      root,
      ['build/bin/loopbook', 'run', source, '--schedule', schedule, ...flags],
      { exit, merge },
    );
  const alone = node || mininode || node10;
  let caption = `Output of ${codeSpan(path.basename(source))}`;
  let printed = alone ? null : await agreedOutput(print);
  // Stack traces differ between the two, so stderr is always one runtime's.
  if (alone || stderr) {
    const flags = [node && '--node', node10 && '--node10'].filter(Boolean);
    printed = await print(flags, stderr);
    caption += node ? ' in Node' : ' in mininode';
    caption += node10 ? ' with `--node10`' : '';
  }
  if (schedule !== 'default') {
    caption += `, under the schedule ${codeSpan(schedule)}`;
  }
  return outputBlock(caption, printed, options);
}

async function cOutput(root, source, options) {
  const [, chapter, name] =
    /^(?:chapters|book)\/([^/]+)\/examples\/([^/]+)\.c$/.exec(source) ?? [];
  if (!name) {
    throw new PageError('a C example is chapters/NN-topic/examples/NAME.c');
  }
  const misplaced = ['schedule', 'node', 'mininode', 'node10'].find(
    (option) => options[option],
  );
  if (misplaced) {
    throw new PageError(`\`${misplaced}\` is for JavaScript examples`);
  }
  const printed = await printedBy(root, [`build/examples/${chapter}/${name}`], {
    exit: options.exit,
    merge: options.stderr,
  });
  return outputBlock(`Output of \`${name}.c\``, printed, options);
}

const output = {
  synopsis: 'output: FILE [OPTION...]',
  words: 1,
  flags: ['node', 'mininode', 'node10', 'stderr'],
  settings: ['schedule', 'exit'],
  expand(place, { words: [name], options }) {
    const source = findSource(place, name);
    const show = source.endsWith('.c') ? cOutput : javascriptOutput;
    return show(place.root, source, options);
  },
};

const MOST_TRACE_LINES = 45;
const ABRIDGED_LINES = 20;

function abridged(trace) {
  const lines = trace.trimEnd().split('\n');
  const start = lines.slice(0, ABRIDGED_LINES).join('\n').trimEnd();
  return lines.length > MOST_TRACE_LINES
    ? `${start}\n\n  ... and so on.`
    : trace;
}

// The trace as text, which is what a git host and print show. The site finds the
// command in the caption, and puts its page there (book/filters/stepper.lua).
const stepper = {
  synopsis: 'stepper: FILE [schedule=S]',
  words: 1,
  flags: [],
  settings: ['schedule'],
  async expand(place, { words: [name], options }) {
    if (options.caption) {
      throw new PageError("a stepper's caption is its command, and stays so");
    }
    const args = ['trace', findSource(place, name)];
    if (options.schedule) {
      args.push('--schedule', options.schedule);
    }
    const printed = await printedBy(place.root, [
      'build/bin/loopbook',
      ...args,
    ]);
    const command = codeSpan(`./loopbook ${args.join(' ')}`);
    return outputBlock(`Step by step, from ${command}`, abridged(printed), {});
  },
};

const wrong = {
  synopsis: 'wrong: EXERCISE MISTAKE',
  words: 2,
  flags: [],
  settings: [],
  async expand({ root }, { words }) {
    const argv = ['build/bin/loopbook-author', 'wrong', ...words];
    const printed = await printedBy(root, argv, { exit: '1' });
    if (printed.trim() === '') {
      throw new PageError(`${argv.join(' ')} printed no verdict`);
    }
    const command = codeSpan(`./loopbook check ${words[0]}`);
    return outputBlock(`What ${command} says`, printed.replace(/^\n+/, ''), {});
  },
};

const recorded = {
  synopsis: 'recorded: [OPTION...] $ COMMAND',
  words: 0,
  flags: [],
  settings: ['exit'],
  command: true,
  async expand({ root, page }, { command, options }) {
    const printed = await printedBy(root, ['bash', '-c', command], {
      exit: options.exit,
      folder: path.dirname(page),
      merge: true,
    });
    return outputBlock(`Recorded from ${codeSpan(command)}`, printed, options);
  },
};

module.exports = { output, stepper, wrong, recorded };
