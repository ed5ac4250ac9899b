#include "report/formats.h"

#include <stdio.h>
#include <unistd.h>

#include "common/fail.h"
#include "common/spawn.h"
#include "report/report.h"

#define JUNIT_START                                                            \
  "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"loopbook\""

const char *report_as_text(const json_t *result) {
  int capture = spawn_capture();
  int terminal = dup(STDOUT_FILENO);
  if (terminal < 0) {
    fail_grader("it has no standard output");
  }
  (void)fflush(stdout);
  dup2(capture, STDOUT_FILENO);
  report_exercise(result);
  (void)fflush(stdout);
  dup2(terminal, STDOUT_FILENO);
  const char *text = printable(spawn_take(capture, NULL));
  close(terminal);
  close(capture);
  return text;
}

static const char *points(const json_t *object, const char *key) {
  return format("%.10g", json_hundredths(object, key) / 100.0);
}

// The one failure that is told in full goes with its own check, or with the
// first if the answer never ran. Any other check has "".
static const char *details(const json_t *result, size_t index) {
  const json_t *failure = json_object_get(result, "failure");
  const char *name = json_text(failure, "check", NULL);
  const json_t *check =
      json_array_get(json_object_get(result, "checks"), index);
  bool is_its =
      name == NULL ? index == 0 : equals(name, json_text(check, "name", ""));
  return is_its ? report_as_text(result) : "";
}

// A JSON string is YAML too, and stays on one line.
static const char *yaml_string(const char *text) {
  return json_dumps(json_string(text), JSON_ENCODE_ANY | JSON_ENSURE_ASCII);
}

static void add_tap_test(struct text *tap, size_t number, const json_t *result,
                         size_t index) {
  const json_t *check =
      json_array_get(json_object_get(result, "checks"), index);
  const char *kind = json_text(check, "kind", NULL);
  const char *title = format("%s: %s", json_text(result, "name", ""),
                             json_text(check, "rule", ""));
  title = replace_all(replace_all(title, "\\", "\\\\"), "#", "\\#");
  text_printf(tap, "%sok %zu - %s\n  ---\n  score: %s\n  max_score: %s\n",
              kind == NULL ? "" : "not ", number, replace_all(title, "\n", " "),
              points(check, "score"), points(check, "max_score"));
  if (kind != NULL) {
    text_printf(tap, "  kind: %s\n  details: %s\n", kind,
                yaml_string(details(result, index)));
  }
  text_printf(tap, "  ...\n");
}

const char *report_as_tap(const json_t *results) {
  const json_t *exercises = json_object_get(results, "exercises");
  struct text tests = {0};
  size_t count = 0;
  for (size_t i = 0; i < json_array_size(exercises); i++) {
    const json_t *result = json_array_get(exercises, i);
    size_t checks = json_array_size(json_object_get(result, "checks"));
    for (size_t j = 0; j < checks; j++) {
      add_tap_test(&tests, ++count, result, j);
    }
  }
  return format("TAP version 14\n1..%zu\n%s# %s of %s points\n", count,
                text_string(&tests), points(results, "score"),
                points(results, "max_score"));
}

static const char *xml_field(const json_t *object, const char *key) {
  return escape_markup(json_text(object, key, ""));
}

// Returns whether the check failed.
static bool add_junit_case(struct text *xml, const json_t *result,
                           size_t index) {
  const json_t *check =
      json_array_get(json_object_get(result, "checks"), index);
  text_printf(xml,
              "    <testcase classname=\"%s\" name=\"%s\" file=\"%s\">\n"
              "      <properties>\n"
              "        <property name=\"score\" value=\"%s\"/>\n"
              "        <property name=\"max_score\" value=\"%s\"/>\n"
              "      </properties>\n",
              xml_field(result, "name"), xml_field(check, "name"),
              xml_field(result, "file"), points(check, "score"),
              points(check, "max_score"));
  bool has_failed = json_text(check, "kind", NULL) != NULL;
  if (has_failed) {
    text_printf(xml, "      <failure type=\"%s\" message=\"%s\">%s</failure>\n",
                xml_field(check, "kind"), xml_field(check, "rule"),
                escape_markup(details(result, index)));
  }
  text_printf(xml, "    </testcase>\n");
  return has_failed;
}

const char *report_as_junit(const json_t *results) {
  const json_t *exercises = json_object_get(results, "exercises");
  struct text suites = {0};
  size_t all_tests = 0;
  size_t all_failures = 0;
  for (size_t i = 0; i < json_array_size(exercises); i++) {
    const json_t *result = json_array_get(exercises, i);
    size_t tests = json_array_size(json_object_get(result, "checks"));
    size_t failures = 0;
    struct text cases = {0};
    for (size_t j = 0; j < tests; j++) {
      failures += add_junit_case(&cases, result, j);
    }
    text_printf(&suites,
                "  <testsuite name=\"%s\" tests=\"%zu\" failures=\"%zu\">\n%s"
                "  </testsuite>\n",
                xml_field(result, "name"), tests, failures,
                text_string(&cases));
    all_tests += tests;
    all_failures += failures;
  }
  return format(JUNIT_START
                " tests=\"%zu\" failures=\"%zu\">\n%s</testsuites>\n",
                all_tests, all_failures, text_string(&suites));
}

const char *report_error_as_junit(const char *message) {
  return format(JUNIT_START
                " tests=\"1\" errors=\"1\">\n"
                "  <testsuite name=\"grader\" tests=\"1\" errors=\"1\">\n"
                "    <testcase name=\"grader\"><error>%s</error></testcase>\n"
                "  </testsuite>\n</testsuites>\n",
                escape_markup(message));
}
