#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <uv.h>

// region: owner
struct reminder {
  uv_timer_t timer;
  char *text; // Owned: freed with the reminder.
};

static void on_closed(uv_handle_t *handle) {
  struct reminder *reminder = handle->data;
  free(reminder->text);
  free(reminder);
}

static void on_due(uv_timer_t *timer) {
  struct reminder *reminder = timer->data;
  puts(reminder->text);
  uv_close((uv_handle_t *)timer, on_closed); // The loop has it until then.
}
// endregion: owner

// region: remind
// Borrows `text` until it returns.
static void remind(const char *text) {
  struct reminder *reminder = calloc(1, sizeof *reminder);
  if (reminder == NULL || (reminder->text = strdup(text)) == NULL) {
    abort();
  }
  uv_timer_init(uv_default_loop(), &reminder->timer);
  reminder->timer.data = reminder;
  uv_timer_start(&reminder->timer, on_due, 1, 0);
}

int main(void) {
  char words[] = "water the plants";
  remind(words);
  strcpy(words, "never mind");
  return uv_run(uv_default_loop(), UV_RUN_DEFAULT);
}
// endregion: remind
