const set = process.setUncaughtExceptionCaptureCallback;
const first = () => console.log('the first is called');
set(first);
for (const fn of [first, () => console.log('the second is called')]) {
  try {
    set(fn);
    console.log('accepted');
  } catch (error) {
    console.log(error.name, error.code);
  }
}
throw 'something';
