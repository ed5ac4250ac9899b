// The expander, on small chapters. Shell scripts stand in for the programs.
'use strict';

const assert = require('node:assert/strict');
const { test } = require('node:test');
const { updatePage } = require('../tools/chapters');
const { checkPage } = require('../tools/expand/page');
const { makeCheckout } = require('./checkout');

const FOLDER = 'chapters/03-phases';
const PAGE = `${FOLDER}/chapter.md`;
const EXAMPLE = `${FOLDER}/examples/a.js`;
// "Runs" an example as a shell script, which sees the remaining arguments.
const PROGRAMS = { 'build/bin/loopbook': '#!/bin/sh\nshift; exec sh "$@"\n' };

async function expand(t, body, files = {}) {
  const checkout = makeCheckout(t, {
    ...PROGRAMS,
    [PAGE]: `# 3. Phases\n\n${body}\n`,
    ...files,
  });
  const update = (record) => updatePage(checkout.root, PAGE, record);
  const check = async () => (await checkPage(checkout.root, PAGE)).join('\n');
  const problems = (await update('missing')).join('\n');
  return { ...checkout, update, check, problems, page: checkout.read(PAGE) };
}

const output = (t, options, script) =>
  expand(t, `<!-- output: examples/a.js ${options} -->`, { [EXAMPLE]: script });

test('a region is shown dedented, under a link to its file', async (t) => {
  const { page, check } = await expand(
    t,
    '<!-- listing: /lib/q.h region=push -->\n\nProse.',
    {
      'lib/q.h':
        '\uFEFFa\r\n  // region: push\r\n  b\r\n    c\r\n' +
        '  // endregion: push\r\nd\r\n',
    },
  );
  assert.equal(
    page,
    '# 3. Phases\n\n<!-- listing: /lib/q.h region=push -->\n' +
      '<sub>[`lib/q.h`](../../lib/q.h)</sub>\n\n```c\nb\n  c\n```\n' +
      '<!-- end -->\n\nProse.\n',
  );
  assert.equal(await check(), '');
});

