// A hundred chains of immediates.
let left = Number(process.argv[2]);
function link() {
  if (--left > 0) setImmediate(link);
}
for (let i = 0; i < 100; i++) setImmediate(link);
process.on('exit', () => console.log(left));
