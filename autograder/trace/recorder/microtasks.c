#include "trace/recorder/microtasks.h"

#include "js_engine.h"
#include "js_promises.h"
#include "trace/recorder/stack.h"
#include "trace/recorder/tape.h"

// Each then() or await makes a promise, which follows the one it was called on.
// Its job is queued as soon as that one has settled.
struct promise {
  struct place place;
  uint32_t first_follower; // A list, oldest first, linked by `next`.
  uint32_t last_follower;
  uint32_t next;
  bool is_resolved;
  bool is_queued;
};

static struct table promises;
static js_ref *resolving;
static bool is_watching;

static struct table plain_places; // Of each queueMicrotask().
static uint64_t plain_queued;
static uint64_t plain_started;
static bool is_plain_running;
static js_value plain_marker;

static struct promise *promise_at(uint32_t number) {
  return table_at(&promises, number, sizeof(struct promise));
}

static struct callback job_of(uint32_t number) {
  return (struct callback){callback_id(FAMILY_PROMISE, number), "promise job",
                           promise_at(number)->place};
}

static void put_queued(struct callback job) {
  tape_put((struct step_head){STEP_QUEUED, .id = job.id, .place = job.place},
           job.kind);
}

static void queue_job(uint32_t number) {
  if (!promise_at(number)->is_queued) {
    promise_at(number)->is_queued = true;
    put_queued(job_of(number));
  }
}

// V8 tells us before it looks at the value, so the outcome shows only later.
void microtasks_catch_up(void) {
  if (resolving == NULL) {
    return;
  }
  js_value promise = js_borrow(resolving);
  js_drop(resolving);
  resolving = NULL;
  uint32_t number = js_promise_number(promise);
  if (js_promise_is_pending(promise)) {
    queue_job(number); // It was given a thenable, and a job calls its then().
    return;
  }
  for (uint32_t at = promise_at(number)->first_follower; at != 0;
       at = promise_at(at)->next) {
    // `await 1` wraps the 1 in a follower that is resolved at once, with no
    // job.
    if (!promise_at(at)->is_resolved) {
      queue_job(at);
    }
  }
  promise_at(number)->first_follower = 0;
}

static void follow(uint32_t follower, js_value parent) {
  uint32_t number = js_promise_number(parent);
  struct place place = tape_caller();
  // Where V8 itself calls then(), the job belongs with the promise it waits
  // for.
  promise_at(follower)->place = place;
  if (place.line == 0) {
    struct place inherited = promise_at(number)->place;
    promise_at(follower)->place = inherited;
  }
  if (!js_promise_is_pending(parent)) {
    queue_job(follower);
    return;
  }
  struct promise *leader = promise_at(number);
  uint32_t last = leader->first_follower == 0 ? 0 : leader->last_follower;
  leader->last_follower = follower;
  *(last == 0 ? &leader->first_follower : &promise_at(last)->next) = follower;
}

// Nothing marks the end of a plain microtask but whatever comes next.
static void end_plain(void) {
  if (is_plain_running) {
    is_plain_running = false;
    stack_pop();
  }
}

static void on_promise(enum js_promise_event event, js_value promise,
                       js_value parent) {
  if (!is_watching) {
    return;
  }
  microtasks_catch_up();
  uint32_t number = js_promise_number(promise);
  if (event == JS_PROMISE_MADE && js_is_undefined(parent)) {
    struct place place = tape_caller();
    promise_at(number)->place = place;
  } else if (event == JS_PROMISE_MADE) {
    follow(number, parent);
  } else if (event == JS_PROMISE_RESOLVES) {
    promise_at(number)->is_resolved = true;
    resolving = js_keep(promise);
  } else if (event == JS_PROMISE_JOB_STARTS) {
    end_plain();
    queue_job(number); // A subclass's promise hides its parent from us.
    promise_at(number)->is_queued = false;
    stack_push(job_of(number), true);
  } else {
    stack_pop();
  }
}

static struct callback plain_job(uint64_t number) {
  const struct place *place = table_at(&plain_places, number, sizeof *place);
  return (struct callback){callback_id(FAMILY_MICROTASK, number), "microtask",
                           *place};
}

static js_value start_plain(const js_args *args) {
  if (is_watching) {
    microtasks_catch_up();
    end_plain();
    stack_push(plain_job(++plain_started), true);
    is_plain_running = true;
  }
  return js_undefined();
}

// The hook is silent about these, so a marker goes into the queue before each.
void microtasks_note_plain(void) {
  struct place *place = table_at(&plain_places, ++plain_queued, sizeof *place);
  *place = tape_caller();
  put_queued(plain_job(plain_queued));
  js_enqueue_microtask(plain_marker);
}

void microtasks_note_empty(void) {
  end_plain();
}

void microtasks_watch(void) {
  is_watching = true;
  plain_marker = js_pin(js_function("marker", start_plain));
  js_watch_promises(on_promise);
}

void microtasks_stop(void) {
  microtasks_catch_up();
  is_watching = false;
}
