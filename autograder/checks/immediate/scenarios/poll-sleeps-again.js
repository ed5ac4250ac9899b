setImmediate(() => console.log('the only immediate'));
// Poll has five seconds with nothing to do.
setTimeout(() => console.log('timer'), 5000);
