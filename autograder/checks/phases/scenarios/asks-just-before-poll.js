timer(50, () => console.log('late timer at', now()));
prepare((handle) => {
  handle.stop();
  timer(10, () => console.log('early timer at', now()));
});
