// Runs a test's code in Chromium.
'use strict';

const path = require('node:path');
const { pathToFileURL } = require('node:url');
const { chromium } = require('../tools/browser');

// Runs in the browser: resolves to the document of `page`, on a small phone.
async function visit(page) {
  const frame = document.createElement('iframe');
  Object.assign(frame, { src: page, width: 360, height: 700 });
  document.body.replaceChildren(frame);
  await new Promise((resolve) => frame.addEventListener('load', resolve));
  await frame.contentDocument.fonts.ready;
  return frame.contentDocument;
}

// Calls `probe(input)` in the browser, beside the site's pages, and returns
// what it resolves to.
function inBrowser(site, probe, input = null) {
  site.write(
    'probe.html',
    `<!DOCTYPE html><meta charset="utf-8"><body><script>
    ${visit}
    (${probe})(${JSON.stringify(input)}).catch(String).then((result) => {
      document.title = encodeURIComponent(JSON.stringify(result));
    });</script>`,
  );
  const dom = chromium(pathToFileURL(path.join(site.root, 'probe.html')).href, [
    '--allow-file-access-from-files',
    '--virtual-time-budget=60000',
    '--dump-dom',
  ]);
  return JSON.parse(decodeURIComponent(/<title>(.*?)</.exec(dom)[1]));
}

module.exports = { inBrowser, visit };
