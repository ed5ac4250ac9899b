process.on('beforeExit', (code) => console.log('beforeExit with', code));
process.on('exit', (code) => console.log('exit with', code));
setTimeout(() => (process.exitCode = 2), 10);
process.once('beforeExit', () => {
  setTimeout(() => (process.exitCode = 3), 10);
  process.once('beforeExit', () => (process.exitCode = 4));
});
