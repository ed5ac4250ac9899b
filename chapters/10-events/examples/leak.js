const EventEmitter = require('events');

const settings = new EventEmitter(); // Lives as long as the program.

function serve(request) {
  const onChange = () => request.refresh();
  settings.on('change', onChange);
  settings.off('change', () => request.refresh()); // Looks the same. Is not.
}

process.on('warning', (warning) => console.log(warning.name, warning.count));
for (let i = 0; i < 1000; i++) serve({});
console.log(settings.listenerCount('change'), 'requests are still held');
