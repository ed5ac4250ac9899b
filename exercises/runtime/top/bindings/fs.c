// binding('fs'): one system call at a time, on the pool or on the spot.
// js/internal/fs/ checks the arguments and chains the calls.
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "arguments.h"
#include "js_engine.h"
#include "read_file.h"
#include "request.h"

struct fs_request {
  struct task task;
  uv_fs_t request;
  js_ref *lent; // The buffer that a worker reads or fills.
};

// The arguments of call(). What A to E mean depends on the operation.
enum { CALLBACK, OPERATION, A, B, C, D, E };

// A row has the operation's name, its libuv function, and what that is given
// between the request and the callback.
#define OPERATIONS(ROW)                                                        \
  ROW(access, uv_fs_access, TEXT(A), INT(B))                                   \
  ROW(chmod, uv_fs_chmod, TEXT(A), INT(B))                                     \
  ROW(close, uv_fs_close, INT(A))                                              \
  ROW(copyfile, uv_fs_copyfile, TEXT(A), TEXT(B), INT(C))                      \
  ROW(fdatasync, uv_fs_fdatasync, INT(A))                                      \
  ROW(fstat, uv_fs_fstat, INT(A))                                              \
  ROW(fsync, uv_fs_fsync, INT(A))                                              \
  ROW(ftruncate, uv_fs_ftruncate, INT(A), integer_arg(args, B))                \
  ROW(link, uv_fs_link, TEXT(A), TEXT(B))                                      \
  ROW(lstat, uv_fs_lstat, TEXT(A))                                             \
  ROW(mkdir, uv_fs_mkdir, TEXT(A), INT(B))                                     \
  ROW(mkdtemp, uv_fs_mkdtemp, TEXT(A))                                         \
  ROW(open, uv_fs_open, TEXT(A), INT(B), INT(C))                               \
  ROW(read, uv_fs_read, INT(A), SPAN, 1, integer_arg(args, E))                 \
  ROW(readlink, uv_fs_readlink, TEXT(A))                                       \
  ROW(realpath, uv_fs_realpath, TEXT(A))                                       \
  ROW(rename, uv_fs_rename, TEXT(A), TEXT(B))                                  \
  ROW(rmdir, uv_fs_rmdir, TEXT(A))                                             \
  ROW(scandir, uv_fs_scandir, TEXT(A), 0)                                      \
  ROW(stat, uv_fs_stat, TEXT(A))                                               \
  ROW(symlink, uv_fs_symlink, TEXT(A), TEXT(B), 0)                             \
  ROW(unlink, uv_fs_unlink, TEXT(A))                                           \
  ROW(write, uv_fs_write, INT(A), SPAN, 1, integer_arg(args, E))

#define TEXT(index) text_arg(args, index)
#define INT(index) int_arg(args, index)
#define SPAN ((uv_buf_t[]){span_of(args)})

// D bytes of the buffer B, from offset C. A program can lie about a buffer's
// length, so the bounds are enforced here too.
static uv_buf_t span_of(const js_args *args) {
  uv_buf_t all = bytes_arg(args, B);
  size_t offset = (size_t)integer_arg(args, C);
  size_t length = (size_t)integer_arg(args, D);
  offset = offset < all.len ? offset : all.len;
  length = length < all.len - offset ? length : all.len - offset;
  return (uv_buf_t){.base = all.base + offset, .len = length};
}

#define DEFINE_START(name, function, ...)                                      \
  static int start_##name(uv_fs_t *request, const js_args *args,               \
                          uv_fs_cb done) {                                     \
    return function(uv_default_loop(), request, __VA_ARGS__, done);            \
  }
OPERATIONS(DEFINE_START)

#define TABLE_ROW(name, ...) {#name, {"fs." #name}, start_##name},
static const struct operation {
  const char *name;
  struct task_kind kind;
  int (*start)(uv_fs_t *request, const js_args *args, uv_fs_cb done);
} operations[] = {OPERATIONS(TABLE_ROW)};
enum { OPERATION_COUNT = sizeof operations / sizeof *operations };

// Making an object from C is slow, so a stat leaves its fields here, in memory
// that JavaScript shares and reads at once.
enum { STAT_FIELDS = 18 };
static struct {
  double numbers[STAT_FIELDS];
  uint64_t bigints[STAT_FIELDS];
} *shared_stat;

static void share_stat(const uv_stat_t *s) {
  const uint64_t fields[STAT_FIELDS] = {s->st_dev,
                                        s->st_mode,
                                        s->st_nlink,
                                        s->st_uid,
                                        s->st_gid,
                                        s->st_rdev,
                                        s->st_blksize,
                                        s->st_ino,
                                        s->st_size,
                                        s->st_blocks,
                                        s->st_atim.tv_sec,
                                        s->st_atim.tv_nsec,
                                        s->st_mtim.tv_sec,
                                        s->st_mtim.tv_nsec,
                                        s->st_ctim.tv_sec,
                                        s->st_ctim.tv_nsec,
                                        s->st_birthtim.tv_sec,
                                        s->st_birthtim.tv_nsec};
  for (size_t i = 0; i < STAT_FIELDS; i++) {
    shared_stat->numbers[i] = (double)(int64_t)fields[i];
    shared_stat->bigints[i] = fields[i];
  }
}

// [name, type, name, type, ...]
static js_value entries_of(uv_fs_t *request) {
  js_value entries = js_array(0, NULL);
  uv_dirent_t entry;
  for (size_t i = 0; uv_fs_scandir_next(request, &entry) == 0; i += 2) {
    js_set_index(entries, i, js_string(entry.name));
    js_set_index(entries, i + 1, js_number(entry.type));
  }
  return entries;
}

