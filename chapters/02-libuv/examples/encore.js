let encores = 2;
process.on('beforeExit', () => {
  console.log('beforeExit');
  if (encores-- > 0) setTimeout(() => console.log('encore'), 10);
});
process.on('exit', (code) => {
  console.log('exit with', code);
  setTimeout(() => console.log('one more?'), 10);
  process.exitCode = 3;
});
