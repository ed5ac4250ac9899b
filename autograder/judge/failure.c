#include "judge/failure.h"

#include <string.h>

#include "common/file.h"
#include "common/hash.h"
#include "judge/diagnose.h"

enum { MOST_PRINTED = 4000 };

static void set_text(json_t *object, const char *key, const char *text) {
  if (text != NULL && text[0] != '\0') {
    json_object_set_new(object, key, json_printable(text));
  }
}

static json_t *rows_to_json(struct rows rows, const char *label_key) {
  json_t *array = json_array();
  for (size_t i = 0; i < rows.texts.count; i++) {
    json_array_append_new(array,
                          json_pack("{ss ss}", label_key, rows.labels.items[i],
                                    "text", rows.texts.items[i]));
  }
  return array;
}

json_t *failure_of_refusal(const struct answer *answer) {
  const struct refusal *refusal = &answer->refusal;
  json_t *places = json_array();
  if (refusal->line > 0) {
    json_array_append_new(places, diagnose_place("At", answer, refusal->line));
  }
  json_t *failure =
      json_pack("{ss so}", "kind", refusal->kind, "places", places);
  set_text(failure, "message", refusal->message);
  set_text(failure, "compiler", refusal->detail);
  return failure;
}

static bool has_from(struct strings lines, size_t first, const char *line) {
  for (size_t i = first; i < lines.count; i++) {
    if (equals(lines.items[i], line)) {
      return true;
    }
  }
  return false;
}

// An observation on the first line that differs. Both end with "[exit N]".
static const char *describe_difference(struct strings expected,
                                       struct strings actual) {
  size_t at = transcripts_agree_for(expected, actual);
  const char *wanted = at < expected.count ? expected.items[at] : "";
  const char *got = at < actual.count ? actual.items[at] : "";
  bool wanted_end = at + 1 >= expected.count;
  bool got_end = at + 1 >= actual.count;
  if (wanted_end && got_end) {
    return format("The output was right, but it ended with %s and not %s.", got,
                  wanted);
  }
  bool is_missing = !has_from(actual, at, wanted);
  bool is_extra = !has_from(expected, at, got);
  if (got_end) {
    return format("The program ended before it printed \"%s\".", wanted);
  }
  if (is_missing && is_extra && !wanted_end) {
    return format("\"%s\" was printed in place of \"%s\".", got, wanted);
  }
  if (is_extra) {
    return format(has_from(expected, 0, got)
                      ? "\"%s\" was printed more often than it should be."
                      : "\"%s\" should not have been printed.",
                  got);
  }
  return is_missing
             ? format("\"%s\" is missing.", wanted)
             : format("\"%s\" came before \"%s\", and should come after it.",
                      got, wanted);
}

// A generated program is saved under a name of its own, for the replay.
static const char *lasting_path(const struct answer *answer,
                                const struct trial *trial) {
  if (trial->generated == NULL) {
    return trial->run.program;
  }
  const char *text = program_text(trial->generated);
  const char *path = format("build/failures/%s-%.6s.js", answer->exercise->name,
                            hash_text(text));
  file_write(path, text);
  return path;
}

static void add_program(json_t *failure, const struct answer *answer,
                        const char *folder, const struct trial *trial) {
  const char *path = lasting_path(answer, trial);
  set_text(failure, "program", path);
  set_text(failure, "source", file_read(path, NULL));
  set_text(failure, "schedule", trial->run.schedule);
  const char *same_run = format(
      "%s --only %s%s --schedule %s", shell_quote(path), answer->exercise->name,
      folder ? format(" --from %s", shell_quote(folder)) : "",
      trial->run.schedule);
  set_text(failure, "replay", format("./loopbook run %s", same_run));
  if (equals(json_text(failure, "kind", ""), "wrong_order")) {
    set_text(failure, "compare",
             format("./loopbook trace %s --html build/trace.html", same_run));
  }
  json_object_set_new(failure, "expected",
                      rows_to_json(trial->expected, "where"));
  json_object_set_new(failure, "actual", rows_to_json(trial->actual, "where"));
}

static const char *message_of(const char *kind, const struct trial *trial) {
  if (equals(kind, "leak")) {
    return trial->outcome.leak;
  }
  if (equals(kind, "wrong_order")) {
    return describe_difference(trial->expected.texts, trial->actual.texts);
  }
  return trial->outcome.stop_message != NULL ? trial->outcome.stop_message
                                             : diagnose_crash(&trial->outcome);
}

json_t *failure_of_trial(const struct answer *answer, const char *folder,
                         const struct check *check, const struct trial *trial) {
  const char *kind = check->kind == CHECK_LEAKS ? "leak" : trial->fault;
  const struct outcome *outcome = &trial->outcome;
  // In these two, any stack says only where the fault was noticed.
  bool has_places = !starts_with(kind, "wrong_");
  json_t *failure = json_pack(
      "{ss ss ss so so}", "kind", kind, "check", check->name, "rule",
      check->rule, "story", rows_to_json(outcome->story, "label"), "places",
      has_places ? diagnose_places(outcome, answer) : json_array());
  set_text(failure, "message", message_of(kind, trial));
  set_text(failure, "contract", trial->run.contract);
  if (trial->check->is_private) {
    json_object_set_new(failure, "private", json_true());
  }
  set_text(failure, "why", check->why);
  set_text(failure, "read", exercise_section(answer->exercise, check->section));
  set_text(failure, "printed", format("%.*s", MOST_PRINTED, outcome->printed));
  if (trial->run.program != NULL) {
    add_program(failure, answer, folder, trial);
  }
  if (outcome->err.texts.count > 0 && outcome->exit_code != 0) {
    json_object_set_new(failure, "stderr", rows_to_json(outcome->err, "where"));
  }
  return failure;
}
