let settle;
const promise = new Promise((resolve) => {
  console.log('the executor runs at once');
  settle = resolve;
});

promise.then(() => console.log('then: attached first, queued second'));
queueMicrotask(() => console.log('microtask: queued first'));
settle();
console.log('end of script');
