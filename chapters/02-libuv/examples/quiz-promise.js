process.on('beforeExit', async () => {
  console.log('beforeExit');
  await null;
  console.log('after await');
});
process.on('exit', () => console.log('exit'));
