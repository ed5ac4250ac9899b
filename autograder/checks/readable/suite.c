// The contract in readable.h, sentence by sentence.
#include "checks/stream_story.h"
#include "readable.h"

static void expect_wish(size_t length, size_t mark, bool ended, bool wish) {
  struct stream stream = {.constructed = true};
  struct readable readable = {.stream = &stream,
                              .length = length,
                              .high_water_mark = mark,
                              .ended = ended};
  story_restart();
  story("Setup", "length is %zu, the mark is %zu, and the source has%s ended",
        length, mark, ended ? "" : " not");
  story("Call", "readable_wants_more()");
  expect(readable_wants_more(&readable) == wish, "It returned %s.",
         wish ? "false" : "true");
}

CONTRACT(wants_more) {
  expect_wish(0, 4, false, true);
  expect_wish(3, 4, false, true);
  expect_wish(4, 4, false, false);
  expect_wish(5, 4, false, false);
  expect_wish(0, 0, false, true);
  expect_wish(1, 0, false, false);
  expect_wish(0, 4, true, false);
  expect_wish(1, 4, true, false);
}

static void when_to_ask(void) {
  given("Readable", "{ highWaterMark: 2 }");
  call("s.push('abcd');", "");
  call("s.read(2)", "data(ab) =>ab");
  call("s.read(1)", "_read data(c) =>c");
  ticks("");

  given("Readable", "{ highWaterMark: 0 }");
  call("s.read()", "_read =>null");
  ticks("");

  given("Readable", "{ highWaterMark: 2 }");
  call("s.push('abcd');", "");
  call("s._readableState.needReadable = true;", "");
  call("s.read(1)", "_read data(a) =>a");
  ticks("");

  given("Readable", "{ highWaterMark: 4 }");
  story("Setup", "its _read() calls s.answer()");
  call("s.push('a');", "");
  call("s.answer = () => s.push('bc');", "");
  call("s.read(3)", "_read data(abc) =>abc");
  call("s.answer = null;", "");
  ticks("_read");

  given("Readable", "{ highWaterMark: 2 }");
  story("Setup", "its _read() calls s.answer()");
  call("s.push('abc');", "");
  call("s.answer = () => s.push(null);", "");
  call("s.read()", "_read data(abc) =>abc");
  ticks("readable end close");
}

static void when_to_wait(void) {
  given("Readable", "{ highWaterMark: 2 }");
  call("s.push('ab');", "");
  call("s.read(0)", "=>null");
  call("s._readableState.needReadable", "=>true");
  ticks("");

  given("Readable", "{ highWaterMark: 2 }");
  call("s.push('abc');", "");
  call("s.read(0)", "=>null");
  call("s._readableState.needReadable", "=>false");
  ticks("");

  given("Readable", "{ highWaterMark: 4 }");
  call("s.push('ab');", "");
  call("s.read(1)", "_read data(a) =>a");
  call("s._readableState.needReadable", "=>false");
  call("s.read(1)", "data(b) =>b");
  call("s._readableState.needReadable", "=>true");
  ticks("");

  given("Readable", "{ highWaterMark: 4 }");
  call("s.push('a'); s.push(null);", "");
  call("s.read()", "data(a) =>a");
  call("s._readableState.needReadable", "=>false");
  ticks("readable end close");

  given("Readable", "{ highWaterMark: 4 }");
  call("s.push('a'); s.push(null);", "");
  call("s.read(0)", "=>null");
  call("s._readableState.needReadable", "=>false");
  ticks("readable");

  given("Readable", "{ highWaterMark: 4 }");
  call("s.push('a');", "");
  call("s.once('data', () => note(s._readableState.needReadable));", "");
  call("s.pause().read()", "pause _read data(a) true =>a");
  ticks("resume");
}

CONTRACT(steps_of_a_read) {
  when_to_ask();
  when_to_wait();
}

static void straight_out_or_not(void) {
  given("Readable", "");
  call("s.on('data', () => {});", "");
  call("s.push('a');", "");
  ticks("_read resume data(a)");

  given("Readable", "");
  call("s.on('data', () => {});", "");
  ticks("_read resume");
  call("s.push('a');", "data(a)");
  ticks("_read");

  given("Readable", "");
  call("s.on('data', () => {});", "");
  ticks("_read resume");
  call("s.pause();", "pause");
  call("s.push('a');", "");
  ticks("readable _read");

  given("Readable", "");
  call("s.resume();", "");
  ticks("_read resume");
  call("s.push('a');", "");
  call("s.readableLength", "=>1");
  ticks("readable _read data(a)");
}

