// One callback for every step, a new request each time, and a list of chunks
// that is joined at the end.
#include "read_file.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

struct chunk {
  struct chunk *older;
  size_t size;
  char bytes[];
};

struct state {
  struct task *task;
  struct chunk *newest;
  int fd;
  bool is_known;
  uint64_t expected, total, refused;
  const char *step;
  int error;
};

static void advance(uv_fs_t *done);

static uv_fs_t *new_request(struct state *state) {
  uv_fs_t *request = malloc(sizeof *request);
  uv_req_set_data((uv_req_t *)request, state);
  return request;
}

static void report(struct state *heap_state) {
  struct state state = *heap_state;
  free(heap_state);
  bool is_good = state.step == NULL && state.total > 0;
  char *bytes = is_good ? malloc(state.total) : NULL;
  for (size_t end = state.total; state.newest != NULL;) {
    struct chunk *chunk = state.newest;
    state.newest = chunk->older;
    end -= chunk->size;
    if (is_good) {
      memcpy(bytes + end, chunk->bytes, chunk->size);
    }
    free(chunk);
  }
  if (state.refused != 0) {
    read_file_refuse(state.task, state.refused);
  } else if (state.step != NULL) {
    read_file_fail(state.task, state.step, state.error);
  } else {
    read_file_succeed(state.task, bytes, state.total);
  }
}

static void read_more(uv_loop_t *loop, struct state *state) {
  uint64_t size = state->is_known ? state->expected - state->total
                                  : READ_FILE_UNKNOWN_CHUNK;
  size = size > READ_FILE_CHUNK ? READ_FILE_CHUNK : size;
  struct chunk *chunk = malloc(sizeof *chunk + size);
  *chunk = (struct chunk){.older = state->newest};
  state->newest = chunk;
  uv_fs_read(loop, new_request(state), state->fd,
             &(uv_buf_t){.base = chunk->bytes, .len = size}, 1, -1, advance);
}

// Returns whether another read is due.
static bool absorb(struct state *state, uv_fs_t *done) {
  static const char *const names[] = {[UV_FS_OPEN] = "open",
                                      [UV_FS_FSTAT] = "fstat",
                                      [UV_FS_READ] = "read",
                                      [UV_FS_CLOSE] = "close"};
  uv_fs_type type = uv_fs_get_type(done);
  ssize_t result = uv_fs_get_result(done);
  if (result >= 0 && type == UV_FS_FSTAT) {
    const uv_stat_t *info = uv_fs_get_ptr(done);
    state->is_known = S_ISREG(info->st_mode) && info->st_size > 0;
    state->expected = state->is_known ? info->st_size : 0;
  } else if (result >= 0 && type == UV_FS_READ) {
    state->newest->size = (size_t)result;
    state->total += (size_t)result;
  }
  uint64_t size = state->is_known ? state->expected : state->total;
  state->refused = size > read_file_limit ? size : 0;
  if (state->step == NULL && (result < 0 || state->refused != 0)) {
    state->step = names[type];
    state->error = (int)result;
  }
  bool is_over =
      type == UV_FS_READ && (result == 0 || state->total == state->expected);
  return state->step == NULL && !is_over;
}

static void advance(uv_fs_t *done) {
  struct state *state = done->data;
  uv_loop_t *loop = done->loop;
  uv_fs_type type = done->fs_type;
  int result = (int)done->result;
  bool goes_on = absorb(state, done);
  uv_fs_req_cleanup(done);
  free(done);
  if (type == UV_FS_CLOSE || (type == UV_FS_OPEN && !goes_on)) {
    report(state);
  } else if (type == UV_FS_OPEN) {
    state->fd = result;
    uv_fs_fstat(loop, new_request(state), state->fd, advance);
  } else if (goes_on) {
    read_more(loop, state);
  } else {
    uv_fs_close(loop, new_request(state), state->fd, advance);
  }
}

void read_file_start(uv_loop_t *loop, const char *path, int flags,
                     struct task *task) {
  struct state *state = calloc(1, sizeof *state);
  state->task = task;
  uv_fs_open(loop, new_request(state), path, flags, 0666, advance);
}
