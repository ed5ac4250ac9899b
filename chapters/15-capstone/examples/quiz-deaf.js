require('./download.js')((file, socket, client) => {
  require('stream').pipeline(file, socket, () => console.log('over'));
  setTimeout(() => {
    console.log('an hour later, closed:', file.closed);
    client.destroy();
  }, 3600000);
});
