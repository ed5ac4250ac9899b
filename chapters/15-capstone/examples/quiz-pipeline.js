require('./download.js')((file, socket, client) => {
  require('stream').pipeline(file, socket, (error) => {
    console.log('failed:', Boolean(error));
  });
  client.once('data', () => client.destroy());
  process.on('exit', () => console.log('file closed:', file.closed));
});
