// Exercise capstone: stream a file to a client. This is what mininode does for
// a file stream that is piped straight into a socket. Loop thread only.
//
// Every uv_fs_ call needs a callback. Any number of transfers may be under way.
#pragma once

#include <uv.h>

#include "tcp.h"

// region: contract
enum { CAPSTONE_CHUNK = 64 * 1024 };

// Starts to send `length` bytes of `file`, from `offset` on, and returns at
// once. `length` is at least 1, and may be far more than the file holds. The
// descriptor is yours, but its position is not: give each read an offset.
//
// Read a chunk, asking for all that is left of `length`, up to CAPSTONE_CHUNK.
// It may bring less. Ask capstone_client() where those bytes should go, and
// send them with tcp_write(). Read again only when that write is over.
//
// Stop as soon as one of the outcomes below applies. Then close the file, and
// when that has completed, whatever its result, call capstone_finish() once
// and free all that is yours. Never shut down or close the socket.
void capstone_send(uv_loop_t *loop, uv_file file, int64_t offset,
                   uint64_t length, struct task *task);
// endregion: contract

// region: outcomes
enum capstone_outcome {
  CAPSTONE_SENT,         // `length` bytes have gone, or a read brought 0.
  CAPSTONE_CALLED_OFF,   // capstone_client() returned NULL.
  CAPSTONE_READ_FAILED,  // A read's result was negative.
  CAPSTONE_WRITE_FAILED, // tcp_write() failed, at once or later.
};
// endregion: outcomes

// region: given
// Given. Call it once for each chunk of `size` bytes, just before you write it.
// Returns the socket, which is good only until you return to the loop; or NULL
// if the socket has been closed, or the program wants its stream back.
struct tcp *capstone_client(struct task *task, size_t size);

// Given. Tells the program, drains, and frees the task. `status` is the
// negative error for the two failures, and 0 otherwise.
void capstone_finish(struct task *task, enum capstone_outcome outcome,
                     int status);
// endregion: given

// For given code. Makes a transfer's task. `callback` gets an outcome and a
// status at the end. Before that it gets -1 and the size of each chunk, and
// returns whether that may be sent.
struct task *capstone_task(js_value callback, uint64_t socket_id);