static js_value outcome_of(uv_fs_t *request) {
  switch (request->result < 0 ? UV_FS_UNKNOWN : request->fs_type) {
  case UV_FS_STAT:
  case UV_FS_LSTAT:
  case UV_FS_FSTAT:
    share_stat(&request->statbuf);
    return js_number(0);
  case UV_FS_SCANDIR:
    return entries_of(request);
  case UV_FS_MKDTEMP:
    return js_string(request->path);
  case UV_FS_READLINK:
  case UV_FS_REALPATH:
    return js_string(request->ptr);
  default:
    return js_number((double)request->result);
  }
}

// region: after-call
static void after_call(uv_fs_t *request) {
  struct fs_request *whole = CONTAINER_OF(request, struct fs_request, request);
  struct js_scope scope;
  js_scope_open(&scope);
  js_value outcome = outcome_of(request);
  uv_fs_req_cleanup(request);
  js_drop(whole->lent);
  request_finish(&whole->task, 1, &outcome);
  js_scope_close(&scope);
}
// endregion: after-call

// region: call-now
static js_value call_now(const struct operation *operation,
                         const js_args *args) {
  uv_fs_t request;
  request.result = operation->start(&request, args, NULL);
  js_value outcome = outcome_of(&request);
  uv_fs_req_cleanup(&request);
  return outcome;
}
// endregion: call-now

// call(callback, operation, ...arguments) hands the outcome, which is a
// negative errno for a failure, to the callback. Without a callback it blocks,
// and returns the outcome. It also returns a failure that libuv sees at once.
static js_value call(const js_args *args) {
  const struct operation *operation =
      &operations[(size_t)integer_arg(args, OPERATION) % OPERATION_COUNT];
  js_value callback = js_arg(args, CALLBACK);
  if (!js_is_function(callback)) {
    return call_now(operation, args);
  }
  struct fs_request *whole =
      (struct fs_request *)task_new(&operation->kind, sizeof *whole, callback);
  int status = operation->start(&whole->request, args, after_call);
  if (status < 0) {
    uv_fs_req_cleanup(&whole->request);
    task_mark_cancelled(&whole->task);
    task_free(&whole->task);
    return js_number(status);
  }
  if (js_is_object(js_arg(args, B))) {
    whole->lent = js_keep(js_arg(args, B));
  }
  return js_undefined();
}

// region: read-file
// readFile(callback, path, flags)
static js_value read_file(const js_args *args) {
  static const struct task_kind kind = {.name = "fs.readFile"};
  struct task *task = task_new(&kind, sizeof *task, js_arg(args, 0));
  read_file_start(uv_default_loop(), text_arg(args, 1), int_arg(args, 2), task);
  return js_undefined();
}
// endregion: read-file

// shareStat(view) says where share_stat() is to write.
static js_value set_shared_stat(const js_args *args) {
  size_t size = 0;
  shared_stat = (void *)js_to_bytes(js_pin(js_arg(args, 0)), &size);
  return js_undefined();
}

// operations() returns their names, in the table's order.
static js_value operation_names(const js_args *args) {
  js_value names[OPERATION_COUNT];
  for (size_t i = 0; i < OPERATION_COUNT; i++) {
    names[i] = js_string(operations[i].name);
  }
  return js_array(OPERATION_COUNT, names);
}

static js_value constants(const js_args *args) {
#define ROW(name)                                                              \
  {                                                                            \
    #name, name                                                                \
  }
  static const struct {
    const char *name;
    int value;
  } rows[] = {
      ROW(F_OK),
      ROW(R_OK),
      ROW(W_OK),
      ROW(X_OK),
      ROW(O_RDONLY),
      ROW(O_WRONLY),
      ROW(O_RDWR),
      ROW(O_CREAT),
      ROW(O_EXCL),
      ROW(O_NOCTTY),
      ROW(O_TRUNC),
      ROW(O_APPEND),
      ROW(O_DIRECTORY),
      ROW(O_NOATIME),
      ROW(O_NOFOLLOW),
      ROW(O_SYNC),
      ROW(O_DSYNC),
      ROW(O_DIRECT),
      ROW(O_NONBLOCK),
      ROW(S_IFMT),
      ROW(S_IFREG),
      ROW(S_IFDIR),
      ROW(S_IFCHR),
      ROW(S_IFBLK),
      ROW(S_IFIFO),
      ROW(S_IFLNK),
      ROW(S_IFSOCK),
      ROW(S_IRWXU),
      ROW(S_IRUSR),
      ROW(S_IWUSR),
      ROW(S_IXUSR),
      ROW(S_IRWXG),
      ROW(S_IRGRP),
      ROW(S_IWGRP),
      ROW(S_IXGRP),
      ROW(S_IRWXO),
      ROW(S_IROTH),
      ROW(S_IWOTH),
      ROW(S_IXOTH),
      {"COPYFILE_EXCL", UV_FS_COPYFILE_EXCL},
      {"COPYFILE_FICLONE", UV_FS_COPYFILE_FICLONE},
      {"COPYFILE_FICLONE_FORCE", UV_FS_COPYFILE_FICLONE_FORCE},
  };
  js_value object = js_object();
  for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
    js_set(object, rows[i].name, js_number(rows[i].value));
  }
  return object;
}

js_value binding_fs(void) {
  return js_functions((struct js_method[]){
      {"call", call},
      {"readFile", read_file},
      {"shareStat", set_shared_stat},
      {"operations", operation_names},
      {"constants", constants},
      {0},
  });
}
