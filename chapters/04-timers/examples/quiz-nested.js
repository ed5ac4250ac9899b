setTimeout(() => {
  setTimeout(() => console.log('inner timer'), 0);
  setImmediate(() => console.log('immediate'));
  const end = Date.now() + 50;
  while (Date.now() < end);
}, 10);
