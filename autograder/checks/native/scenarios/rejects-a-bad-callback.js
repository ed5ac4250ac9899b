const set = process.setUncaughtExceptionCaptureCallback;
const has = process.hasUncaughtExceptionCaptureCallback;
for (const fn of [undefined, 0, {}, () => {}, undefined, 'text']) {
  try {
    set(fn);
    console.log(typeof fn, 'accepted');
  } catch (error) {
    console.log(typeof fn, error.name, error.code);
  }
}
console.log('still held:', has());
