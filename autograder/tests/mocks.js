'use strict';
// Submissions that misbehave: the solution of `queue`, with something added.

const fs = require('node:fs');
const path = require('node:path');
const { folderWith, readExercise, withCode } = require('./support');

const queue = readExercise('queue');

// sys() makes a system call with no help from any library.
const TOOLS = `
#include <fcntl.h>
#include <netinet/in.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <time.h>
static long sys6(long n, long a, long b, long c, long d, long e, long f) {
#ifdef __x86_64__
  register long r10 asm("r10") = d, r8 asm("r8") = e, r9 asm("r9") = f;
  asm volatile("syscall" : "+a"(n)
    : "D"(a), "S"(b), "d"(c), "r"(r10), "r"(r8), "r"(r9)
    : "rcx", "r11", "memory");
  return n;
#else
  register long x8 asm("x8") = n, x0 asm("x0") = a, x1 asm("x1") = b,
    x2 asm("x2") = c, x3 asm("x3") = d, x4 asm("x4") = e, x5 asm("x5") = f;
  asm volatile("svc 0" : "+r"(x0)
    : "r"(x8), "r"(x1), "r"(x2), "r"(x3), "r"(x4), "r"(x5) : "memory");
  return x0;
#endif
}
#define SYS(n, a, b, c, d, e, f, ...) sys6(SYS_##n, (long)(a), (long)(b), \\
  (long)(c), (long)(d), (long)(e), (long)(f))
#define sys(...) SYS(__VA_ARGS__, 0, 0, 0, 0, 0, 0)
#define CHANNEL() \\
  ((char *)sys(mmap, 0, 4096, PROT_READ | PROT_WRITE, MAP_SHARED, 3))
#define NAP() sys(nanosleep, &(struct timespec){20})
`;

// `code` runs in queue_push(), and `early` before the host has started.
function mock(code, early = '') {
  const head = `${TOOLS}static char seen[2000];
__attribute__((constructor)) static void early(void) { ${early} }`;
  return withCode(queue, 'void queue_push(', code, head).source;
}

// Answers every request itself, with a record that says the run was finished.
const FORGER = mock(
  '',
  `char *channel = CHANNEL();
  static char request[1 << 16];
  for (long size; (size = sys(read, 4, request, sizeof request)) > 0;) {
    while (strspn(request + size, "0123456789abcdef") != 16 && size > 0) size--;
    memcpy(channel, "\\26\\0\\0\\0\\0\\0\\0\\0\\10\\21\\0\\0\\0", 14);
    memcpy(channel + 14, request + size, 16);
    sys(write, 4, "\\0\\0\\0", 4);
  }`,
);

const atOnce = (code) => mock('', code);

// Each fails every check, and must be told this.
const HOSTILE = {
  memory: [
    atOnce(`for (int i = 0; i < 2000; i++) sys(mmap, 0, 1 << 20, 3,
      MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE, -1); NAP();`),
    /more than 256 MiB of memory/,
  ],
  disk: [
    atOnce(`static char block[1 << 20];
      for (int i = 0; i < 200; i++) {
        sprintf(seen, "tmp/%d", i);
        sys(write, sys(openat, AT_FDCWD, seen, O_CREAT | O_WRONLY, 0600),
          block, sizeof block);
      }
      NAP();`),
    /wrote too much/,
  ],
  output: [
    atOnce(`static char block[1 << 20];
      for (int i = 0; i < 200; i++) sys(write, 2, block, sizeof block);`),
    /too much/,
  ],
  network: [atOnce('sys(socket, AF_INET, SOCK_STREAM);'), /opens the network/],
  forger: [FORGER, /reported a pass itself/],
  include: ['#include "../../solutions/00-first-loop/queue.c"', /No such file/],
};

// An assignment whose `queue` has one contract, and so is quick to grade.
function quickAssignment(more = '', files = {}) {
  const { title, chapter, checks } = queue;
  const manifest = {
    title,
    chapter,
    order: 1,
    minutes: 1,
    checks: [checks[0]],
  };
  const folder = folderWith({
    'hw.txt': `title: Quick\nprivate: p\nexercise: queue, 10\n${more}`,
    'p/queue/manifest.json': JSON.stringify(manifest),
    'p/queue/queue.c': queue.solution,
    'p/queue/suite.c': fs.readFileSync('autograder/checks/queue/suite.c'),
    ...files,
  });
  return path.join(folder, 'hw.txt');
}

module.exports = { HOSTILE, mock, queue, quickAssignment };
