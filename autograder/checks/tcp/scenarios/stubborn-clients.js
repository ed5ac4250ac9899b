const { serve } = require('../../sockets');
const connect = serve((socket) => {
  socket.on('data', (size) => socket.end(Buffer.alloc(Number(size))));
});
const silent = connect(); // It says nothing until the third has been served.
const deaf = connect().end('1000000'); // It reads nothing until then.
const third = connect().end('5').resume();
third.on('end', () => {
  console.log('third client served');
  silent.end('5').resume().on('end', () => deaf.resume());
  deaf.on('end', () => console.log('deaf client got', deaf.bytesRead));
});
