const timer = setTimeout(() => console.log('30 ms'), 30);
timer.ref();
timer.ref();
timer.unref();
setTimeout(() => console.log('10 ms'), 10).unref();
setTimeout(() => console.log('20 ms'), 20);
