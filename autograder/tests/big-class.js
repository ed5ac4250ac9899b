'use strict';
// `make test-class`: a class of 300, from a Canvas zip and from a Moodle zip.

const fs = require('node:fs');
const path = require('node:path');
const { assertGrades, download, makeClass } = require('./class');
const { queue } = require('./mocks');
const { AUTHOR, LOOPBOOK, folderWith, grade, run } = require('./support');

// A stored mistake must get what a learner who made it gets at home.
async function answers() {
  const full = queue.checks.reduce((sum, { points }) => sum + points, 0);
  const list = [{ source: queue.solution, score: full }];
  for (const file of fs.readdirSync(`${queue.stem}.wrong`)) {
    const args = ['queue', path.parse(file).name, '--format', 'source'];
    const source = (await run(AUTHOR, ['wrong', ...args])).stdout;
    list.push({ source, score: (await grade(queue, source)).score });
  }
  return list;
}

// In MiB, of this process's descendants. A shared page is counted once.
function memoryBelow(pid) {
  try {
    const read = (file) => fs.readFileSync(file, 'utf8');
    const own = read(`/proc/${pid}/smaps_rollup`).match(/^Pss: +(\d+)/m)[1];
    return fs
      .readdirSync(`/proc/${pid}/task`)
      .flatMap(
        (id) => read(`/proc/${pid}/task/${id}/children`).match(/\d+/g) ?? [],
      )
      .reduce(
        (sum, id) => sum + memoryBelow(id),
        pid === process.pid ? 0 : own / 1024,
      );
  } catch {
    return 0;
  }
}

function childrenSeconds() {
  const fields = fs
    .readFileSync('/proc/self/stat', 'utf8')
    .split(') ')[1]
    .split(' ');
  return (Number(fields[13]) + Number(fields[14])) / 100;
}

async function main() {
  const students = makeClass(300, await answers());
  const file = `${folderWith({ 'hw.txt': 'exercise: queue' })}/hw.txt`;
  for (const site of process.env.SITES?.split(' ') ?? ['canvas', 'moodle']) {
    const out = `build/class/${site}`;
    fs.rmSync(out, { recursive: true, force: true });
    const args = [download(site, students), '--out', out, '--assignment', file];
    let peak = 0;
    const watch = setInterval(() => {
      peak = Math.max(peak, memoryBelow(process.pid));
    }, 200);
    const [start, cpu] = [performance.now(), childrenSeconds()];
    const ran = await run(LOOPBOOK, ['grade', ...args]);
    const seconds = (performance.now() - start) / 1000;
    clearInterval(watch);
    if (ran.code !== 0) throw new Error(ran.stderr);
    assertGrades(out, site, students);
    console.log(
      `${site}: ${students.length} grades as expected in ${seconds.toFixed(0)} s ` +
        `(${(childrenSeconds() - cpu).toFixed(0)} s of processor time), ` +
        `${peak.toFixed(0)} MiB at most. See ${out}.`,
    );
  }
}

main();
