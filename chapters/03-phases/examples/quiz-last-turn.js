setImmediate(() => {
  setTimeout(() => console.log('timer'), 1).unref();
  setImmediate(() => console.log('immediate')).unref();
  const end = Date.now() + 5;
  while (Date.now() < end);
});
