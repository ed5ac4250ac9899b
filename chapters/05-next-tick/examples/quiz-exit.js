process.on('beforeExit', () => {
  console.log('beforeExit');
  process.nextTick(() => console.log('tick from beforeExit'));
});
process.on('exit', () => {
  console.log('exit');
  process.nextTick(() => console.log('tick from exit'));
});
