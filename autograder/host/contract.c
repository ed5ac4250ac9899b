#include "host/contract.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "host/blocking.h"
#include "host/stop.h"
#include "js_engine.h"
#include "sim/channel.h"
#include "trace.h"

enum { MOST_TESTS = 64, TEXT_SIZE = 4096 };

static const TTest *tests[MOST_TESTS];
static size_t test_count;
static char notes[TEXT_SIZE];
static char output[TEXT_SIZE];
static void (*outer_hook)(const struct trace_event *event);

void contract_register(const TTest *test) {
  if (test_count < MOST_TESTS) {
    tests[test_count++] = test;
  }
}

static void append(char text[TEXT_SIZE], const char *more, size_t size) {
  size_t used = strlen(text);
  (void)snprintf(text + used, TEXT_SIZE - used, "%.*s", (int)size, more);
}

void story(const char *label, const char *format, ...) {
  char text[TEXT_SIZE];
  va_list arguments;
  va_start(arguments, format);
  (void)vsnprintf(text, sizeof text, format, arguments);
  va_end(arguments);
  channel_put(RECORD_STORY, label, text, strlen(text));
}

void story_restart(void) {
  channel_put(RECORD_STORY, "", "", 0);
}

void note(const char *format, ...) {
  char text[256];
  va_list arguments;
  va_start(arguments, format);
  (void)vsnprintf(text, sizeof text, format, arguments);
  va_end(arguments);
  append(notes, " ", notes[0] != '\0');
  append(notes, text, strlen(text));
}

// Fails with a sentence on two texts that agree for `same` bytes.
static void fail_at(const char *expected, const char *actual, size_t same) {
  expect(actual[same] != '\0', "Less happened than the header asks for.");
  expect(expected[same] != '\0', "More happened than the header allows.");
  while (same > 0 && strchr(" \n", actual[same - 1]) == NULL) {
    same--; // Back to the start of the word.
  }
  int wanted = (int)strcspn(expected + same, " \n");
  int got = (int)strcspn(actual + same, " \n");
  expect(wanted > 0 && got > 0, "The spacing is not what the header says.");
  ck_abort_msg("`%.*s` stands where `%.*s` should.", got, actual + same, wanted,
               expected + same);
}

void expect_text(const char *expected, const char *actual) {
  if (strcmp(expected, actual) == 0) {
    return;
  }
  story("Expected", "%s", expected[0] == '\0' ? "(nothing)" : expected);
  story("Got", "%s", actual[0] == '\0' ? "(nothing)" : actual);
  size_t same = 0;
  while (expected[same] == actual[same]) {
    same++;
  }
  int columns = 0;
  for (size_t i = 0; i < same; i++) {
    columns += (actual[i] & 0xC0) != 0x80;
  }
  if (same > 0 && same < 64 && strchr(actual, '\n') == NULL) {
    story(" ", "%*s^ the first difference", columns, "");
  }
  fail_at(expected, actual, same);
}

void expect_notes(const char *expected) {
  expect_text(expected, notes);
  notes[0] = '\0';
}

js_value contract_js(const char *source) {
  js_value result = js_evaluate(js_string(source), "contract.js");
  if (result == NULL) {
    ck_abort_msg("JavaScript threw %s", js_to_text(js_catch(), NULL));
  }
  return result;
}

struct task *contract_task(size_t size, const char *source) {
  static const struct task_kind kind = {.name = "task"};
  return task_new(&kind, size, contract_js(source));
}

const char *contract_output(void) {
  static char taken[TEXT_SIZE];
  memcpy(taken, output, sizeof taken);
  output[0] = '\0';
  return taken;
}

void contract_stand_in(const char *name, void *function) {
  blocking_stand_in(name, function);
}

static void keep_output(const struct trace_event *event) {
  outer_hook(event);
  if (event->type == TRACE_OUTPUT) {
    append(output, event->name, event->size);
  }
}

static js_value note_from_js(const js_args *args) {
  note("%s", js_to_text(js_arg(args, 0), NULL));
  return js_undefined();
}

static const TTest *find_test(const char *name) {
  for (size_t i = 0; i < test_count; i++) {
    const char *a = tests[i]->name;
    const char *b = name;
    for (; *a != '\0' && (*a == *b || (*a == '_' && *b == '-')); a++) {
      b++;
    }
    if (*a == '\0' && *b == '\0') {
      return tests[i];
    }
  }
  stop_run("grader", "suite.c has no CONTRACT for the check \"%s\"", name);
}

void contract_run(const char *name) {
  outer_hook = trace_hook;
  trace_hook = keep_output;
  struct js_scope scope;
  js_scope_open(&scope);
  js_set(js_global(), "note", js_function("note", note_from_js));

  TCase *test_case = tcase_create(name);
  tcase_add_test(test_case, find_test(name));
  Suite *suite = suite_create("contract");
  suite_add_tcase(suite, test_case);
  SRunner *runner = srunner_create(suite);
  srunner_set_fork_status(runner, CK_NOFORK); // The host has forked already.
  srunner_run_all(runner, CK_SILENT);
  if (srunner_ntests_failed(runner) > 0) {
    stop_run("wrong_result", "%s", tr_msg(srunner_failures(runner)[0]));
  }
  srunner_free(runner);
  js_scope_close(&scope);
}
