/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cli/console/ajul-console-options.h"
#include "game/ajul-runtime.h"
#include "net/host/ajul-host-keys.h"

G_BEGIN_DECLS

/* The game and the keys that the command line of `host` asks for, be they new or resumed. */
typedef struct {
  AjulConsoleOptions options;
  char *listen;
  char *address;

  /* Made by host_setup_run(). */
  AjulRuntime *runtime;
  AjulHostKeys *keys;
  char *autosave; /* a path; NULL if there is no place for one */
  gboolean resumed;
} HostSetup;

/* @players ends with NULL. Reports a fault, and returns the exit status. */
int host_setup_run (HostSetup *self, char **players);
void host_setup_clear (HostSetup *self);

G_END_DECLS
