process.on('exit', (code) => console.log('exit', code));
try {
  process.nextTick(() => {
    throw new Error('boom');
  });
} catch {
  console.log('caught');
}
process.nextTick(() => console.log('second tick'));
