/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "players/engine/ajul-process.h"

#include <errno.h>
#include <fcntl.h>
#include <glib-unix.h>
#include <glib/gi18n.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include "base/ajul-paths.h"
#include "base/ajul-text.h"
#include "players/ajul-foreground.h"
#include "players/ajul-player-error.h"
#include "players/engine/ajul-line-reader.h"

enum {
  /* Output may come in a burst of this size, and then at this rate. */
  BURST_BYTES = 4 << 20,
  BYTES_PER_MS = 256,
  MAX_PASSED_LINES = 200, /* for each question */
  MAX_PASSED_CHARS = 300,
  STATUS_WAIT_MS = 2000,
  OTHER_READER_WAIT_US = 20000,
};

/* The part of a process that lasts until it has been reaped. */
typedef struct {
  GSubprocess *subprocess;
  int lifeline;
  gboolean dropped;
} Guard;

struct _AjulProcess {
  Guard *guard;
  char *label;
  int input[2]; /* the reading end stays open too, so that writing never raises SIGPIPE */
  int keyboard; /* where a person types to it, or -1 */
  AjulLineReader output;
  AjulLineReader errors;
  char *last_error;
  guint n_passed;
  gint64 allowance;
  gint64 allowance_time;
};

static GList *guards;
static GMutex guards_lock;

/* The guards would act by themselves, but only after this program has gone. */
static void
end_all_at_exit (void)
{
  g_mutex_lock (&guards_lock);
  for (GList *link = guards; link != NULL; link = link->next)
    shutdown (((Guard *) link->data)->lifeline, SHUT_WR);
  for (GList *link = guards; link != NULL; link = link->next)
    g_subprocess_wait (((Guard *) link->data)->subprocess, NULL, NULL);
  g_mutex_unlock (&guards_lock);
}

static void
forget_ended_guards (void)
{
  for (GList *link = guards, *next; link != NULL; link = next) {
    Guard *guard = link->data;

    next = link->next;
    if (guard->dropped && g_subprocess_get_identifier (guard->subprocess) == NULL) {
      g_object_unref (guard->subprocess);
      close (guard->lifeline);
      g_free (guard);
      guards = g_list_delete_link (guards, link);
    }
  }
}

static Guard *
add_guard (GSubprocess *subprocess, int lifeline)
{
  static gboolean registered;
  Guard *guard = g_memdup2 (&(Guard){ subprocess, lifeline, FALSE }, sizeof (Guard));

  g_mutex_lock (&guards_lock);
  if (!registered)
    registered = atexit (end_all_at_exit) == 0;
  forget_ended_guards ();
  guards = g_list_prepend (guards, guard);
  g_mutex_unlock (&guards_lock);

  return guard;
}

/* Ctrl-C at the terminal is for this program to act on, not for its players. */
static void
leave_terminal (gpointer data)
{
  setsid ();
}

static gboolean
open_channels (GSubprocessLauncher *launcher, AjulProcess *self, int *lifeline)
{
  int fds[2];

  if (!g_unix_open_pipe (self->input, FD_CLOEXEC, NULL)
      || !g_unix_set_fd_nonblocking (self->input[1], TRUE, NULL))
    return FALSE;
  fds[0] = fcntl (self->input[0], F_DUPFD_CLOEXEC, 0);
  if (fds[0] < 0)
    return FALSE;
  g_subprocess_launcher_take_stdin_fd (launcher, fds[0]);

  if (!g_unix_open_pipe (fds, FD_CLOEXEC, NULL))
    return FALSE;
  self->output.fd = fds[0];
  g_subprocess_launcher_take_stdout_fd (launcher, fds[1]);

  if (!g_unix_open_pipe (fds, FD_CLOEXEC, NULL))
    return FALSE;
  self->errors.fd = fds[0];
  g_subprocess_launcher_take_stderr_fd (launcher, fds[1]);

  if (socketpair (AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, fds) != 0)
    return FALSE;
  *lifeline = fds[0];
  g_subprocess_launcher_take_fd (launcher, fds[1], AJUL_LIFELINE_FD);

  return TRUE;
}

