const { setImmediate: nextTurn } = require('timers/promises');
const order = JSON.stringify({ item: 'tea', tags: ['hot'], price: { p: 250 } });
const oneText = `[${Array(800_000).fill(order)}]`; // 39 MB
const lines = Array(800_000).fill(order);

require('./measure')({
  'one text': () => JSON.parse(oneText),
  'line by line': async () => {
    for (let i = 0; i < lines.length; i++) {
      JSON.parse(lines[i]);
      if (i % 1000 === 0) await nextTurn();
    }
  },
});
