/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "players/ajul-players.h"

#include <glib/gi18n.h>

#include "base/ajul-text.h"
#include "players/ajul-embed.h"
#include "players/ajul-foreground.h"
#include "players/ajul-loader.h"
#include "players/ajul-plugins.h"
#include "players/engine/ajul-engine.h"

#define SPEC_KEY "ajul-spec"
#define PROGRAM_KEY "ajul-is-program"

static AjulPlayer *
start_program (const char *label,
               const char *const *arguments,
               AjulFormats assumed,
               GCancellable *cancellable,
               GError **error)
{
  AjulPlayer *player = ajul_engine_new (label, arguments, assumed, cancellable, error);

  if (player != NULL)
    g_object_set_data (G_OBJECT (player), PROGRAM_KEY, player);

  return player;
}

static guint
or_else (guint stated, guint otherwise)
{
  return stated != AJUL_ANY_FORMAT ? stated : otherwise;
}

/* Its formats may be in its manifest, in its greeting or in both, and each sets a bound. */
static AjulPlayer *
load_engine_plugin (const AjulManifest *manifest,
                    const char *const *arguments,
                    GCancellable *cancellable,
                    GError **error)
{
  const AjulFormats stated = manifest->formats, classic = AJUL_CLASSIC_FORMATS;
  AjulPlayer *player = start_program (
    manifest->id, arguments,
    (AjulFormats){ or_else (stated.seats, classic.seats), or_else (stated.walls, classic.walls),
                   or_else (stated.factories, classic.factories) },
    cancellable, error);

  if (player != NULL) {
    const AjulProfile *told = ajul_profile_get (player);

    ajul_profile_attach (player, manifest->name,
                         (AjulFormats){ stated.seats & told->formats.seats,
                                        stated.walls & told->formats.walls,
                                        stated.factories & told->formats.factories },
                         told->options);
  }

  return player;
}

AjulPlayer *
ajul_players_load_manifest (const AjulManifest *manifest, GCancellable *cancellable, GError **error)
{
  const char *arguments[] = { "plugin", manifest->path, NULL };

  if (manifest->error != NULL) {
    g_propagate_error (error, g_error_copy (manifest->error));
    return NULL;
  }

  if (manifest->command != NULL)
    return load_engine_plugin (manifest, arguments, cancellable, error);
  if (ajul_plugins_is_bundled (manifest))
    return ajul_loader_create_player (manifest, error);
  if (ajul_foreground_is_entered ())
    return ajul_embed_plugin (manifest, error);

  return ajul_engine_new (manifest->id, arguments, manifest->formats, cancellable, error);
}

gboolean
ajul_players_set_option (AjulPlayer *player, const char *key, const char *value, GError **error)
{
  const AjulOption *option;
  g_autofree char *valid = NULL;

  if (!G_TYPE_CHECK_INSTANCE_TYPE (player, AJUL_TYPE_ENGINE_PLAYER))
    return ajul_options_set (G_OBJECT (player), key, value, error);

  /* This spares every engine the checking, and one without options would not even answer. */
  option = ajul_options_find (ajul_profile_get (player)->options, key, error);
  valid = option != NULL ? ajul_option_check (option, value, error) : NULL;

  return valid != NULL && ajul_engine_set_option (player, option->key, valid, error);
}

static AjulManifest *
find_installed (const char *id, AjulSpecOrigin origin, GError **error)
{
  AjulManifest *manifest = ajul_plugins_find (id, error);
  g_autoptr (AjulManifest) here =
    manifest == NULL && origin == AJUL_SPEC_FROM_USER ? ajul_manifest_find (id, NULL) : NULL;

  if (here != NULL) {
    g_clear_error (error);
    ajul_players_fail (
      error, AJUL_PLAYERS_ERROR_NOT_FOUND,
      _("No player named “%1$s” is installed. For the folder here, write “./%1$s”"), id);
  }

  return manifest;
}

static AjulManifest *
find_at (const char *path, GError **error)
{
  g_autoptr (GError) reason = NULL;
  AjulManifest *manifest = ajul_manifest_find (path, &reason);

  if (manifest == NULL)
    ajul_players_fail (error, reason->code,
                       _("The player “%1$s” cannot be loaded. %2$s"), path, reason->message);

  return manifest;
}

/* The switch is that of the installed plugin, and not of another copy that a path names. */
static gboolean
is_switched_off (const AjulManifest *manifest)
{
  g_autoptr (AjulManifest) installed =
    ajul_plugins_get_enabled (manifest->id) ? NULL : ajul_plugins_find (manifest->id, NULL);

  return installed != NULL && g_str_equal (installed->path, manifest->path);
}

static void
attach_spec (AjulPlayer *player, const AjulSpec *spec, const AjulManifest *manifest)
{
  const AjulSpec by_name = { AJUL_SPEC_PLUGIN, manifest->id, spec->keys, spec->values };

  /* A record must not take it for one of Ajul's own. */
  if (spec->kind == AJUL_SPEC_PLUGIN || !ajul_plugins_is_bundled_id (manifest->id))
    g_object_set_data_full (G_OBJECT (player), SPEC_KEY, ajul_spec_to_string (&by_name), g_free);
}

static AjulPlayer *
load_plugin (const AjulSpec *spec, AjulSpecOrigin origin, GCancellable *cancellable, GError **error)
{
  g_autoptr (AjulManifest) manifest = spec->kind == AJUL_SPEC_PATH
                                        ? find_at (spec->name, error)
                                        : find_installed (spec->name, origin, error);
  g_autoptr (AjulPlayer) player = NULL;
  g_autoptr (GError) reason = NULL;

  if (manifest == NULL)
    return NULL;

  if (is_switched_off (manifest)) {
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
        _("The player “%1$s” cannot be loaded. %2$s"), spec->name, reason->message);
    return NULL;
  }

  for (guint i = 0; i < spec->keys->len; i++) {
    if (!ajul_players_set_option (player, spec->keys->pdata[i], spec->values->pdata[i], error))
      return NULL;
  }

  attach_spec (player, spec, manifest);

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

  return start_program (label, (const char *const *) arguments, AJUL_CLASSIC_FORMATS, cancellable,
                        error);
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

  return load_plugin (parsed, origin, cancellable, error);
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

const char *
ajul_players_get_spec (AjulPlayer *player)
{
  return g_object_get_data (G_OBJECT (player), SPEC_KEY);
}

gboolean
ajul_players_is_engine (AjulPlayer *player)
{
  return g_object_get_data (G_OBJECT (player), PROGRAM_KEY) != NULL;
}

gboolean
ajul_players_check_format (AjulPlayer *player, int n_seats, RulesSet rule_set, GError **error)
{
  return ajul_formats_check (ajul_profile_get (player)->formats, n_seats, rule_set, error);
}

void
ajul_players_limit_to_clock (AjulLimits *limits, const AjulTimeControl *control, gint64 left_ms)
{
  limits->time_left_ms = (guint64) MAX (left_ms, 1);
  limits->increment_ms =
    (guint64) (control->kind == AJUL_CLOCK_PER_MOVE ? control->seconds : control->increment) * 1000;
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
