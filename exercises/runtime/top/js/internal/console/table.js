'use strict';
// console.table: rows of data drawn in a box.

const v8 = binding('v8');
const { inspect } = require('internal/inspect/inspect');
const { widthOf } = require('internal/inspect/terminal');

function draw(columns) {
  const widths = columns.map((cells) =>
    cells.reduce((widest, cell) => Math.max(widest, widthOf(cell)), 0),
  );
  const rule = (left, middle, right) =>
    left + widths.map((width) => '─'.repeat(width + 2)).join(middle) + right;
  const [heading, ...rows] = columns[0].map((_, row) => {
    const cells = columns.map((column, i) => {
      const cell = column[row] ?? '';
      return cell + ' '.repeat(widths[i] - widthOf(cell));
    });
    return `│ ${cells.join(' │ ')} │`;
  });
  const top = [rule('┌', '┬', '┐'), heading, rule('├', '┼', '┤')];
  return [...top, ...rows, rule('└', '┴', '┘')].join('\n');
}

// Each column is its heading followed by its cells.
function columnsOfCollection(data, kind, show) {
  let pairs;
  let values;
  if (kind === 'Map') pairs = [...data];
  else if (kind === 'Set') values = [...data];
  else {
    const [flat, isKeyValue] = v8.previewEntries(data);
    if (isKeyValue && kind === 'MapIterator') {
      pairs = flat.flatMap((key, i) => (i % 2 ? [] : [[key, flat[i + 1]]]));
    } else values = flat;
  }
  values ??= pairs.map(([, value]) => value);
  return [
    ['(iteration index)', ...values.map((_, i) => show(i))],
    ...(pairs ? [['Key', ...pairs.map(([key]) => show(key))]] : []),
    ['Values', ...values.map(show)],
  ];
}

function columnsOfRecords(data, wanted, show) {
  const indices = Object.keys(data);
  const byKey = Object.create(null);
  const loose = ['Values'];
  indices.forEach((index, row) => {
    const record = data[index];
    const isRecord = Object(record) === record;
    if (!isRecord && wanted === undefined) {
      loose[row + 1] = show(record);
      return;
    }
    for (const key of wanted ?? Object.keys(record)) {
      const has = isRecord && Object.hasOwn(record, key);
      byKey[key] ??= [`${key}`];
      byKey[key][row + 1] = has ? show(record[key]) : '';
    }
  });
  const columns = [['(index)', ...indices], ...Object.values(byKey)];
  return loose.length > 1 ? [...columns, loose] : columns;
}

// `data` is an object; `wanted`, if given, lists the columns to show.
function table(data, wanted, options) {
  const show = (value) => {
    const isRecord =
      typeof value === 'object' && value && !Array.isArray(value);
    const depth = isRecord && Object.keys(value).length > 2 ? -1 : 0;
    const brief = { depth, maxArrayLength: 3, breakLength: Infinity };
    return inspect(value, { ...brief, ...options });
  };
  const kind = v8.typeOf(data);
  return draw(
    /^(Map|Set)/.test(kind)
      ? columnsOfCollection(data, kind, show)
      : columnsOfRecords(data, wanted, show),
  );
}

module.exports = { table };
