/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cli/console/ajul-console-options.h"
#include "cli/console/ajul-console.h"
#include "net/host/ajul-host-keys.h"

G_BEGIN_DECLS

/* The game and the keys that the command line of `host` asks for, be they new or resumed. */
typedef struct {
  AjulConsoleOptions options;
  char *listen;
  char *address;
  gboolean internet;
  char *relay;

  /* Set by host_setup_run(). */
  AjulHostKeys *keys; /* the session's */
  const char *path;   /* to save to; NULL for the library */
  gboolean resumed;
} HostSetup;

/* Gives @console a hosted session with all its players. @players ends with NULL. Reports a fault,
 * and returns the exit status.
 */
int host_setup_run (HostSetup *self, AjulConsole *console, char **players);
void host_setup_clear (HostSetup *self);

G_END_DECLS
