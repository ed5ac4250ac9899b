// A bad argument is thrown, or rejects, before any request is made.
const fs = require('fs');
const f = () => console.log('called');
const b = Buffer.alloc(4);
for (const fn of [
  () => fs.readFile(__filename), () => fs.readFile({}, f), () => fs.readFile('a\0', f), () => fs.readFile('a', 'utf9', f),
  () => fs.readFile('a', 7, f), () => fs.readFile('a', { flag: 'q' }, f), () => fs.writeFile('a', 7, f),
  () => fs.openSync('a', 'r', 'x'), () => fs.closeSync(-1), () => fs.closeSync('1'), () => fs.fstatSync(1.5),
  () => fs.readSync(0, 'text', 0, 1), () => fs.readSync(0, b, 2, 3), () => fs.readSync(0, b, -1, 1),
  () => fs.readSync(0, b, 0, 1, -2), () => fs.writeSync(1, b, 5), () => fs.writeSync(1, b, 1, 4),
  () => fs.renameSync('a'), () => fs.mkdirSync('a', { recursive: 1 }), () => fs.rmSync('a', { force: 1 }),
  () => fs.closeSync(999), () => fs.existsSync({}), () => fs.statSync('/no/such', { throwIfNoEntry: false }),
]) attempt(String(fn), fn);
fs.promises.stat(7).catch((e) => console.log('rejected', e.code));

function attempt(label, fn) {
  try { console.log(label, fn()); } catch (e) { console.log(label, 'threw', e.name, e.code, e.message); }
}
