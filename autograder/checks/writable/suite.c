// The contract in writable.h, sentence by sentence.
#include "checks/stream_story.h"
#include "writable.h"

static void explain_slow(void) {
  story("Setup", "the sink keeps each write until done() is called");
}

static void explain_quick(void) {
  story("Setup", "the sink calls back before _write() returns");
}

static struct stream stream;
static struct writable writable;

static void expect_answer(const char *difference, bool answer) {
  story_restart();
  story("Setup", "a stream that is ending, sound and idle%s", difference);
  story("Call", "writable_may_finish()");
  expect(writable_may_finish(&writable) == answer, "It returned %s.",
         answer ? "false" : "true");
}

static void reset(void) {
  stream = (struct stream){.constructed = true};
  writable = (struct writable){.stream = &stream, .ending = true};
}

#define EXPECT_WITH(change, answer)                                            \
  (reset(), (change), expect_answer(", but with " #change, answer))

CONTRACT(may_finish) {
  reset();
  expect_answer("", true);
  EXPECT_WITH(writable.ending = false, false);
  EXPECT_WITH(writable.finished = true, false);
  EXPECT_WITH(writable.writing = true, false);
  EXPECT_WITH(writable.queued = 1, false);
  EXPECT_WITH(writable.flushing = true, false);
  EXPECT_WITH(stream.constructed = false, false);
  EXPECT_WITH(stream.errored = true, false);
  EXPECT_WITH(stream.destroyed = true, false);
  EXPECT_WITH(writable.final_called = true, true);
  EXPECT_WITH(writable.pending_callbacks = 1, true);
}

static void while_corked(void) {
  given("Writable", "{ highWaterMark: 9, write: slow }");
  explain_slow();
  call("s.cork();", "");
  call("s.write('a');", "");
  call("s.uncork();", "_write(a)");
  ticks("");

  given("Writable", "{ highWaterMark: 9, write: slow }");
  explain_slow();
  call("s.write('a'); s.cork(); s.write('b');", "_write(a)");
  call("done();", "");
  call("s.uncork();", "_write(b)");
  ticks("");

  given("Writable", "{ highWaterMark: 9, write: slow }");
  explain_slow();
  call("s.write('a'); s.write('b');", "_write(a)");
  call("s.cork(); s.uncork();", "");
  call("done();", "_write(b)");
  ticks("");

  given("Writable", "{ highWaterMark: 9, write: slow }");
  explain_slow();
  call("s.cork(); s.write('a'); s.write('bc');", "");
  call("s.uncork();", "_write(a)");
  call("done();", "_write(bc)");
  call("s.writableLength", "=>2");
  call("done();", "");
  call("s.writableLength", "=>0");
  ticks("");
}

static void while_unfit(void) {
  given("Writable",
        "{ highWaterMark: 9, write: slow, construct: (back) => back() }");
  explain_slow();
  call("s.write('a');", "");
  call("s.cork(); s.uncork();", "");
  ticks("_write(a)");

  given("Writable", "{ highWaterMark: 9, write: slow, autoDestroy: false }");
  explain_slow();
  call("s.write('a');", "_write(a)");
  call("done(new Error());", "error");
  call("s.write('b');", "");
  ticks("");

  given("Writable", "{ highWaterMark: 9, write: slow }");
  explain_slow();
  call("s.write('a'); s.write('b', callback('B'));", "_write(a)");
  call("s.destroy();", "");
  call("done();", "B");
  ticks("close");
}

CONTRACT(holds_writes_back) {
  while_corked();
  while_unfit();
}

static void only_if_promised(void) {
  given("Writable", "{ highWaterMark: 4, write: slow }");
  explain_slow();
  call("s.write('a')", "_write(a) =>true");
  call("done();", "");
  ticks("");

  given("Writable", "{ highWaterMark: 1, write: slow }");
  explain_slow();
  call("s.write('a')", "_write(a) =>false");
  call("done();", "drain");
  call("s.write('')", "_write() =>true");
  call("done();", "");
  ticks("");

  given("Writable", "{ highWaterMark: 0, write: slow }");
  explain_slow();
  call("s.write('')", "_write() =>true");
  call("done();", "");
  call("s.write('a')", "_write(a) =>false");
  call("done();", "drain");
  ticks("");

  given("Writable", "{ highWaterMark: 1, write: quick }");
  explain_quick();
  call("s.write('abc')", "_write(abc) =>true");
  ticks("");

  given("Writable", "{ highWaterMark: 1, write: slow }");
  explain_slow();
  call("s.write('a')", "_write(a) =>false");
  call("s.once('drain', () => s.write('b'));", "");
  call("done();", "drain _write(b)");
  call("done();", "drain");
  ticks("");
}

static void only_if_of_use(void) {
  given("Writable", "{ highWaterMark: 1, write: slow }");
  explain_slow();
  call("s.write('a')", "_write(a) =>false");
  call("s.end();", "");
  call("done();", "prefinish");
  ticks("finish close");

  given("Writable", "{ highWaterMark: 1, write: slow }");
  explain_slow();
  call("s.write('a')", "_write(a) =>false");
  call("s.destroy();", "");
  call("done();", "");
  ticks("close");
}

CONTRACT(when_to_drain) {
  only_if_promised();
  only_if_of_use();
}

static void callbacks_wait(void) {
  given("Writable", "{ highWaterMark: 9, write: quick }");
  explain_quick();
  call("s.write('a', callback('A'));", "_write(a)");
  call("s.writableLength", "=>0");
  ticks("A");

  given("Writable", "{ highWaterMark: 9, write: quick }");
  explain_quick();
  call("var same = callback('A');", "");
  call("s.write('a', same); s.write('b', same);", "_write(a) _write(b)");
  ticks("A A");
}

static void callbacks_keep_order(void) {
  given("Writable", "{ highWaterMark: 9, write: quick }");
  explain_quick();
  call("s.cork(); s.write('a', callback('A'));", "");
  call("s.write('b', callback('B'));", "");
  call("s.uncork();", "_write(a) _write(b)");
  ticks("A B");

  given("Writable", "{ highWaterMark: 9, write: quick }");
  explain_quick();
  call("s.cork(); s.write('a'); s.uncork();", "_write(a)");
  call("s.cork(); s.write('b'); s.uncork();", "_write(b)");
  ticks("");
}

CONTRACT(quick_sink) {
  callbacks_wait();
  callbacks_keep_order();
}

static void with_nothing_to_wait_for(void) {
  given("Writable", "");
  call("s.end();", "prefinish");
  ticks("finish close");

  given("Writable", "{ autoDestroy: false }");
  call("s.end(() => note(s.writableFinished));", "prefinish");
  ticks("true finish");
}

static void after_the_callbacks(void) {
  given("Writable", "{ highWaterMark: 9, write: quick }");
  explain_quick();
  call("s.write('a', () => process.nextTick(note, 'later'));", "_write(a)");
  call("s.end();", "prefinish");
  ticks("later finish close");

  given("Writable", "{ highWaterMark: 9, write: slow }");
  explain_slow();
  call("s.write(''); s.write('');", "_write()");
  call("s.end();", "");
  call("done();", "_write()");
  ticks("");
  call("done();", "prefinish");
  ticks("finish close");

  given("Writable", "{ highWaterMark: 9, write: quick }");
  explain_quick();
  call("s._final = (back) => { note('_final'); done = back; };", "");
  call("s.write('a', callback('A'));", "_write(a)");
  call("s.end();", "_final");
  ticks("A");
  call("done();", "prefinish");
  ticks("finish close");

  given("Writable", "{ highWaterMark: 9, write: slow }");
  explain_slow();
  call("s.write('a', () => { s.end(); note('A'); });", "_write(a)");
  call("done();", "prefinish A");
  ticks("finish close");
}

CONTRACT(finishes_once) {
  with_nothing_to_wait_for();
  after_the_callbacks();
}
