#include "trace/recording.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/fail.h"
#include "common/spawn.h"
#include "explore/timeline.h"

enum { MOST_SECONDS = 120, MOST_JOINED = 200 };

struct reader {
  struct recording recording;
  struct text steps; // The bytes of an array that grows.
  struct text files; // The same: our number for each of the tape's files.
  uint64_t last_ms;
};

static void add_step(struct reader *reader, struct step_head head,
                     const char *text) {
  struct recorded_step step = {head, text};
  text_add(&reader->steps, (const char *)&step, sizeof step);
  reader->last_ms = head.ms;
}

// An ES module's name is a URL, in which a space is %20.
static const char *path_of(const char *name) {
  if (!starts_with(name, "file://")) {
    return name;
  }
  struct text path = {0};
  for (const char *at = name + strlen("file://"); *at != '\0'; at++) {
    char byte = *at;
    if (byte == '%' && strnlen(at, 3) == 3) {
      byte = (char)strtol(format("%.2s", at + 1), NULL, 16);
      at += 2;
    }
    text_add(&path, &byte, 1);
  }
  return text_string(&path);
}

static void add_file(struct reader *reader, const char *name) {
  struct strings *paths = &reader->recording.paths;
  const char *path = path_of(name);
  uint32_t number = 1;
  if (!equals(path, paths->items[0])) {
    strings_add(paths, path);
    number = (uint32_t)paths->count;
  }
  text_add(&reader->files, (const char *)&number, sizeof number);
}

static struct place renumber(const struct reader *reader, struct place place) {
  const uint32_t *numbers = (const uint32_t *)reader->files.bytes;
  if (place.file == 0 || place.file > reader->files.size / sizeof *numbers) {
    return (struct place){0};
  }
  return (struct place){numbers[place.file - 1], place.line};
}

// "crypto.pbkdf2", "fs.stat", or for one job of several, "fs.readFile: open".
static const char *name_job(int64_t type, const char *owner) {
  const char *part = timeline_type_name(type);
  if (equals(owner, "fs.readFile") && part != NULL) {
    return format("%s: %s", owner, part);
  }
  return owner[0] != '\0' ? owner : "work";
}

// A line that is written in pieces, with nothing between them, is one step.
static bool extend_line(struct reader *reader, struct step_head head,
                        const char *text) {
  if (head.type != STEP_PRINTED || reader->steps.size == 0) {
    return false;
  }
  struct recorded_step *last =
      (struct recorded_step *)(reader->steps.bytes + reader->steps.size) - 1;
  size_t size = strlen(last->text);
  if (last->head.type != STEP_PRINTED || last->head.number != head.number ||
      size == 0 || size > MOST_JOINED || last->text[size - 1] == '\n') {
    return false;
  }
  last->text = format("%s%s", last->text, text);
  return true;
}

static void take_step(struct reader *reader, struct step_head head,
                      const char *bytes) {
  if (head.type == STEP_FILE) {
    add_file(reader, format("%.*s", (int)head.size, bytes));
    return;
  }
  const char *text = make_printable(bytes, head.size);
  head.place = renumber(reader, head.place);
  if (head.type == STEP_JOB_QUEUED) {
    text = name_job(head.number, text);
  }
  if (!extend_line(reader, head, text)) {
    add_step(reader, head, text);
  }
}

// The tape was in the learner's reach, so nothing about it is taken on trust.
static void read_tape(struct reader *reader, const struct tape *tape) {
  uint64_t used = tape->used <= TAPE_SIZE ? tape->used : 0;
  for (uint64_t at = 0; at + sizeof(struct step_head) <= used;) {
    const struct step_head *head = (const struct step_head *)(tape->steps + at);
    at += step_room(head->size);
    if (at > used || head->type >= STEP_EXITED) {
      break;
    }
    take_step(reader, *head, (const char *)(head + 1));
  }
}

struct recording recording_make(struct strings command,
                                struct strings variables, const char *program) {
  int tape_fd = spawn_capture();
  int said = spawn_capture();
  const struct tape *tape =
      mmap(NULL, sizeof *tape, PROT_READ, MAP_SHARED, tape_fd, 0);
  if (tape == MAP_FAILED || ftruncate(tape_fd, sizeof *tape) != 0) {
    fail_grader("cannot make room for a trace: %s", strerror(errno));
  }
  const int fds[SPAWN_MOST_FDS] = {-1, said, said, tape_fd, -1};
  int status = 0;
  bool is_in_time =
      spawn_wait(spawn_for_user(command.items, variables, fds, "."),
                 MOST_SECONDS, &status);

  struct reader reader = {0};
  strings_add(&reader.recording.paths, program);
  read_tape(&reader, tape);
  if (!is_in_time) {
    add_step(&reader, (struct step_head){STEP_STOPPED, .ms = reader.last_ms},
             format("The program had not ended after %d s.", MOST_SECONDS));
  }
  size_t size = 0;
  const char *words = spawn_take(said, &size);
  int code = WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
  add_step(
      &reader,
      (struct step_head){STEP_EXITED, .ms = reader.last_ms, .number = code},
      make_printable(words, size));
  reader.recording.steps = (struct recorded_step *)reader.steps.bytes;
  reader.recording.count = reader.steps.size / sizeof(struct recorded_step);
  return reader.recording;
}

const char *recording_file_name(const struct recording *recording,
                                uint32_t number) {
  const char *program = recording->paths.items[0];
  const char *path = recording->paths.items[number - 1];
  size_t shared = 0; // How much is folders that the two have in common.
  for (size_t i = 0; path[i] != '\0' && path[i] == program[i]; i++) {
    shared = path[i] == '/' ? i + 1 : shared;
  }
  struct text name = {0};
  for (const char *at = program + shared; shared > 0 && *at != '\0'; at++) {
    text_printf(&name, "%s", *at == '/' ? "../" : "");
  }
  text_printf(&name, "%s", path + shared);
  return make_printable(name.bytes, name.size);
}
