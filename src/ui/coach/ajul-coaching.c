/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/ajul-coaching.h"

#include <math.h>

struct _AjulCoaching {
  GObject parent_instance;

  AjulWindow *window;
  AjulCoach *coach;   /* NULL until it is needed */
  GPtrArray *actions; /* their static names */
  GSignalGroup *runtime_signals;
  GSignalGroup *game_signals;
  GSignalGroup *player_signals;
};

enum {
  SIGNAL_CHANGED,
  SIGNAL_SETTLED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (AjulCoaching, ajul_coaching, G_TYPE_OBJECT)

static void
emit_changed (AjulCoaching *self)
{
  if (ajul_coaching_get_runtime (self) != NULL)
    g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

static void
pack_cb (AjulCoaching *self, const AjulPack *pack)
{
  AjulGame *game = ajul_coaching_get_game (self);

  if (game != NULL && pack->actions->kind == AJUL_ACTION_TURN_END
      && pack->snapshot == ajul_game_get_snapshot (game))
    g_signal_emit (self, signals[SIGNAL_SETTLED], 0);
}

static void
table_changed_cb (AjulCoaching *self)
{
  g_signal_group_set_target (self->runtime_signals, ajul_coaching_get_runtime (self));
  g_signal_group_set_target (self->game_signals, ajul_coaching_get_game (self));
  g_signal_group_set_target (self->player_signals, ajul_window_get_playback (self->window));
  emit_changed (self);
}

static void
coach_changed_cb (AjulCoaching *self)
{
  g_clear_object (&self->coach);
  emit_changed (self);
}

static void
ajul_coaching_dispose (GObject *object)
{
  AjulCoaching *self = AJUL_COACHING (object);

  for (guint i = 0; self->actions != NULL && i < self->actions->len; i++)
    g_action_map_remove_action (G_ACTION_MAP (self->window), self->actions->pdata[i]);

  g_clear_pointer (&self->actions, g_ptr_array_unref);
  g_clear_object (&self->runtime_signals);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->player_signals);
  g_clear_object (&self->coach);

  G_OBJECT_CLASS (ajul_coaching_parent_class)->dispose (object);
}

static void
ajul_coaching_class_init (AjulCoachingClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ajul_coaching_dispose;

  signals[SIGNAL_CHANGED] = g_signal_new ("changed", AJUL_TYPE_COACHING, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_SETTLED] = g_signal_new ("settled", AJUL_TYPE_COACHING, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 0);
}

static void
ajul_coaching_init (AjulCoaching *self)
{
  self->actions = g_ptr_array_new ();
  self->runtime_signals = g_signal_group_new (AJUL_TYPE_RUNTIME);
  self->game_signals = g_signal_group_new (AJUL_TYPE_GAME);
  self->player_signals = g_signal_group_new (AJUL_TYPE_PLAYBACK);

  g_signal_group_connect_swapped (self->runtime_signals, "notify::input-seat",
                                  G_CALLBACK (emit_changed), self);
  g_signal_group_connect_swapped (self->game_signals, "notify::snapshot", G_CALLBACK (emit_changed),
                                  self);
  g_signal_group_connect_swapped (self->player_signals, "pack", G_CALLBACK (pack_cb), self);
}

AjulCoaching *
ajul_coaching_new (AjulWindow *window)
{
  AjulCoaching *self = g_object_new (AJUL_TYPE_COACHING, NULL);

  self->window = window;
  g_signal_connect_object (window, "notify::runtime", G_CALLBACK (table_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (ajul_window_get_settings (window), "changed::coach",
                           G_CALLBACK (coach_changed_cb), self, G_CONNECT_SWAPPED);

  return self;
}

AjulWindow *
ajul_coaching_get_window (AjulCoaching *self)
{
  return self->window;
}

AjulCoach *
ajul_coaching_get_coach (AjulCoaching *self)
{
  if (self->coach == NULL) {
    g_autofree char *spec =
      g_settings_get_string (ajul_window_get_settings (self->window), "coach");

    self->coach = ajul_coach_new (spec, AJUL_SPEC_FROM_DATA);
  }

  return self->coach;
}

AjulRuntime *
ajul_coaching_get_runtime (AjulCoaching *self)
{
  return ajul_window_get_runtime (self->window);
}

AjulGame *
ajul_coaching_get_game (AjulCoaching *self)
{
  AjulRuntime *runtime = ajul_coaching_get_runtime (self);

  return runtime != NULL ? ajul_runtime_get_game (runtime) : NULL;
}

gboolean
ajul_coaching_may_help (AjulCoaching *self)
{
  AjulGame *game = ajul_coaching_get_game (self);

  return game != NULL
         && ((ajul_window_get_flags (self->window) & AJUL_SHOW_HELP) != 0
             || ajul_snapshot_is_finished (
               ajul_node_get_end (ajul_game_get_node (game))->snapshot));
}

void
ajul_coaching_add_actions (AjulCoaching *self,
                           const GActionEntry *entries,
                           guint n_entries,
                           gpointer data)
{
  g_action_map_add_action_entries (G_ACTION_MAP (self->window), entries, (int) n_entries, data);

  for (guint i = 0; i < n_entries; i++)
    g_ptr_array_add (self->actions, (gpointer) entries[i].name);
}

void
ajul_coaching_enable (AjulCoaching *self, const char *action, gboolean enabled)
{
  g_simple_action_set_enabled (
    G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->window), action)), enabled);
}

static GtkWidget *
hand_over_page (AjulWindow *window, gpointer page)
{
  return page;
}

void
ajul_coaching_open_page (AjulCoaching *self,
                         const char *name,
                         const char *title,
                         const char *icon_name,
                         GtkWidget *page)
{
  ajul_window_add_page (self->window, name, title, icon_name, hand_over_page, page);
  ajul_window_show_page (self->window, name);
}

void
ajul_coaching_clear_banner (AjulCoaching *self, GtkWidget **banner)
{
  if (*banner != NULL)
    ajul_window_remove_banner (self->window, g_steal_pointer (banner));
}

void
ajul_coaching_cancel (GCancellable **cancellable)
{
  g_cancellable_cancel (*cancellable);
  g_clear_object (cancellable);
}

char *
ajul_coaching_format_margin (double points)
{
  const char *sign = points > 0 ? "+" : "−";

  return g_strdup_printf ("%s%.1f", fabs (points) < 0.05 ? "" : sign, fabs (points));
}
