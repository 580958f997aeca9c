/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "game/ajul-remark.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "base/ajul-text.h"
#include "game/ajul-notes.h"

#define VALUE_KEY "Player Value"
#define NOTE_KEY "Player Note"
#define FORFEIT_KEY "Forfeit"

/* A record may have been edited, and hold more than a player can say. */
enum { MAX_SHOWN_CHARS = 1000 };

void
ajul_remark_keep (AjulNode *node, AjulSearch *search)
{
  double value = ajul_search_get_value (search);
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  ajul_node_set_extra (node, VALUE_KEY,
                       isnan (value) ? NULL : g_ascii_formatd (number, sizeof number, "%g", value));
  ajul_node_set_extra (node, NOTE_KEY, ajul_search_get_note (search));
}

void
ajul_remark_keep_forfeit (AjulNode *node, const GError *fault)
{
  ajul_node_set_extra (node, FORFEIT_KEY, fault->message);
}

gboolean
ajul_remark_owns_line (const char *line)
{
  return ajul_extra_match (line, VALUE_KEY) != NULL || ajul_extra_match (line, NOTE_KEY) != NULL
         || ajul_extra_match (line, FORFEIT_KEY) != NULL;
}

gboolean
ajul_remark_is_forfeit (const AjulNode *node)
{
  return node->snapshot->event.kind == AJUL_EVENT_RESIGN
         && ajul_node_get_extra (node, FORFEIT_KEY) != NULL;
}

static double
read_value (const char *text)
{
  char *end = NULL;
  double value = text != NULL ? g_ascii_strtod (text, &end) : NAN;

  return end != text && *end == '\0' ? value : NAN;
}

static char *
describe (double value, const char *note)
{
  g_autofree char *safe =
    note != NULL && *note != '\0' ? ajul_text_isolate (note, MAX_SHOWN_CHARS) : NULL;

  if (!isfinite (value))
    return g_steal_pointer (&safe);
  if (safe == NULL)
    /* Translators: what a computer player thinks that its move is worth, on a scale of its own. */
    return g_strdup_printf (_("Value %g"), value);

  /* Translators: what a computer player thinks that its move is worth, and its own words on it. */
  return g_strdup_printf (_("Value %1$g: %2$s"), value, safe);
}

char *
ajul_remark_describe (const AjulNode *node)
{
  if (ajul_remark_is_forfeit (node)) {
    g_autofree char *cause =
      ajul_text_sanitize (ajul_node_get_extra (node, FORFEIT_KEY), MAX_SHOWN_CHARS);

    /* Translators: a computer player has lost by a fault, such as "The player crashed". */
    return g_strdup_printf (_("Forfeit: %s"), cause);
  }

  return describe (read_value (ajul_node_get_extra (node, VALUE_KEY)),
                   ajul_node_get_extra (node, NOTE_KEY));
}
