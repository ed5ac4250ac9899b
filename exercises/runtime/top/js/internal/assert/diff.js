'use strict';
// The difference between two lists of lines, as an assertion shows it.

const CONTEXT = 5; // Unchanged lines shown after a change.
const MAX_CELLS = 4e6; // Past this, lines are listed without being matched up.

// Returns at(i, j): how many lines a[i..] and b[j..] have in common.
function commonCounts(a, b) {
  const width = b.length + 1;
  if ((a.length + 1) * width > MAX_CELLS) return () => 0;
  const table = new Uint16Array((a.length + 1) * width);
  const at = (i, j) => table[i * width + j];
  for (let i = a.length - 1; i >= 0; i--) {
    for (let j = b.length - 1; j >= 0; j--) {
      table[i * width + j] =
        a[i] === b[j]
          ? at(i + 1, j + 1) + 1
          : Math.max(at(i + 1, j), at(i, j + 1));
    }
  }
  return at;
}

// Marks each line: "+" only in `actual`, "-" only in `expected`, " " in both.
function markLines(actual, expected) {
  // An entry has not changed just because another now follows it.
  const [a, b] = [actual, expected].map((lines) =>
    lines.map((line) => line.replace(/,$/, '')),
  );
  const common = commonCounts(a, b);
  const marked = [];
  let i = 0;
  let j = 0;
  while (i < a.length || j < b.length) {
    if (a[i] === b[j]) {
      marked.push(`  ${actual[i].endsWith(',') ? actual[i] : expected[j]}`);
      i++;
      j++;
    } else if (
      j === b.length ||
      (i < a.length && common(i + 1, j) >= common(i, j + 1))
    ) {
      marked.push(`+ ${actual[i++]}`);
    } else {
      marked.push(`- ${expected[j++]}`);
    }
  }
  return marked;
}

// Returns the text, and whether unchanged lines were left out of its middle.
function diffLines(actual, expected) {
  const shown = [];
  let unchanged = [];
  let hasGaps = false;
  for (const line of markLines(actual, expected)) {
    if (line[0] === ' ') {
      unchanged.push(line);
      continue;
    }
    if (unchanged.length > CONTEXT + 2) {
      unchanged = [...unchanged.slice(0, CONTEXT), '...', unchanged.at(-1)];
      hasGaps = true;
    }
    shown.push(...unchanged, line);
    unchanged = [];
  }
  shown.push(...unchanged.slice(0, CONTEXT));
  return { text: shown.join('\n'), hasGaps };
}

module.exports = { diffLines };
