#include "pack/frozen.h"

#include "common/file.h"
#include "course/manifest.h"
#include "course/private.h"

// Not NAME.c, which would be taken for an answer in a kit that is handed in.
const char *frozen_starter_path(const struct exercise *exercise) {
  return format("build/starters/%s.txt", exercise->name);
}

static json_t *write_exercise(const struct exercise *exercise,
                              bool with_secrets) {
  json_t *scenarios = json_array();
  for (size_t i = 0; i < exercise->check_count; i++) {
    const struct check *check = &exercise->checks[i];
    if (check->is_private && with_secrets) {
      json_array_append_new(scenarios, json_pack("{ss si}", "stem", check->stem,
                                                 "points", check->points));
    }
  }
  return json_pack("{ss si so}", "folder", exercise->folder, "points",
                   exercise_points(exercise), "scenarios", scenarios);
}

json_t *frozen_write(const struct assignment *assignment, bool with_secrets) {
  json_t *exercises = json_array();
  for (size_t i = 0; i < assignment->exercises.count; i++) {
    json_array_append_new(
        exercises,
        write_exercise(assignment->exercises.items[i], with_secrets));
  }
  bool has_seed = with_secrets && assignment->has_seed;
  return json_pack("{ss sI so* so}", "title", assignment->title, "due",
                   (json_int_t)assignment->due, "seed",
                   has_seed ? json_integer(assignment->seed) : NULL,
                   "exercises", exercises);
}

bool frozen_exists(void) {
  return file_exists(FROZEN_ASSIGNMENT);
}

static const struct exercise *read_exercise(const json_t *json) {
  struct exercise *exercise =
      manifest_read(format("%s/manifest.json", json_text(json, "folder", "")));
  exercise->points = json_int(json, "points", 0);
  exercise->solution = frozen_starter_path(exercise); // It is its own starter.
  const json_t *scenarios = json_object_get(json, "scenarios");
  for (size_t i = 0; i < json_array_size(scenarios); i++) {
    const json_t *scenario = json_array_get(scenarios, i);
    private_add_recorded(exercise, json_text(scenario, "stem", ""),
                         json_int(scenario, "points", 1));
  }
  return exercise;
}

const struct assignment *frozen_read(void) {
  const json_t *json = json_read(FROZEN_ASSIGNMENT);
  const json_t *exercises = json_object_get(json, "exercises");
  const json_t *seed = json_object_get(json, "seed");
  struct assignment *assignment = allocate(1, sizeof *assignment);
  *assignment = (struct assignment){
      .path = FROZEN_ASSIGNMENT,
      .title = json_text(json, "title", ""),
      .has_seed = seed != NULL,
      .seed = (uint32_t)json_integer_value(seed),
      .due = json_integer_value(json_object_get(json, "due")),
      .exercises = course_make_room(json_array_size(exercises)),
  };
  for (size_t i = 0; i < json_array_size(exercises); i++) {
    assignment->exercises.items[assignment->exercises.count++] =
        read_exercise(json_array_get(exercises, i));
  }
  course_replace(assignment->exercises);
  return assignment;
}
