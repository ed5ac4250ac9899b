'use strict';
// Every kind of blocking is caught, with its call, phase and line, and nothing
// innocent is. The code under test is put into the solution of `immediate`, or,
// if it needs the pool, of `offload` or `read_file`.

const assert = require('node:assert/strict');
const { describe, test } = require('node:test');
const {
  LOOPBOOK,
  answerFolder,
  grade,
  programFile,
  readExercise,
  run,
  withCode,
} = require('./support');

const immediate = readExercise('immediate');
const HEAD = `
#include <fcntl.h>
#include <netdb.h>
#include <openssl/evp.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/select.h>
#include <time.h>
#include <unistd.h>
#include <uv.h>
#include <zlib.h>
char bytes[64];
int ends[2];
uv_fs_t request;
void *run_posix_thread(void *unused) { return NULL; }
void run_thread(void *unused) {}`;

async function gradeWith(code) {
  const anchor = 'struct task *task = task_of(queue_pop(&batch));';
  const { source, line } = withCode(immediate, anchor, code, HEAD);
  return { line, ...(await grade(immediate, source)) };
}

// Each call's name, and code that ends by making it.
const CALLS = [
  ['sleep', 'sleep(1);'],
  ['usleep', 'usleep(10);'],
  ['nanosleep', 'nanosleep(&(struct timespec){0, 1}, NULL);'],
  ['uv_sleep', 'uv_sleep(1);'],
  ['open', 'open("Makefile", O_RDONLY);'],
  ['fopen', 'fopen("Makefile", "r");'],
  ['fread', 'fread(bytes, 1, 1, stdin);'],
  ['getline', 'getline(&(char *){NULL}, &(size_t){0}, stdin);'],
  ['stat', 'stat("Makefile", &(struct stat){0});'],
  ['uv_fs_stat', 'uv_fs_stat(check.loop, &request, "Makefile", NULL);'],
  [
    'uv_getaddrinfo',
    'uv_getaddrinfo(check.loop, &(uv_getaddrinfo_t){0}, NULL, "localhost", NULL, NULL);',
  ],
  [
    'getaddrinfo',
    'getaddrinfo("localhost", NULL, NULL, &(struct addrinfo *){NULL});',
  ],
  ['read', 'pipe(ends); read(ends[0], bytes, 1);'],
  [
    'recv',
    'socketpair(AF_UNIX, SOCK_STREAM, 0, ends); recv(*ends, bytes, 1, 0);',
  ],
  ['poll', 'poll(NULL, 0, 5);'],
  ['select', 'select(0, NULL, NULL, NULL, &(struct timeval){1});'],
  ['uv_run', 'uv_run(check.loop, UV_RUN_ONCE);'],
  [
    'pthread_join',
    'pthread_t t; pthread_create(&t, NULL, run_posix_thread, NULL); pthread_join(t, NULL);',
  ],
  ['uv_sem_wait', 'uv_sem_t s; uv_sem_init(&s, 0); uv_sem_wait(&s);'],
  [
    'uv_cond_wait',
    'static uv_cond_t c; static uv_mutex_t m; uv_cond_wait(&c, &m);',
  ],
  [
    'PKCS5_PBKDF2_HMAC',
    'PKCS5_PBKDF2_HMAC("", 0, NULL, 0, 1, EVP_sha256(), 8, (void *)bytes);',
  ],
  ['deflate', 'z_stream z = {0}; deflate(&z, Z_FINISH);'],
];

// What the failure's kind and message must be, and the code.
const HOGS = {
  'a long computation': [
    'blocked',
    /^A long computation blocked the loop in the check phase/,
    'for (volatile int i = 0; i < 4000000; i++) {}',
  ],
  'an endless computation': [
    'hang',
    /did not end. It blocked everything in the check phase/,
    'for (volatile unsigned i = 0; i != 1; i += 2) {}',
  ],
  'a busy-wait on the clock': [
    'hang',
    /did not end/,
    'for (uint64_t end = uv_hrtime() + 1000; uv_hrtime() < end;) {}',
  ],
  'polling with nothing to do': [
    'blocked',
    /without running a callback or sleeping/,
    'static uv_idle_t spin; if (!spin.loop) { uv_idle_init(check.loop, &spin); uv_idle_start(&spin, do_nothing); }',
  ],
  'a queue that starves the loop': [
    'blocked',
    /starved in the check phase/,
    'for (;;) { immediate_on_check(&check); }',
  ],
  'a thread of its own': [
    'forbidden_call',
    /starts a thread of its own/,
    'uv_thread_t t; uv_thread_create(&t, run_thread, NULL);',
  ],
};

