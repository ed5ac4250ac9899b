// A FileHandle, signals, and what callbacks are given.
const fs = require('fs');
const dir = fs.mkdtempSync(require('os').tmpdir() + '/case-');
process.chdir(dir);
process.on('exit', () => fs.rmSync(dir, { recursive: true }));
const { promisify } = require('util');
const results = (name, ...args) => new Promise((resolve) => fs[name](...args, (...all) => resolve(all)));
(async () => {
  const file = await fs.promises.open('f', 'w+');
  console.log({ ...await file.write('abc') }, await file.appendFile('def'), (await file.stat()).size);
  console.log({ ...await file.read(Buffer.alloc(3), 0, 3, 2) }, await fs.promises.readFile(file, 'utf8'));
  const late = file.read({ buffer: Buffer.alloc(2), position: 0 });
  await file.close();
  console.log((await late).bytesRead, file.fd, await file.close());
  await file.stat().catch((e) => console.log(e.message, { ...e }));
  const [, fd] = await results('open', 'f');
  console.log(await results('read', fd, Buffer.alloc(2), 0, 2, null), await promisify(fs.read)(fd, Buffer.alloc(1), 0, 1, null));
  console.log(await results('readFile', fd, 'utf8'), await results('close', fd), await results('writeFile', 'g', ''));
  console.log(await results('exists', 'g'), await promisify(fs.exists)('no'), await results('readFile', 'g'));
  const stop = new AbortController();
  const reading = fs.promises.readFile('f', { signal: stop.signal });
  stop.abort('enough');
  await reading.catch((e) => console.log(e.name, e.code, e.cause));
  const large = Buffer.alloc(1300000, 'loopbook!');
  await fs.promises.writeFile('large', large);
  console.log(large.equals(await fs.promises.readFile('large')), large.equals(fs.readFileSync('large')));
})();
