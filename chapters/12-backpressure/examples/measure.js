// Sends one big file to a slow client in each of the ways in send.js, and plots
// the server's memory. Usage: node measure.js OUT.svg
const { fork } = require('child_process');
const { once } = require('events');
const fs = require('fs');
const http = require('http');
const os = require('os');
const path = require('path');
const { setTimeout: sleep } = require('timers/promises');
const plot = require('./plot.js');
const ways = require('./send.js');

const MB = 1e6;
const FILE_MB = 300;
const MB_PER_SECOND = 20;

// Each way gets a fresh process, which reports its port and then its memory.
function serve(way, file) {
  const server = http.createServer((req, res) => ways[way](file, res));
  server.listen(0, '127.0.0.1', () => {
    process.send(server.address().port);
    setInterval(() => process.send(process.memoryUsage.rss() / MB), 100);
  });
  process.on('disconnect', () => process.exit());
}

async function downloadSlowly(port) {
  const [res] = await once(http.get({ host: '127.0.0.1', port }), 'response');
  const start = performance.now();
  let got = 0;
  for await (const chunk of res) {
    got += chunk.length;
    const due = start + (got / MB / MB_PER_SECOND) * 1000;
    if (due > performance.now()) await sleep(due - performance.now());
  }
  if (got !== FILE_MB * MB) throw new Error(`got only ${got} bytes`);
}

// Returns pairs of seconds and megabytes.
async function measure(way, file) {
  const server = fork(__filename, [way, file]);
  const [port] = await once(server, 'message');
  const points = [];
  const start = performance.now();
  server.on('message', (mb) => {
    points.push([(performance.now() - start) / 1000, mb]);
  });
  try {
    await sleep(500); // Long enough to see the server at rest.
    await downloadSlowly(port);
  } finally {
    server.disconnect();
  }
  return points;
}

async function main(out) {
  if (!out) throw new Error('usage: node measure.js OUT.svg');
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'loopbook-'));
  process.on('exit', () => fs.rmSync(folder, { recursive: true }));
  process.on('SIGINT', () => process.exit(130));
  const file = path.join(folder, 'big');
  for (let i = 0; i < FILE_MB; i++) fs.appendFileSync(file, Buffer.alloc(MB));

  const series = {};
  for (const way of Object.keys(ways)) {
    series[way] = await measure(way, file);
    const sizes = series[way].map(([, mb]) => Math.round(mb));
    const peak = Math.max(...sizes);
    console.log(`${way.padEnd(13)} at rest ${sizes[0]} MB, peak ${peak} MB`);
  }
  fs.writeFileSync(out, plot(series));
}

if (process.send) serve(...process.argv.slice(2));
else main(process.argv[2]);
