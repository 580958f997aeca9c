/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "players/ajul-foreground.h"

#include <unistd.h>

static gboolean is_entered;

void
ajul_foreground_enter (void)
{
  is_entered = TRUE;
}

gboolean
ajul_foreground_is_entered (void)
{
  return is_entered;
}

gboolean
ajul_foreground_has_terminal (void)
{
  return is_entered && isatty (STDIN_FILENO);
}
