// libuv calls its own locks through the dynamic linker, so the definitions here
// see the pool at work. They rest on these facts about its threadpool.c, which
// autograder/tests/gate.test.js checks:
//
// - a submission calls uv_once(), then links the request at the tail of one of
//   two queues, then unlocks the pool's mutex;
// - a worker names itself as it starts, and sleeps only in uv_cond_wait();
// - at exit, the workers are joined with uv_thread_join().
#include "sim/gate.h"

#include <dlfcn.h>
#include <pthread.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#include "sim/job_type.h"
#include "sim/jobs.h"
#include "sim/sim.h"

#define PER_THREAD _Thread_local __attribute__((tls_model("initial-exec")))

enum { MOST_WORKERS = 1024 }; // libuv's own limit.

struct worker {
  pthread_t thread;
  sem_t go;
  unsigned job_number;
  bool is_idle; // Guarded by the pool's mutex.
};

// What we have learned of libuv's private variables.
static struct {
  uv_once_t *once;
  uv_cond_t *cond;
  uv_mutex_t *mutex;
  struct uv__queue *queue;
  struct uv__queue *lookups;
} pool;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t stillness = PTHREAD_COND_INITIALIZER;
static struct worker workers[MOST_WORKERS];
static _Atomic int worker_count;
static int moving; // Workers that are neither idle nor at the gate.
static _Atomic bool is_open;

static struct job *oldest;
static struct job **end_of_jobs = &oldest;
static unsigned submitted;

static PER_THREAD struct worker *self; // NULL outside the pool.
static PER_THREAD bool is_submitting;
static PER_THREAD bool is_cancelling;
static PER_THREAD bool is_probing;

static void count_moving(int change) {
  pthread_mutex_lock(&lock);
  moving += change;
  bool is_still = moving == 0;
  pthread_mutex_unlock(&lock);
  if (is_still) {
    pthread_cond_signal(&stillness);
  }
}

static void wait_until_still(void) {
  pthread_mutex_lock(&lock);
  while (moving > 0) {
    pthread_cond_wait(&stillness, &lock);
  }
  pthread_mutex_unlock(&lock);
}

static void park(void) {
  count_moving(-1);
  while (sem_wait(&self->go) != 0) { // A signal interrupted it.
  }
}

// The waker does the counting, so the pool never seems still too soon.
static void wake(sem_t *go) {
  count_moving(1);
  sem_post(go);
}

struct job *gate_jobs(void) {
  return oldest;
}

unsigned gate_submitted(void) {
  return submitted;
}

unsigned gate_own_job(void) {
  return self == NULL ? 0 : self->job_number;
}

void gate_advance(struct job *job, enum job_state state) {
  while (job->state < state && !is_open) {
    wake(job->go);
    wait_until_still();
  }
}

static struct job **find_job(const struct uv__work *request) {
  struct job **link = &oldest;
  while ((*link)->request != request) {
    link = &(*link)->next;
  }
  return link;
}

static void stop_at_gate(struct job *job, enum job_state state) {
  job->state = state;
  if (!is_open) {
    park();
  }
}

static void gated_work(struct uv__work *request) {
  struct job *job = *find_job(request);
  job->go = &self->go;
  job->thread = (int)(self - workers) + 1;
  self->job_number = job->number;
  stop_at_gate(job, JOB_CLAIMED);
  job->work(request);
  stop_at_gate(job, JOB_ACTED);
  job->state = JOB_FINISHED;
}

static void gated_done(struct uv__work *request, int status) {
  struct job **link = find_job(request);
  struct job job = **link;
  free(*link);
  *link = job.next;
  if (job.next == NULL) {
    end_of_jobs = link;
  }
  sim_note(MOMENT_JOB_REPORTS, job.number, 0);
  sim_show(SIGHT_JOB_REPORTS, &job);
  job.done(request, status);
  sim_reach_numbered(POINT_AFTER_JOB, job.number, 0);
}

static struct uv__work *last_in(struct uv__queue *queue) {
  return (struct uv__work *)((char *)queue->prev -
                             offsetof(struct uv__work, wq));
}

static struct job *gate_new_job(void) {
  bool is_lookup = pool.lookups->prev != pool.lookups &&
                   last_in(pool.lookups)->work != gated_work;
  struct uv__work *request = last_in(is_lookup ? pool.lookups : pool.queue);
  struct job *job = malloc(sizeof *job);
  if (job == NULL) {
    abort();
  }
  *job = (struct job){.number = ++submitted,
                      .type = is_lookup ? JOB_TYPE_LOOKUP : job_type(request),
                      .request = request,
                      .work = request->work,
                      .done = request->done};
  request->work = gated_work;
  request->done = gated_done;
  *end_of_jobs = job;
  end_of_jobs = &job->next;
  return job;
}

