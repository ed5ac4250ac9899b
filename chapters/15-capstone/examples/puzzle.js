require('./download.js')((file, socket, client) => {
  file.pipe(socket);
  socket.on('error', () => {}); // Clients come and go.
  client.once('data', () => client.destroy());

  process.on('exit', () => {
    console.log('socket closed:', socket.closed);
    console.log('whole file read:', file.bytesRead === 20e6);
    console.log('file closed:', file.closed);
  });
});
