function connect(port, later) {
  const connection = { onerror: () => console.log('nobody heard that') };
  if (port < 0) later(() => connection.onerror('bad port'));
  return connection;
}

const atOnce = (callback) => callback();
connect(-1, atOnce).onerror = (why) => console.log('at once:', why);
connect(-1, process.nextTick).onerror = (why) => console.log('on a tick:', why);
