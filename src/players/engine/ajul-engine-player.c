/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "players/engine/ajul-engine-player.h"

#include <glib/gi18n.h>

#include "players/engine/ajul-engine.h"

typedef struct {
  GObject parent_instance;

  AjulEngine *engine;
} AjulEnginePlayer;

typedef GObjectClass AjulEnginePlayerClass;

/* An interface belongs to a type, so an engine that analyses gets a subtype. */
typedef AjulEnginePlayer AjulEngineAnalyst;
typedef AjulEnginePlayerClass AjulEngineAnalystClass;

GType ajul_engine_analyst_get_type (void);

static AjulMove
choose_move (AjulPlayer *player, const AjulPosition *position, AjulSearch *search, GError **error)
{
  return ajul_engine_choose_move (((AjulEnginePlayer *) player)->engine, position, search, error);
}

static AjulAnalysis *
analyse (AjulAnalyst *analyst,
         const AjulPosition *position,
         const AjulMove *moves,
         gsize n_moves,
         guint n_lines,
         AjulSearch *search,
         GError **error)
{
  return ajul_engine_analyse (((AjulEnginePlayer *) analyst)->engine, position, moves, n_moves,
                              n_lines, search, error);
}

static void
player_iface_init (AjulPlayerInterface *iface)
{
  iface->choose_move = choose_move;
}

static void
analyst_iface_init (AjulAnalystInterface *iface)
{
  iface->analyse = analyse;
}

G_DEFINE_TYPE_WITH_CODE (AjulEnginePlayer,
                         ajul_engine_player,
                         G_TYPE_OBJECT,
                         G_IMPLEMENT_INTERFACE (AJUL_TYPE_PLAYER, player_iface_init))
G_DEFINE_FINAL_TYPE_WITH_CODE (AjulEngineAnalyst,
                               ajul_engine_analyst,
                               ajul_engine_player_get_type (),
                               G_IMPLEMENT_INTERFACE (AJUL_TYPE_ANALYST, analyst_iface_init))

static void
ajul_engine_player_finalize (GObject *object)
{
  ajul_engine_free (((AjulEnginePlayer *) object)->engine);

  G_OBJECT_CLASS (ajul_engine_player_parent_class)->finalize (object);
}

static void
ajul_engine_player_class_init (AjulEnginePlayerClass *klass)
{
  klass->finalize = ajul_engine_player_finalize;
}

static void
ajul_engine_player_init (AjulEnginePlayer *self)
{
}

static void
ajul_engine_analyst_class_init (AjulEngineAnalystClass *klass)
{
}

static void
ajul_engine_analyst_init (AjulEngineAnalyst *self)
{
}

static AjulPlayer *
start (const char *label, const char *const *arguments, GCancellable *cancellable, GError **error)
{
  g_autoptr (AjulEngine) engine = ajul_engine_new (label, arguments);
  const AjulProfile *profile = ajul_engine_get_profile (engine);
  AjulEnginePlayer *self;

  if (!ajul_engine_start (engine, cancellable, error))
    return NULL;

  self = g_object_new (ajul_engine_can_analyse (engine) ? ajul_engine_analyst_get_type ()
                                                        : ajul_engine_player_get_type (),
                       NULL);
  self->engine = g_steal_pointer (&engine);
  ajul_profile_attach (AJUL_PLAYER (self), profile->name, profile->tables, profile->options);

  return AJUL_PLAYER (self);
}

AjulPlayer *
ajul_engine_player_new_for_command (const char *command, GCancellable *cancellable, GError **error)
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

  return start (label, (const char *const *) arguments, cancellable, error);
}

AjulPlayer *
ajul_engine_player_new_for_plugin (const AjulManifest *manifest,
                                   GCancellable *cancellable,
                                   GError **error)
{
  const char *const arguments[] = { "plugin", manifest->path, NULL };

  return start (manifest->id, arguments, cancellable, error);
}

gboolean
ajul_engine_player_set_option (AjulPlayer *player,
                               const char *key,
                               const char *value,
                               GError **error)
{
  return ajul_engine_set_option (((AjulEnginePlayer *) player)->engine, key, value, error);
}
