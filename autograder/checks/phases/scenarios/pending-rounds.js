prepare(() => console.log('prepare')).unref();
check(() => console.log('check')).unref();
function request(number) {
  console.log('request', number);
  if (number < 10) pending(() => request(number + 1));
}
pending(() => request(1));
pending(() => console.log('request beside 1'));
