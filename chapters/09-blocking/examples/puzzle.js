async function heavy() {
  await null;
  for (const end = Date.now() + 200; Date.now() < end; );
  console.log('heavy work done');
}

setTimeout(() => console.log('10 ms timer'), 10);
heavy();
console.log('end of script');
