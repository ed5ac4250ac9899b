setTimeout(() => {
  setTimeout(() => console.log('timer'), 0);
  setImmediate(() => {
    console.log('immediate');
    setImmediate(() => console.log('nested immediate'));
  });
  const end = Date.now() + 10;
  while (Date.now() < end); // The inner timer is now long overdue.
}, 5);
