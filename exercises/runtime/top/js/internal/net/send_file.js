'use strict';
// The short cut for a file stream that is piped straight into a socket: C moves
// the bytes (modules/capstone.h), and no Buffer is made. If the program takes
// an interest in them half-way, the stream carries on in the ordinary way.

const { socketError } = require('internal/net/address');
const { Socket } = require('internal/net/socket');
const { fail } = require('internal/stream/life');
const { errorName, systemError } = require('internal/system_error');
const natives = binding('send_file');

const ASKING = -1;
const [SENT, , READ_FAILED, WRITE_FAILED] = [0, 1, 2, 3];

// region: unwatched
// Would each chunk go straight to the kernel, with nobody looking at it?
function isUnwatched(file, socket) {
  const { pipes, flowing, decoder, length } = file._readableState;
  const isOnlyPiped =
    pipes.length === 1 &&
    pipes[0] === socket &&
    file.listenerCount('data') === 1; // The pipe's own.
  const isFlowing = flowing && !file.destroyed && !decoder && length === 0;
  const isClear =
    socket.writable &&
    !socket.pending &&
    !socket.writableCorked &&
    socket.writableLength === 0;
  return isOnlyPiped && isFlowing && isClear;
}
// endregion: unwatched

function isPlain(socket) {
  const { write, _write, _writev } = Socket.prototype;
  return (
    socket.write === write &&
    socket._write === _write &&
    socket._writev === _writev &&
    socket.listenerCount('drain') === 0
  );
}

function finish(file, socket, outcome, status) {
  if (outcome === WRITE_FAILED) socket.destroy(socketError(status, 'write'));
  if (file.destroyed) return;
  // A named pipe has no offsets, but it can be read in the ordinary way.
  if (outcome === READ_FAILED && errorName(status)[0] !== 'ESPIPE') {
    fail(file, systemError(status, 'read'));
  } else {
    file.push(outcome === SENT ? null : ''); // After '', it reads again.
  }
}

// Stands in for the stream's first read, if it can. Returns whether it did.
function sendFile(file, socket) {
  if (!isPlain(socket) || !isUnwatched(file, socket)) return false;
  const start = file.pos ?? 0;
  const length = Math.min(file.end + 1 - start, Number.MAX_SAFE_INTEGER);
  const onEvent = (outcome, value) => {
    if (outcome !== ASKING) return finish(file, socket, outcome, value);
    if (!isUnwatched(file, socket)) return false;
    file.bytesRead += value;
    file.pos = start + file.bytesRead;
    socket._unrefTimer();
    return true;
  };
  return natives.start(onEvent, socket._handle.id, file.fd, start, length);
}

module.exports = { sendFile };
