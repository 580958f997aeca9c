/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* The guard in ajul-helper holds the other end of a socket under this number. When our end closes,
 * however this program ends, the guard kills the player and all that it started. A byte before that
 * gives the player a moment to leave by itself. The guard sends back the player's wait status.
 */
enum { AJUL_LIFELINE_FD = 3 };

/* A player in a process of its own. One thread at a time may use it. What it writes to its standard
 * error is passed on to ours, made safe and marked with a label.
 */
typedef struct _AjulProcess AjulProcess;

/* @arguments are those of ajul-helper. */
AjulProcess *ajul_process_new (const char *label, const char *const *arguments, GError **error);

/* Neither waits for the process: the first ends it at once, the second asks it first. */
void ajul_process_kill (AjulProcess *self);
void ajul_process_quit (AjulProcess *self);

/* Never blocks. A process that does not read loses the line, and so shows as hung. */
void ajul_process_send (AjulProcess *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Waits for output, the monotonic time @deadline or a cancellation, whichever is first. It fails
 * once the process has ended, or when it floods its output.
 */
gboolean
ajul_process_wait (AjulProcess *self, gint64 deadline, GCancellable *cancellable, GError **error);

/* The next line that waiting has brought, or NULL. */
char *ajul_process_next_line (AjulProcess *self);

/* Forgets what the process has written so far. FALSE if it is of no more use. */
gboolean ajul_process_reset (AjulProcess *self);

/* Adds the last line on its standard error since the reset, which often is the real cause. */
void ajul_process_explain (AjulProcess *self, GError **error);

G_END_DECLS
