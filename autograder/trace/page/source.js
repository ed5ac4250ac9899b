// The program's text, and what it has printed.
'use strict';

const { counted, element } = require('./dom');
const { isBlock } = require('./model');
const { colourOf } = require('./words');

const MOST_LINES = 400; // Of a longer file, those around the current one.
const LINES_IN_VIEW = 14;
const MOST_INDENT = 12;
const MOST_WRITES = 200;
const MOST_WRITTEN = 4000; // Characters of one write.

// Enough of JavaScript to colour one line: a comment, a string, a keyword.
const TOKEN =
  /(\/\/.*|'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|`[^`]*`|\b(?:async|await|class|const|else|for|function|if|import|let|new|return|throw|try|catch|while)\b)/;

function colouredLine(text) {
  if (text.length > 500) return [text];
  return text.split(TOKEN).map((part, i) => {
    if (i % 2 === 0) return part;
    const kind = /^\w/.test(part) ? 'keyword' : 'string';
    return element('span', part[0] === '/' ? 'comment' : kind, part);
  });
}

function lineElement(text, number, blocks) {
  const code = element('code', '', ...colouredLine(text));
  // A line that wraps goes on to the right of where it began.
  const indent = Math.min(text.search(/\S|$/), MOST_INDENT);
  code.style.setProperty('--hang', `${indent + 4}ch`);
  const label = element('span', blocks ? 'number blocks' : 'number', number);
  return element('div', 'line', label, code);
}

// Scrolls `box` alone, where scrollIntoView() would move the page too.
function reveal(box, row) {
  const top = row.offsetTop - box.scrollTop;
  if (top < 0 || top + row.offsetHeight > box.clientHeight) {
    box.scrollTop = row.offsetTop - box.clientHeight / 2;
  }
}

class SourceView {
  #shown = '';

  constructor(section, run) {
    this.heading = section.querySelector('.file');
    this.box = section.querySelector('.lines');
    this.run = run;
    const lines = run.files[0].source?.split('\n', LINES_IN_VIEW) ?? [];
    this.box.style.setProperty('--lines', Math.max(lines.length + 2, 5));
    this.blocks = new Set(
      run.stops.filter(isBlock).map(({ file, line }) => `${file}:${line}`),
    );
  }

  #fill(file, first) {
    const { name, source } = this.run.files[file - 1];
    const lines = (source ?? '(no source)').trimEnd().split('\n');
    this.heading.textContent = name;
    this.box.replaceChildren(
      ...lines
        .slice(first - 1, first - 1 + MOST_LINES)
        .map((text, i) =>
          lineElement(text, first + i, this.blocks.has(`${file}:${first + i}`)),
        ),
    );
  }

  show(step) {
    const { file, line } = step.line > 0 ? step : (step.running ?? step);
    const first = line - (line % MOST_LINES || MOST_LINES) + 1;
    const wanted = line > 0 ? [file, first] : [1, 1];
    if (this.#shown !== `${wanted}`) this.#fill(...wanted);
    this.#shown = `${wanted}`;
    this.box.querySelector('.current')?.setAttribute('class', 'line');
    const row = line > 0 && this.box.children[line - first];
    if (row) {
      row.className = `line current ${colourOf(step)}`;
      reveal(this.box, row);
    }
  }
}

function writeElement(write, step) {
  const text =
    write.text.length > MOST_WRITTEN
      ? `${write.text.slice(0, MOST_WRITTEN)}…\n`
      : write.text;
  const stream = write.number === 1 ? 'stdout' : 'stderr';
  return element('span', write === step ? `${stream} new` : stream, text);
}

function showOutput(box, run, step) {
  const count = run.writes.findLastIndex((write) => write.at <= step.at) + 1;
  const skipped = Math.max(0, count - MOST_WRITES);
  const parts = run.writes
    .slice(skipped, count)
    .map((write) => writeElement(write, step));
  if (skipped > 0) {
    parts.unshift(element('i', '', `${counted(skipped)} earlier writes\n`));
  }
  if (step === run.stops.at(-1)) {
    parts.push(element('span', 'stderr', run.steps.at(-1).text));
  }
  box.replaceChildren(...parts);
  box.scrollTop = box.scrollHeight;
}

module.exports = { SourceView, showOutput };
