'use strict';
// watch, reset, solution, read and debug. `watch` runs on a real terminal, which
// script(1) provides.

const assert = require('node:assert/strict');
const { spawn } = require('node:child_process');
const { once } = require('node:events');
const fs = require('node:fs');
const { test } = require('node:test');
const {
  folderWith,
  readExercise,
  run,
  withCode,
  workbook,
} = require('./support');

const queue = readExercise('queue');
const SLIP = queue.solution.replace('link->next = NULL;', '');

// Returns the process, with see(pattern), which waits for new output to match.
function onTerminal(command, options) {
  const child = spawn('script', ['-qefc', command, '/dev/null'], options);
  let unread = '';
  child.stdout.on('data', (chunk) => {
    unread += chunk;
  });
  const ended = once(child, 'close');
  child.see = async (pattern) => {
    while (!pattern.test(unread)) {
      const gone = ended.then(() => 'gone');
      const event = await Promise.race([once(child.stdout, 'data'), gone]);
      assert.notEqual(event, 'gone', `never saw ${pattern} in:\n${unread}`);
    }
    const seen = unread;
    unread = '';
    return seen;
  };
  return Object.assign(child, { ended });
}

test('watch follows saves and keys, moves on, and restores the terminal', {
  timeout: 120000,
}, async (t) => {
  const { home, fileOf } = await workbook('queue', 'tick');
  const env = { ...process.env, NO_COLOR: '' };
  const watch = onTerminal('build/bin/loopbook watch; stty -a', {
    cwd: home,
    env,
  });
  t.after(() => watch.kill());
  await watch.see(/not started.*Watching queue/s);

  fs.writeFileSync(fileOf('queue'), SLIP);
  assert.ok((await watch.see(/FAIL.*Watching queue/s)).includes('\x1b[31m'));
  watch.stdin.write('h');
  await watch.see(/hint 1 of 3.*Watching queue/s);
  watch.stdin.write('l');
  await watch.see(/0 of 2 exercises.*Watching queue/s);

  // As vim saves: the old file goes, and a new one takes its name.
  fs.writeFileSync(`${fileOf('queue')}.new`, queue.solution);
  fs.rmSync(fileOf('queue'));
  fs.renameSync(`${fileOf('queue')}.new`, fileOf('queue'));
  await watch.see(/PASS.*Next: .*tick.*Watching tick/s);

  watch.stdin.write('q');
  await watch.see(/ icanon .* echo /s);
  assert.deepEqual(await watch.ended, [0, null]);
});

test('NO_COLOR leaves a terminal plain', async () => {
  const { home } = await workbook('queue');
  const env = { ...process.env, NO_COLOR: '1' };
  const list = onTerminal('build/bin/loopbook list', { cwd: home, env });
  assert.ok(!(await list.see(/todo.*Check/s)).includes('\x1b'));
});

test('reset keeps every version of the work', async () => {
  const { loopbook, fileOf } = await workbook('queue');
  const starter = fs.readFileSync(fileOf('queue'), 'utf8');
  assert.match((await loopbook('reset', 'queue')).stdout, /already/);
  for (const work of ['first', 'second']) {
    fs.writeFileSync(fileOf('queue'), work);
    assert.equal((await loopbook('reset', 'queue')).code, 0);
  }
  const read = (end) => fs.readFileSync(fileOf('queue') + end, 'utf8');
  assert.deepEqual(['', '.~1~', '.~2~'].map(read), [
    starter,
    'first',
    'second',
  ]);
});

test('solution waits for a pass, unless it is asked not to', async () => {
  const { loopbook, fileOf } = await workbook('queue');
  fs.writeFileSync(fileOf('queue'), SLIP);
  const early = await loopbook('solution', 'queue');
  assert.equal(early.code, 1);
  assert.doesNotMatch(early.stdout, /link->/);
  const forced = await loopbook('solution', 'queue', '--anyway');
  assert.match(forced.stdout, /^\+ {2}link->next = NULL;$/m);

  const own = queue.solution
    .replaceAll('newest', 'last')
    .replaceAll('\n', '\r\n');
  fs.writeFileSync(fileOf('queue'), own);
  const { code, stdout } = await loopbook('solution', 'queue');
  assert.equal(code, 0);
  assert.match(stdout, /^- {2}last->next = link;\n(-.*\n)*\+ {2}newest->next/m);
  assert.doesNotMatch(stdout, /SOLUTION|^-#include/m);
});

test('read prints the chapter, or hands its page to the browser', async () => {
  const { home, loopbook } = await workbook('queue', 'tick');
  const { stdout } = await loopbook('read');
  assert.match(stdout, /^# 0\. /);
  assert.doesNotMatch(stdout, /<!--|<details>/);

  fs.cpSync(
    folderWith({ '05-next-tick.html': 'the page' }),
    `${home}/build/book`,
    { recursive: true },
  );
  const env = { ...process.env, BROWSER: 'cat' };
  const opened = await run(`${home}/build/bin/loopbook`, ['read', '5'], {
    env,
  });
  assert.equal(opened.stdout, 'the page');
});

test('debug stops at the line of a crash, and in the code for a wrong result', async () => {
  const { home, fileOf } = await workbook('queue');
  const env = {
    ...process.env,
    LOOPBOOK_GDB: fs.realpathSync('build/debugger/bin/gdb'),
  };
  const debug = (input) =>
    run(`${home}/build/bin/loopbook`, ['debug'], { env, input });

  const code = 'int answer = 42; link = NULL; link->next = link; // here';
  const { source, line } = withCode(queue, 'void queue_push(', code);
  fs.writeFileSync(fileOf('queue'), source);
  const crash = await debug('print answer\n');
  assert.match(
    crash.stdout,
    new RegExp(`queue_push .*queue\\.c:${line}\\n.*\\$1 = 42`, 's'),
  );

  fs.writeFileSync(fileOf('queue'), SLIP);
  assert.match(
    (await debug('')).stdout,
    /Temporary breakpoint \d+, queue_\w+ .*queue\.c/s,
  );
});

test('an editor is told how to compile each exercise', async () => {
  const { home, loopbook } = await workbook('queue');
  await loopbook('editor');
  const [entry] = JSON.parse(fs.readFileSync(`${home}/compile_commands.json`));
  const flags = [...entry.arguments.slice(1), '-fsyntax-only', '-Werror'];
  const result = await run('build/toolchain/bin/gcc', flags, {
    cwd: entry.directory,
  });
  assert.deepEqual([result.code, result.stderr], [0, '']);
});

test('a mistyped name gets a suggestion, and every command has help', async () => {
  const { loopbook } = await workbook('queue', 'immediate');
  assert.match((await loopbook('wacth')).stderr, /Did you mean "watch"\?/);
  assert.match(
    (await loopbook('check', 'Imediate')).stderr,
    /mean "immediate"\?/,
  );
  assert.doesNotMatch((await loopbook('check', 'sockets')).stderr, /Did you/);
  for (const option of ['-mine', '--mien', '-m']) {
    const { stderr } = await loopbook('run', 'a.js', option);
    assert.ok(stderr.includes(`has no option ${option}.`), stderr);
  }
  const names = (await loopbook('--help')).stdout.match(/^ {2}\w+/gm);
  assert.ok(names.length >= 10);
  for (const name of names.map((word) => word.trim())) {
    const { code, stdout } = await loopbook(name, '--help');
    assert.deepEqual([code, stdout.split(' ')[2]], [0, name]);
  }
});
