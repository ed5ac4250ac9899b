#include "pack/platform.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "common/fail.h"
#include "course/course.h"
#include "report/formats.h"

// For each exercise, so that the whole course fits the 1 MB of two platforms.
enum { MOST_FEEDBACK_BYTES = 12000 };

static const json_t *exercises_of(struct verdict verdict) {
  return json_object_get(verdict.results, "exercises");
}

static json_t *field(const json_t *object, const char *key) {
  return json_incref(json_object_get(object, key));
}

static bool has_passed(const json_t *result) {
  return equals(json_text(result, "status", ""), "passed");
}

static const char *feedback(const json_t *result) {
  const char *text = report_as_text(result);
  return strlen(text) <= MOST_FEEDBACK_BYTES
             ? text
             : format("%s\n[The rest is left out.]\n",
                      make_printable(text, MOST_FEEDBACK_BYTES));
}

static const char *summary(struct verdict verdict) {
  if (verdict.results == NULL) {
    return format("The grader failed, which is no verdict on your code. Hand "
                  "it in again, and if this stays, tell your instructor.\n%s",
                  verdict.trouble);
  }
  return format("%s%.10g of %.10g points", verdict.notes,
                json_hundredths(verdict.results, "score") / 100.0,
                json_hundredths(verdict.results, "max_score") / 100.0);
}

const char *platform_log(struct verdict verdict) {
  struct text report = {0};
  for (size_t i = 0; i < json_array_size(exercises_of(verdict)); i++) {
    text_printf(&report, "%s\n",
                feedback(json_array_get(exercises_of(verdict), i)));
  }
  text_printf(&report, "%s", summary(verdict));
  // GitHub obeys its older commands wherever they stand in a line.
  const char *text = replace_all(text_string(&report), "##[", "## [");
  return format("| %s\n", replace_all(text, "\n", "\n| "));
}

// Left to itself, Gradescope reads the summary as HTML.
static const char *gradescope(struct verdict verdict) {
  json_t *tests = json_array();
  for (size_t i = 0; i < json_array_size(exercises_of(verdict)); i++) {
    const json_t *result = json_array_get(exercises_of(verdict), i);
    json_array_append_new(
        tests, json_pack("{so so so ss ss}", "name", field(result, "name"),
                         "score", field(result, "score"), "max_score",
                         field(result, "max_score"), "status",
                         has_passed(result) ? "passed" : "failed", "output",
                         feedback(result)));
  }
  return json_to_text(
      json_pack("{so ss ss ss ss ss so}", "score",
                json_points(json_hundredths(verdict.results, "score")),
                "output", summary(verdict), "output_format", "text",
                "test_output_format", "text", "test_name_format", "text",
                "stdout_visibility", "hidden", "tests", tests));
}

// Autolab has no way to hear of a failure, so without results each is 0.
static const char *autolab(struct verdict verdict) {
  json_t *scores = json_object();
  for (size_t i = 0; i < course_all().count; i++) {
    const json_t *result = json_array_get(exercises_of(verdict), i);
    json_object_set_new(scores, course_all().items[i]->name,
                        json_points(json_hundredths(result, "score")));
  }
  return format("%s\n", json_dumps(json_pack("{so}", "scores", scores),
                                   JSON_REAL_PRECISION(10)));
}

// Text goes under `output`, which is shown as it is.
static const char *prairielearn(struct verdict verdict) {
  if (verdict.results == NULL) { // This costs the student no attempt.
    return json_to_text(json_pack("{sb ss ss}", "gradable", false,
                                  "format_errors", "The grader failed.",
                                  "output", summary(verdict)));
  }
  json_t *tests = json_array();
  for (size_t i = 0; i < json_array_size(exercises_of(verdict)); i++) {
    const json_t *result = json_array_get(exercises_of(verdict), i);
    json_array_append_new(tests, json_pack("{so so so ss}", "name",
                                           field(result, "name"), "points",
                                           field(result, "score"), "max_points",
                                           field(result, "max_score"), "output",
                                           feedback(result)));
  }
  double score = json_hundredths(verdict.results, "score");
  return json_to_text(
      json_pack("{sb sf ss so}", "gradable", true, "score",
                score / json_hundredths(verdict.results, "max_score"), "output",
                summary(verdict), "tests", tests));
}

static json_t *classroom50_heading(void) {
  static const char *const variables[][2] = {
      {"classroom", "CLASSROOM"},       {"assignment", "ASSIGNMENT"},
      {"submission", "SUBMISSION_TAG"}, {"commit", "COMMIT_URL"},
      {"release", "RELEASE_URL"},       {"review", "REVIEW_URL"},
  };
  char now[32] = "";
  (void)strftime(now, sizeof now, "%FT%TZ", gmtime(&(time_t){time(NULL)}));
  json_t *heading =
      json_pack("{ss ss}", "schema", "classroom50/result/v1", "datetime", now);
  for (size_t i = 0; i < COUNT_OF(variables); i++) {
    const char *value = getenv(variables[i][1]);
    json_object_set_new(heading, variables[i][0],
                        json_printable(value == NULL ? "" : value));
  }
  return heading;
}

// It takes whole numbers. Rounding down keeps full marks for a pass.
static const char *classroom50(struct verdict verdict) {
  json_t *tests = json_array();
  int total = 0;
  int most = 0;
  for (size_t i = 0; i < course_all().count; i++) {
    const struct exercise *exercise = course_all().items[i];
    const json_t *result = json_array_get(exercises_of(verdict), i);
    int score = json_hundredths(result, "score") / 100;
    json_array_append_new(
        tests, json_pack("{ss sb si si}", "test-name", exercise->name, "passed",
                         has_passed(result), "score", score, "max-score",
                         exercise_points(exercise)));
    total += score;
    most += exercise_points(exercise);
  }
  json_t *file = classroom50_heading();
  json_object_update(file, json_pack("{si si so}", "score", total, "max-score",
                                     most, "tests", tests));
  return json_to_text(file);
}

static const char *github_actions(struct verdict verdict) {
  return verdict.results == NULL ? report_error_as_junit(summary(verdict))
                                 : report_as_junit(verdict.results);
}

const struct platform *platform_find(const char *name) {
  static const struct platform platforms[] = {
      {"gradescope", .result = gradescope},
      {"autolab", .result = autolab, .reads_log = true},
      {"prairielearn", .result = prairielearn},
      {"classroom50", .is_public = true, .result = classroom50,
       .reads_log = true, .fails_on_trouble = true},
      {"github-actions", .is_public = true, .result = github_actions,
       .reads_log = true, .fails_on_trouble = true, .fails_on_mistake = true},
  };
  struct text names = {0};
  for (size_t i = 0; i < COUNT_OF(platforms); i++) {
    if (equals(platforms[i].name, name)) {
      return &platforms[i];
    }
    text_printf(&names, "%s%s", i > 0 ? ", " : "", platforms[i].name);
  }
  fail_usage("no platform is called \"%s\". There are: %s.", printable(name),
             text_string(&names));
}
