/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "players/ajul-profile.h"

#include <glib/gi18n.h>

#include "base/ajul-text.h"
#include "game/ajul-wall-words.h"
#include "players/ajul-player-error.h"
#include "rules/notation.h"

#define PROFILE_KEY "ajul-profile"
#define SEPARATORS " \t;,"

guint
ajul_formats_read_seats (const char *text)
{
  g_auto (GStrv) words = g_strsplit_set (text, SEPARATORS, -1);
  guint seats = 0;

  for (char **word = words; *word != NULL; word++) {
    guint64 n_seats;

    if (g_ascii_string_to_unsigned (*word, 10, RULES_MIN_SEATS, RULES_MAX_SEATS, &n_seats, NULL))
      seats |= 1U << n_seats;
  }

  return seats;
}

guint
ajul_formats_read_walls (const char *text)
{
  g_auto (GStrv) words = g_strsplit_set (text, SEPARATORS, -1);
  guint walls = 0;

  for (char **word = words; *word != NULL; word++) {
    RulesSet rule_set = RULES_DEFAULT_SET;

    if (rules_wall_read (*word, strlen (*word), &rule_set))
      walls |= 1U << rules_wall_of (rule_set);
  }

  return walls;
}

guint
ajul_formats_read_factories (const char *text)
{
  g_auto (GStrv) words = g_strsplit_set (text, SEPARATORS, -1);
  guint factories = 0;

  for (char **word = words; *word != NULL; word++) {
    RulesSet rule_set = RULES_DEFAULT_SET;

    if (rules_factories_read (*word, strlen (*word), &rule_set))
      factories |= 1U << rules_has_discs (rule_set);
  }

  return factories;
}

char *
ajul_formats_write_seats (AjulFormats self, const char *separator)
{
  GString *text = g_string_new (NULL);

  for (int n_seats = RULES_MIN_SEATS; n_seats <= RULES_MAX_SEATS; n_seats++) {
    if (self.seats >> n_seats & 1)
      g_string_append_printf (text, "%s%d", text->len > 0 ? separator : "", n_seats);
  }

  return g_string_free (text, FALSE);
}

char *
ajul_formats_write_walls (AjulFormats self, const char *separator)
{
  GString *text = g_string_new (NULL);

  for (RulesWall wall = 0; wall < RULES_N_WALLS; wall++) {
    if (self.walls >> wall & 1)
      ajul_text_append (text, separator, g_strdup (rules_walls[wall].name));
  }

  return g_string_free (text, FALSE);
}

char *
ajul_formats_write_factories (AjulFormats self, const char *separator)
{
  GString *text = g_string_new (NULL);

  for (int has_discs = FALSE; has_discs <= TRUE; has_discs++) {
    if (self.factories >> has_discs & 1)
      ajul_text_append (text, separator,
                        g_strdup (rules_factories_name (rules_set_of (0, has_discs))));
  }

  return g_string_free (text, FALSE);
}

static gboolean
are_classic (AjulFormats self)
{
  return (self.walls & ~AJUL_CLASSIC_FORMATS.walls) == 0
         && (self.factories & ~AJUL_CLASSIC_FORMATS.factories) == 0;
}

gboolean
ajul_formats_check (AjulFormats self, int n_seats, RulesSet rule_set, GError **error)
{
  if (!(self.seats >> n_seats & 1))
    return ajul_players_fail (error, AJUL_PLAYERS_ERROR_UNSUPPORTED,
                              ngettext ("The player does not play at a table with %d seat",
                                        "The player does not play at a table with %d seats",
                                        n_seats),
                              n_seats);

  if (!rules_is_classic (rule_set) && are_classic (self))
    return ajul_players_fail (
      error, AJUL_PLAYERS_ERROR_UNSUPPORTED,
      _("The player knows only the classic rules, without crystal walls or special factories"));

  if (!(self.walls >> rules_wall_of (rule_set) & 1))
    return ajul_players_fail (error, AJUL_PLAYERS_ERROR_UNSUPPORTED, "%s",
                              ajul_wall_describe_unsupported (rule_set));

  if (!(self.factories >> rules_has_discs (rule_set) & 1))
    return ajul_players_fail (error, AJUL_PLAYERS_ERROR_UNSUPPORTED, "%s",
                              rules_has_discs (rule_set)
                              ? _("The player does not play with special factories")
                              : _("The player does not play with plain factories"));

  return TRUE;
}

static void
profile_free (gpointer data)
{
  AjulProfile *self = data;

  g_free (self->name);
  g_ptr_array_unref (self->options);
  g_free (self);
}

void
ajul_profile_attach (AjulPlayer *player, const char *name, AjulFormats formats, GPtrArray *options)
{
  AjulProfile *self = g_new0 (AjulProfile, 1);

  self->name = ajul_text_sanitize (name, AJUL_MAX_LABEL_CHARS);
  self->formats = formats;
  self->options = g_ptr_array_ref (options);
  g_object_set_data_full (G_OBJECT (player), PROFILE_KEY, self, profile_free);
}

const AjulProfile *
ajul_profile_get (AjulPlayer *player)
{
  if (g_object_get_data (G_OBJECT (player), PROFILE_KEY) == NULL) {
    g_autoptr (GPtrArray) options = g_ptr_array_new ();

    ajul_profile_attach (player, G_OBJECT_TYPE_NAME (player), AJUL_CLASSIC_FORMATS, options);
  }

  return g_object_get_data (G_OBJECT (player), PROFILE_KEY);
}
