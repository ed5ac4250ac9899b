// process.cpuUsage() counts whole microseconds, from the start or from an earlier result.
const first = process.cpuUsage();
console.log(Object.keys(first), Object.values(first).every(Number.isInteger), first.user + first.system > 0);
const since = process.cpuUsage({ user: 1e12, system: 1e12 });
console.log(since.user < 0, since.system < 0, process.cpuUsage(first).user >= 0);
for (const bad of [7, {}, { user: 1, system: '2' }]) {
  try {
    process.cpuUsage(bad);
  } catch (error) {
    console.log(error.code, error.message);
  }
}
