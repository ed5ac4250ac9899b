// The syntax of markers, and the Markdown that stands between them.
'use strict';

const { PageError, markdownLines } = require('../text');

const MARKER = /^<!--\s*([a-z]+):\s*(.*?)\s*-->\s*$/;
const END = '<!-- end -->';
const BLOCK_LINE = /^(<sub>.*<\/sub>|<\/?details>|<summary>.*<\/summary>|)$/;

// Returns the index of the line that ends the marker at `start`: its END, or
// `start` itself for a marker that was never expanded. Only lines that
// formatBlock() could have written are passed over, so prose is never lost.
function findEnd(lines, start) {
  if (!/^(<sub>|<details>|<!-- end)/.test(lines[start + 1]?.text ?? '')) {
    return start;
  }
  for (let i = start + 1; i < lines.length; i++) {
    const { text, fenced } = lines[i];
    if (!fenced && text.trim() === END) {
      return i;
    }
    if (!fenced && !BLOCK_LINE.test(text)) {
      break;
    }
  }
  return start;
}

// Splits a page into { text, number } lines of prose and
// { text, number, kind, spec, block } markers. `block` is what the marker
// expanded to last time, or "".
function parsePage(markdown) {
  const lines = markdownLines(markdown);
  const parts = [];
  for (let i = 0; i < lines.length; i++) {
    const match = !lines[i].fenced && MARKER.exec(lines[i].text);
    if (!match) {
      parts.push(lines[i]);
      continue;
    }
    const end = findEnd(lines, i);
    const block = lines
      .slice(i + 1, end)
      .map((line) => line.text)
      .join('\n');
    parts.push({ ...lines[i], kind: match[1], spec: match[2], block });
    i = end;
  }
  return parts;
}

// What is wrong with a line of prose that was meant as a marker, if anything.
function strayMarker({ text, fenced }) {
  if (!fenced && text.trim() === END) {
    return 'this end belongs to no marker; put prose outside the markers';
  }
  if (
    !fenced &&
    /^\s*<!--\s*(listing|output|stepper|wrong|recorded)\b/.test(text)
  ) {
    return 'a marker is one whole, unindented line: <!-- KIND: ... -->';
  }
  return null;
}

// Parses `WORD... name name=value name="a value" $ command`. `usage` gives
// the number of leading words, and the flags and settings that may follow.
function parseSpec(spec, usage) {
  const [, head, command] =
    /^((?:"[^"]*"|[^$])*)(?:\$ (.*))?$/.exec(spec) ?? [];
  const tokens = head?.match(/(?:[^\s"]|"[^"]*")+/g) ?? [];
  const words = tokens.splice(0, usage.words);
  if (words.length < usage.words || !command !== !usage.command) {
    throw new PageError(`expected <!-- ${usage.synopsis} -->`);
  }
  const flags = ['fold', ...usage.flags];
  const settings = ['fold', 'caption', ...usage.settings];
  const options = {};
  for (const token of tokens) {
    const [, name, value] = /^([^=]*)(?:=(.+))?/.exec(token);
    if (!(value ? settings : flags).includes(name)) {
      const known = [...flags, ...settings.map((each) => `${each}=`)];
      throw new PageError(`no option ${token}; try ${known.join(' ')}`);
    }
    options[name] = value?.replaceAll('"', '') ?? true;
  }
  return { words, options, command };
}

// A run of backticks, at least `least` long, that `text` cannot close.
function backticksAround(text, least) {
  const runs = text.match(/`+/g) ?? [];
  return '`'.repeat(
    runs.reduce((n, run) => Math.max(n, run.length + 1), least),
  );
}

function codeSpan(text) {
  const ticks = backticksAround(text, 1);
  const pad = ticks.length > 1 ? ' ' : '';
  return ticks + pad + text + pad + ticks;
}

// The Markdown for a captioned block of code, folded away if `fold` is set.
function formatBlock({ caption, language, text }, { fold, ...options }) {
  const fence = backticksAround(text, 3);
  const block =
    `<sub>${options.caption ?? caption}</sub>\n\n` +
    `${fence}${language}\n${text.trimEnd()}\n${fence}`;
  if (!fold) {
    return block;
  }
  const summary = (fold === true ? 'Reveal the answer' : fold)
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;');
  return `<details>\n<summary>${summary}</summary>\n\n${block}\n\n</details>`;
}

// The inverse of parsePage().
function formatPage(parts) {
  // The blank line keeps END out of the HTML block that </details> opens.
  const closing = (block) => (block.endsWith('>') ? `\n\n${END}` : `\n${END}`);
  return parts
    .map(({ text, block }) => {
      const body = block?.trimEnd();
      return body ? `${text}\n${body}${closing(body)}` : text;
    })
    .join('\n');
}

module.exports = {
  parsePage,
  strayMarker,
  parseSpec,
  codeSpan,
  formatBlock,
  formatPage,
};
