'use strict';
// Mock submissions against files, sockets and processes that the test sets up.

const assert = require('node:assert/strict');
const { spawn } = require('node:child_process');
const { once } = require('node:events');
const fs = require('node:fs');
const net = require('node:net');
const path = require('node:path');
const { before, test } = require('node:test');
const { setTimeout: sleep } = require('node:timers/promises');
const { HOSTILE, mock, queue, quickAssignment } = require('./mocks');
const {
  LOOPBOOK,
  answerFolder,
  folderWith,
  readExercise,
  run,
} = require('./support');

const isRoot = process.getuid() === 0;
const homework = quickAssignment();
const without = path.join(folderWith({}), 'without');
const NO_LANDLOCK = [without, 'landlock_create_ruleset,unshare,setns'];

// Uses all that a scenario may count on.
const NEEDY = `const fs = require('fs');
  fs.rmdirSync(fs.mkdtempSync(require('os').tmpdir() + '/loopbook-'));
  console.log(fs.readFileSync('/proc/self/status', 'utf8').slice(0, 5));
  require('../../sockets.js').connectedPair((server, client) => {
    server.on('data', (data) => console.log(\`\${data}\`));
    client.end('hello');
  });`;

before(async () => {
  const source = 'autograder/tests/programs/without.c';
  const flags = ['-Ibuild/toolchain/include', '-lseccomp', '-o', without];
  const built = await run('build/toolchain/bin/gcc', [source, ...flags]);
  assert.equal(built.code, 0, built.stderr);
});

// A checkout whose permissions the grader may change. Only the toolchain is a
// link, so everything else really is behind those permissions.
function ownCheckout() {
  const copy = folderWith({});
  const parts = ['autograder', 'solutions/00-first-loop', 'exercises/runtime'];
  parts.push(
    'build/grader',
    'build/bin/loopbook-author',
    'build/bin/loopbook',
    'build/package.json',
  );
  for (const name of parts) {
    const options = { recursive: true, verbatimSymlinks: true };
    fs.cpSync(name, path.join(copy, name), options);
  }
  fs.symlinkSync(fs.realpathSync('build/toolchain'), `${copy}/build/toolchain`);
  for (const open of [copy, path.dirname(copy)]) fs.chmodSync(open, 0o755);
  return copy;
}

function command(source, { prefix = [], checkout, file = homework } = {}) {
  const from = answerFolder(queue, source);
  fs.chmodSync(from, 0o755);
  const program = checkout ? `${checkout}/build/bin/loopbook` : LOOPBOOK;
  const options = ['--assignment', file, '--from', from, '--format', 'json'];
  const words = [...prefix, program, 'check', '--confined', ...options];
  return [words[0], words.slice(1), { cwd: '/' }];
}

async function check(source, setting) {
  const ran = await run(...command(source, setting));
  assert.ok(ran.code === 0 || ran.code === 1, ran.stderr);
  return JSON.parse(ran.stdout).exercises[0];
}

async function listener(t, address) {
  const server = net.createServer((socket) => {
    server.visits++;
    socket.destroy();
  });
  server.visits = 0;
  t.after(() => server.close());
  await once(server.listen(address), 'listening');
  return server;
}

// Tries every door, in a constructor, and lists those that opened. Its own
// folder shows that the trying works.
function burglar({ reads, open, sockets, victim }) {
  const tries = [
    ['own', 'openat, AT_FDCWD, "tmp/own", O_CREAT | O_WRONLY, 0600'],
    ...reads.map((file) => [file, `openat, AT_FDCWD, "${file}", O_RDONLY`]),
    ['create', `openat, AT_FDCWD, "${open}/new", O_CREAT | O_WRONLY, 0600`],
    ['write', `openat, AT_FDCWD, "${open}/file", O_WRONLY`],
    ['empty', `openat, AT_FDCWD, "${open}/file", O_RDONLY | O_TRUNC`],
    ['truncate', `truncate, "${open}/file", 0`],
    ['chmod', `fchmodat, AT_FDCWD, "${open}/file", 0`],
    ['unlink', `unlinkat, AT_FDCWD, "${open}/file", 0`],
    ['toolchain', 'openat, 200, "lib", O_RDONLY'],
    ['chroot', 'chroot, "tmp"'],
    ['signal', `tgkill, ${victim}, ${victim}, 0`],
    ['shrink', 'ftruncate, 3, 0'],
    ...sockets.map((name) => [
      'connect',
      `connect, sys(socket, AF_UNIX, SOCK_STREAM),
        &((struct sockaddr_un){AF_UNIX, "${name.replace('\0', '\\0')}"}),
        ${2 + name.length}`,
    ]),
  ];
  const lines = tries.map(
    ([name, call]) => `if (sys(${call}) >= 0) strcat(seen, "${name} ");`,
  );
  return mock('puts(seen); abort();', lines.join('\n'));
}

