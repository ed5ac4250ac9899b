#include <stdlib.h>

struct job {
  struct job *next;
};

static void finish(struct job *job) {
  free(job);
}

int main(void) {
  struct job *first = calloc(1, sizeof *first);
  for (struct job *job = first; job != NULL; job = job->next) {
    finish(job);
  }
}
