const { setImmediate: nextTurn } = require('timers/promises');
const ids = Array.from({ length: 40_000 }, (_, i) => (i * 7919) % 39_989);

async function countRepeats(pause) {
  let repeats = 0;
  for (let i = 0; i < ids.length; i++) {
    let isRepeat = false;
    for (let j = 0; j < i; j++) isRepeat ||= ids[i] === ids[j];
    if (isRepeat) repeats++;
    if (pause && i % 50 === 0) await pause();
  }
  return repeats;
}

require('./measure')({
  'nested loops': () => countRepeats(),
  'await null': () => countRepeats(() => null),
  'await a turn': () => countRepeats(nextTurn),
  'a Set': () => ids.length - new Set(ids).size,
});
