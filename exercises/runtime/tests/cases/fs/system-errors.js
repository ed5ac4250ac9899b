// A failed call has the same error in all three styles.
const fs = require('fs');
const dir = fs.mkdtempSync(require('os').tmpdir() + '/case-');
process.chdir(dir);
process.on('exit', () => fs.rmSync(dir, { recursive: true }));
fs.mkdirSync('d'); fs.writeFileSync('d/f', 'x'); fs.symlinkSync('loop', 'loop');
const calls = [
  ['readFile', 'no'], ['readFile', 'd'], ['readFile', 'd/f/g'], ['readFile', 'loop'], ['readFile', 'd/f', { flag: 'a' }],
  ['writeFile', 'no/f', ''], ['writeFile', 'd/f', 'y', { flag: 'wx' }], ['writeFile', 'd/f', 'y', { flag: 'r' }],
  ['appendFile', 'd', 'x'], ['open', 'no'], ['stat', 'no'], ['stat', ''], ['lstat', 'no'], ['access', 'no'],
  ['readdir', 'no'], ['readdir', 'd/f'], ['mkdir', 'd'], ['mkdir', 'no/no'], ['mkdir', 'd/f', { recursive: true }],
  ['mkdir', 'd/f/g', { recursive: true }], ['rmdir', 'd'], ['unlink', 'no'], ['rename', 'no', 'b'], ['rm', 'no'],
  ['copyFile', 'no', 'b'], ['copyFile', 'd/f', 'd/f', fs.constants.COPYFILE_EXCL], ['symlink', 'a', 'd'],
  ['link', 'no', 'b'], ['readlink', 'd'], ['realpath', 'd/no/more'], ['chmod', 'no', 0o600], ['truncate', 'no'],
];
const show = (e) => (e.message + ' ' + JSON.stringify(e, Object.keys(e).sort())).replaceAll(fs.realpathSync(dir), '');
(async () => {
  for (const [name, ...args] of calls) {
    const seen = new Set();
    try { fs[name + 'Sync'](...args); } catch (e) { seen.add(show(e)); }
    seen.add(show(await new Promise((resolve) => fs[name](...args, resolve))));
    seen.add(await fs.promises[name](...args).catch(show));
    console.log(name, [...seen].join('\n  or '));
  }
  await fs.promises.rm('d').catch((e) => console.log(e.code, e.message));
  try { process.chdir('no'); } catch (e) { console.log(show(e)); }
  fs.readFile('no', console.log);
})();
