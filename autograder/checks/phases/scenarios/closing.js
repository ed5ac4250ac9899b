check(() => console.log('check')).unref();
idle().close(() => console.log('closed first'));
idle().close(() => {
  console.log('closed second');
  idle().close(() => console.log('closed by a close callback'));
});
