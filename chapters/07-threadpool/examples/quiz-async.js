const start = Date.now();
setTimeout(() => console.log('timer after', Date.now() - start, 'ms'), 10);

async function heavy() {
  await null;
  while (Date.now() - start < 200);
}
heavy();
console.log('script ends');
