const time = [0, 0];
Object.defineProperty(time, 1, { get() { throw new Error('from a getter'); } });
try {
  console.log(process.hrtime(time).length);
} catch (error) {
  console.log(error.message);
}
