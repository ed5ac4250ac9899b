setImmediate(async () => {
  for (const round of [1, 2, 3]) {
    await new Promise((resolve) => process.nextTick(resolve));
    console.log(`promise job in round ${round}`);
  }
});
setImmediate(() => console.log('second immediate'));
