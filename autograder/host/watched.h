// The calls that can block the loop, and when each does. An answer is linked so
// that these go through blocking.c, unless its manifest says that they may
// block. Whatever could block and is not here, an answer cannot import at all.
#pragma once

enum blocks_when {
  WHEN_SLEEP, // Always, and each kind has its own words in a message.
  WHEN_FILE,
  WHEN_LOOKUP,
  WHEN_POLL,
  WHEN_WAIT,
  WHEN_COMPUTE,
  WHEN_NO_CALLBACK, // Argument n, the callback, is NULL.
  WHEN_READ,        // Argument 0 is a file, or a descriptor that waits, and
  WHEN_WRITE,       // argument n, unless n is 0, lacks MSG_DONTWAIT.
  WHEN_CLOSE,       // Argument 0 is a file.
  WHEN_LOCK,        // A worker holds this lock through slow work.
  WHEN_UNLOCK,      // Never; it ends such a hold.
  WHEN_THREAD,      // Never, but waiting for the new thread will.
  WHEN_IDLE,        // Never, but this is what keeps a loop spinning.
};

// X(name, when, n)
// clang-format off
#define WATCHED_CALLS(X) \
  X(sleep, SLEEP, 0) X(usleep, SLEEP, 0) X(nanosleep, SLEEP, 0) \
  X(clock_nanosleep, SLEEP, 0) X(thrd_sleep, SLEEP, 0) X(pause, SLEEP, 0) \
  X(uv_sleep, SLEEP, 0) \
  X(open, FILE, 0) X(open64, FILE, 0) X(openat, FILE, 0) X(creat, FILE, 0) \
  X(fopen, FILE, 0) X(fopen64, FILE, 0) X(fclose, FILE, 0) X(fread, FILE, 0) \
  X(fgets, FILE, 0) X(fgetc, FILE, 0) X(getc, FILE, 0) X(getchar, FILE, 0) \
  X(getline, FILE, 0) X(getdelim, FILE, 0) X(__isoc99_fscanf, FILE, 0) \
  X(__isoc99_scanf, FILE, 0) X(fseek, FILE, 0) X(stat, FILE, 0) \
  X(stat64, FILE, 0) X(lstat, FILE, 0) X(lstat64, FILE, 0) X(fstat, FILE, 0) \
  X(fstat64, FILE, 0) X(fstatat, FILE, 0) X(statx, FILE, 0) X(access, FILE, 0) \
  X(opendir, FILE, 0) X(readdir, FILE, 0) X(closedir, FILE, 0) \
  X(realpath, FILE, 0) X(readlink, FILE, 0) X(fsync, FILE, 0) \
  X(pread, FILE, 0) X(pread64, FILE, 0) X(pwrite, FILE, 0) \
  X(sendfile, FILE, 0) \
  X(getaddrinfo, LOOKUP, 0) X(getnameinfo, LOOKUP, 0) \
  X(gethostbyname, LOOKUP, 0) \
  X(poll, POLL, 0) X(ppoll, POLL, 0) X(select, POLL, 0) X(pselect, POLL, 0) \
  X(epoll_wait, POLL, 0) X(epoll_pwait, POLL, 0) X(uv_run, POLL, 0) \
  X(pthread_join, WAIT, 0) X(uv_thread_join, WAIT, 0) X(sem_wait, WAIT, 0) \
  X(sem_timedwait, WAIT, 0) X(uv_sem_wait, WAIT, 0) \
  X(pthread_cond_wait, WAIT, 0) X(pthread_cond_timedwait, WAIT, 0) \
  X(uv_cond_wait, WAIT, 0) X(uv_cond_timedwait, WAIT, 0) \
  X(pthread_barrier_wait, WAIT, 0) X(uv_barrier_wait, WAIT, 0) \
  X(PKCS5_PBKDF2_HMAC, COMPUTE, 0) X(PKCS5_PBKDF2_HMAC_SHA1, COMPUTE, 0) \
  X(deflate, COMPUTE, 0) X(inflate, COMPUTE, 0) X(compress, COMPUTE, 0) \
  X(compress2, COMPUTE, 0) X(uncompress, COMPUTE, 0) \
  X(offload_derive, COMPUTE, 0) \
  X(uv_fs_open, NO_CALLBACK, 5) X(uv_fs_close, NO_CALLBACK, 3) \
  X(uv_fs_read, NO_CALLBACK, 6) X(uv_fs_write, NO_CALLBACK, 6) \
  X(uv_fs_stat, NO_CALLBACK, 3) X(uv_fs_fstat, NO_CALLBACK, 3) \
  X(uv_fs_lstat, NO_CALLBACK, 3) X(uv_fs_access, NO_CALLBACK, 4) \
  X(uv_fs_scandir, NO_CALLBACK, 4) X(uv_fs_realpath, NO_CALLBACK, 3) \
  X(uv_fs_readlink, NO_CALLBACK, 3) X(uv_fs_fsync, NO_CALLBACK, 3) \
  X(uv_fs_sendfile, NO_CALLBACK, 6) X(uv_getaddrinfo, NO_CALLBACK, 2) \
  X(uv_getnameinfo, NO_CALLBACK, 2) X(uv_random, NO_CALLBACK, 5) \
  X(read, READ, 0) X(readv, READ, 0) X(recv, READ, 3) X(recvfrom, READ, 3) \
  X(accept, READ, 0) X(write, WRITE, 0) X(writev, WRITE, 0) X(send, WRITE, 3) \
  X(close, CLOSE, 0) \
  X(pthread_mutex_lock, LOCK, 0) X(uv_mutex_lock, LOCK, 0) \
  X(pthread_mutex_unlock, UNLOCK, 0) X(uv_mutex_unlock, UNLOCK, 0) \
  X(pthread_create, THREAD, 0) X(uv_thread_create, THREAD, 0) \
  X(uv_idle_start, IDLE, 0)
// clang-format on