const INNOCENT = `
  printf("a note\\n");
  fprintf(stderr, "another\\n");
  write(1, "and one more\\n", 13);
  free(malloc(1 << 20));
  static uv_mutex_t lock;
  uv_mutex_init(&lock);
  uv_mutex_lock(&lock);
  uv_mutex_unlock(&lock);
  localtime(&(time_t){time(NULL)});
  pipe2(ends, O_NONBLOCK);
  read(ends[0], bytes, 1);
  close(ends[0]);
  close(ends[1]);
  for (volatile int i = 0; i < 1000; i++) {}`;

function assertBlames(result, kind, pattern) {
  const { failure } = result;
  assert.equal(failure.kind, kind, failure.message);
  assert.match(failure.message, pattern);
  assert.equal(failure.places[0].file, result.file);
  assert.equal(failure.places[0].line, result.line);
}

describe('blocking', { concurrency: 2 }, () => {
  for (const [name, code] of CALLS) {
    test(`${name}() is caught`, async () => {
      const said = new RegExp(
        `^${name}\\(\\) blocked the loop in the check phase`,
      );
      assertBlames(await gradeWith(`${code} // here`), 'blocked', said);
    });
  }

  for (const [name, [kind, pattern, code]] of Object.entries(HOGS)) {
    test(`${name} is caught`, async () => {
      assertBlames(await gradeWith(`${code} // here`), kind, pattern);
    });
  }

  // Only once, because each run of it has to burn its allowance.
  test('for (;;); is caught by the processor time', async () => {
    const result = await gradeWith(
      'if (task->id == 1) { for (;;) {} } // here',
    );
    assertBlames(result, 'hang', /blocked everything in the check phase/);
  });

  test('a call that is not watched cannot be imported', async () => {
    for (const name of ['syscall(35)', 'system("true")']) {
      const result = await gradeWith(`${name}; // here`);
      assertBlames(result, 'forbidden_call', /^The file uses sys/);
    }
  });

  test('printing, malloc, a short lock, localtime and a non-blocking read pass', async () => {
    const result = await gradeWith(INNOCENT);
    assert.deepEqual(result.failure, undefined);
  });
});

const offload = readExercise('offload');
const readFile = readExercise('read_file');
const DERIVE = 'job->status = offload_derive(&job->input, job->key);';
const QUEUE = 'uv_queue_work(loop, &job->work, derive, after_derive);';
const FINISH = 'offload_finish(job->task,';
const LOCK = 'uv_mutex_lock(&lock);';
const UNLOCK = 'uv_mutex_unlock(&lock);';

// Grades the solution with each key of `edits` replaced by its value.
async function gradeEdited(exercise, edits) {
  let source = `${HEAD}\nstatic uv_mutex_t lock;\n${exercise.solution}`;
  for (const [from, to] of Object.entries(edits)) {
    assert.ok(source.includes(from), `the solution has no "${from}"`);
    source = source.replace(from, to);
  }
  const line = source.split('\n').findIndex((l) => l.endsWith('// here')) + 1;
  return { line, ...(await grade(exercise, source)) };
}

// The exercise, its edits, and what the message must be.
const POOL_BLOCKS = {
  'PBKDF2 before the job is queued': [
    offload,
    { [QUEUE]: `${DERIVE} // here\n${QUEUE}` },
    /^offload_derive\(\) blocked the loop while the main script ran/,
  ],
  'a mutex that a worker holds through slow work': [
    offload,
    {
      [DERIVE]: `${LOCK} ${DERIVE} ${UNLOCK}`,
      [QUEUE]: `${QUEUE}\n${LOCK} ${UNLOCK} // here`,
    },
    /^uv_mutex_lock\(\) blocked the loop while the main script ran/,
  ],
  'such a mutex, taken after the slow work has begun': [
    offload,
    {
      [DERIVE]: `uv_mutex_lock(&job->lock); ${DERIVE} uv_mutex_unlock(&job->lock);`,
      'int status;': 'int status; uv_mutex_t lock;',
      'return uv_cancel(':
        'uv_mutex_lock(&job->lock); // here\nuv_mutex_unlock(&job->lock); return uv_cancel(',
    },
    /^uv_mutex_lock\(\) blocked the loop/,
  ],
  'a read() of a regular file': [
    readFile,
    {
      'uv_fs_fstat(': 'read(reading->file, bytes, 1); // here\nuv_fs_fstat(',
    },
    /^read\(\) blocked the loop in the poll phase. A file cannot be polled/,
  ],
};

