// Counts the trips that a readFile makes. On a pool of one worker, a chain of
// stats gets exactly one job in after each of them.
process.env.UV_THREADPOOL_SIZE = '1';
const fs = require('node:fs');
const folder = fs.mkdtempSync(`${require('node:os').tmpdir()}/trips-`);

function tripsFor(path) {
  return new Promise((resolve) => {
    let isOver = false;
    const count = (trips) =>
      fs.stat('/', () => (isOver ? resolve(trips) : count(trips + 1)));
    fs.readFile(path, () => {
      isOver = true;
    });
    count(1);
  });
}

async function main() {
  for (const size of [0, 11, 512 * 1024, 1200 * 1024]) {
    fs.writeFileSync(`${folder}/file`, Buffer.alloc(size));
    console.log(await tripsFor(`${folder}/file`), `for ${size} bytes`);
  }
  console.log(await tripsFor('/proc/version'), 'for /proc/version');
  console.log(await tripsFor(folder), 'for a folder');
  console.log(await tripsFor(`${folder}/missing`), 'for a missing file');
  fs.rmSync(folder, { recursive: true });
}
main();
