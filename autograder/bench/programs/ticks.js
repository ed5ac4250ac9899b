// A hundred chains of ticks.
let left = Number(process.argv[2]);
function link() {
  if (--left > 0) process.nextTick(link);
}
for (let i = 0; i < 100; i++) process.nextTick(link);
process.on('exit', () => console.log(left));
