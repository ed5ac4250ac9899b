for (const index of [0, 1]) {
  const time = [0, 0];
  Object.defineProperty(time, index, { get: () => { throw `item ${index}`; } });
  try {
    process.hrtime(time);
    console.log('nothing was thrown');
  } catch (thrown) {
    console.log('caught', thrown);
  }
}