// Takes a link out of the queue that it is last in, and returns the queue.
static struct uv__queue *withdraw(struct uv__queue *link) {
  struct uv__queue *queue = link->next;
  queue->prev = link->prev;
  queue->prev->next = queue;
  *link = (struct uv__queue){link, link};
  return queue;
}

static void never_work(uv_work_t *request) {}

static void never_resolve(uv_getaddrinfo_t *request, int status,
                          struct addrinfo *addresses) {}

// Two requests, of which no worker is told, show where the queues are.
static void find_queues(void) {
  static uv_loop_t unused_loop;
  uv_work_t work;
  uv_getaddrinfo_t lookup;
  wait_until_still();
  is_probing = true;
  uv_queue_work(&unused_loop, &work, never_work, NULL);
  pool.queue = withdraw(&work.work_req.wq);
  uv_getaddrinfo(&unused_loop, &lookup, never_resolve, "localhost", NULL, NULL);
  pool.lookups = withdraw(&lookup.work_req.wq);
  withdraw(pool.queue->prev); // The note that says a look-up is waiting.
  free(lookup.hostname);
  is_probing = false;
}

void uv_once(uv_once_t *guard, void (*callback)(void)) {
  bool had_workers = worker_count > 0;
  pthread_once(guard, callback);
  if (!had_workers && worker_count > 0) {
    pool.once = guard;
  }
  if (guard == pool.once && sim_owns_thread() && !is_probing) {
    if (pool.queue == NULL) {
      find_queues();
    }
    is_submitting = !is_cancelling;
  }
}

// It calls uv_once() and takes the mutex, as a submission does.
int uv_cancel(uv_req_t *req) {
  int (*real_cancel)(uv_req_t *) = dlsym(RTLD_NEXT, "uv_cancel");
  is_cancelling = true;
  int status = real_cancel(req);
  is_cancelling = false;
  return status;
}

void uv_mutex_unlock(uv_mutex_t *handle) {
  const struct job *job = NULL;
  if (is_submitting && handle == pool.mutex) {
    is_submitting = false;
    job = gate_new_job();
  }
  if (pthread_mutex_unlock(handle) != 0) {
    abort();
  }
  if (job != NULL) {
    wait_until_still();
    sim_show(SIGHT_JOB_SUBMITTED, job);
    jobs_start_claimed();
  }
}

int uv_thread_setname(const char *name) {
  if (name != NULL && strcmp(name, "libuv-worker") == 0 &&
      worker_count < MOST_WORKERS) {
    self = &workers[worker_count++];
    self->thread = pthread_self();
    sem_init(&self->go, 0, 0);
    count_moving(1);
  }
  int (*real_setname)(const char *) = dlsym(RTLD_NEXT, "uv_thread_setname");
  return real_setname(name);
}

void uv_cond_wait(uv_cond_t *cond, uv_mutex_t *mutex) {
  if (self == NULL || (pool.cond != NULL && cond != pool.cond)) {
    pthread_cond_wait(cond, mutex);
    return;
  }
  pool.cond = cond;
  pool.mutex = mutex;
  self->is_idle = true;
  pthread_mutex_unlock(mutex);
  if (!is_open) {
    park();
  }
  pthread_mutex_lock(mutex);
}

void uv_cond_signal(uv_cond_t *cond) {
  if (cond != pool.cond) {
    pthread_cond_signal(cond);
    return;
  }
  if (is_probing || is_open) {
    return;
  }
  for (int i = 0; i < worker_count; i++) {
    if (workers[i].is_idle) {
      workers[i].is_idle = false;
      wake(&workers[i].go);
      return;
    }
  }
}

static bool is_worker(pthread_t thread) {
  for (int i = 0; i < worker_count; i++) {
    if (pthread_equal(workers[i].thread, thread)) {
      return true;
    }
  }
  return false;
}

// The process is ending, and waits for the jobs that are left.
int uv_thread_join(uv_thread_t *tid) {
  if (!is_open && is_worker(*tid)) {
    is_open = true;
    for (int i = 0; i < worker_count; i++) {
      wake(&workers[i].go);
    }
  }
  return -pthread_join(*tid, NULL);
}
