function report(where) {
  const hasStarted = performance.nodeTiming.loopStart !== -1;
  console.log(`${where}: ${hasStarted ? 'in the loop' : 'no loop yet'}`);
}

setImmediate(() => report('immediate'));
process.nextTick(() => report('tick'));
process.on('greeting', () => report('listener'));
process.emit('greeting');
report('end of script');
