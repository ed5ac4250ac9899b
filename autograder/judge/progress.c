#include "judge/progress.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/fail.h"
#include "common/file.h"
#include "common/hash.h"
#include "common/parallel.h"
#include "common/spawn.h"

enum { RESULTS_FORMAT = 1 };

struct job {
  struct answer answer;
  const char *key; // Under which the verdict is kept, or NULL.
  json_t *result;
  pid_t pid;
  int capture;
};

static const char *kept_path(const struct job *job) {
  return format("build/results/%s.json", job->answer.exercise->name);
}

static json_t *recall(const struct job *job) {
  json_t *kept = json_load_file(kept_path(job), 0, NULL);
  bool is_current = equals(json_text(kept, "key", ""), job->key);
  return is_current ? json_object_get(kept, "result") : NULL;
}

static void start(struct job *job, struct judging judging) {
  job->capture = spawn_capture();
  (void)fflush(NULL);
  job->pid = fork();
  if (job->pid < 0) {
    fail_grader("cannot fork: %s", strerror(errno));
  }
  if (job->pid == 0) {
    json_t *result = judge(job->answer, judging);
    exit(json_dumpfd(result, job->capture, 0) == 0 ? 0 : EXIT_GRADER);
  }
}

// Returns false if the job's process failed; it has said why.
static bool finish_one(struct job *jobs) {
  int status = 0;
  pid_t pid = wait(&status);
  struct job *job = jobs;
  while (job->pid != pid) {
    job++;
  }
  job->result = json_loads(spawn_take(job->capture, NULL), 0, NULL);
  close(job->capture);
  if (status != 0 || job->result == NULL) {
    return false;
  }
  if (job->key != NULL) {
    file_write(kept_path(job),
               json_to_text(json_pack("{ss sO}", "key", job->key, "result",
                                      job->result)));
  }
  return true;
}

static void run_jobs(struct job *jobs, size_t count, struct judging judging) {
  size_t waiting = 0;
  for (size_t i = 0; i < count; i++) {
    waiting += jobs[i].result == NULL;
  }
  size_t cores = parallel_cores();
  size_t running = 0;
  bool is_well = true;
  for (size_t i = 0; i < count && is_well; i++) {
    if (jobs[i].result != NULL) {
      continue;
    }
    judging.workers = waiting < cores ? (cores + waiting - 1) / waiting : 1;
    start(&jobs[i], judging);
    if (++running == cores) {
      is_well = finish_one(jobs);
      running--;
    }
  }
  for (; running > 0; running--) {
    is_well &= finish_one(jobs);
  }
  if (!is_well) {
    fail_grader("not every exercise could be judged");
  }
}

static struct job plan(const struct exercise *exercise, struct judging judging,
                       bool may_reuse) {
  struct job job = {
      answer_read(exercise, judging.folder ? judging.folder : "exercises")};
  if (judging.folder == NULL && job.answer.refusal.kind == NULL) {
    job.key = hash_text(format("%s %s", judge_terms(exercise, judging.seed),
                               job.answer.source));
    job.result = may_reuse ? recall(&job) : NULL;
  }
  return job;
}

static json_t *finish_all(struct job *jobs, size_t count,
                          struct judging judging) {
  run_jobs(jobs, count, judging);
  json_t *results = json_array();
  for (size_t i = 0; i < count; i++) {
    json_array_append(results, jobs[i].result);
  }
  return progress_sum(results, judging.seed);
}

json_t *progress_judge(struct exercises exercises, struct judging judging,
                       bool may_reuse) {
  struct job *jobs = allocate(exercises.count, sizeof *jobs);
  for (size_t i = 0; i < exercises.count; i++) {
    jobs[i] = plan(exercises.items[i], judging, may_reuse);
  }
  return finish_all(jobs, exercises.count, judging);
}

json_t *progress_judge_answers(const struct answer answers[], size_t count,
                               struct judging judging) {
  struct job *jobs = allocate(count, sizeof *jobs);
  for (size_t i = 0; i < count; i++) {
    jobs[i].answer = answers[i];
  }
  return finish_all(jobs, count, judging);
}

json_t *progress_sum(json_t *exercises, uint32_t seed) {
  int score = 0;
  int max_score = 0;
  for (size_t i = 0; i < json_array_size(exercises); i++) {
    score += json_hundredths(json_array_get(exercises, i), "score");
    max_score += json_hundredths(json_array_get(exercises, i), "max_score");
  }
  return json_pack("{si sI so so so}", "format", RESULTS_FORMAT, "seed",
                   (json_int_t)seed, "score", json_points(score), "max_score",
                   json_points(max_score), "exercises", exercises);
}

const struct exercise *progress_next(const json_t *results) {
  const json_t *exercises = json_object_get(results, "exercises");
  for (size_t i = 0; i < json_array_size(exercises); i++) {
    const json_t *result = json_array_get(exercises, i);
    if (!equals(json_text(result, "status", ""), "passed")) {
      return course_one(json_text(result, "name", ""));
    }
  }
  return NULL;
}

const json_t *progress_failure(const struct exercise *exercise) {
  json_t *results = progress_judge((struct exercises){&exercise, 1},
                                   (struct judging){NULL, DEFAULT_SEED}, true);
  return json_object_get(
      json_array_get(json_object_get(results, "exercises"), 0), "failure");
}

const struct exercise *progress_after(const struct exercise *done) {
  struct exercises all = course_all();
  size_t at = 0;
  while (at < all.count && all.items[at] != done) {
    at++;
  }
  for (size_t step = 1; step < all.count; step++) {
    const struct exercise *next = all.items[(at + step) % all.count];
    if (progress_failure(next) != NULL) {
      return next;
    }
  }
  return NULL;
}
