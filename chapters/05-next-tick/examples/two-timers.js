setTimeout(() => {
  console.log('timer A');
  process.nextTick(() => {
    console.log('tick 1');
    process.nextTick(() => console.log('tick 2'));
  });
}, 2);
setTimeout(() => console.log('timer B'), 2);