test('a listing may hold fences and markers, and hides regions', async (t) => {
  const { page, check } = await expand(t, '<!-- listing: /x.md fold -->', {
    'x.md': '// region: r\n```\n<!-- end -->\n$& <!-- wrong: a b -->\n',
  });
  assert.match(
    page,
    /````text\n```\n<!-- end -->\n\$& .*\n````\n\n<\/details>/,
  );
  assert.equal(await check(), '');
});

test('stale and missing blocks are reported, then mended', async (t) => {
  const { write, check, update } = await output(t, '', 'echo one');
  write(EXAMPLE, 'echo two');
  assert.match(await check(), /chapter.md:3: stale.*\n.*one\n.*two/);
  await update('missing');
  assert.equal(await check(), '');
  write(PAGE, '# 3. Phases\n\n<!-- output: examples/a.js -->\n');
  assert.match(await check(), /chapter.md:3: missing/);
});

test('prose typed inside a block is reported and kept', async (t) => {
  const body = '<!-- listing: /x -->\n<sub>x</sub>\n\nMine.\n<!-- end -->';
  const { page, problems } = await expand(t, body, { x: 'x' });
  assert.match(problems, /:7: this end belongs to no marker/);
  assert.equal(page, `# 3. Phases\n\n${body}\n`);
});

test('an edit made while the examples run is kept', async (t) => {
  const { page, problems } = await output(t, '', `echo edit > ${PAGE}`);
  assert.match(problems, /edited while its examples ran/);
  assert.equal(page, 'edit\n');
});

for (const [marker, problem] of [
  ['listing: /solutions/03-phases/a.c', /may not be shown/],
  ['listing: ../../exercises/03-phases/a.c', /may not be shown/],
  ['listing: /gone.c', /there is no file gone.c/],
  ['listing: /x.c region=r', /needs one "\/\/ endregion: r" line and has 0/],
  ['listing: /x.c regoin=r', /no option regoin=r/],
  ['listing:', /expected <!-- listing: FILE/],
  ['listing /x.c', /one whole, unindented line/],
  ['lisitng: /x.c', /no marker is called "lisitng"/],
  ['recorded: $ yes | cat', /printed more than/],
  ['recorded: $ exit 3', /exited with 3, not 0/],
  ['recorded: date', /expected <!-- recorded/],
  ['wrong: a b', /loopbook-author is not built/],
]) {
  test(`<!-- ${marker} --> is refused`, async (t) => {
    const { problems } = await expand(t, `<!-- ${marker} -->`, {
      'solutions/03-phases/a.c': 'secret',
      'exercises/03-phases/a.c': 'starter',
      'x.c': '// region: r\n',
    });
    assert.match(problems, problem);
  });
}

test('an output fails unless both runtimes agree', async (t) => {
  const { problems } = await output(t, '', 'echo "$@"');
  assert.match(
    problems,
    /disagree[^]*--schedule default\n[^]*--schedule default --node/,
  );
});

for (const [options, shown] of [
  ['node', /in Node<[^]*\n--schedule default --node\n/],
  ['mininode schedule=start+1', /`start\+1`[^]*\n--schedule start\+1\n/],
  ['node10', /\n--schedule default --node10\n/],
]) {
  test(`an output with ${options}`, async (t) => {
    assert.match((await output(t, options, 'echo "$@"')).page, shown);
  });
}

test('stderr keeps its place, and paths are relative', async (t) => {
  const script = 'echo a; echo "$(pwd -P)/b.js" >&2; echo c; exit 7';
  assert.match(
    (await output(t, 'stderr exit=7', script)).page,
    /\na\nb.js\nc\n\(exit code 7\)\n/,
  );
  assert.match((await output(t, '', script)).problems, /exited with 7, not 0/);
});

test('a C example and a wrong answer show their programs', async (t) => {
  const { page, problems } = await expand(
    t,
    '<!-- output: examples/b.c -->\n\n<!-- wrong: tick lifo -->',
    {
      [`${FOLDER}/examples/b.c`]: '',
      'build/examples/03-phases/b': '#!/bin/sh\necho from C',
      'build/bin/loopbook-author': '#!/bin/sh\necho FAIL "$@"; exit 1',
    },
  );
  assert.equal(problems, '');
  assert.match(page, /\nfrom C\n[^]*\nFAIL wrong tick lifo\n/);
});

test('a stepper names its command, and abridges a long trace', async (t) => {
  const { page } = await expand(
    t,
    '<!-- stepper: examples/a.js schedule=jobs+1 -->',
    { [EXAMPLE]: 'echo "$@"; seq 45' },
  );
  assert.ok(page.includes(`\`./loopbook trace ${EXAMPLE} --schedule jobs+1\``));
  assert.match(
    page,
    /\n--schedule jobs\+1\n1\n[^]*\n19\n\n {2}\.\.\. and so on/,
  );
});

test('a recorded block is rerun only on request', async (t) => {
  const { page, read, update, check } = await expand(
    t,
    '<!-- recorded: caption="$5" $ echo x >> n; wc -l < n; node -v -->',
  );
  assert.ok(page.includes(`$5</sub>\n\n\`\`\`text\n1\n${process.version}\n`));
  await update('missing');
  assert.equal(await check(), '');
  assert.equal(read(PAGE), page);
  await update('all');
  assert.match(read(PAGE), /text\n2\n/);
});

test('headings are numbered in order', async (t) => {
  const { problems } = await expand(
    t,
    '## 3.1 A\n\n```sh\n# comment\n```\n\n### B\n\n## 3.3 C',
  );
  assert.equal(problems, `${PAGE}:11: this heading should begin "## 3.2 "`);
});

test('every example is used, by the chapter or by another', async (t) => {
  const { problems } = await expand(t, '<!-- listing: examples/a.js -->', {
    [EXAMPLE]: 'require("./lib"); read("data.txt");',
    [`${FOLDER}/examples/lib.js`]: '',
    [`${FOLDER}/examples/data.txt`]: '',
    [`${FOLDER}/examples/ta.txt`]: '',
  });
  assert.equal(
    problems,
    `${PAGE}:1: nothing in the chapter uses examples/ta.txt`,
  );
});

test('a figure is given the palette', async (t) => {
  const figure = `${FOLDER}/figures/f.svg`;
  const { read, write, check } = await expand(t, '![F](figures/f.svg)', {
    [figure]: '<svg><defs id="palette"/><g/></svg>',
  });
  assert.match(read(figure), /prefers-color-scheme[^]*<\/defs><g\/><\/svg>$/);
  assert.equal(await check(), '');
  write(figure, '<svg/>');
  assert.match(await check(), /f.svg: a figure needs the line/);
});
