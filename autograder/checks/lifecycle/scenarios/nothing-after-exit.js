process.on('exit', () => {
  console.log('exit');
  setImmediate(() => console.log('too late: immediate'));
  setTimeout(() => console.log('too late: timer'), 10);
});
