// The page that `./loopbook trace --html` writes, as Chromium shows it.
'use strict';

const assert = require('node:assert/strict');
const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { test } = require('node:test');
const { CHECKOUT } = require('../tools/pages');
const { buildSite, makeCheckout } = require('./checkout');
const { inBrowser, visit } = require('./in_browser');

const read = (name) => fs.readFileSync(path.join(CHECKOUT, name), 'utf8');

function traced(t, files, ...options) {
  const folder = makeCheckout(t, files);
  execFileSync(
    path.join(CHECKOUT, 'build/bin/loopbook'),
    ['trace', 'main.js', '--html', 'page.html', ...options],
    { cwd: folder.root },
  );
  return folder;
}

// Runs in the browser. For each list of keys, presses them and notes what each
// run shows. A number is a wait, and "^" holds Shift.
async function pressAndLook(rounds) {
  const page = await visit('page.html');
  const texts = (root, selector) =>
    [...root.querySelectorAll(selector)].map((each) => each.textContent);
  const look = (run) => ({
    caption: texts(run, '.caption')[0],
    phase: texts(run, '.phase.current')[0],
    line: texts(run, '.line.current .number')[0],
    source: texts(run, '.line code').join('\n'),
    output: texts(run, '.printed')[0],
    rows: Object.fromEntries(
      [...run.querySelectorAll('.row:has(li)')].map((row) => [
        row.dataset.row,
        texts(row, 'li'),
      ]),
    ),
    overflow: page.documentElement.scrollWidth - page.defaultView.innerWidth,
    images: page.images.length,
  });
  const seen = [];
  for (const keys of rounds) {
    for (const key of keys) {
      if (typeof key === 'number') {
        await new Promise((resolve) => setTimeout(resolve, key));
      } else {
        const shiftKey = key[0] === '^';
        const event = { key: key.slice(+shiftKey), shiftKey, bubbles: true };
        page.body.dispatchEvent(new KeyboardEvent('keydown', event));
      }
    }
    seen.push(...[...page.querySelectorAll('article')].map(look));
  }
  return seen;
}

test('keys step and play, and every queue shows what it holds', (t) => {
  const folder = traced(t, {
    'main.js': `process.env.UV_THREADPOOL_SIZE = '1';
      const fs = require('fs');
      setTimeout(() => console.log('timer'), 9);
      setTimeout(() => {}, 4).unref();
      setImmediate(() => fs.statSync('.'));
      for (const name of ['.', '..']) fs.stat(name, () => {});
      Promise.resolve().then(() => console.log('job'));
      process.nextTick(() => console.log('tick'));`,
  });
  const [drain, job, back, blocked, played] = inBrowser(folder, pressAndLook, [
    ['^ArrowRight', 'ArrowLeft'],
    ['^ArrowRight', '^ArrowRight', 'ArrowRight'],
    [']', '^ArrowLeft', '^ArrowLeft', 'ArrowLeft'],
    ['b'],
    ['Home', ' ', 55_000],
  ]);
  assert.deepEqual(drain.rows, {
    ticks: ['line 8'],
    microtasks: ['line 7promise'],
    timers: ['line 4at 4 ms, unref', 'line 3at 9 ms'],
    io: ['line 6fs.stat', 'line 6fs.stat'],
    immediates: ['line 5'],
    waiting: ['job 2fs.stat'],
    thread1: ['job 1fs.stat'],
  });
  assert.deepEqual([drain.phase, drain.output], ['script', '']);
  assert.ok(drain.overflow <= 0, 'it fits a phone');
  assert.deepEqual([job.line, job.output], ['7', 'tick\njob\n']);
  assert.equal(job.rows.microtasks, undefined);
  assert.deepEqual(back, drain);
  assert.deepEqual([blocked.line, blocked.phase], ['5', 'check']);
  assert.match(blocked.caption, /fs.statSync in a callback/);
  assert.equal(played.caption, 'The process exits with code 0.');
  assert.deepEqual([played.output, played.rows], ['tick\njob\ntimer\n', {}]);
});

test('program text and output stay text', (t) => {
  const text = '</script><img src=x><!-- <script> @CODE@ @DATA@ &lt; \u2028';
  const source = `console.log('${text}');`;
  const folder = traced(t, { 'main.js': `\ufeff${source}\r\n` });
  const [end] = inBrowser(folder, pressAndLook, [['End']]);
  assert.deepEqual([end.source, end.output], [source, `${text}\n`]);
  assert.equal(end.images, 0);
});

test('a run of 100,000 callbacks opens', (t) => {
  const folder = traced(t, {
    'main.js': `for (let i = 1; i <= 1e5; i++) {
      setImmediate(() => i % 5e4 || console.log(i));
    }`,
  });
  const [full, end] = inBrowser(folder, pressAndLook, [[']'], ['End']]);
  assert.equal(full.rows.immediates.at(-1), '+99,988');
  assert.equal(end.output, '50000\n100000\n');
});

test('two runs open where they part', (t) => {
  const file = '06-microtasks/checkpoint.c';
  const folder = traced(
    t,
    {
      'main.js': 'queueMicrotask(() => {});\nprocess.nextTick(() => {});',
      [`mine/${file}`]: read(`solutions/${file}`).replace(
        'if (!tick_run_all())',
        'checkpoint_run_microtasks();\n  if (!tick_run_all())',
      ),
    },
    ...['--only', 'checkpoint', '--from', 'mine'],
  );
  const seen = inBrowser(folder, pressAndLook, [[], ['Home', 'd']]);
  const parting = [
    'The tick from line 2 runs.',
    'The microtask from line 1 runs.',
  ];
  assert.deepEqual(
    seen.map(({ caption }) => caption),
    [...parting, ...parting],
  );
});

test("the site shows a marker's page in a frame of its own height", (t) => {
  const { root } = makeCheckout(t, {
    'a.js': 'setImmediate(() => {});',
    'book/front.md':
      '# Front\n\n<sub>Step by step, from `./loopbook trace a.js`</sub>\n\n' +
      '```text\nturn 1\n```\n',
  });
  fs.symlinkSync(path.join(CHECKOUT, 'build'), path.join(root, 'build'));
  const seen = inBrowser(buildSite(t, root), async () => {
    const page = await visit('index.html');
    const frame = page.querySelector('.stepper iframe');
    frame.loading = 'eager';
    while (frame.style.height === '') {
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
    const inside = frame.contentDocument;
    return {
      name: inside.getElementById('name').textContent,
      fits: frame.clientHeight >= inside.body.offsetHeight,
      textHeight: page.querySelector('.stepper pre').offsetHeight,
    };
  });
  assert.deepEqual(seen, { name: 'a.js', fits: true, textHeight: 0 });
});

test("the page's colours are the palette's", () => {
  const colours = (name) => new Set(read(name).match(/#[0-9a-f]{6}\b/g));
  assert.deepEqual(
    colours('autograder/trace/page/page.css'),
    colours('book/figures/palette.xml'),
  );
});