AjulProcess *
ajul_process_new (const char *label, const char *const *arguments, GError **error)
{
  g_autofree char *helper =
    ajul_paths_locate (AJUL_LIBEXECDIR "/ajul-helper", "src/players/ajul-helper");
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_NONE);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autoptr (GError) reason = NULL;
  g_auto (GStrv) argv = NULL;
  AjulProcess *self = g_new0 (AjulProcess, 1);
  GSubprocess *subprocess = NULL;
  int lifeline = -1;

  self->label = ajul_text_isolate (label, 0);
  self->input[0] = self->input[1] = -1;
  self->allowance = BURST_BYTES;
  self->allowance_time = g_get_monotonic_time ();
  ajul_line_reader_init (&self->output, -1);
  ajul_line_reader_init (&self->errors, -1);
  self->output.echoes = self->errors.echoes = ajul_foreground_has_terminal ();
  self->keyboard = ajul_foreground_has_terminal () ? STDIN_FILENO : -1;

  g_strv_builder_add (builder, helper);
  g_strv_builder_addv (builder, (const char **) arguments);
  argv = g_strv_builder_end (builder);
  g_subprocess_launcher_set_child_setup (launcher, leave_terminal, NULL, NULL);

  if (open_channels (launcher, self, &lifeline))
    subprocess = g_subprocess_launcher_spawnv (launcher, (const char *const *) argv, &reason);

  if (subprocess == NULL) {
    ajul_players_fail (error, AJUL_PLAYERS_ERROR_LOAD,
                       _("The player could not be started: %s"),
                          reason != NULL ? reason->message : g_strerror (errno));
    if (lifeline >= 0)
      close (lifeline);
    ajul_process_kill (self);
    return NULL;
  }

  self->guard = add_guard (subprocess, lifeline);

  return self;
}

void
ajul_process_kill (AjulProcess *self)
{
  const int fds[] = { self->input[0], self->input[1], self->output.fd, self->errors.fd };

  if (self->guard != NULL) {
    shutdown (self->guard->lifeline, SHUT_WR);
    g_mutex_lock (&guards_lock);
    self->guard->dropped = TRUE;
    g_mutex_unlock (&guards_lock);
  }

  for (gsize i = 0; i < G_N_ELEMENTS (fds); i++) {
    if (fds[i] >= 0)
      close (fds[i]);
  }

  ajul_line_reader_clear (&self->output);
  ajul_line_reader_clear (&self->errors);
  g_free (self->last_error);
  g_free (self->label);
  g_free (self);
}

void
ajul_process_quit (AjulProcess *self)
{
  ajul_process_send (self, "quit");
  send (self->guard->lifeline, "", 1, MSG_NOSIGNAL | MSG_DONTWAIT);
  ajul_process_kill (self);
}

void
ajul_process_send (AjulProcess *self, const char *format, ...)
{
  g_autoptr (GString) line = g_string_new (NULL);
  va_list arguments;

  va_start (arguments, format);
  g_string_vprintf (line, format, arguments);
  va_end (arguments);
  g_string_append_c (line, '\n');

  if (write (self->input[1], line->str, line->len) != (gssize) line->len)
    g_debug ("%s does not read its input", self->label);
}

static gsize
read_errors (AjulProcess *self)
{
  gsize count = ajul_line_reader_fill (&self->errors);
  char *line;

  while ((line = g_queue_pop_head (&self->errors.lines)) != NULL) {
    g_free (self->last_error);
    self->last_error = g_strdelimit (line, "\t", ' ');

    if (!self->errors.echoes && self->n_passed++ < MAX_PASSED_LINES) {
      g_autofree char *safe = ajul_text_sanitize (line, MAX_PASSED_CHARS);

      g_printerr ("%s: %s\n", self->label, safe);
    }
  }

  return count;
}

static gboolean
is_readable (int fd, int timeout_ms)
{
  return g_poll (&(GPollFD){ fd, G_IO_IN, 0 }, 1, timeout_ms) > 0;
}

static gboolean
report_end (AjulProcess *self, GError **error)
{
  int status;
  gboolean known = is_readable (self->guard->lifeline, STATUS_WAIT_MS)
                   && read (self->guard->lifeline, &status, sizeof status) == sizeof status;

  if (is_readable (self->errors.fd, 0))
    read_errors (self);

  if (!known)
    return ajul_players_fail (error, AJUL_PLAYERS_ERROR_CRASHED,
                              _("The player closed its output"));

  if (WIFSIGNALED (status))
    return ajul_players_fail (
      error, AJUL_PLAYERS_ERROR_CRASHED,
      /* Translators: %s is the name of a signal, such as "Segmentation fault". */
      _("The player crashed (%s)"), g_strsignal (WTERMSIG (status)));

  return ajul_players_fail (error, AJUL_PLAYERS_ERROR_CRASHED,
                            _("The player exited with status %d"), WEXITSTATUS (status));
}

