const end = Date.now() + 20;
while (Date.now() < end);
console.log('slow.js has finished');
