let lives = 3;
process.on('beforeExit', () => {
  console.log('beforeExit');
  if (lives-- === 0) return;
  setTimeout(() => console.log('timer'), 1);
  setImmediate(() => console.log('immediate'));
});
process.on('exit', () => console.log('exit'));
