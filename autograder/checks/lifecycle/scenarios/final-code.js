process.exitCode = 2;
process.on('exit', () => {
  console.log('exit changes the code from 2 to 5');
  process.exitCode = 5;
});
