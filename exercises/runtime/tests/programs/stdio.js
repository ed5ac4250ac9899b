// The child of streams.test.js.
const { stdin, stdout } = process;

function writeToClosedPipe() {
  console.log('lost');
  setImmediate(() => {
    stdout.on('error', (error) => console.error(error.code));
    stdout.write('lost');
  });
}

const modes = {
  copy: () => stdin.pipe(stdout),
  first: () =>
    stdin.on('data', (chunk) => {
      console.log(`${chunk}`);
      setImmediate(() => stdin.pause());
    }),
  closed: () => stdin.resume().on('end', writeToClosedPipe),
};
modes[process.argv[2]]();
