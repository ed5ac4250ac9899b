let turn = 0;
check(() => console.log('older check, turn', turn)).unref();
check(() => console.log('newer check, turn', turn)).unref();
idle((handle) => {
  if (++turn === 3) handle.stop();
});
