const controller = new AbortController();
const { signal } = controller;
const either = AbortSignal.any([signal, new AbortController().signal]);
either.onabort = () => console.log('either', either.reason === signal.reason);
signal.onabort = () => console.log('replaced');
signal.addEventListener('abort', (event) => {
  console.log(event.type, event.isTrusted, event.target === signal, either.aborted);
});
signal.onabort = () => console.log('onabort keeps its place');
console.log(controller);
controller.abort();
controller.abort('again');
try {
  signal.throwIfAborted();
} catch (error) {
  console.log(error instanceof DOMException, error instanceof Error, error.code);
  console.log(error.stack.split('\n')[0]);
  console.log(require('util').inspect(error).split('\n')[0]);
}
console.log(AbortSignal.any([AbortSignal.abort('why')]).reason);

const timed = AbortSignal.timeout(1);
const keepAlive = setTimeout(() => {}, 60000);
timed.onabort = () => {
  console.log(timed.reason.name, timed.reason.message);
  clearTimeout(keepAlive);
};
AbortSignal.timeout(60000).onabort = () => console.log('never');
