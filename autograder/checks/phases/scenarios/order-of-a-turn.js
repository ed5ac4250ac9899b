const once = (name) => (handle) => {
  console.log(name);
  handle.stop();
};
check(once('check'));
pipe(once('pipe is readable')).write();
prepare(once('prepare'));
idle(once('idle'));
pending(once('pending'));
idle().close(once('closed'));
