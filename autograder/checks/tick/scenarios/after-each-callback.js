for (const name of ['A', 'B']) {
  setImmediate(() => {
    process.nextTick(() => {
      console.log(`tick from ${name}`);
      process.nextTick(() => console.log(`nested tick from ${name}`));
    });
    console.log(`immediate ${name}`);
  });
}
