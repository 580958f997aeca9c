/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "players/ajul-players.h"

#include <glib/gi18n.h>

#include "base/ajul-text.h"
#include "players/ajul-loader.h"
#include "players/ajul-plugins.h"
#include "players/engine/ajul-engine.h"

AjulPlayer *
ajul_players_load_manifest (const AjulManifest *manifest, GCancellable *cancellable, GError **error)
{
  if (manifest->error != NULL) {
    g_propagate_error (error, g_error_copy (manifest->error));
    return NULL;
  }

  if (ajul_plugins_is_bundled (manifest))
    return ajul_loader_create_player (manifest, error);

  return ajul_engine_new (manifest->id, (const char *[]){ "plugin", manifest->path, NULL },
                          cancellable, error);
}

gboolean
ajul_players_set_option (AjulPlayer *player, const char *key, const char *value, GError **error)
{
  /* An engine that declares no options would ignore the line. */
  if (G_TYPE_CHECK_INSTANCE_TYPE (player, AJUL_TYPE_ENGINE_PLAYER)
      && ajul_profile_get (player)->options->len > 0)
    return ajul_engine_set_option (player, key, value, error);

  return ajul_options_set (G_OBJECT (player), key, value, error);
}

static AjulPlayer *
load_plugin (const AjulSpec *spec, GCancellable *cancellable, GError **error)
{
  g_autoptr (AjulManifest) manifest = ajul_plugins_find (spec->name, error);
  g_autoptr (AjulPlayer) player = NULL;
  g_autoptr (GError) reason = NULL;

  if (manifest == NULL)
    return NULL;

  if (!ajul_plugins_get_enabled (manifest->id)) {
    ajul_players_fail (error, AJUL_PLAYERS_ERROR_DISABLED,
                       _("The player “%s” is switched off"), manifest->id);
    return NULL;
  }

  player = ajul_players_load_manifest (manifest, cancellable, &reason);
  if (player == NULL) {
    if (!g_cancellable_set_error_if_cancelled (cancellable, error))
      ajul_players_fail (
        error, AJUL_PLAYERS_ERROR_LOAD,
        /* Translators: %2$s is a sentence that tells why, such as "Python could not load it". */
        _("The player “%1$s” cannot be loaded. %2$s"), manifest->id, reason->message);
    return NULL;
  }

  for (guint i = 0; i < spec->keys->len; i++) {
    if (!ajul_players_set_option (player, spec->keys->pdata[i], spec->values->pdata[i], error))
      return NULL;
  }

  return g_steal_pointer (&player);
}

static AjulPlayer *
load_command (const char *command, GCancellable *cancellable, GError **error)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autofree char *program = NULL;
  g_autofree char *label = NULL;
  g_auto (GStrv) words = NULL;
  g_auto (GStrv) arguments = NULL;

  if (!g_shell_parse_argv (command, NULL, &words, error))
    return NULL;

  program = g_find_program_in_path (words[0]);
  if (program == NULL) {
    ajul_players_fail (error, AJUL_PLAYERS_ERROR_NOT_FOUND,
                       _("“%s” is not a program that can be run"), words[0]);
    return NULL;
  }

  g_strv_builder_add (builder, "command");
  g_strv_builder_addv (builder, (const char **) words);
  arguments = g_strv_builder_end (builder);
  label = g_path_get_basename (program);

  return ajul_engine_new (label, (const char *const *) arguments, cancellable, error);
}

AjulPlayer *
ajul_players_load (const char *spec,
                   AjulSpecOrigin origin,
                   GCancellable *cancellable,
                   GError **error)
{
  g_autoptr (AjulSpec) parsed = ajul_spec_parse (spec, origin, error);

  if (parsed == NULL)
    return NULL;

  if (parsed->kind == AJUL_SPEC_HUMAN) {
    ajul_players_fail (error, AJUL_PLAYERS_ERROR_SPEC,
                       _("A computer player is needed here, not a human"));
    return NULL;
  }

  if (parsed->kind == AJUL_SPEC_ENGINE)
    return load_command (parsed->name, cancellable, error);

  return load_plugin (parsed, cancellable, error);
}

AjulAnalyst *
ajul_players_load_analyst (const char *spec,
                           AjulSpecOrigin origin,
                           GCancellable *cancellable,
                           GError **error)
{
  g_autoptr (AjulPlayer) player = ajul_players_load (spec, origin, cancellable, error);

  if (player != NULL && !AJUL_IS_ANALYST (player)) {
    g_autofree char *name = ajul_text_isolate (ajul_players_get_name (player), 0);

    ajul_players_fail (error, AJUL_PLAYERS_ERROR_UNSUPPORTED,
                       _("The player “%s” does not analyse, so it cannot be the coach"), name);
    return NULL;
  }

  return (AjulAnalyst *) g_steal_pointer (&player);
}

const char *
ajul_players_get_name (AjulPlayer *player)
{
  return ajul_profile_get (player)->name;
}

gboolean
ajul_players_check_format (AjulPlayer *player, int n_seats, RulesSet rule_set, GError **error)
{
  return ajul_formats_check (ajul_profile_get (player)->formats, n_seats, rule_set, error);
}

guint64
ajul_players_derive_seed (guint64 seed, guint64 index)
{
  const guint64 input[] = { GUINT64_TO_LE (seed), GUINT64_TO_LE (index) };
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  guint64 digest[4];
  gsize size = sizeof digest;

  g_checksum_update (checksum, (const guchar *) input, sizeof input);
  g_checksum_get_digest (checksum, (guint8 *) digest, &size);

  return GUINT64_FROM_LE (digest[0]);
}
