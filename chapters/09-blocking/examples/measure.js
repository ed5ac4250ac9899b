// measure(jobs) serves each job in turn at /work, and shows what it does to
// everybody else. The client is on a thread of its own, with a loop of its own.
const { once } = require('events');
const http = require('http');
const { setTimeout: sleep } = require('timers/promises');
const threads = require('worker_threads');

module.exports = async function measure(jobs) {
  for (const [name, job] of Object.entries(jobs)) {
    const server = http.createServer(async (request, response) => {
      if (request.url === '/work') await job();
      response.end();
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const workerData = server.address().port;
    const client = new threads.Worker(__filename, { workerData });
    const [{ work, worst }] = await once(client, 'message');
    const ms = (time) => `${time.toFixed(0).padStart(4)} ms`;
    console.log(`${name.padEnd(14)} job ${ms(work)}   worst ping ${ms(worst)}`);
    server.close();
  }
};

async function time(path) {
  const start = performance.now();
  const request = http.get(`http://127.0.0.1:${threads.workerData}${path}`);
  const [response] = await once(request, 'response');
  await once(response.resume(), 'end');
  return performance.now() - start;
}

async function pingDuringWork() {
  await time('/ping'); // The first request is slow for reasons of its own.
  let work;
  let worst = 0;
  time('/work').then((ms) => (work = ms));
  while (work === undefined) {
    await sleep(5);
    worst = Math.max(worst, await time('/ping'));
  }
  threads.parentPort.postMessage({ work, worst });
}

if (!threads.isMainThread) pingDuringWork();
