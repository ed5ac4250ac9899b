// ./loopbook watch
//
// It looks at the files' times twenty times a second. That costs next to
// nothing, and works the same for an editor that saves by renaming and on a
// mount that sends no notifications.
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include "cli/cli.h"
#include "common/fail.h"
#include "judge/progress.h"
#include "report/layout.h"
#include "report/report.h"

enum { LOOK_EVERY_MS = 50, SETTLE_US = 15000, CTRL_D = 4 };

struct watched_file {
  const struct exercise *exercise;
  const char *path;
  struct stat seen;
};

static struct termios usual_terminal;
static pid_t terminal_owner;

static void restore_terminal(void) {
  if (terminal_owner == getpid()) {
    tcsetattr(STDIN_FILENO, TCSANOW, &usual_terminal);
  }
}

static void take_single_keys(void) {
  struct termios keys = usual_terminal;
  keys.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
  keys.c_cc[VMIN] = 1;
  tcsetattr(STDIN_FILENO, TCSANOW, &keys);
}

static void on_signal(int number) {
  if (number == SIGCONT) { // The shell has had the terminal in the meantime.
    take_single_keys();
    return;
  }
  restore_terminal();
  _exit(128 + number);
}

static void open_terminal(void) {
  if (tcgetattr(STDIN_FILENO, &usual_terminal) != 0) {
    return;
  }
  terminal_owner = getpid();
  (void)atexit(restore_terminal);
  static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGCONT};
  for (size_t i = 0; i < COUNT_OF(signals); i++) {
    sigaction(
        signals[i],
        &(struct sigaction){.sa_handler = on_signal, .sa_flags = SA_RESTART},
        NULL);
  }
  take_single_keys();
}

// In a process of its own, which takes its memory with it.
static int run_apart(const struct command *command, struct options options,
                     const struct exercise *exercise) {
  (void)fflush(stdout);
  pid_t child = fork();
  if (child == 0) {
    options.words = (struct strings){0};
    if (exercise != NULL) {
      strings_add(&options.words, exercise->name);
    }
    exit(command->run(&options));
  }
  int status = 0;
  if (child < 0 || waitpid(child, &status, 0) < 0 || WIFSIGNALED(status)) {
    printf("loopbook: %s failed, which is no verdict on your code.\n",
           command->name);
    return -1;
  }
  return status;
}

static void prompt(const struct exercise *current) {
  printf("\n%s\n",
         paint(FAINT, format("Watching %s.  h hint  l list  c check  q quit",
                             current->name)));
  (void)fflush(stdout);
}

static void clear_screen(void) {
  printf("%s", isatty(STDOUT_FILENO) ? "\033[H\033[2J\033[3J" : "\n");
}

// Returns the exercise to watch from now on.
static const struct exercise *check(const struct options *options,
                                    const struct exercise *current) {
  clear_screen();
  printf("%s\n\n", paint(FAINT, format("Checking %s", current->name)));
  if (run_apart(&check_command, *options, current) != 0) {
    return current;
  }
  const struct exercise *next = progress_after(current);
  return next != NULL ? next : current;
}

// A file that is missing for a moment is being saved, and has not changed yet.
static bool has_changed(struct watched_file *file) {
  struct stat now;
  if (stat(file->path, &now) != 0) {
    return false;
  }
  bool is_same = now.st_ino == file->seen.st_ino &&
                 now.st_size == file->seen.st_size &&
                 now.st_ctim.tv_sec == file->seen.st_ctim.tv_sec &&
                 now.st_ctim.tv_nsec == file->seen.st_ctim.tv_nsec;
  file->seen = now;
  return !is_same;
}

static const struct exercise *find_saved(struct watched_file *files,
                                         size_t count) {
  const struct exercise *saved = NULL;
  for (size_t i = 0; i < count; i++) {
    while (has_changed(&files[i])) { // An editor may write in several steps.
      saved = files[i].exercise;
      usleep(SETTLE_US);
    }
  }
  return saved;
}

// Returns 0 if no key comes in time.
static char wait_for_key(void) {
  static struct pollfd keyboard = {STDIN_FILENO, POLLIN, 0};
  char key = 0;
  if (poll(&keyboard, 1, LOOK_EVERY_MS) > 0 && read(keyboard.fd, &key, 1) < 1) {
    keyboard.fd = -1; // There is no keyboard, so just watch.
  }
  return key;
}

static int watch(const struct options *options) {
  struct exercises all = course_all();
  struct watched_file *files = allocate(all.count, sizeof *files);
  for (size_t i = 0; i < all.count; i++) {
    files[i].exercise = all.items[i];
    files[i].path = exercise_path(all.items[i], "exercises");
    has_changed(&files[i]);
  }
  const struct exercise *current = cli_exercise(options);
  open_terminal();
  for (char key = 'c'; key != 'q' && key != CTRL_D; key = wait_for_key()) {
    const struct exercise *saved = find_saved(files, all.count);
    if (saved != NULL || key == 'c') {
      current = check(options, saved != NULL ? saved : current);
    } else if (key == 'h' || key == 'l') {
      printf("\n");
      run_apart(key == 'h' ? &hint_command : &list_command, *options,
                key == 'h' ? current : NULL);
    } else {
      continue;
    }
    prompt(current);
  }
  return EXIT_PASSED;
}

const struct command watch_command = {
    .name = "watch",
    .usage = "[NAME]",
    .summary = "check each time you save, and move on when you pass",
    .help = "Starts at the exercise that you are on, or at NAME, and follows\n"
            "whichever file you save. Keys: h for a hint, l for the list,\n"
            "c to check again, q to quit.\n",
    .options = "",
    .most_words = 1,
    .run = watch,
};
