/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cli/console/ajul-console.h"

G_BEGIN_DECLS

/* Where a command is offered. */
typedef enum {
  CONSOLE_ANYWHERE,
  CONSOLE_PRIVATE, /* not in a network game */
  CONSOLE_STAYING,
} ConsoleScope;

typedef struct {
  const char *name;
  void (*run) (AjulConsole *self, const char *argument);
  const char *summary;
  const char *usage;
  ConsoleScope scope;
} ConsoleCommand;

/* Carries out a command, or plays a move. */
void console_obey (AjulConsole *self, const char *line);

G_END_DECLS
