// Set-up and `make lint`, run by the real make in a scratch checkout. The
// installer and the linters are fakes, and downloads come from loopback.
'use strict';

const assert = require('node:assert/strict');
const { execFileSync, spawn } = require('node:child_process');
const { createHash } = require('node:crypto');
const { once } = require('node:events');
const fs = require('node:fs');
const http = require('node:http');
const os = require('node:os');
const path = require('node:path');
const { test } = require('node:test');

// All that set-up may use. PATH holds nothing else, so no real conda is found.
const BASE_SYSTEM = execFileSync('sh', [
  '-c',
  `for name in awk basename cat chmod cmp curl cut df dirname find \
     flock getconf grep head ln make mkdir mv nproc readlink rm sed sh \
     sha256sum sleep tee touch tr uname; do command -v $name; done`,
])
  .toString()
  .trim()
  .split('\n');

const MAKEFILE = `include autograder/setup/toolchain.mk
CC := cc
CXX := c++
NODE := node
build/product: $(TOOLCHAIN_READY)
\t@echo BUILT; touch $@
include autograder/setup/lint.mk
`;

// Called as: create --yes --prefix PREFIX ... It stops half way to run $MIDWAY.
const INSTALLER = `#!/bin/sh
echo "$*" >>"$HOME/installs"
mkdir -p "$4/bin" "$4/lib/gcc/a/b" "$CONDA_PKGS_DIRS"
echo "-rpath $4/lib -L $4/lib" >"$4/lib/gcc/a/b/specs"
eval "$MIDWAY"
for name in clang-format clang-tidy biome shellcheck selene; do
  ln -s "$HOME/bin/linter" "$4/bin/$name"
done
`;

// Logs each file that it is given, and objects to one that holds its name.
const LINTER = `#!/bin/sh
for file; do
  case $file in src/*)
    echo "\${0##*/} $file" >>"$HOME/linted"
    if grep -q "\${0##*/}" "$file"; then echo "FINDING in $file"; exit 1; fi
  esac
done
`;

class Machine {
  constructor(t, installer = 'micromamba') {
    this.home = fs.mkdtempSync(path.join(os.tmpdir(), "José O'Neil & co "));
    t.after(() => fs.rmSync(this.home, { recursive: true }));
    this.write('my clone/Makefile', MAKEFILE);
    for (const name of [
      'autograder/setup',
      '.clang-format',
      '.clang-tidy',
      '.biome.json',
    ]) {
      fs.cpSync(name, this.at(`my clone/${name}`), { recursive: true });
    }
    this.write('bin/linter', LINTER);
    for (const file of BASE_SYSTEM) {
      fs.symlinkSync(file, this.at(`bin/${path.basename(file)}`));
    }
    this.env = { HOME: this.home, PATH: this.at('bin') };
    this.fake('df', 'echo; echo disk 0 0 999999999');
    if (installer) {
      this.write(`bin/${installer}`, INSTALLER);
    }
  }

  at(name) {
    return path.join(this.home, name);
  }

  // Replaces the file: writing through a link would change a real program.
  write(name, text) {
    fs.mkdirSync(path.dirname(this.at(name)), { recursive: true });
    fs.rmSync(this.at(name), { force: true });
    fs.writeFileSync(this.at(name), text, { mode: 0o755 });
  }

  fake(program, body) {
    this.write(`bin/${program}`, `#!/bin/sh\n${body}\n`);
  }

  // Returns the lines logged since the last call.
  take(log) {
    const text = fs.readFileSync(this.at(log), {
      encoding: 'utf8',
      flag: 'a+',
    });
    fs.rmSync(this.at(log));
    return text.split('\n').filter(Boolean);
  }

  // Each make leads a process group, so $MIDWAY can signal it as Ctrl-C would.
  async make({ args = [], env = {}, onOutput = () => {} } = {}) {
    const child = spawn('make', args, {
      cwd: this.at('my clone'),
      env: { ...this.env, ...env },
      detached: true,
    });
    let output = '';
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text) => {
        output += text;
        onOutput(output);
      });
    }
    const [status] = await once(child, 'close');
    return { status, output };
  }

  async succeeds(options) {
    const { status, output } = await this.make(options);
    assert.equal(status, 0, output);
    return output;
  }

  async fails(cause, options) {
    const { status, output } = await this.make(options);
    assert.notEqual(status, 0, output);
    assert.match(output, cause);
    assert.doesNotMatch(output, /BUILT/);
  }
}

