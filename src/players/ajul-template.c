/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "players/ajul-template.h"

#include <ajul/ajul.h>
#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "ajul-template-resources.h"
#include "base/ajul-file.h"
#include "players/ajul-plugins.h"
#include "players/ajul-spec.h"

/* A template's file is `NAME.SUFFIX.in`, where "player" as its name stands for the id. */
static gboolean
write_file (const char *folder, const char *entry, const char *id, GError **error)
{
  g_autofree char *source = g_strconcat (folder, entry, NULL);
  g_autoptr (GBytes) bytes =
    g_resource_lookup_data (ajul_template_get_resource (), source, 0, error);
  g_autoptr (GString) name = g_string_new_len (entry, (gssize) (strlen (entry) - strlen (".in")));
  g_autofree char *title = g_strdelimit (g_strdup (id), "-_", ' ');
  g_autofree char *path = NULL;
  g_autoptr (GString) text = NULL;

  if (bytes == NULL)
    return FALSE;

  title[0] = g_ascii_toupper (title[0]);
  text = g_string_new (g_bytes_get_data (bytes, NULL));
  g_string_replace (text, "@ID@", id, 0);
  g_string_replace (text, "@TITLE@", title, 0);
  g_string_replace (text, "@ABI@", G_STRINGIFY (AJUL_ABI), 0);
  g_string_replace (name, "player", id, 1);
  path = g_build_filename (id, name->str, NULL);

  return ajul_file_save (path, text->str, -1, AJUL_SAVE_USUAL, error);
}

gboolean
ajul_template_write (const char *id, const char *language, GError **error)
{
  g_autofree char *folder = g_strdup_printf ("/templates/%s/", language);
  g_auto (GStrv) templates = NULL;

  if (!ajul_spec_is_plugin_id (id))
    return ajul_players_fail (
      error, AJUL_PLAYERS_ERROR_SPEC,
      _("“%s” cannot be the name of a plugin. Start with a letter from A to Z, and go on with letters, digits or hyphens"),
        id);

  if (ajul_plugins_is_bundled_id (id))
    return ajul_players_fail (error, AJUL_PLAYERS_ERROR_SPEC,
                              _("“%s” is the name of one of Ajul’s own players"), id);

  templates = g_resource_enumerate_children (ajul_template_get_resource (), folder, 0, error);
  if (templates == NULL)
    return FALSE;

  if (g_mkdir (id, 0777) != 0)
    return ajul_players_fail (error, AJUL_PLAYERS_ERROR_FAILED,
                              _("The folder “%1$s” cannot be made: %2$s"), id, g_strerror (errno));

  for (char **entry = templates; *entry != NULL; entry++) {
    if (!write_file (folder, *entry, id, error))
      return FALSE;
  }

  return TRUE;
}
