const fs = require('node:fs');

fs.stat('.', () => {
  const workers = fs.readdirSync('/proc/self/task').filter((id) => {
    const name = fs.readFileSync(`/proc/self/task/${id}/comm`, 'utf8');
    return name.startsWith('libuv-worker');
  });
  const asked = process.env.UV_THREADPOOL_SIZE ?? 'nothing';
  console.log(`asked for ${asked}, got ${workers.length}`);
});