// Serves the fake installer as a micromamba release. `fault` spoils it.
async function serveRelease(t, machine) {
  const release = { fault: null };
  const sum = createHash('sha256').update(INSTALLER).digest('hex');
  const server = http.createServer((request, response) => {
    if (release.fault === 'hang-up') {
      request.socket.destroy();
    } else if (release.fault === 'missing') {
      response.writeHead(404).end();
    } else if (/^\/micromamba-linux-\w+\.sha256$/.test(request.url)) {
      response.end(`${sum}\n`);
    } else {
      response.end(release.fault === 'altered' ? `${INSTALLER}#` : INSTALLER);
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => server.close());
  const { port } = server.address();
  machine.env.LOOPBOOK_MICROMAMBA_URL = `http://127.0.0.1:${port}`;
  return release;
}

for (const installer of ['micromamba', 'mamba', 'conda']) {
  test(`the first make installs the pins with ${installer}`, async (t) => {
    const machine = new Machine(t, installer);
    const output = await machine.succeeds();
    assert.match(output, /\d+ MB to download/);
    assert.match(output, /BUILT/);
    const [call] = machine.take('installs');
    assert.match(call, /--override-channels --channel conda-forge nodejs=24/);
    assert.match(call, / sysroot_linux-(64|aarch64)=2\.34 /);
  });
}

test('once set up, make has nothing to do', async (t) => {
  const machine = new Machine(t);
  await machine.succeeds();
  await machine.succeeds({ args: ['--question'] });
});

test('XDG_CACHE_HOME moves the cache, unless it is relative', async (t) => {
  const machine = new Machine(t);
  const link = machine.at('my clone/build/toolchain');
  await machine.succeeds({ env: { XDG_CACHE_HOME: machine.at('big') } });
  assert.equal(path.dirname(fs.readlinkSync(link)), machine.at('big/loopbook'));
  fs.rmSync(machine.at('big'), { recursive: true });
  await machine.succeeds({ env: { XDG_CACHE_HOME: 'big' } });
  assert.ok(fs.readlinkSync(link).startsWith(machine.at('.cache/loopbook/')));
});

test("spaces in the cache's path are escaped in GCC's specs", async (t) => {
  const machine = new Machine(t);
  await machine.succeeds();
  const link = machine.at('my clone/build/toolchain');
  const lib = `${fs.readlinkSync(link).replaceAll(' ', '\\ ')}/lib`;
  assert.equal(
    fs.readFileSync(`${link}/lib/gcc/a/b/specs`, 'utf8'),
    `-rpath ${lib} -L ${lib}\n`,
  );
});

test('a deleted cache or build/ folder is repaired', async (t) => {
  const machine = new Machine(t);
  await machine.succeeds();
  machine.take('installs');
  for (const [folder, installs] of [
    ['.cache', 1],
    ['my clone/build', 0],
  ]) {
    fs.rmSync(machine.at(folder), { recursive: true });
    await machine.succeeds();
    assert.equal(machine.take('installs').length, installs);
    assert.ok(fs.existsSync(machine.at('my clone/build/toolchain/bin')));
  }
});

test('changed pins rebuild; the old environment is kept', async (t) => {
  const machine = new Machine(t);
  const file = 'my clone/autograder/setup/pins/toolchain.txt';
  const pins = fs.readFileSync(machine.at(file), 'utf8');
  await machine.succeeds();
  machine.take('installs');
  machine.write(file, `${pins}extra=1.0\n`);
  assert.match(await machine.succeeds(), /BUILT/);
  assert.match(machine.take('installs')[0], / extra=1\.0$/);
  machine.write(file, `\ufeff${pins.replaceAll('\n', '\r\n')}`);
  assert.match(await machine.succeeds(), /BUILT/);
  assert.deepEqual(machine.take('installs'), []);
});

test('two makes at once install once', async (t) => {
  const machine = new Machine(t);
  // Whichever installs goes on only when the other is waiting for it.
  const options = {
    env: { MIDWAY: 'until [ -e "$HOME/go" ]; do sleep 0.01; done' },
    onOutput: (output) => /Waiting/.test(output) && machine.write('go', ''),
  };
  const limit = setTimeout(() => machine.write('go', ''), 60_000);
  t.after(() => clearTimeout(limit));
  await Promise.all([machine.succeeds(options), machine.succeeds(options)]);
  assert.equal(machine.take('installs').length, 1);
});

for (const [name, midway, cause] of [
  ['no network', 'echo Download error >&2; exit 1', /could not download/],
  ['a full disk', 'echo No space left >&2; exit 1', /not enough disk space/],
  ['another error', 'echo Odd >&2; exit 7', /Odd.*stopped with status 7/s],
  ['Ctrl-C', 'kill -INT 0', /interrupted/],
  ['being killed', 'kill -KILL 0', /Installing/],
]) {
  test(`the next make repairs an install stopped by ${name}`, async (t) => {
    const machine = new Machine(t);
    const litter = 'touch "$4/litter" "$CONDA_PKGS_DIRS/a.conda"';
    await machine.fails(cause, { env: { MIDWAY: `${litter}; ${midway}` } });
    const MIDWAY = '[ -e "$CONDA_PKGS_DIRS/a.conda" ] || exit 1';
    assert.match(await machine.succeeds({ env: { MIDWAY } }), /BUILT/);
    assert.ok(!fs.existsSync(machine.at('my clone/build/toolchain/litter')));
  });
}

for (const [fault, cause] of [
  ['hang-up', /could not download http/],
  ['missing', /could not download http/],
  ['altered', /does not match its checksum/],
]) {
  test(`without conda, micromamba is fetched (first: ${fault})`, async (t) => {
    const machine = new Machine(t, null);
    const release = await serveRelease(t, machine);
    release.fault = fault;
    await machine.fails(cause);
    assert.deepEqual(machine.take('installs'), []);
    release.fault = null;
    assert.match(await machine.succeeds(), /BUILT/);
    assert.equal(machine.take('installs').length, 1);
  });
}

for (const [name, program, body, cause] of [
  ['macOS', 'uname', 'echo Darwin', /macOS.*dev container/],
  ['RISC-V', 'uname', 'echo Linux riscv64', /riscv64\) is not supported/],
  ['an old glibc', 'getconf', 'echo glibc 2.31', /has glibc 2\.31; 2\.34/],
  ['musl', 'getconf', 'exit 1', /has no glibc/],
  ['a small disk', 'df', 'echo; echo disk 0 0 500000', /about \d+ MB/],
]) {
  test(`${name} is refused before anything is installed`, async (t) => {
    const machine = new Machine(t);
    machine.fake(program, body);
    await machine.fails(cause);
    assert.deepEqual(machine.take('installs'), []);
  });
}

test('a cache folder that cannot be used is named', async (t) => {
  const machine = new Machine(t);
  const cache = (name) => ({ env: { XDG_CACHE_HOME: machine.at(name) } });
  machine.write('file', '');
  await machine.fails(/cannot write to .*file.*XDG_CACHE_HOME/s, cache('file'));
  for (const character of ':;,%|$\\#?[]{}\n') {
    await machine.fails(/cannot run from/, cache(`a${character}b`));
  }
  await machine.fails(/HOME is not set/, { env: { HOME: '' } });
});

// A machine with `files` under src/, and a function that lints it and returns
// which tools saw which files.
function withSources(t, files) {
  const machine = new Machine(t);
  for (const name of ['cc', 'c++', 'node']) {
    fs.symlinkSync('linter', machine.at(`bin/${name}`));
  }
  for (const file of files) {
    machine.write(`my clone/src/${file}`, '');
  }
  const lint = async (...args) => {
    await machine.succeeds({ args: ['lint', ...args] });
    return machine.take('linted').sort();
  };
  return { machine, lint };
}

test('lint gives each kind of file its checks', async (t) => {
  const files = `a.c a.js a.lua a.sh a.txt v8/b.cc v8/b.h examples/c.c
    examples/c.js examples/syntax-error.js`;
  const { lint } = withSources(t, files.split(/\s+/));
  assert.deepEqual(await lint(), [
    'biome src/a.js',
    'c++ src/v8/b.cc',
    'c++ src/v8/b.h',
    'cc src/a.c',
    'cc src/examples/c.c',
    'clang-format src/a.c',
    'clang-format src/v8/b.cc',
    'clang-format src/v8/b.h',
    'clang-tidy src/a.c',
    'clang-tidy src/examples/c.c',
    'clang-tidy src/v8/b.cc',
    'node src/examples/c.js',
    'selene src/a.lua',
    'shellcheck src/a.sh',
  ]);
});

test('lint checks only what is named or has changed', async (t) => {
  const { machine, lint } = withSources(t, ['a.c', 'a.js', 'b.js']);
  assert.deepEqual(await lint('FILES=./src/b.js'), ['biome src/b.js']);
  assert.equal((await lint()).length, 4);
  assert.deepEqual(await lint(), []);
  assert.equal((await lint('C_FLAGS=-Wall')).length, 3);
  await machine.fails(/no such file: z\.c/, { args: ['lint', 'FILES=z.c'] });
});

test("any tool's finding fails lint, every time", async (t) => {
  const findings = {
    'a.c': 'clang-format',
    'b.c': 'cc',
    'c.c': 'clang-tidy',
    'd.h': 'cc',
    'e.js': 'biome',
    'f.lua': 'selene',
    'g.sh': 'shellcheck',
  };
  const { machine } = withSources(t, []);
  for (const [file, tool] of Object.entries(findings)) {
    machine.write(`my clone/src/${file}`, tool);
    const args = ['lint', `FILES=src/${file}`];
    await machine.fails(/FINDING/, { args });
    await machine.fails(/FINDING/, { args });
  }
});