static gboolean
charge (AjulProcess *self, gsize count, GError **error)
{
  gint64 ms = (g_get_monotonic_time () - self->allowance_time) / G_TIME_SPAN_MILLISECOND;

  self->allowance_time += ms * G_TIME_SPAN_MILLISECOND;
  self->allowance = MIN (self->allowance + ms * BYTES_PER_MS, BURST_BYTES) - (gint64) count;
  if (self->allowance >= 0)
    return TRUE;

  g_clear_pointer (&self->last_error, g_free);

  return ajul_players_fail (error, AJUL_PLAYERS_ERROR_FLOODED,
                            _("The player flooded its output, and was stopped"));
}

/* What the process has left without a line end is the prompt that this answers. */
static void
pass_typing (AjulProcess *self)
{
  pid_t reader = tcgetpgrp (self->keyboard);
  char bytes[PIPE_BUF];
  gssize count;

  /* It was typed to gdb or to the shell, and reading it would get this program stopped. */
  if (reader > 0 && reader != getpgrp ()) {
    g_usleep (OTHER_READER_WAIT_US);
    return;
  }

  count = read (self->keyboard, bytes, sizeof bytes);
  g_string_truncate (self->output.partial, 0);
  g_string_truncate (self->errors.partial, 0);
  if (count > 0 && write (self->input[1], bytes, (gsize) count) == count)
    return;

  self->keyboard = -1;
  close (self->input[1]);
  self->input[1] = -1;
}

gboolean
ajul_process_wait (AjulProcess *self, gint64 deadline, GCancellable *cancellable, GError **error)
{
  gint64 left = MAX (deadline - g_get_monotonic_time (), 0);
  gint64 timeout_ms = left / G_TIME_SPAN_MILLISECOND + (left % G_TIME_SPAN_MILLISECOND != 0);
  GPollFD fds[] = {
    { self->output.fd, G_IO_IN, 0 },
    { self->errors.ended ? -1 : self->errors.fd, G_IO_IN, 0 },
    { -1, 0, 0 },
    { self->keyboard, G_IO_IN, 0 },
  };
  gboolean cancellable_polled;
  gsize count = 0;

  if (self->output.ended)
    return report_end (self, error);

  cancellable_polled = g_cancellable_make_pollfd (cancellable, &fds[2]);
  g_poll (fds, G_N_ELEMENTS (fds), (int) MIN (timeout_ms, G_MAXINT));
  if (cancellable_polled)
    g_cancellable_release_fd (cancellable);

  if (fds[0].revents != 0)
    count += ajul_line_reader_fill (&self->output);
  /* Asked again, so that what was written there before a line of output is seen with that line. */
  if (!self->errors.ended && is_readable (self->errors.fd, 0))
    count += read_errors (self);
  if (fds[3].revents != 0)
    pass_typing (self);

  return charge (self, count, error);
}

char *
ajul_process_next_line (AjulProcess *self)
{
  return g_queue_pop_head (&self->output.lines);
}

gboolean
ajul_process_reset (AjulProcess *self)
{
  gboolean alive = !self->output.ended && ajul_process_wait (self, 0, NULL, NULL);

  g_queue_clear_full (&self->output.lines, g_free);
  g_clear_pointer (&self->last_error, g_free);
  self->n_passed = 0;

  return alive && !self->output.ended;
}

void
ajul_process_explain (AjulProcess *self, GError **error)
{
  g_autofree char *words = NULL;
  char *message;

  if (error == NULL || *error == NULL || self->last_error == NULL)
    return;

  words = ajul_text_sanitize (g_strstrip (self->last_error), MAX_PASSED_CHARS);
  /* Translators: %1$s says what went wrong with a player, such as "The player gave no answer". */
  message = g_strdup_printf (_("%1$s. Its last output was “%2$s”"), (*error)->message, words);
  g_free ((*error)->message);
  (*error)->message = message;
}
