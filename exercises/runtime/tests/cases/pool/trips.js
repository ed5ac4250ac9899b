// On a pool of one, a chain of stats takes turns with a call, and so counts its trips.
process.env.UV_THREADPOOL_SIZE = '1';
const fs = require('fs');
const dir = fs.mkdtempSync(require('os').tmpdir() + '/case-');
process.chdir(dir);
process.on('exit', () => fs.rmSync(dir, { recursive: true }));
fs.writeFileSync('small', 'abc'); fs.writeFileSync('empty', ''); fs.writeFileSync('large', Buffer.alloc(1200 * 1024));
function trips(name, ...args) {
  return new Promise((resolve) => {
    let count = 1, over = false;
    const again = () => fs.stat('.', () => over ? resolve(console.log(name, args[0], count)) : (count++, again()));
    fs[name](...args, () => { over = true; });
    again();
  });
}
(async () => {
  for (const file of ['small', 'empty', 'large', 'missing', '.', '/proc/version']) await trips('readFile', file);
  await trips('writeFile', 'new', 'abc');
  await trips('appendFile', 'new', '');
  await trips('readdir', '.');
  await trips('copyFile', 'new', 'copy');
  await trips('realpath', '/dev/null');
  await trips('mkdir', 'a/b/c', { recursive: true });
})();
