setImmediate(() => {
  console.log('first');
  setImmediate(() => console.log('newcomer'));
  setTimeout(() => console.log('timer'), 1);
  const end = Date.now() + 3;
  while (Date.now() < end); // Now the timer is overdue.
});
setImmediate(() => console.log('second'));
