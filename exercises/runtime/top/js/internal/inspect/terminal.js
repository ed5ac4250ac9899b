'use strict';
// Text as a terminal shows it: colours, and how many columns it fills.

// For each name, the code that turns it on and the code that turns it off.
const colors = Object.assign(Object.create(null), {
  reset: [0, 0],
  bold: [1, 22],
  dim: [2, 22],
  italic: [3, 23],
  underline: [4, 24],
  blink: [5, 25],
  inverse: [7, 27],
  hidden: [8, 28],
  strikethrough: [9, 29],
  doubleunderline: [21, 24],
  framed: [51, 54],
  overlined: [53, 55],
});

'black red green yellow blue magenta cyan white'
  .split(' ')
  .forEach((hue, i) => {
    const bright = hue === 'black' ? 'gray' : `${hue}Bright`;
    const behind = (name) => `bg${name[0].toUpperCase()}${name.slice(1)}`;
    colors[hue] = [30 + i, 39];
    colors[bright] = [90 + i, 39];
    colors[behind(hue)] = [40 + i, 49];
    colors[behind(bright)] = [100 + i, 49];
  });

const ALIASES = {
  grey: 'gray',
  blackBright: 'gray',
  bgGrey: 'bgGray',
  bgBlackBright: 'bgGray',
  faint: 'dim',
};
for (const [alias, name] of Object.entries(ALIASES)) {
  Object.defineProperty(colors, alias, { value: colors[name], writable: true });
}

// The colour of each kind of value. Programs may change it.
const styles = Object.assign(Object.create(null), {
  special: 'cyan',
  number: 'yellow',
  bigint: 'yellow',
  boolean: 'yellow',
  undefined: 'grey',
  null: 'bold',
  string: 'green',
  symbol: 'green',
  date: 'magenta',
  regexp: 'red',
  module: 'underline',
});

function paint(text, style) {
  const codes = colors[styles[style]];
  return codes ? `\x1b[${codes[0]}m${text}\x1b[${codes[1]}m` : text;
}

// A command such as a hyperlink, or a control sequence such as a colour.
const ESCAPES =
  /\x1b\].*?(?:\x07|\x1b\\|\x9c)|(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]/g;

function stripEscapes(text) {
  return text.replace(ESCAPES, '');
}

// The blocks that Unicode calls East Asian Wide or Fullwidth.
const WIDE_BLOCKS = [
  [0x1100, 0x115f],
  [0x2e80, 0x303e],
  [0x3041, 0xa4cf],
  [0xac00, 0xd7a3],
  [0xf900, 0xfaff],
  [0xfe30, 0xfe6b],
  [0xff01, 0xff60],
  [0xffe0, 0xffe6],
  [0x20000, 0x3fffd],
];

function columnsOf(character) {
  if (/[\p{Cc}\p{Cf}\p{Me}\p{Mn}]/u.test(character)) return 0;
  const code = character.codePointAt(0);
  const isWide =
    WIDE_BLOCKS.some(([first, last]) => code >= first && code <= last) ||
    /\p{Emoji_Presentation}/u.test(character);
  return isWide ? 2 : 1;
}

function widthOf(text) {
  if (!/[^ -~]/.test(text)) return text.length;
  let width = 0;
  for (const character of stripEscapes(text).normalize('NFC')) {
    width += columnsOf(character);
  }
  return width;
}

module.exports = { colors, paint, stripEscapes, styles, widthOf };