static void announcing(void) {
  given("Readable", "{ highWaterMark: 2 }");
  call("s.push('a');", "");
  ticks("_read");

  given("Readable", "{ highWaterMark: 2 }");
  call("s.read()", "_read =>null");
  call("s.push('a');", "");
  ticks("readable _read");

  given("Readable", "");
  call("s.push(null);", "");
  ticks("readable");

  given("Readable", "");
  call("s.read()", "_read =>null");
  call("s.push(null);", "readable");
  ticks("");
}

CONTRACT(steps_of_a_push) {
  straight_out_or_not();
  announcing();
}

static void looking_past_the_end(void) {
  given("Readable", "");
  call("s.push('ab'); s.push(null);", "");
  call("s.read(2)", "data(ab) =>ab");
  ticks("readable");
  call("s.read(2)", "=>null");
  ticks("end close");

  given("Readable", "");
  call("s.push('ab'); s.push(null);", "");
  call("s.read(3)", "data(ab) =>ab");
  ticks("readable end close");

  given("Readable", "");
  call("s.push('ab'); s.push(null);", "");
  call("s.read(0)", "=>null");
  call("s.read(2)", "data(ab) =>ab");
  ticks("readable");

  given("Readable", "{ objectMode: true }");
  call("s.push('a'); s.push('b'); s.push(null);", "");
  call("s.read()", "data(a) =>a");
  call("s.read(1)", "data(b) =>b");
  ticks("readable");

  given("Readable", "");
  call("s.push('a');", "");
  call("s.read()", "_read data(a) =>a");
  ticks("");
}

static void second_thoughts(void) {
  given("Readable", "{ autoDestroy: false }");
  call("s.push(null);", "");
  call("s.read(); s.read();", "");
  ticks("readable end");

  given("Readable", "");
  call("s.push('a'); s.push(null);", "");
  call("s.read()", "data(a) =>a");
  call("s.unshift('a');", "");
  ticks("readable");

  given("Readable", "");
  call("s.push(null);", "");
  call("s.read()", "=>null");
  call("s.destroy(new Error());", "");
  ticks("error close");

  given("Readable", "");
  call("s.push(null);", "");
  call("s.destroy();", "");
  ticks("close");
  call("s.read()", "=>null");
  ticks("");

  given("Readable", "");
  call("s.push(null);", "");
  call("s.read()", "=>null");
  call("s.destroy();", "");
  ticks("end close");

  given("Readable", "");
  call("s.on('end', () => note(s.readableEnded));", "");
  call("s.push(null);", "");
  call("s.read()", "=>null");
  ticks("readable end true close");
}

CONTRACT(ends_once) {
  looking_past_the_end();
  second_thoughts();
}

static void saying_it_twice(void) {
  given("Readable", "");
  call("s.on('pause', () => note(s.readableFlowing));", "");
  call("s.pause();", "pause false");
  call("s.pause();", "");
  ticks("");

  given("Readable", "");
  call("s.resume();", "");
  call("s.readableFlowing", "=>true");
  ticks("_read resume");
  call("s.resume();", "");
  ticks("");

  given("Readable", "");
  call("s.resume().pause().resume();", "pause");
  ticks("_read resume");
  call("s.pause().resume();", "pause");
  ticks("resume");

  given("Readable", "");
  call("s.on('readable', () => {});", "");
  call("s.resume();", "");
  call("s.readableFlowing", "=>false");
  ticks("_read resume");
}

static void the_tick_of_resume(void) {
  given("Readable", "");
  call("s.once('resume', () => s.pause().resume());", "");
  call("s.resume();", "");
  ticks("_read resume pause resume");

  given("Readable", "");
  story("Setup", "its _read() calls s.answer()");
  call("s.answer = () => s.push('');", "");
  call("s.resume();", "");
  ticks("_read resume _read _read _read");

  given("Readable", "");
  story("Setup", "its _read() calls s.answer()");
  call("s.answer = () => s.push('');", "");
  call("s.resume().pause();", "pause");
  ticks("_read resume _read");

  given("Readable", "");
  call("s.read()", "_read =>null");
  call("s.read = (size) => (note(`read(${size ?? ''})`), null);", "");
  call("s.resume();", "");
  ticks("resume read()");
}

CONTRACT(pause_and_resume) {
  saying_it_twice();
  the_tick_of_resume();
}
