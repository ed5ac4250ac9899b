// What a chapter must get right besides its markers. Each rule returns a list
// of problems, as "FILE:LINE: message".
'use strict';

const fs = require('node:fs');
const path = require('node:path');
const { readText, markdownLines } = require('../text');

// The grader cites sections by number, so the numbers stand in the file.
function misnumberedHeadings(page, markdown) {
  const chapter = parseInt(path.basename(path.dirname(page)), 10);
  const headings = markdownLines(markdown).filter(
    (line) => !line.fenced && /^##? /.test(line.text),
  );
  if (headings.length === 0) {
    return [`${page}:1: the chapter needs a title, "# ${chapter}. Title"`];
  }
  return headings.flatMap(({ text, number }, index) => {
    const start = index === 0 ? `# ${chapter}. ` : `## ${chapter}.${index} `;
    return text.startsWith(start)
      ? []
      : [`${page}:${number}: this heading should begin "${start}"`];
  });
}

function mentions(text, name) {
  return new RegExp(`(?<![\\w-])${RegExp.escape(name)}(?!\\.?[\\w-])`).test(
    text,
  );
}

// A file or folder under examples/ or figures/ is in use if the chapter names
// it, or if an example in use does (as its data, or a module it requires).
function unusedFiles(root, page, markdown) {
  const folder = path.join(root, page, '..');
  const unused = new Set(fs.globSync('{examples,figures}/*', { cwd: folder }));
  const use = (entry) => {
    const file = path.join(folder, entry);
    if (!unused.delete(entry) || !fs.statSync(file).isFile()) {
      return;
    }
    const text = readText(file);
    [...unused]
      .filter((other) => {
        const { base, name } = path.parse(other);
        return mentions(text, base) || mentions(text, `./${name}`);
      })
      .forEach(use);
  };
  [...unused].filter((entry) => mentions(markdown, entry)).forEach(use);
  return [...unused]
    .sort()
    .map((entry) => `${page}:1: nothing in the chapter uses ${entry}`);
}

function chapterProblems(root, page, markdown) {
  return [
    ...misnumberedHeadings(page, markdown),
    ...unusedFiles(root, page, markdown),
  ];
}

module.exports = { chapterProblems };
