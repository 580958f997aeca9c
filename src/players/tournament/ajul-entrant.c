/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "players/tournament/ajul-entrant.h"

#include "base/ajul-text.h"
#include "players/ajul-spec.h"
#include "players/install/ajul-install.h"

enum {
  MAX_NAME_CHARS = 200,
  /* Four of them make the name of a folder, which may have 255 bytes. */
  MAX_SLUG_BYTES = 48,
};

static void
entrant_free (gpointer data)
{
  g_autofree AjulEntrant *self = data;

  if (self->scratch != NULL)
    ajul_install_remove_tree (self->scratch);
  g_free (self->scratch);
  g_free (self->spec);
  g_free (self->player);
  g_free (self->name);
  g_free (self->reason);
  g_free (self->id);
  g_free (self->slug);
  g_free (self->checksum);
}

GPtrArray *
ajul_entrants_new (void)
{
  return g_ptr_array_new_with_free_func (entrant_free);
}

AjulEntrant *
ajul_entrants_add (GPtrArray *entrants, const char *player, const char *name)
{
  AjulEntrant *self = g_new0 (AjulEntrant, 1);

  self->player = g_strdup (player);
  self->spec = g_strdup (player);
  self->name = g_strdup (name);
  g_ptr_array_add (entrants, self);

  return self;
}

gboolean
ajul_entrant_is_command (const AjulEntrant *self)
{
  g_autoptr (AjulSpec) spec = ajul_spec_parse (self->player, AJUL_SPEC_FROM_USER, NULL);

  return spec != NULL && spec->kind == AJUL_SPEC_ENGINE;
}

const char *
ajul_absence_get_name (AjulAbsence absence)
{
  static const char *const names[] = { NULL, "not-loaded", "unsupported" };

  return names[absence];
}

static char *
make_slug (const char *name)
{
  GString *slug = g_string_new (NULL);

  for (; *name != '\0' && slug->len < MAX_SLUG_BYTES; name = g_utf8_next_char (name)) {
    gunichar c = g_utf8_get_char (name);

    g_string_append_unichar (slug, g_unichar_isalnum (c) || (c == '-' && slug->len > 0) ? c : '_');
  }

  return g_string_free (slug, FALSE);
}

/* @wanted, with a number if need be. Case does not count, as some disks ignore it. */
static char *
claim (GHashTable *taken, const char *wanted, const char *separator)
{
  char *text = g_strdup (wanted);

  for (int number = 2; !g_hash_table_add (taken, g_utf8_casefold (text, -1)); number++) {
    g_free (text);
    text = g_strdup_printf ("%s%s%d", wanted, separator, number);
  }

  return text;
}

void
ajul_entrants_tell_apart (GPtrArray *entrants)
{
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) slugs = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  /* A command's name is its own word, and may be translated. So it must not move another's id. */
  for (int commands = FALSE; commands <= TRUE; commands++) {
    for (guint i = 0; i < entrants->len; i++) {
      AjulEntrant *self = entrants->pdata[i];
      g_autofree char *name = ajul_text_sanitize (self->name, MAX_NAME_CHARS);
      g_autofree char *player = ajul_text_sanitize (self->player, 0);
      g_autofree char *slug = make_slug (name);

      if (ajul_entrant_is_command (self) != commands)
        continue;

      g_free (self->name);
      self->name = claim (names, name, " ");
      self->slug = claim (slugs, slug, "_");
      self->id = claim (ids, commands ? player : self->name, " ");
    }
  }
}
