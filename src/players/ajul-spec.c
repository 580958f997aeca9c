/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "players/ajul-spec.h"

#include <glib/gi18n.h>

#include "game/ajul-record.h"
#include "players/ajul-manifest.h"

#define ENGINE "engine"
#define NAME_CHARS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-_"

enum { MAX_NAME_LENGTH = 64 };

static AjulSpec *
spec_new (AjulSpecKind kind, const char *name)
{
  AjulSpec *self = g_new0 (AjulSpec, 1);

  self->kind = kind;
  self->name = g_strdup (name);
  self->keys = g_ptr_array_new_with_free_func (g_free);
  self->values = g_ptr_array_new_with_free_func (g_free);

  return self;
}

static gboolean
is_name (const char *text)
{
  gsize length = strspn (text, NAME_CHARS);

  return g_ascii_isalpha (text[0]) && text[length] == '\0' && length <= MAX_NAME_LENGTH;
}

static gboolean
find_key (const AjulSpec *self, const char *key, guint *index)
{
  return g_ptr_array_find_with_equal_func (self->keys, key, ajul_option_keys_equal, index);
}

/* NULL for a value that could not go on a line of the engine protocol. */
static char *
unescape_value (const char *text)
{
  g_autofree char *value = g_uri_unescape_string (text, NULL);

  if (value == NULL || !g_utf8_validate (value, -1, NULL) || strpbrk (value, "\r\n") != NULL)
    return NULL;

  return g_steal_pointer (&value);
}

static gboolean
parse_options (AjulSpec *self, const char *text, GError **error)
{
  g_auto (GStrv) pairs = g_strsplit (text, ",", -1);

  for (char **pair = pairs; *pair != NULL; pair++) {
    g_auto (GStrv) parts = g_strsplit (*pair, "=", 2);
    g_autofree char *value = g_strv_length (parts) == 2 ? unescape_value (parts[1]) : NULL;

    if (value == NULL || !is_name (parts[0]))
      return ajul_players_fail (error, AJUL_PLAYERS_ERROR_SPEC,
                                _("“%s” is not an option in the form key=value"), *pair);

    /* GObject takes both spellings for the same property. */
    g_strdelimit (parts[0], "_", '-');
    if (find_key (self, parts[0], NULL))
      return ajul_players_fail (error, AJUL_PLAYERS_ERROR_SPEC,
                                _("The option “%s” is given twice"), parts[0]);

    ajul_spec_set_option (self, parts[0], value);
  }

  return TRUE;
}

static AjulSpec *
parse_engine (const char *command, AjulSpecOrigin origin, GError **error)
{
  if (origin != AJUL_SPEC_FROM_USER)
    ajul_players_fail (error, AJUL_PLAYERS_ERROR_SPEC,
                       _("Only an installed player can be named here, not a command"));
  else if (command == NULL || !g_shell_parse_argv (command, NULL, NULL, NULL))
    ajul_players_fail (error, AJUL_PLAYERS_ERROR_SPEC,
                       /* Translators: "engine:" is typed in English. */
                       _("“engine:” must be followed by a command, with any quotes in pairs"));
  else
    return spec_new (AJUL_SPEC_ENGINE, command);

  return NULL;
}

/* A name has neither a slash nor a dot. */
static gboolean
is_path (const char *text)
{
  return strchr (text, G_DIR_SEPARATOR) != NULL || g_str_equal (text, ".")
         || g_str_equal (text, "..") || g_str_has_suffix (text, AJUL_MANIFEST_SUFFIX);
}

/* A path may have colons of its own, so its options begin at the first that “key=” follows. */
static AjulSpec *
parse_path (const char *text, GError **error)
{
  const char *colon = strchr (text, ':');
  g_autoptr (AjulSpec) self = spec_new (AJUL_SPEC_PATH, text);

  while (colon != NULL && colon[1 + strspn (colon + 1, NAME_CHARS)] != '=')
    colon = strchr (colon + 1, ':');

  if (colon != NULL) {
    self->name[colon - text] = '\0';
    if (!parse_options (self, colon + 1, error))
      return NULL;
  }

  return g_steal_pointer (&self);
}

AjulSpec *
ajul_spec_parse (const char *text, AjulSpecOrigin origin, GError **error)
{
  const char *colon = strchr (text, ':');
  g_autofree char *name = colon != NULL ? g_strndup (text, colon - text) : g_strdup (text);
  g_autoptr (AjulSpec) self = NULL;

  if (g_str_equal (text, AJUL_HUMAN))
    return spec_new (AJUL_SPEC_HUMAN, text);

  if (g_str_equal (name, ENGINE))
    return parse_engine (colon != NULL ? colon + 1 : NULL, origin, error);

  if (origin == AJUL_SPEC_FROM_USER && is_path (name))
    return parse_path (text, error);

  if (!ajul_spec_is_plugin_id (name)) {
    ajul_players_fail (error, AJUL_PLAYERS_ERROR_SPEC,
                       _("“%s” is not the name of a player"), text);
    return NULL;
  }

  self = ajul_spec_new_plugin (name);
  if (colon != NULL && !parse_options (self, colon + 1, error))
    return NULL;

  return g_steal_pointer (&self);
}

AjulSpec *
ajul_spec_new_plugin (const char *id)
{
  return spec_new (AJUL_SPEC_PLUGIN, id);
}

void
ajul_spec_free (AjulSpec *self)
{
  g_free (self->name);
  g_ptr_array_unref (self->keys);
  g_ptr_array_unref (self->values);
  g_free (self);
}

char *
ajul_spec_to_string (const AjulSpec *self)
{
  GString *text = g_string_new (self->kind == AJUL_SPEC_ENGINE ? ENGINE ":" : "");

  g_string_append (text, self->name);
  for (guint i = 0; i < self->keys->len; i++) {
    g_string_append_printf (text, "%c%s=", i == 0 ? ':' : ',', (const char *) self->keys->pdata[i]);
    g_string_append_uri_escaped (text, self->values->pdata[i], "/:+=@", TRUE);
  }

  return g_string_free (text, FALSE);
}

const char *
ajul_spec_get_option (const AjulSpec *self, const char *key)
{
  guint index;

  return find_key (self, key, &index) ? self->values->pdata[index] : NULL;
}

void
ajul_spec_set_option (AjulSpec *self, const char *key, const char *value)
{
  char *copy = g_strdup (value);
  guint index;

  if (find_key (self, key, &index)) {
    g_free (self->values->pdata[index]);
    self->values->pdata[index] = copy;
  } else {
    g_ptr_array_add (self->keys, g_strdup (key));
    g_ptr_array_add (self->values, copy);
  }
}

gboolean
ajul_spec_is_plugin_id (const char *id)
{
  /* "guest" is an open seat of a hosted game. */
  static const char *const reserved[] = { AJUL_HUMAN, ENGINE, "guest", NULL };

  return is_name (id) && !g_strv_contains (reserved, id);
}