// Edits to `offload` that block nothing. Each run of it starts the pool, too.
const POOL_INNOCENTS = {
  'a short lock shared with a worker': {
    [DERIVE]: `${DERIVE} ${LOCK} bytes[0]++; ${UNLOCK}`,
    [QUEUE]: `${QUEUE} ${LOCK} bytes[0]++; ${UNLOCK}`,
  },
  "a job's own lock, taken only before and after the job": {
    'int status;': 'int status; uv_mutex_t lock;',
    [DERIVE]: `uv_mutex_lock(&job->lock); ${DERIVE} uv_mutex_unlock(&job->lock);`,
    [QUEUE]: `uv_mutex_lock(&job->lock); uv_mutex_unlock(&job->lock); ${QUEUE}`,
    [FINISH]: `uv_mutex_lock(&job->lock); uv_mutex_unlock(&job->lock); ${FINISH}`,
  },
  'blocking calls on a worker': {
    [DERIVE]: `usleep(1); int fd = open("/dev/zero", O_RDONLY); read(fd, bytes, 1); close(fd); ${DERIVE}`,
  },
};

// Programs that are watched while an answer is in place. Each prints "ok".
const INNOCENT_PROGRAMS = {
  "the pool's start-up":
    "require('crypto').pbkdf2('a', 'b', 1, 1, 'sha1', () => console.log('ok'));",
  'a chain of immediates':
    "let left = 5000; (function link() { left-- ? setImmediate(link) : console.log('ok'); })();",
  'require and *Sync functions, inside a callback': `require('crypto').pbkdf2('a', 'b', 1, 1, 'sha1', () => {
      require('crypto').pbkdf2Sync('a', 'b', 1, 1, 'sha1');
      require('fs').readFileSync(__filename);
      console.log(require('zlib').gzipSync('a').length > 0 ? 'ok' : 'empty');
    });`,
};

function runWatched(program, source) {
  const from = answerFolder(offload, source);
  const options = ['--only', 'offload', '--from', from];
  return run(LOOPBOOK, [
    'run',
    programFile(program),
    ...options,
    '--schedule',
    'default',
  ]);
}

describe('blocking and the pool', { concurrency: 2 }, () => {
  for (const [name, [exercise, edits, said]] of Object.entries(POOL_BLOCKS)) {
    test(`${name} is caught`, async () => {
      assertBlames(await gradeEdited(exercise, edits), 'blocked', said);
    });
  }

  // The mistake `one-at-a-time` is the other way to wait needlessly.
  test('jobs that take turns at a lock wait needlessly', async () => {
    const edits = { [DERIVE]: `${LOCK}\n${DERIVE} // here\n${UNLOCK}` };
    const result = await gradeEdited(offload, edits);
    assertBlames(result, 'blocked', /one must wait for the other/);
  });

  test("a sanitizer's report is a crash, not a block", async () => {
    const edits = { [QUEUE]: `free(job->key);\n*job->key = 1; // here` };
    const result = await gradeEdited(offload, edits);
    assertBlames(result, 'crash', /^Memory was used after it had been freed/);
  });

  test('a JavaScript value on a worker is a crash', async () => {
    const edits = { [DERIVE]: `js_number(1); // here\n${DERIVE}` };
    const result = await gradeEdited(offload, edits);
    assertBlames(result, 'crash', /was called on a worker/);
  });

  for (const [name, edits] of Object.entries(POOL_INNOCENTS)) {
    test(`${name} passes`, async () => {
      assert.deepEqual((await gradeEdited(offload, edits)).failure, undefined);
    });
  }

  for (const [name, program] of Object.entries(INNOCENT_PROGRAMS)) {
    test(`${name} passes`, async () => {
      const result = await runWatched(program, offload.solution);
      assert.deepEqual(result, { code: 0, stdout: 'ok\n', stderr: '' });
    });
  }

  test('such a program really is watched', async () => {
    const program = INNOCENT_PROGRAMS["the pool's start-up"];
    const source = offload.solution.replace(QUEUE, `uv_sleep(1); ${QUEUE}`);
    const { stderr } = await runWatched(program, source);
    assert.match(stderr, /uv_sleep\(\) blocked the loop/);
  });
});
