const { connectedPair, fileOf } = require('../download.js');
connectedPair((server, client) => {
  const file = fileOf(2000000).stream();
  require('stream').pipeline(file, server, (error) => {
    console.log('pipeline failed:', Boolean(error));
    console.log('the whole file was read:', file.bytesRead === 2000000);
  });
  client.once('data', () => client.destroy());
});
