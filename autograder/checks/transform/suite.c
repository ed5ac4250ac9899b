// The contract in transform.h. Each test plays the stream's two sides, and
// calls its _write(), _read() and _final() itself.
#include "checks/stream_steps.h"
#include "tick.h"

// Makes `t`, which notes its pushes. `done` is the latest callback that its
// _transform() or _flush() was given.
static void begin(void) {
  story_restart();
  load_streams();
  given("t is a transform with a mark of 4 bytes, and nobody reads it",
        "var done = () => note('(_transform-or-_flush-was-never-called)');"
        "var t = new Transform({ highWaterMark: 4 }), boom = new Error('boom');"
        "t._transform = (chunk, encoding, then) => { done = then; };"
        "t.push = function (chunk) { note(`push(${chunk})`);"
        "  return Transform.prototype.push.call(this, chunk); };"
        "var callback = (error) => note(`callback(${error?.message ?? ''})`);");
}

static void start_write(void) {
  call("t._write('in', 'utf8', callback)");
}

// Has _transform() or _flush() call back, with the arguments in `source`.
static void answer(const char *source, const char *expected) {
  story("Then", "it calls back: %s", source);
  contract_js(source);
  expect_notes(expected);
}

static void fill_buffer(void) {
  given("its buffer holds 4 bytes", "Transform.prototype.push.call(t, 'full')");
}

static void add_flush(void) {
  given("it has a _flush()",
        "t._flush = (then) => { note('_flush()'); done = then; };");
}

CONTRACT(pushes_output) {
  begin();
  contract_js("t._transform = (chunk, encoding, then) => {"
              "  note(`_transform(${chunk},${encoding})`); done = then; };");
  start_write();
  expect_notes("_transform(in,utf8)");
  answer("done(null, 'out')", "push(out) callback()");
}

CONTRACT(no_output) {
  begin();
  start_write();
  answer("done()", "callback()");
}

CONTRACT(passes_errors) {
  begin();
  start_write();
  answer("done(boom, 'out')", "callback(boom)");
}

CONTRACT(holds_at_the_mark) {
  begin();
  start_write();
  answer("done(null, 'abc')", "push(abc) callback()");
  start_write();
  answer("done(null, 'd')", "push(d)");

  begin();
  start_write();
  answer("done(null, 'abcde')", "push(abcde)");
}

CONTRACT(read_releases) {
  begin();
  start_write();
  answer("done(null, 'full')", "push(full)");
  call("t._read()");
  expect_notes("callback()");
  call("t._read()");
  expect_notes("");

  begin();
  story("Call", "t._write(), with a callback that brings a second write");
  contract_js("t._write('in', 'utf8', () => {"
              "  t._write('in', 'utf8', callback); done(null, 'more'); });");
  answer("done(null, 'full')", "push(full)");
  call("t._read()");
  expect_notes("push(more)");
  call("t._read()");
  expect_notes("callback()");
}

CONTRACT(added_nothing) {
  begin();
  fill_buffer();
  start_write();
  answer("done()", "callback()");

  begin();
  given("_transform() pushes 'full' itself, and calls back with no output",
        "t._transform = (chunk, _, then) => { t.push('full'); then(); };");
  start_write();
  expect_notes("push(full)");

  begin();
  fill_buffer();
  given("_transform() calls back at once, with an empty string",
        "t._transform = (chunk, _, then) => then(null, '');");
  start_write();
  expect_notes("push() callback()");

  begin();
  given("its buffer holds 8 bytes",
        "Transform.prototype.push.call(t, 'overfull')");
  start_write();
  call("t.read(2)");
  answer("done(null, 'x')", "push(x)");
}

CONTRACT(writer_has_ended) {
  begin();
  contract_js("t._final = () => {}; t.removeAllListeners('prefinish');");
  call("t.write('in', callback); t.end()");
  answer("done(null, 'full')", "push(full) callback()");
}

static void expect_callback_on_a_tick(void) {
  story("Then", "ticks run");
  tick_run_all();
  expect_notes("callback()");
}

CONTRACT(reader_has_ended) {
  begin();
  start_write();
  answer("t.push(null); done()", "push(null)");
  expect_callback_on_a_tick();

  begin();
  start_write();
  answer("t.push('full'); t.push(null); done()", "push(full) push(null)");
  expect_callback_on_a_tick();
}

CONTRACT(flush_order) {
  begin();
  call("t._final(callback)");
  expect_notes("push(null) callback()");

  begin();
  add_flush();
  call("t._final(callback)");
  expect_notes("_flush()");
  answer("done(null, 'trailer')", "push(trailer) push(null) callback()");
}

CONTRACT(flush_corners) {
  begin();
  add_flush();
  call("t._final(callback)");
  answer("done(boom, 'trailer')", "_flush() callback(boom)");

  begin();
  add_flush();
  call("t.destroy(); t._final(callback)");
  expect_notes("push(null) callback()");
}
