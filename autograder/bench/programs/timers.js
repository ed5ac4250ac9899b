// Sets timers of a hundred durations, clears every other one, and fires the rest.
const count = Number(process.argv[2]);
let fired = 0;
const timers = [];
for (let i = 0; i < count; i++) {
  timers.push(setTimeout(() => fired++, 1 + ((i * 7) % 100) / 10));
}
for (let i = 0; i < count; i += 2) clearTimeout(timers[i]);
process.on('exit', () => console.log(fired));
