/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

typedef enum {
  AJUL_CHECK_PASSED,
  AJUL_CHECK_FAILED,
  AJUL_CHECK_DECLINED, /* an engine refuses a format, as it may */
} AjulCheckOutcome;

/* @title and @detail, which may be NULL, are translated. */
typedef void (*AjulCheckObserver) (const char *title,
                                   AjulCheckOutcome outcome,
                                   const char *detail,
                                   gpointer data);

/* Holds the player that the user's @spec names to all that AjulPlayer and AjulAnalyst promise, and
 * blocks. It fails only if the player cannot be loaded: @observer hears how each check went.
 */
gboolean
ajul_conformance_run (const char *spec, AjulCheckObserver observer, gpointer data, GError **error);

G_END_DECLS
