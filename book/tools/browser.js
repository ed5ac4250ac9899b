// Drives the headless Chromium that previews figures and tests the site.
'use strict';

const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');

// Opens `url` with `flags` and returns what Chromium printed.
function chromium(url, flags) {
  const program = process.env.CHROMIUM ?? 'chromium';
  const profile = fs.mkdtempSync(path.join(os.tmpdir(), 'loopbook-browser-'));
  // Chromium's sandbox cannot start in a container or as root, and the pages
  // are the book's own.
  const { error, status, stdout, stderr } = spawnSync(
    program,
    [
      '--headless',
      '--no-sandbox',
      '--disable-gpu',
      '--hide-scrollbars',
      '--disable-background-networking',
      '--disable-dev-shm-usage',
      `--user-data-dir=${profile}`,
      ...flags,
      url,
    ],
    { encoding: 'utf8', timeout: 120_000, maxBuffer: 1 << 26 },
  );
  fs.rmSync(profile, { recursive: true, force: true, maxRetries: 3 });
  if (error?.code === 'ENOENT') {
    throw new Error(`No ${program}: install it, or set CHROMIUM to its path.`);
  }
  if (error || status !== 0) {
    throw new Error(`${program} failed: ${error?.message ?? stderr}`);
  }
  return stdout;
}

module.exports = { chromium };
