// Reading pages and sources as people save them.
'use strict';

const fs = require('node:fs');

// A mistake in a page or in a file that it names. The message is for the
// page's writer; any other exception is a fault in these tools.
class PageError extends Error {}

// The file's text, without a byte-order mark and with "\n" line ends.
function readText(file) {
  const text = new TextDecoder().decode(fs.readFileSync(file));
  return text.replaceAll('\r\n', '\n');
}

// Splits Markdown into { text, number, fenced } lines. `fenced` is true for
// the lines of a code block, where nothing is a marker or a heading.
function markdownLines(markdown) {
  let fence = null;
  return markdown.split('\n').map((text, index) => {
    const [, run, rest] = /^ {0,3}(`{3,}|~{3,})(.*)$/.exec(text) ?? [];
    const wasOpen = fence !== null;
    if (run && !wasOpen && !rest.includes('`')) {
      fence = run;
    } else if (wasOpen && run?.startsWith(fence) && rest.trim() === '') {
      fence = null;
    }
    return { text, number: index + 1, fenced: wasOpen || fence !== null };
  });
}

module.exports = { PageError, readText, markdownLines };
