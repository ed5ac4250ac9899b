function race(label) {
  Promise.resolve().then(() => console.log(label, 'promise'));
  process.nextTick(() => console.log(label, 'tick'));
}

setImmediate(async () => {
  race('before:');
  await new Promise((resolve) => setImmediate(resolve));
  race('after:');
});
