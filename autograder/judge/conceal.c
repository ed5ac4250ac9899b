#include "judge/conceal.h"

// A new object, so that a field which failures gain later cannot slip through.
static json_t *blank_failure(const json_t *failure) {
  return json_pack("{ss ss ss sb ss s[]}", "kind",
                   json_text(failure, "kind", ""), "check",
                   json_text(failure, "check", ""), "rule",
                   json_text(failure, "rule", ""), "private", true, "message",
                   "This happened in a private scenario. Its details are "
                   "not shown before the due date.",
                   "places");
}

void conceal(json_t *results, const struct assignment *assignment) {
  if (assignment->has_seed) {
    json_object_del(results, "seed");
  }
  const json_t *exercises = json_object_get(results, "exercises");
  for (size_t i = 0; i < json_array_size(exercises); i++) {
    json_t *result = json_array_get(exercises, i);
    const json_t *failure = json_object_get(result, "failure");
    if (json_is_true(json_object_get(failure, "private")) &&
        !assignment_is_due(assignment)) {
      json_object_set_new(result, "failure", blank_failure(failure));
    }
  }
}
