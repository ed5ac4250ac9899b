// V8's microtask queue, job by job. V8 says when a promise is made, when it
// resolves and when a job runs, but not when one is queued. We work that out.
#pragma once

void microtasks_watch(void);

// queueMicrotask() is about to queue its callback.
void microtasks_note_plain(void);

// V8 has run its queue until it was empty.
void microtasks_note_empty(void);

// Writes the jobs that the last promise to resolve has queued. Call this before
// writing any other step, with a scope open.
void microtasks_catch_up(void);

// No more steps, and no value kept.
void microtasks_stop(void);
