/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "game/ajul-notes.h"

#include "base/ajul-text.h"

static void
append_comments (GString *note, const GPtrArray *lines)
{
  for (guint i = 0; lines != NULL && i < lines->len; i++) {
    const char *line = lines->pdata[i];
    g_autofree char *text = NULL;

    if (*line != '#')
      continue;

    text = g_strdelimit (g_strdup (line + 1 + (line[1] == ' ')), "\t", ' ');
    ajul_text_append (note, "\n", ajul_text_sanitize (text, 0));
  }
}

char *
ajul_record_dup_note (const AjulRecord *self, const AjulNode *node)
{
  GString *note = g_string_new (NULL);

  if (node->parent == NULL)
    append_comments (note, self->unknown);
  append_comments (note, node->notes);

  return g_string_free (note, FALSE);
}

static void
remove_comments (GPtrArray *lines)
{
  for (guint i = lines->len; i-- > 0;) {
    if (*(const char *) lines->pdata[i] == '#')
      g_ptr_array_remove_index (lines, i);
  }
}

void
ajul_record_set_note (AjulRecord *self, AjulNode *node, const char *text)
{
  g_autofree char *trimmed = g_strstrip (g_strdup (text));
  g_auto (GStrv) lines = g_strsplit (trimmed, "\n", -1);
  GPtrArray *kept;

  if (node->notes == NULL)
    node->notes = g_ptr_array_new_with_free_func (g_free);

  kept = node->parent == NULL ? self->unknown : node->notes;
  remove_comments (node->notes);
  remove_comments (kept);
  for (char **line = lines; *line != NULL; line++)
    g_ptr_array_add (kept, g_strchomp (g_strconcat ("# ", *line, NULL)));
}

static int
find_extra (const AjulRecord *self, const char *key)
{
  for (guint i = 0; i < self->unknown->len; i++) {
    const char *line = self->unknown->pdata[i];

    if (g_ascii_strncasecmp (line, key, strlen (key)) == 0 && line[strlen (key)] == ':')
      return (int) i;
  }

  return -1;
}

const char *
ajul_record_get_extra (const AjulRecord *self, const char *key)
{
  int index = find_extra (self, key);
  const char *value;

  if (index < 0)
    return NULL;

  value = (const char *) self->unknown->pdata[index] + strlen (key) + 1;

  return value + strspn (value, " \t");
}

void
ajul_record_set_extra (AjulRecord *self, const char *key, const char *value)
{
  int index = find_extra (self, key);

  if (index >= 0)
    g_ptr_array_remove_index (self->unknown, (guint) index);
  if (value != NULL)
    g_ptr_array_add (self->unknown, g_strconcat (key, ": ", value, NULL));
}