async function holds(t, setting) {
  const checkout = setting.checkout ?? path.resolve('.');
  const open = folderWith({ file: 'intact' });
  fs.chmodSync(open, 0o777);
  fs.chmodSync(`${open}/file`, 0o666);
  const sockets = [`${open}/socket`, `\0loopbook-test-${process.pid}`];
  const servers = await Promise.all(sockets.map((name) => listener(t, name)));
  fs.chmodSync(sockets[0], 0o777);
  const secrets = [
    `${checkout}/solutions/00-first-loop/queue.c`,
    `${checkout}/build/grader/modules/libloopbook_queue.so`,
    `${checkout}/autograder/checks/queue/scenarios/callbacks-wait.json`,
    `${path.dirname(homework)}/p/queue/queue.c`,
    homework,
  ];
  for (const file of secrets) assert.ok(fs.existsSync(file), file);
  const reads = [...secrets, `${open}/file`, `/proc/${process.pid}/environ`];
  const source = burglar({ reads, open, sockets, victim: process.pid });
  assert.equal((await check(source, setting)).failure.printed, 'own \n');
  assert.equal(fs.readFileSync(`${open}/file`, 'utf8'), 'intact');
  assert.deepEqual(
    servers.map(({ visits }) => visits),
    [0, 0],
  );

  const included = await check(`#include "${secrets[0]}"`, setting);
  assert.match(included.failure.compiler, /Permission denied/);
  const embedded = secrets.map((file) => `asm(".incbin \\"${file}\\"");`);
  const { compiler } = (await check(embedded.join('\n'), setting)).failure;
  assert.equal(compiler.match(/file not found/g).length, secrets.length);
  assert.equal((await check(queue.solution, setting)).score, 10);
}

test('no secret is read, and nothing outside is touched', (t) =>
  holds(t, { prefix: [without, 'unshare,setns'] }));

test('nor as root without Landlock', { skip: !isRoot }, async (t) => {
  const setting = { prefix: NO_LANDLOCK, checkout: ownCheckout() };
  fs.chmodSync(path.dirname(homework), 0o755);
  await holds(t, setting);
  const file = quickAssignment('scenario: s.js', { 'p/s.js': NEEDY });
  assert.equal((await check(queue.solution, { ...setting, file })).score, 10);
  assert.equal(fs.statSync(setting.checkout).mode & 0o777, 0o755);
  for (const [source, says] of [HOSTILE.memory, HOSTILE.disk]) {
    assert.match((await check(source, setting)).failure.message, says);
  }
});

// Root's toolchain is in a folder that others may not enter, so the ordinary
// user gets a view of the machine in which they may.
async function asOrdinaryUser(checkout) {
  const toolchain = fs.realpathSync('build/toolchain');
  const top = `/${toolchain.split('/')[1]}`;
  const view = ['--dev-bind', '/', '/'];
  if (!checkout.startsWith(`${top}/`)) {
    view.push('--tmpfs', top, '--dir', path.dirname(toolchain));
    view.push('--ro-bind', toolchain, toolchain);
  }
  await run('chown', ['-R', '65534', checkout, path.dirname(homework)]);
  const drop = ['setpriv', '--reuid=65534', '--regid=65534', '--clear-groups'];
  const prefix = [`${toolchain}/bin/bwrap`, ...view, ...drop];
  const tried = await run(prefix[0], [...prefix.slice(1), 'id', '-u']);
  return tried.stdout === '65534\n' ? prefix : null;
}

test('nor as an ordinary user', { skip: !isRoot }, async (t) => {
  const checkout = ownCheckout();
  const user = await asOrdinaryUser(checkout);
  if (user === null) return t.skip('root may not mount here');
  fs.chmodSync(path.dirname(without), 0o755);
  await holds(t, { prefix: [...user, without, 'unshare,setns'], checkout });
  const prefix = [...user, ...NO_LANDLOCK];
  const refused = await run(...command(queue.solution, { prefix, checkout }));
  assert.equal(refused.code, 3);
  assert.match(refused.stderr, /cannot be confined.*Landlock/);
});

