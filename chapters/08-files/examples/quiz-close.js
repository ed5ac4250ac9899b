const fs = require('node:fs');

fs.close(fs.openSync(__filename), () => {
  setTimeout(() => console.log('timer'), 0);
  setImmediate(() => console.log('immediate'));
  const end = Date.now() + 5;
  while (Date.now() < end); // The timer is now overdue.
});
