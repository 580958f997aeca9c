/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Allows something once in an interval, and a burst of it after a rest. It starts from all zeros.
 */
typedef struct {
  gint64 paid_until; /* when all so far would have been due at the allowed rate */
} AjulRate;

/* Whether one more is allowed now, which is then counted. */
static inline gboolean
ajul_rate_take (AjulRate *self, GTimeSpan interval, int burst)
{
  gint64 now = g_get_monotonic_time ();
  gint64 paid_until = MAX (self->paid_until, now) + interval;

  if (paid_until - now > burst * interval)
    return FALSE;

  self->paid_until = paid_until;

  return TRUE;
}

/* Takes back one that was counted. */
static inline void
ajul_rate_refund (AjulRate *self, GTimeSpan interval)
{
  self->paid_until -= interval;
}

G_END_DECLS
