#include "run/outcome.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_PRINTED = 1 << 16, ROW_WEIGHT = 96 };

// Collects writes into lines.
struct line_maker {
  struct rows *lines;
  struct text partial;
  const char *label;
};

void rows_add(struct rows *rows, const char *label, const char *text) {
  strings_add(&rows->labels, label);
  strings_add(&rows->texts, text);
}

static void end_line(struct line_maker *maker, const char *suffix) {
  text_printf(&maker->partial, "%s", suffix);
  rows_add(maker->lines, maker->label,
           make_printable(maker->partial.bytes, maker->partial.size));
  maker->partial.size = 0;
}

static void add_write(struct line_maker *maker, const char *label,
                      const char *bytes, size_t size) {
  while (size > 0) {
    const char *newline = memchr(bytes, '\n', size);
    size_t part = newline == NULL ? size : (size_t)(newline - bytes);
    if (maker->partial.size == 0) {
      maker->label = label;
    }
    text_add(&maker->partial, bytes, part);
    if (newline != NULL) {
      end_line(maker, "");
      part++;
    }
    bytes += part;
    size -= part;
  }
}

static void finish_lines(struct line_maker *maker) {
  if (maker->partial.size > 0) {
    end_line(maker, " [no newline]");
  }
}

void outcome_add_text(struct rows *lines, const char *bytes, size_t size) {
  struct line_maker maker = {lines};
  add_write(&maker, "", bytes, size);
  finish_lines(&maker);
}

void outcome_stop(struct outcome *outcome, const char *kind,
                  const char *message) {
  outcome->stop_kind = kind;
  outcome->stop_message = message;
}

static void add_record(struct outcome *outcome, enum record_type type,
                       const char *label, const char *text) {
  if (type == RECORD_STORY && label[0] == '\0') {
    // A new case begins, and what the last one wrote is no part of it.
    outcome->story = (struct rows){0};
    outcome->err = (struct rows){0};
  } else if (type == RECORD_STORY) {
    rows_add(&outcome->story, label, text);
  } else if (type == RECORD_STOP) {
    outcome->stop_kind = label;
    outcome->stop_message = text;
  } else if (type == RECORD_LEAK) {
    outcome->leak = text;
  } else if (type == RECORD_FINISHED) {
    outcome->is_finished = true;
    outcome->is_forged |= !equals(text, outcome->token);
  } else if (type == RECORD_EVENT) {
    rows_add(&outcome->events, label, text);
  }
}

void outcome_take(struct outcome *outcome, struct channel *channel) {
  struct line_maker out = {&outcome->out};
  struct line_maker err = {&outcome->err};
  struct text printed = {0};
  struct text moments = {0};
  size_t left = __atomic_load_n(&channel->used, __ATOMIC_RELAXED);
  left = left <= sizeof channel->records ? left : 0;
  const char *at = channel->records;
  uint32_t size = 0;
  while (left > 1 + sizeof size) {
    enum record_type type = (enum record_type)(unsigned char)*at;
    memcpy(&size, at + 1, sizeof size);
    at += 1 + sizeof size;
    left -= 1 + sizeof size;
    size_t label_size = size <= left ? strnlen(at, size) : size;
    if (label_size == size) {
      break;
    }
    bool is_printed = type == RECORD_PRINTED;
    const char *label = is_printed ? "" : make_printable(at, label_size);
    outcome->weight += is_printed ? 0 : size + ROW_WEIGHT;
    const char *body = at + label_size + 1;
    size_t body_size = size - label_size - 1;
    if (type == RECORD_STDOUT || type == RECORD_STDERR) {
      add_write(type == RECORD_STDOUT ? &out : &err, label, body, body_size);
      text_add(&outcome->written, body, type == RECORD_STDOUT ? body_size : 0);
    } else if (is_printed) {
      text_add(&printed, body, printed.size < MOST_PRINTED ? body_size : 0);
    } else if (type == RECORD_MOMENT) {
      text_add(&moments, body, body_size);
    } else {
      add_record(outcome, type, label, make_printable(body, body_size));
    }
    at += size;
    left -= size;
  }
  finish_lines(&out);
  finish_lines(&err);
  if (channel->is_full) {
    rows_add(&outcome->out, "", "[too much output to record]");
  }
  outcome->printed = make_printable(printed.bytes, printed.size);
  outcome->weight +=
      printed.size +
      (ROW_WEIGHT * (outcome->out.texts.count + outcome->err.texts.count));
  outcome->moments = (struct moment *)moments.bytes;
  outcome->moment_count = moments.size / sizeof(struct moment);
  channel->used = 0;
  channel->is_full = 0;
}

const char *outcome_fault(const struct outcome *outcome) {
  if (outcome->stop_kind != NULL) {
    return outcome->stop_kind;
  }
  bool has_crashed = outcome->signal != 0 ||
                     strstr(outcome->report, "ERROR: AddressSanitizer") ||
                     strstr(outcome->report, ": runtime error: ");
  return has_crashed ? "crash" : NULL;
}

struct rows outcome_transcript(const struct outcome *outcome,
                               const char *program, int stderr_lines) {
  char *folder = realpath(program, NULL);
  if (folder != NULL) {
    strrchr(folder, '/')[1] = '\0';
  }
  const char *cut = folder != NULL ? folder : program;
  cut = outcome->folder != NULL ? outcome->folder : cut;
  struct rows transcript = {0};
  for (size_t i = 0; i < outcome->out.texts.count; i++) {
    rows_add(&transcript, outcome->out.labels.items[i],
             replace_all(outcome->out.texts.items[i], cut, ""));
  }
  for (size_t i = 0; i < outcome->err.texts.count && (int)i < stderr_lines;
       i++) {
    rows_add(&transcript, "stderr",
             format("! %s", replace_all(outcome->err.texts.items[i], cut, "")));
  }
  if (outcome_fault(outcome) == NULL) {
    rows_add(&transcript, "", format("[exit %d]", outcome->exit_code));
  }
  free(folder);
  return transcript;
}

size_t transcripts_agree_for(struct strings a, struct strings b) {
  size_t same = 0;
  while (same < a.count && same < b.count &&
         equals(a.items[same], b.items[same])) {
    same++;
  }
  return same;
}

bool transcripts_match(struct strings a, struct strings b) {
  return a.count == b.count && transcripts_agree_for(a, b) == a.count;
}
