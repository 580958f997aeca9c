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

const char *
ajul_extra_match (const char *line, const char *key)
{
  gsize length = strlen (key);

  if (g_ascii_strncasecmp (line, key, length) != 0 || line[length] != ':')
    return NULL;

  return line + length + 1 + strspn (line + length + 1, " \t");
}

/* The value of the first of @lines with @key. @lines may be NULL. */
static const char *
find_extra (const GPtrArray *lines, const char *key, guint *index)
{
  for (*index = 0; lines != NULL && *index < lines->len; (*index)++) {
    const char *value = ajul_extra_match (lines->pdata[*index], key);

    if (value != NULL)
      return value;
  }

  return NULL;
}

static void
set_extra (GPtrArray **lines, const char *key, const char *value)
{
  guint index;

  if (find_extra (*lines, key, &index) != NULL)
    g_ptr_array_remove_index (*lines, index);
  if (value == NULL)
    return;

  if (*lines == NULL)
    *lines = g_ptr_array_new_with_free_func (g_free);
  g_ptr_array_add (*lines, g_strconcat (key, ": ", value, NULL));
}

const char *
ajul_record_get_extra (const AjulRecord *self, const char *key)
{
  return find_extra (self->unknown, key, &(guint){ 0 });
}

void
ajul_record_set_extra (AjulRecord *self, const char *key, const char *value)
{
  set_extra (&self->unknown, key, value);
}

const char *
ajul_node_get_extra (const AjulNode *self, const char *key)
{
  return find_extra (self->notes, key, &(guint){ 0 });
}

void
ajul_node_set_extra (AjulNode *self, const char *key, const char *value)
{
  set_extra (&self->notes, key, value);
}
