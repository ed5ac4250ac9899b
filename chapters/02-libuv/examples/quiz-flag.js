const timer = setTimeout(() => console.log('timer'), 10);
timer.ref();
timer.ref();
timer.unref();
console.log('end of script');
