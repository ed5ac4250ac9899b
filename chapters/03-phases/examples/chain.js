let waiting = true;
setTimeout(() => {
  waiting = false;
}, 5);

function again() {
  if (waiting) setImmediate(again);
  else console.log('the timer got its turn');
}
again();
