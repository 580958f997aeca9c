/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "store/record/ajul-time-control.h"

#include <glib/gi18n.h>

#include "store/record/ajul-record-faults.h"
#include "store/record/record-text.h"

#define PER_MOVE "/move"

/* In milliseconds, it still fits AjulEvent.spent_ms. */
enum { MAX_SECONDS = 1000000 };

gboolean
ajul_time_control_parse (const char *text, AjulTimeControl *time_control, GError **error)
{
  RecordWord first = { text, strcspn (text, "/+") };
  const char *rest = text + first.length;
  guint64 seconds = 0;
  guint64 increment = 0;
  gboolean per_move = g_ascii_strcasecmp (rest, PER_MOVE) == 0;
  gboolean has_increment =
    *rest == '+' && record_word_to_number (record_word_of (rest + 1), MAX_SECONDS, &increment);

  if (!record_word_to_number (first, MAX_SECONDS, &seconds) || seconds == 0
      || !(per_move || has_increment || *rest == '\0'))
    return record_fail (
      error,
      /* Translators: do not translate "30/move". */
      _("A clock is given in seconds: “30/move”, “300” for the game, or “300+5” to gain 5 with each move"));

  *time_control = (AjulTimeControl){
    .kind = per_move ? AJUL_CLOCK_PER_MOVE : AJUL_CLOCK_TOTAL,
    .seconds = (guint) seconds,
    .increment = (guint) increment,
  };

  return TRUE;
}

char *
ajul_time_control_to_string (const AjulTimeControl *time_control)
{
  if (time_control->kind == AJUL_CLOCK_PER_MOVE)
    return g_strdup_printf ("%u" PER_MOVE, time_control->seconds);

  return g_strdup_printf ("%u+%u", time_control->seconds, time_control->increment);
}
