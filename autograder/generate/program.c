#include "generate/program.h"

#include <string.h>

#include "common/fail.h"

enum { LEAST_STATEMENTS = 8, MOST_DEPTH = 4, MOST_STEPS = 3 };

struct grammar grammar_load(struct strings names) {
  struct grammar grammar = {json_array(), json_object()};
  for (size_t i = 0; i < names.count; i++) {
    json_t *part =
        json_read(format("autograder/grammars/%s.json", names.items[i]));
    json_array_extend(grammar.statements, json_object_get(part, "statements"));
    json_object_update(grammar.helpers, json_object_get(part, "helpers"));
    grammar.has_jobs |= json_is_true(json_object_get(part, "jobs"));
  }
  if (json_array_size(grammar.statements) == 0) {
    fail_grader("a generated check needs a grammar that has statements");
  }
  return grammar;
}

static const json_t *pick_rule(struct grammar grammar, struct random *random) {
  const json_t *picked = NULL;
  size_t total = 0;
  for (size_t i = 0; i < json_array_size(grammar.statements); i++) {
    const json_t *rule = json_array_get(grammar.statements, i);
    size_t weight = (size_t)json_int(rule, "weight", 1);
    total += weight;
    if (random_below(random, total) < weight) {
      picked = rule;
    }
  }
  return picked;
}

// Replaces each <<a|b|c>> with one of its choices.
static const char *choose(const char *template, struct random *random) {
  const char *open = template == NULL ? NULL : strstr(template, "<<");
  const char *close = open == NULL ? NULL : strstr(open, ">>");
  if (close == NULL) {
    return template;
  }
  struct strings choices = {0};
  for (char *rest = format("%.*s", (int)(close - open - 2), open + 2); rest;) {
    strings_add(&choices, strsep(&rest, "|"));
  }
  const char *choice = choices.items[random_below(random, choices.count)];
  return format("%.*s%s%s", (int)(open - template), template, choice,
                choose(close + 2, random));
}

static unsigned pick_ms(struct random *random) {
  static const unsigned lengths_ms[] = {1, 1, 1, 2, 3, 7};
  return lengths_ms[random_below(random, COUNT_OF(lengths_ms))];
}

static struct step pick_delay(struct random *random) {
  struct step step = {random_below(random, POINT_AFTER_CALLBACK + 1), 1};
  step.number += step.kind == POINT_START ? 0 : random_below(random, 5);
  step.value = pick_ms(random);
  return step;
}

static struct step pick_job_step(struct random *random) {
  struct step step = {
      POINT_AFTER_JOB + random_below(random, STEP_KINDS - POINT_AFTER_JOB), 1};
  step.number += step.kind == JOBS_TAKE ? 0 : random_below(random, 5);
  if (step.kind == JOB_AFTER_JOB) {
    step.value = step.number + 1 + random_below(random, 3);
  } else if (step.kind == JOBS_TAKE || step.kind == JOB_TAKES) {
    step.value = random_below(random, 4);
  } else if (step.kind != JOB_ACTS_EARLY) {
    step.value = pick_ms(random);
  }
  return step;
}

// A step that the run never reaches does no harm, so these are picked blind.
static void pick_schedule(struct program *program, struct random *random) {
  struct schedule *schedule = &program->schedule;
  for (size_t n = random_below(random, MOST_STEPS + 1); n > 0; n--) {
    schedule->steps[schedule->count++] = pick_delay(random);
  }
  if (program->grammar.has_jobs) {
    for (size_t n = random_below(random, MOST_STEPS + 1); n > 0; n--) {
      schedule->steps[schedule->count++] = pick_job_step(random);
    }
  }
}

struct program program_generate(struct grammar grammar, struct random random,
                                bool settles) {
  struct program program = {.grammar = grammar, .schedule.settles = settles};
  program.count =
      LEAST_STATEMENTS +
      random_below(&random, PROGRAM_MOST_STATEMENTS - LEAST_STATEMENTS + 1);
  int depth = 0;
  for (size_t i = 0; i < program.count; i++) {
    while (depth > 0 && (depth > MOST_DEPTH || random_below(&random, 5) < 2)) {
      depth--;
    }
    const json_t *rule = pick_rule(grammar, &random);
    struct statement *statement = &program.statements[i];
    statement->depth = depth;
    statement->open = choose(json_text(rule, "code", ""), &random);
    statement->logs = json_text(rule, "logs", NULL);
    statement->close = choose(json_text(rule, "close", NULL), &random);
    depth += statement->close != NULL;
  }
  pick_schedule(&program, &random);
  return program;
}

static void add_line(struct text *text, int depth, const char *code,
                     size_t number) {
  text_printf(text, "%*s%s\n", 2 * depth, "",
              replace_all(code, "$n", format("%zu", number)));
}

static bool has_body(const struct program *program, size_t index) {
  return index + 1 < program->count && program->statements[index + 1].depth >
                                           program->statements[index].depth;
}

// Writes the statement at `index` with its body, and returns the next's index.
static size_t add_statement(struct text *text, const struct program *program,
                            size_t index) {
  const struct statement *statement = &program->statements[index];
  const char *log =
      statement->logs ? format("console.log('%s $n');", statement->logs) : NULL;
  if (!has_body(program, index)) {
    const char *line = format("%s%s%s%s%s", statement->open, log ? " " : "",
                              log ? log : "", statement->close ? " " : "",
                              statement->close ? statement->close : "");
    add_line(text, statement->depth, line, index + 1);
    return index + 1;
  }
  add_line(text, statement->depth, statement->open, index + 1);
  if (log != NULL) {
    add_line(text, statement->depth + 1, log, index + 1);
  }
  size_t next = index + 1;
  while (next < program->count &&
         program->statements[next].depth > statement->depth) {
    next = add_statement(text, program, next);
  }
  add_line(text, statement->depth, statement->close, index + 1);
  return next;
}

// A helper is included only if its name is used, so a small program is short.
const char *program_text(const struct program *program) {
  struct text body = {0};
  for (size_t i = 0; i < program->count;) {
    i = add_statement(&body, program, i);
  }
  struct text head = {0};
  const char *name = NULL;
  json_t *code = NULL;
  json_object_foreach(program->grammar.helpers, name, code) {
    if (find_word(text_string(&body), name) != NULL) {
      text_printf(&head, "%s\n", json_string_value(code));
    }
  }
  return format("%s%s", text_string(&head), text_string(&body));
}

const char *program_schedule(const struct program *program) {
  char text[SCHEDULE_TEXT_SIZE];
  schedule_format(&program->schedule, text);
  return format("%s", text);
}