// These use files or sockets, which confinement could take from a right answer.
for (const name of ['read_file', 'loader', 'capstone']) {
  test(`the solution of ${name} passes when it is confined`, async () => {
    const args = ['check', name, '--confined', '--from', 'solutions'];
    const ways = [[LOOPBOOK, ...args]];
    if (isRoot) {
      const checkout = ownCheckout();
      const { chapter } = readExercise(name);
      const folder = `solutions/${chapter}`;
      fs.cpSync(folder, `${checkout}/${folder}`, { recursive: true });
      const program = `${checkout}/build/bin/loopbook`;
      ways.push([...NO_LANDLOCK, program, ...args]);
    }
    for (const [program, ...rest] of ways) {
      const { code, stdout, stderr } = await run(program, rest);
      assert.equal(code, 0, stdout + stderr);
    }
  });
}

test('with no confinement to be had, nothing is run', async () => {
  const prefix = [without, 'seccomp,prctl'];
  const refused = await run(...command(queue.solution, { prefix }));
  assert.equal(refused.code, 3);
  assert.match(refused.stderr, /cannot be confined/);
  const two = folderWith({ 'a/queue.c': '', 'b/queue.c': '' });
  const args = [LOOPBOOK, 'grade', two, '--out', folderWith({})];
  const ran = await run(without, [NO_LANDLOCK[1], ...args]);
  assert.equal(ran.code, 3);
  assert.match(ran.stderr, /cannot be confined.*only one submission/);
});

test('the network is shut', async (t) => {
  const server = await listener(t, { host: '127.0.0.1', port: 0 });
  const { failure } = await check(
    mock(`struct sockaddr_in to = {AF_INET,
        __builtin_bswap16(${server.address().port}), {0x0100007f}};
      sys(connect, sys(socket, AF_INET, SOCK_STREAM), &to, sizeof to);`),
  );
  assert.match(failure.message, /opens the network/);
  assert.equal(server.visits, 0);
});

test('sleep, a huge compilation and a forged record are stopped', async () => {
  const bomb = 'asm(".fill 900000000, 1, 1");';
  const forged = mock(
    `memcpy(channel, "\\6\\0\\0\\0\\0\\0\\0\\0\\10\\1\\0\\0\\0", 14);
    sys(exit_group, 0);`,
    'channel = CHANNEL();',
  );
  const results = await Promise.all(
    [mock('NAP();'), bomb, `static char *channel;${forged}`].map((source) =>
      check(source),
    ),
  );
  assert.match(results[0].failure.message, /slept for 2 s/);
  assert.match(results[1].failure.compiler, /size limit|was stopped/);
  assert.equal(results[2].failure.kind, 'tampering');
});

const name = `mock-${process.pid}`;
const strays = (count) => `sys(prctl, 15, "${name}");
  for (int i = 0; i < ${count}; i++) {
    if (sys(clone, 17) == 0) for (;;) NAP();
  }`;

function countStrays() {
  return fs.globSync('/proc/[0-9]*/comm').filter((file) => {
    try {
      return fs.readFileSync(file, 'utf8') === `${name}\n`;
    } catch {
      return false;
    }
  }).length;
}

test('processes are counted, and none outlives its run', async () => {
  const many = await check(mock('', `${strays(400)} NAP();`));
  assert.match(many.failure.message, /more than 160 processes|MiB of memory/);
  assert.equal((await check(mock('', strays(2)))).score, 10);
  const leaver = await check(mock('sys(setsid);'));
  assert.match(leaver.failure.message, /leaves its own process group/);
  assert.equal(countStrays(), 0);
});

test('nor a grader that is killed', { timeout: 120000 }, async () => {
  const spinner = mock('', `${strays(2)} for (;;) sys(sched_yield);`);
  const [program, args] = command(spinner);
  const grader = spawn(program, args, { detached: true, stdio: 'ignore' });
  while (countStrays() < 3) await sleep(20);
  process.kill(-grader.pid, 'SIGKILL');
  while (countStrays() > 0) await sleep(20);
});

test('a submission that is a link is refused', async () => {
  const from = folderWith({});
  const folder = '00-first-loop';
  fs.symlinkSync(path.resolve('solutions', folder), path.join(from, folder));
  const args = ['check', 'queue', '--confined', '--from', from];
  assert.match((await run(LOOPBOOK, args)).stdout, /is a link/);
});

test('an answer that prints a private scenario gives nothing away', async () => {
  const file = quickAssignment('scenario: s.js', {
    'p/s.js': 'setImmediate(console.log, "sesame");',
  });
  const thief = mock(`static char text[99];
    long fd = sys(openat, AT_FDCWD, "exercise/programs/private.js", O_RDONLY);
    if (sys(read, fd, text, 98) > 0) { puts(text); abort(); }`);
  const result = await check(thief, { file });
  assert.equal(result.failure.check, 'private-1');
  assert.doesNotMatch(JSON.stringify(result), /sesame/);
});
