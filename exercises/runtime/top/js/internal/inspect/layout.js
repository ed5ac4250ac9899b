'use strict';
// Arranges an object's entries, already text, between its brackets: on one
// line, in columns, or one to a line.

const { stripEscapes, widthOf } = require('internal/inspect/terminal');

const GAP = ', '.length;

function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}

// Returns how many columns make the cells look roughly like a square.
function countColumns(printer, widths, entryCount) {
  const { breakLength, compact } = printer.options;
  const room = breakLength - printer.indent;
  const widest = widths.reduce((a, b) => Math.max(a, b), 0);
  const cell = widest + GAP;
  const total = sum(widths) + GAP * widths.length;
  // One long entry among short ones would leave wide holes between them.
  const isEven = widest <= 6 || total / cell > 5;
  if (cell * 3 >= room || !isEven) return 1;
  // A character is about 2.5 times as tall as it is wide. Uneven cells count
  // as narrower than the widest, since their columns will be.
  const slack = Math.sqrt(cell - total / entryCount);
  const typical = Math.max(cell - 3 - slack, 1);
  const square = Math.round(Math.sqrt(2.5 * typical * widths.length) / typical);
  return Math.min(square, Math.floor(room / cell), compact * 4, 15);
}

function isAllNumbers(list, count) {
  for (let i = 0; i < count; i++) {
    const type = typeof list[i];
    if (type !== 'number' && type !== 'bigint') return false;
  }
  return true;
}

// Returns the rows of a list's entries set in columns, or the entries as they
// were. A closing "... more items" keeps a row to itself.
function intoRows(printer, entries, list) {
  const isCut = entries.length > printer.options.maxArrayLength;
  const cells = isCut ? entries.slice(0, -1) : entries;
  const widths = cells.map(widthOf);
  const columns = countColumns(printer, widths, entries.length);
  if (columns <= 1) return entries;

  const columnWidths = new Array(columns).fill(0);
  widths.forEach((width, i) => {
    columnWidths[i % columns] = Math.max(columnWidths[i % columns], width);
  });
  const alignRight = isAllNumbers(list, entries.length);
  const rows = [];
  let row = '';
  cells.forEach((cell, i) => {
    const padding = ' '.repeat(columnWidths[i % columns] - widths[i]);
    row += alignRight ? padding + cell : cell;
    if ((i + 1) % columns === 0 || i === cells.length - 1) {
      rows.push(row);
      row = '';
    } else {
      row += alignRight ? ', ' : `, ${padding}`;
    }
  });
  return isCut ? [...rows, entries.at(-1)] : rows;
}

function fits({ options }, entries, label, columnsTaken) {
  let length = columnsTaken + entries.length;
  for (const entry of entries) {
    length += (options.colors ? stripEscapes(entry) : entry).length;
    if (length > options.breakLength) return false;
  }
  return length <= options.breakLength && !label.includes('\n');
}

// The style of `compact: true`, which puts entries beside the brackets.
function arrangeTightly(printer, { label, open, close }, entries) {
  const start = label ? `${open} ${label}` : open;
  if (fits(printer, entries, label, 0)) {
    return `${start} ${entries.join(', ')} ${close}`;
  }
  const newline = `\n${' '.repeat(printer.indent + 2)}`;
  const first = start.length === 1 ? ' ' : newline;
  return `${start}${first}${entries.join(`,${newline}`)} ${close}`;
}

// `height` is how many levels of objects the last nested entry went down.
function arrange(printer, shape, entries, height) {
  const { compact } = printer.options;
  if (compact === true) return arrangeTightly(printer, shape, entries);

  const { label, open, close, list } = shape;
  const start = label ? `${label} ${open}` : open;
  const isLongList = compact >= 1 && list !== undefined && entries.length > 6;
  const rows = isLongList ? intoRows(printer, entries, list) : entries;
  if (compact >= 1 && height < compact && rows.length === entries.length) {
    const taken =
      printer.indent + label.length + open.length + rows.length + 10;
    if (fits(printer, rows, label, taken)) {
      const line = rows.join(', ');
      if (!line.includes('\n')) return `${start} ${line} ${close}`;
    }
  }
  const newline = `\n${' '.repeat(printer.indent)}`;
  return `${start}${newline}  ${rows.join(`,${newline}  `)}${newline}${close}`;
}

module.exports = { arrange };
