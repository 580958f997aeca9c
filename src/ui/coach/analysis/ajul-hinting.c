/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/analysis/ajul-hinting.h"

#include <glib/gi18n.h>

#include "coach/ajul-hint.h"
#include "ui/widgets/ajul-banner.h"

struct _AjulHinting {
  GObject parent_instance;

  AjulCoaching *coaching;
  AjulWindow *window;
  GCancellable *request;
  GtkWidget *banner;
  AjulSnapshot *snapshot; /* what the hint is for; NULL without one */
  RulesMove move;
};

G_DEFINE_FINAL_TYPE (AjulHinting, ajul_hinting, G_TYPE_OBJECT)

static AjulMarks *
get_marks (AjulHinting *self)
{
  return ajul_cursor_get_marks (ajul_playback_get_cursor (ajul_window_get_playback (self->window)));
}

static void
dismiss (AjulHinting *self)
{
  if (self->move != RULES_NO_MOVE && ajul_window_get_playback (self->window) != NULL)
    ajul_marks_set_move (get_marks (self), self, RULES_NO_MOVE);

  self->move = RULES_NO_MOVE;
  ajul_coaching_cancel (&self->request);
  ajul_coaching_clear_banner (self->coaching, &self->banner);
  g_clear_pointer (&self->snapshot, ajul_snapshot_unref);
}

static void
play_cb (AjulHinting *self)
{
  ajul_runtime_play (ajul_coaching_get_runtime (self->coaching), self->move);
}

static void
add_button (AjulHinting *self, const char *label, GCallback callback)
{
  g_signal_connect_object (ajul_banner_add_button (AJUL_BANNER (self->banner), label, NULL),
                           "clicked", callback, self, G_CONNECT_SWAPPED);
}

static void
hinted_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (AjulHint) hint = ajul_coach_hint_finish (AJUL_COACH (source), result, &error);
  g_autofree char *text = NULL;
  AjulHinting *self = data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (hint == NULL) {
    dismiss (self);
    ajul_window_show_error (self->window, _("Could Not Give a Hint"), error->message);
    return;
  }

  /* Translators: the first %s is a sentence that tells a move, the second says why it is good. */
  text = g_strdup_printf (_("Hint: %s\n%s"), hint->description, hint->reason);
  self->move = hint->move;
  ajul_banner_set_text (AJUL_BANNER (self->banner), text);
  add_button (self, _("_Play Move"), G_CALLBACK (play_cb));
  add_button (self, _("_Dismiss"), G_CALLBACK (dismiss));
  ajul_marks_set_move (get_marks (self), self, hint->move);
  ajul_window_announce (self->window, text);
}

static void
hint_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  AjulHinting *self = data;
  AjulGame *game = ajul_coaching_get_game (self->coaching);

  if (self->snapshot != NULL) {
    ajul_window_announce (self->window, ajul_banner_get_text (AJUL_BANNER (self->banner)));
    return;
  }

  self->snapshot = ajul_snapshot_ref (ajul_game_get_snapshot (game));
  self->request = g_cancellable_new ();
  self->banner = ajul_banner_new (_("Looking for a strong move…"));
  ajul_window_add_banner (self->window, self->banner);
  ajul_coach_hint_async (ajul_coaching_get_coach (self->coaching), ajul_game_get_record (game),
                         self->request, hinted_cb, self);
}

static void
changed_cb (AjulHinting *self)
{
  AjulRuntime *runtime = ajul_coaching_get_runtime (self->coaching);
  gboolean allowed = ajul_coaching_may_help (self->coaching)
                     && ajul_runtime_get_input_seat (runtime) != RULES_NO_SEAT;

  ajul_coaching_enable (self->coaching, "hint", allowed);

  if (!allowed || self->snapshot != ajul_game_get_snapshot (ajul_runtime_get_game (runtime)))
    dismiss (self);
}

static void
ajul_hinting_dispose (GObject *object)
{
  AjulHinting *self = AJUL_HINTING (object);

  ajul_coaching_cancel (&self->request);
  g_clear_pointer (&self->snapshot, ajul_snapshot_unref);

  G_OBJECT_CLASS (ajul_hinting_parent_class)->dispose (object);
}

static void
ajul_hinting_class_init (AjulHintingClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ajul_hinting_dispose;
}

static void
ajul_hinting_init (AjulHinting *self)
{
}

AjulHinting *
ajul_hinting_new (AjulCoaching *coaching)
{
  static const GActionEntry actions[] = { { "hint", hint_cb } };
  AjulHinting *self = g_object_new (AJUL_TYPE_HINTING, NULL);

  self->coaching = coaching;
  self->window = ajul_coaching_get_window (coaching);
  ajul_coaching_add_actions (coaching, actions, G_N_ELEMENTS (actions), self);
  g_signal_connect_object (coaching, "changed", G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);

  return self;
}
