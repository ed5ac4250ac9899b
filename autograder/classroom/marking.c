#include "classroom/marking.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "classroom/copies.h"
#include "common/fail.h"
#include "common/file.h"
#include "common/hash.h"
#include "common/parallel.h"
#include "common/spawn.h"
#include "judge/progress.h"

enum { MOST_FAILURE_BYTES = 1 << 17, MOST_REHEARSERS = 4, PROGRESS_LINES = 20 };

// One answer to judge.
struct job {
  struct student *student;
  size_t index; // Of the exercise.
  pid_t pid;
  int capture;
};

struct marking {
  const struct classroom *room;
  json_t *verdicts; // By key. Students with the same source share one.
  struct job *jobs;
  size_t count;
  size_t done;
};

static const char *key_of(const struct marking *marking,
                          const struct answer *answer) {
  const char *refusal = answer->refusal.message;
  char *all =
      format("%s %s\n%s", judge_terms(answer->exercise, marking->room->seed),
             refusal != NULL ? refusal : "", answer->source);
  const char *key = hash_text(all);
  free(all);
  return key;
}

static json_t *verdict_on(const struct marking *marking,
                          const struct student *student, size_t index) {
  return json_object_get(marking->verdicts, student->keys.items[index]);
}

static const char *result_path(const struct marking *marking,
                               const struct student *student) {
  return format("%s/results/%s.json", marking->room->out, student->key);
}

static json_t *texts_to_json(struct strings texts) {
  json_t *array = json_array();
  for (size_t i = 0; i < texts.count; i++) {
    json_array_append_new(array, json_printable(texts.items[i]));
  }
  return array;
}

// Writes the verdicts that there are so far, and returns whether that is all.
static bool save(const struct marking *marking, const struct student *student) {
  json_t *exercises = json_array();
  for (size_t i = 0; i < student->keys.count; i++) {
    json_array_append(exercises, verdict_on(marking, student, i));
  }
  bool is_complete = json_array_size(exercises) == student->keys.count;
  json_t *result = progress_sum(exercises, marking->room->seed);
  json_object_update_new(
      result, json_pack("{ss ss ss sb sb so}", "grader", course_version(),
                        "student", student->name, "id", student->id, "late",
                        student->is_late, "complete", is_complete, "notes",
                        texts_to_json(student->notes)));
  const char *text = json_to_text(result);
  file_write(result_path(marking, student), text);
  free((char *)text);
  json_decref(result);
  return is_complete;
}

static void recall(struct marking *marking, struct student *student) {
  for (size_t i = 0; i < course_all().count; i++) {
    strings_add(&student->keys, key_of(marking, &student->answers[i]));
  }
  json_t *old = json_load_file(result_path(marking, student), 0, NULL);
  const json_t *exercises = json_object_get(old, "exercises");
  for (size_t i = 0; i < json_array_size(exercises); i++) {
    json_t *verdict = json_array_get(exercises, i);
    json_object_set(marking->verdicts, json_text(verdict, "key", ""), verdict);
  }
  json_decref(old);
}

// An answer decides how long the account of its failure is.
static void abridge(json_t *failure) {
  static const char *const parts[] = {"expected", "actual", "story", "stderr",
                                      "source"};
  if (failure != NULL && json_dumpb(failure, NULL, 0, 0) > MOST_FAILURE_BYTES) {
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
      json_object_del(failure, parts[i]);
    }
    json_object_set_new(
        failure, "message",
        json_printable(format("%.500s (There was too much output to show.)",
                              json_text(failure, "message", ""))));
  }
}

static void start(struct job *job, struct judging judging) {
  job->capture = spawn_capture();
  (void)fflush(NULL);
  job->pid = fork();
  if (job->pid < 0) {
    fail_grader("cannot fork: %s", strerror(errno));
  }
  if (job->pid > 0) {
    return;
  }
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  struct answer answer = job->student->answers[job->index];
  json_t *verdict = judge(answer, judging);
  abridge(json_object_get(verdict, "failure"));
  json_object_update(verdict,
                     json_pack("{ss ss so}", "key",
                               job->student->keys.items[job->index],
                               "source_hash", hash_text(answer.source), "flags",
                               texts_to_json(copies_flags(&answer))));
  exit(json_dumpfd(verdict, job->capture, 0) == 0 ? 0 : EXIT_GRADER);
}

static void show_progress(struct marking *marking) {
  size_t done = ++marking->done;
  size_t step = (marking->count / PROGRESS_LINES) + 1;
  bool is_last = done == marking->count;
  if (isatty(STDERR_FILENO) || is_last || done % step == 0) {
    dprintf(STDERR_FILENO, "Judged %zu of %zu answers%c", done, marking->count,
            isatty(STDERR_FILENO) && !is_last ? '\r' : '\n');
  }
}

// A job that fails has said why, and leaves its student without a grade.
static void finish_one(struct marking *marking) {
  int status = 0;
  pid_t pid = wait(&status);
  struct job *job = marking->jobs;
  while (job->pid != pid) {
    job++;
  }
  job->pid = 0;
  const char *text = spawn_take(job->capture, NULL);
  json_t *verdict = status == 0 ? json_loads(text, 0, NULL) : NULL;
  free((char *)text);
  close(job->capture);
  if (verdict != NULL) {
    json_object_set_new(marking->verdicts, job->student->keys.items[job->index],
                        verdict);
    save(marking, job->student);
  }
  show_progress(marking);
}

static void plan(struct marking *marking, size_t index) {
  struct roster roster = marking->room->roster;
  json_t *planned = json_object();
  for (size_t i = 0; i < roster.count; i++) {
    struct student *student = roster.students[i];
    const char *key = student->keys.items[index];
    if (!verdict_on(marking, student, index) &&
        !json_object_get(planned, key)) {
      json_object_set(planned, key, json_true());
      marking->jobs[marking->count++] = (struct job){student, index};
    }
  }
}

// The jobs are in the order of the exercises. For each that has several, the
// reference is run once, here, and the forks inherit what it printed.
static void run_jobs(struct marking *marking) {
  size_t cores = parallel_cores();
  size_t running = 0;
  struct judging judging = {.seed = marking->room->seed, .workers = 1};
  for (size_t i = 0; i < marking->count; i++) {
    struct job *job = &marking->jobs[i];
    if (i == 0 || job[-1].index != job->index) {
      struct judging rehearsal = {
          .seed = judging.seed,
          .workers = cores < MOST_REHEARSERS ? cores : MOST_REHEARSERS};
      bool has_more = i + 1 < marking->count && job[1].index == job->index;
      judging.rehearsed =
          has_more ? judge_rehearse(course_all().items[job->index], rehearsal)
                   : NULL;
    }
    start(job, judging);
    if (++running == cores) {
      finish_one(marking);
      running--;
    }
  }
  for (; running > 0; running--) {
    finish_one(marking);
  }
}

size_t marking_run(const struct classroom *room) {
  struct roster roster = room->roster;
  struct marking marking = {
      room, json_object(),
      allocate(roster.count * course_all().count, sizeof(struct job))};
  for (size_t i = 0; i < roster.count; i++) {
    recall(&marking, roster.students[i]);
  }
  for (size_t i = 0; i < course_all().count; i++) {
    plan(&marking, i);
  }
  run_jobs(&marking);
  for (size_t i = 0; i < roster.count; i++) {
    struct student *student = roster.students[i];
    if (save(&marking, student)) {
      student->result = json_read(result_path(&marking, student));
    }
  }
  return marking.count;
}
