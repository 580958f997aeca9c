/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "players/helper/ajul-guard.h"

#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "players/engine/ajul-process.h"

enum {
  QUIT_GRACE_US = 250 * G_TIME_SPAN_MILLISECOND,
  SWEEP_INTERVAL_US = G_TIME_SPAN_MILLISECOND,
  MAX_SWEEPS = 500,
};

/* The child is left unreaped, so that the number of its process group cannot be given out again. */
static gboolean
has_ended (pid_t child)
{
  siginfo_t info = { 0 };

  while (waitid (P_ALL, 0, &info, WEXITED | WNOHANG | WNOWAIT) == 0 && info.si_pid != 0) {
    if (info.si_pid == child)
      return TRUE;
    waitpid (info.si_pid, NULL, 0);
    info.si_pid = 0;
  }

  return FALSE;
}

static void
watch (pid_t child, int signals)
{
  struct pollfd fds[] = { { signals, POLLIN, 0 }, { AJUL_LIFELINE_FD, POLLIN, 0 } };
  gint64 deadline = 0;

  while (!has_ended (child)) {
    gint64 left_ms = (deadline - g_get_monotonic_time ()) / G_TIME_SPAN_MILLISECOND;
    struct signalfd_siginfo info;
    char byte;

    if (poll (fds, G_N_ELEMENTS (fds), deadline == 0 ? -1 : (int) MAX (left_ms, 0)) == 0)
      return;

    if (fds[0].revents != 0
        && (read (signals, &info, sizeof info) != sizeof info || info.ssi_signo != SIGCHLD))
      return;

    if (fds[1].revents != 0) {
      if (read (AJUL_LIFELINE_FD, &byte, 1) != 1)
        return;
      fds[1].fd = -1;
      deadline = g_get_monotonic_time () + QUIT_GRACE_US;
    }
  }
}

/* Those that left the child's process group have come to us, their subreaper, as orphans. */
static void
kill_orphans (void)
{
  g_autoptr (GDir) processes = g_dir_open ("/proc", 0, NULL);
  const char *name;

  while (processes != NULL && (name = g_dir_read_name (processes)) != NULL) {
    guint64 pid;

    /* Only for a child of ours that still runs does this give 0. */
    if (g_ascii_string_to_unsigned (name, 10, 1, G_MAXINT, &pid, NULL)
        && waitpid ((pid_t) pid, NULL, WNOHANG) == 0)
      kill ((pid_t) pid, SIGKILL);
  }
}

G_GNUC_NORETURN static void
guard (pid_t child, int signals)
{
  int status = 0;

  /* The asking side knows by their end that the child has gone. */
  close (STDIN_FILENO);
  close (STDOUT_FILENO);
  close (STDERR_FILENO);

  watch (child, signals);

  kill (-child, SIGKILL);
  kill (child, SIGKILL);
  waitpid (child, &status, 0);
  for (int sweep = 0; sweep < MAX_SWEEPS && waitpid (-1, NULL, WNOHANG) >= 0; sweep++) {
    kill_orphans ();
    g_usleep (SWEEP_INTERVAL_US);
  }

  send (AJUL_LIFELINE_FD, &status, sizeof status, MSG_NOSIGNAL);
  _exit (EXIT_SUCCESS);
}

void
ajul_guard_fork (void)
{
  pid_t parent = getpid ();
  sigset_t watched;
  int signals;
  pid_t child;

  sigemptyset (&watched);
  sigaddset (&watched, SIGCHLD);
  sigaddset (&watched, SIGHUP);
  sigaddset (&watched, SIGINT);
  sigaddset (&watched, SIGTERM);
  sigprocmask (SIG_BLOCK, &watched, NULL);
  signals = signalfd (-1, &watched, SFD_CLOEXEC);
  prctl (PR_SET_CHILD_SUBREAPER, 1);

  child = signals >= 0 ? fork () : -1;
  if (child < 0) {
    perror ("fork");
    _exit (EXIT_FAILURE);
  }

  /* Both do it, as either may run first. */
  setpgid (child, child);
  if (child > 0)
    guard (child, signals);

  prctl (PR_SET_PDEATHSIG, SIGKILL);
  if (getppid () != parent)
    _exit (EXIT_FAILURE);

  close (signals);
  close (AJUL_LIFELINE_FD);
  sigprocmask (SIG_UNBLOCK, &watched, NULL);
}
