function makeCounter() {
  let count = 0;
  return () => ++count;
}

const tickets = makeCounter();
const visitors = makeCounter();
console.log(tickets(), tickets(), visitors(), tickets());
