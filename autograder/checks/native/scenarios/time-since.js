const then = process.hrtime();
setTimeout(() => {
  const now = process.hrtime();
  const earlier = [now[0] - 2, now[1] - 5];
  const before = String(earlier);
  console.log('since 2 s and 5 ns ago:', process.hrtime(earlier));
  console.log('the pair is unchanged:', String(earlier) === before);
  console.log('since now:', process.hrtime(now));
  console.log('whole seconds since the start:', process.hrtime(then)[0]);
}, 3500);
