// Exercise capstone: stream a file to a client (about 80 lines).
// The contract is in exercises/runtime/modules/capstone.h.
// Check: ./loopbook check capstone    Stuck: ./loopbook hint capstone
#include "capstone.h"

#include <stdlib.h>

#include "exercise.h"
#include "memory.h"

// BEGIN SOLUTION: the struct, the callbacks and the helpers are all yours.
// At any moment a transfer is waiting for one thing: a read, a write or the
// close. So whoever is called back has it to themselves.
struct transfer {
  uv_fs_t request;
  uv_loop_t *loop;
  struct task *task;
  uv_file file;
  int64_t offset;
  uint64_t left;
  enum capstone_outcome outcome;
  int status;
  char chunk[CAPSTONE_CHUNK];
};

static void read_chunk(struct transfer *transfer);

static void on_close(uv_fs_t *request) {
  struct transfer *transfer = request->data;
  uv_fs_req_cleanup(request);
  capstone_finish(transfer->task, transfer->outcome, transfer->status);
  free(transfer);
}

static void stop(struct transfer *transfer, enum capstone_outcome outcome,
                 int status) {
  transfer->outcome = outcome;
  transfer->status = status;
  uv_fs_close(transfer->loop, &transfer->request, transfer->file, on_close);
}

static void on_written(void *context, int status) {
  struct transfer *transfer = context;
  if (status < 0) {
    stop(transfer, CAPSTONE_WRITE_FAILED, status);
  } else if (transfer->left == 0) {
    stop(transfer, CAPSTONE_SENT, 0);
  } else {
    read_chunk(transfer);
  }
}

static void write_chunk(struct transfer *transfer, size_t size) {
  struct tcp *client = capstone_client(transfer->task, size);
  if (client == NULL) {
    stop(transfer, CAPSTONE_CALLED_OFF, 0);
    return;
  }
  transfer->offset += (int64_t)size;
  transfer->left -= size;
  uv_buf_t bytes = {.base = transfer->chunk, .len = size};
  int result = tcp_write(client, &bytes, 1, on_written, transfer);
  if (result != TCP_QUEUED) {
    on_written(transfer, result);
  }
}

static void on_read(uv_fs_t *request) {
  struct transfer *transfer = request->data;
  ssize_t result = request->result;
  uv_fs_req_cleanup(request);
  if (result < 0) {
    stop(transfer, CAPSTONE_READ_FAILED, (int)result);
  } else if (result == 0) {
    stop(transfer, CAPSTONE_SENT, 0);
  } else {
    write_chunk(transfer, (size_t)result);
  }
}

static void read_chunk(struct transfer *transfer) {
  uv_buf_t room = {.base = transfer->chunk, .len = CAPSTONE_CHUNK};
  if (transfer->left < room.len) {
    room.len = transfer->left;
  }
  uv_fs_read(transfer->loop, &transfer->request, transfer->file, &room, 1,
             transfer->offset, on_read);
}
// END SOLUTION

// Starts to send `length` bytes of `file`, from `offset` on.
void capstone_send(uv_loop_t *loop, uv_file file, int64_t offset,
                   uint64_t length, struct task *task) {
  // BEGIN SOLUTION: start the first read, and return.
  struct transfer *transfer = memory_zeroed(sizeof *transfer);
  transfer->request.data = transfer;
  transfer->loop = loop;
  transfer->task = task;
  transfer->file = file;
  transfer->offset = offset;
  transfer->left = length;
  read_chunk(transfer);
  // END SOLUTION
}
