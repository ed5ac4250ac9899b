// Works out what a page and its figures should hold. Writes nothing.
'use strict';

const fs = require('node:fs');
const path = require('node:path');
const { PageError, readText } = require('../text');
const { withPalette } = require('./figures');
const { listing } = require('./listing');
const markers = require('./markers');
const { output, stepper, wrong, recorded } = require('./outputs');
const { chapterProblems } = require('./rules');

const KINDS = new Map(
  Object.entries({ listing, output, stepper, wrong, recorded }),
);

// Runs `step`. A writer's mistake is noted, and the other steps carry on.
async function attempt(result, where, step) {
  try {
    await step();
  } catch (error) {
    if (!(error instanceof PageError)) {
      throw error;
    }
    result.problems.push(`${where}: ${error.message}`);
  }
}

// The block that `marker` should hold. `record` says which recorded blocks to
// run: 'none', 'missing' or 'all'.
async function freshBlock(place, marker, record) {
  const kind = KINDS.get(marker.kind);
  if (!kind) {
    throw new PageError(
      `no marker is called "${marker.kind}"; ` +
        `try ${[...KINDS.keys()].join(', ')}`,
    );
  }
  const spec = markers.parseSpec(marker.spec, kind);
  if (kind === recorded && marker.block && record !== 'all') {
    return marker.block;
  }
  if (kind === recorded && record === 'none') {
    throw new PageError('never recorded; run `make chapters`');
  }
  return markers.formatBlock(await kind.expand(place, spec), spec.options);
}

async function expandMarkers(result, place, parts, record) {
  const expand = (part) => {
    const where = `${place.page}:${part.number}`;
    return attempt(result, where, async () => {
      const block = await freshBlock(place, part, record);
      if (block.trimEnd() !== part.block.trimEnd()) {
        result.stale.push({ where, was: part.block, now: block });
        part.block = block;
      }
    });
  };
  const isRecorded = (part) => part.kind === 'recorded';
  await Promise.all(parts.filter((p) => p.kind && !isRecorded(p)).map(expand));
  // Recorded blocks hold timings, so each has the machine to itself.
  for (const part of parts.filter(isRecorded)) {
    await expand(part);
  }
}

async function expandFigures(result, { root, page }) {
  const pattern = path.join(path.dirname(page), 'figures/*.svg');
  for (const file of fs.globSync(pattern, { cwd: root })) {
    await attempt(result, file, () => {
      const was = readText(path.join(root, file));
      const now = withPalette(was);
      if (now !== was) {
        result.stale.push({ where: file, was, now });
        result.updates.push({ file, was, now });
      }
    });
  }
}

// Resolves to { problems, stale, updates }: the mistakes that only the writer
// can mend, each block that is out of date, and the new text of each file.
async function expandPage(root, page, record) {
  const result = { problems: [], stale: [], updates: [] };
  const was = readText(path.join(root, page));
  const parts = markers.parsePage(was);
  for (const part of parts.filter((each) => !each.kind)) {
    const problem = markers.strayMarker(part);
    if (problem) {
      result.problems.push(`${page}:${part.number}: ${problem}`);
    }
  }
  if (result.problems.length > 0) {
    return result; // Where the blocks end is in doubt.
  }
  await expandMarkers(result, { root, page }, parts, record);
  if (result.stale.length > 0) {
    result.updates.push({ file: page, was, now: markers.formatPage(parts) });
  }
  if (/^(chapters|book\/guides)\//.test(page)) {
    await expandFigures(result, { root, page });
  }
  if (page.startsWith('chapters/')) {
    result.problems.push(...chapterProblems(root, page, was));
  }
  return result;
}

function describeStale({ where, was, now }) {
  const [old, fresh] = [was.split('\n'), now.split('\n')];
  const line = fresh.findIndex((text, index) => text !== old[index]);
  const detail =
    was && line >= 0
      ? `\n  has:    ${old[line] ?? ''}\n  should: ${fresh[line]}`
      : '';
  return `${where}: ${was ? 'stale' : 'missing'}; run \`make chapters\`${detail}`;
}

// Resolves to everything that is wrong with the page as it stands.
async function checkPage(root, page) {
  const { problems, stale } = await expandPage(root, page, 'none');
  return [...problems, ...stale.map(describeStale)];
}

module.exports = { expandPage, checkPage };
