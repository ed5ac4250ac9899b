// A reader that takes nothing holds back the writer, and loses nothing.
require('../../../../../autograder/checks/sockets').connectedPair((server, client) => {
  const sent = Buffer.alloc(1000000, 'abcdefg');
  const got = [];
  server.end(sent, () => console.log('all written'));
  setTimeout(() => {
    console.log('reader held back:', client.readableLength < 200000);
    console.log('writer held back:', server.writableLength > 0);
    client.on('data', (bytes) => got.push(bytes));
    client.on('end', () => console.log('intact:', sent.equals(Buffer.concat(got))));
  }, 10);
});
