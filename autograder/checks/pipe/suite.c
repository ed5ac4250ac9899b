// The contract in pipe.h. The destination is a bare emitter, so that each test
// decides what it returns and what it emits.
#include "checks/stream_steps.h"
#include "tick.h"

static void begin(void) {
  story_restart();
  load_streams();
  contract_js("var source = new Readable({ read() {} });"
              "var dest = new EventEmitter(), room = true;"
              "dest.write = (chunk) => (note(`write(${chunk})`), room);"
              "dest.end = () => note('end()');");
}

static void note_unpiping(void) {
  contract_js("dest.on('unpipe', () => note('unpiped'));");
}

static void fill_destination(void) {
  given("dest.write() returns false", "room = false; dest.write = () => room;");
}

static void expect_listeners(const char *side, const char *event, int wanted) {
  js_set(js_global(), "emitter", js_get(js_global(), side));
  js_set(js_global(), "event", js_string(event));
  int count = (int)js_to_number(contract_js("emitter.listenerCount(event)"));
  expect(count == wanted, "Listeners for '%s' on %s: %d, and not %d.", event,
         side, count, wanted);
}

CONTRACT(writes_chunks) {
  begin();
  call("source.pipe(dest)");
  call("source.emit('data', 'a'); source.emit('data', 'b')");
  expect_notes("write(a) write(b)");
  expect(!holds("source.isPaused()"),
         "The source is paused, though write() returned true.");
}

CONTRACT(starts_the_source) {
  begin();
  given("the source is paused; a 'pipe' listener makes it emit a chunk",
        "source.pause(); source.resume = () => note('resume()');"
        "dest.on('pipe', () => { note('pipe'); source.emit('data', 'a'); });");
  call("source.pipe(dest)");
  expect_notes("pipe write(a) resume()");

  begin();
  given("the source is paused; a 'pipe' listener resumes it",
        "source.pause(); dest.on('pipe', () => { note('pipe'); source.resume();"
        "  source.resume = () => note('resume()-again'); });");
  call("source.pipe(dest)");
  expect_notes("pipe");
}

CONTRACT(one_drain_listener) {
  begin();
  call("source.pipe(dest)");
  expect_listeners("dest", "drain", 0);
  fill_destination();
  for (int round = 0; round < 2; round++) {
    call("source.emit('data', 'a')");
    expect_listeners("dest", "drain", 1);
    call("dest.emit('drain')");
    expect_listeners("dest", "drain", 1);
  }

  begin();
  fill_destination();
  given("a 'pause' listener notes how far the pipe has got with waiting",
        "source.on('pause', () => {"
        "  if (source._readableState.awaitDrainWriters) note('held');"
        "  if (dest.listenerCount('drain') > 0) note('listening');"
        "  note('paused'); });");
  call("source.pipe(dest); source.emit('data', 'a')");
  expect_notes("held paused");
}

static void end_the_source(void) {
  given("the source has emitted 'end' already",
        "source.push(null); source.read();");
  tick_run_all();
}

static void run_ticks(void) {
  story("Then", "ticks run");
  tick_run_all();
}

CONTRACT(other_endings) {
  begin();
  note_unpiping();
  call("source.pipe(dest, { end: false }); source.emit('end')");
  expect_notes("unpiped");

  begin();
  end_the_source();
  given("adding its 'data' listener queues a tick, which notes 'tick'",
        "source.on('newListener', (event) => {"
        "  if (event === 'data') process.nextTick(note, 'tick'); });");
  call("source.pipe(dest)");
  expect_notes("");
  run_ticks();
  expect_notes("end() tick");

  begin();
  end_the_source();
  note_unpiping();
  call("source.pipe(dest, { end: false })");
  run_ticks();
  expect_notes("unpiped");
}

CONTRACT(leaves_no_listener) {
  begin();
  fill_destination();
  call("source.pipe(dest); source.emit('data', 'a')");
  expect_listeners("source", "data", 1);
  call("source.unpipe(dest)");
  expect_listeners("source", "data", 0);
  expect_listeners("source", "end", 0);
  expect_listeners("dest", "drain", 0);
  expect_listeners("dest", "error", 0);
  expect_listeners("dest", "finish", 0);
  expect_listeners("dest", "close", 0);
}

static void expect_unpiped_by(const char *source) {
  begin();
  note_unpiping();
  call("source.pipe(dest)");
  call(source);
  expect_notes("unpiped");
}

CONTRACT(destination_goes) {
  expect_unpiped_by("dest.emit('finish')");
  expect_unpiped_by("dest.emit('close')");
}

static void expect_unhandled_error(void) {
  story("Call", "dest.emit('error', boom), with no listener but the pipe's");
  contract_js("try { dest.emit('error', new Error('boom')); }"
              "catch (error) { note(`throws-${error.message}`); }");
  expect_notes("unpiped throws-boom");
}

CONTRACT(destination_fails) {
  begin();
  note_unpiping();
  call("dest.on('error', () => note('heard')); source.pipe(dest)");
  expect_listeners("source", "error", 0);
  call("dest.emit('error', new Error('boom'))");
  expect_notes("unpiped heard");

  begin();
  note_unpiping();
  call("source.pipe(dest)");
  expect_unhandled_error();

  begin();
  given("the source has an unpipe() of its own, which closes no pipe",
        "source.unpipe = () => note('unpiped');");
  call("source.pipe(dest)");
  expect_unhandled_error();
}

static void begin_with_another_pipe(void) {
  begin();
  given("the source is piped to another destination, which is never full",
        "source.pipe(Object.assign(new EventEmitter(), { write() {} }));");
  fill_destination();
}

static void unpipe_during_write(void) {
  begin_with_another_pipe();
  given("before it returns, it calls source.unpipe(dest)",
        "dest.write = () => (source.unpipe(dest), false);");
  call("source.pipe(dest); source.emit('data', 'a')");
  expect(!holds("source.isPaused()"), "The closed pipe paused the source.");
  expect_listeners("dest", "drain", 1);
}

CONTRACT(nobody_left_waiting) {
  begin_with_another_pipe();
  call("source.pipe(dest); source.emit('data', 'a')");
  expect(holds("source.isPaused()"), "The source was not paused.");
  call("source.unpipe(dest)");
  expect(!holds("source.isPaused()"), "The source is still paused.");

  unpipe_during_write();

  begin_with_another_pipe();
  call("source.pipe(dest); source.pause(); source.unpipe(dest)");
  expect(holds("source.isPaused()"),
         "The source was resumed by a pipe that had never waited.");

  begin_with_another_pipe();
  call("source.pipe(dest); source.emit('data', 'a'); dest.emit('drain')");
  given("dest owes no 'drain'", "dest._writableState = { needDrain: false };");
  call("source.pause(); source.unpipe(dest)");
  expect(holds("source.isPaused()"),
         "The source was resumed by a pipe that was owed no 'drain'.");
}
