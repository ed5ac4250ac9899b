const fs = require('node:fs');

// Linux has a folder for each thread of a process, with its name in a file.
function report(when) {
  const names = fs
    .readdirSync('/proc/self/task')
    .map((id) => fs.readFileSync(`/proc/self/task/${id}/comm`, 'utf8').trim());
  console.log(`${when}: ${names.length} threads`);
  for (const [name, same] of Map.groupBy(names, (each) => each)) {
    console.log(`  ${same.length} ${name}`);
  }
}

report('at the start');
fs.stat(__filename, () => report('after one fs.stat'));
