/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/analysis/ajul-hinting.h"

#include <glib/gi18n.h>

#include "coach/ajul-hint.h"
#include "ui/coach/ajul-coaching.h"
#include "ui/widgets/ajul-move-picture.h"

#define BANNER "hint"

typedef struct {
  AjulWindow *window;
  GCancellable *request; /* NULL while there is no hint */
  RulesMove move;
  AjulMarks *marks;
} Hinting;

static void
dismiss (Hinting *self)
{
  self->move = RULES_NO_MOVE;
  ajul_coaching_cancel (&self->request);
  ajul_coaching_mark (self->window, &self->marks, RULES_NO_MOVE);
  ajul_banners_remove (ajul_window_get_banners (self->window), BANNER);
}

static void
hinted_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (AjulHint) hint = ajul_work_finish (result, &error);
  g_autofree char *text = NULL;
  Hinting *self = data;
  AjulGame *game;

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
  ajul_coaching_mark (self->window, &self->marks, hint->move);
  ajul_banners_set (ajul_window_get_banners (self->window), BANNER, text, AJUL_BANNER_SPOKEN,
                    _("_Play Move"), "win.play-hint", _("_Dismiss"), "win.dismiss-hint", NULL);

  game = ajul_window_find (self->window, AJUL_TYPE_GAME);
  ajul_banners_illustrate (
    ajul_window_get_banners (self->window), BANNER,
    ajul_move_picture_new (ajul_game_get_position (game), hint->move, ajul_game_get_record (game)));
  ajul_banners_offer (ajul_window_get_banners (self->window), BANNER);
}

static void
hint_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Hinting *self = data;
  AjulBanners *banners = ajul_window_get_banners (self->window);
  g_autoptr (AjulRecord) record = NULL;

  if (self->request != NULL) {
    ajul_banners_offer (banners, BANNER);
    ajul_window_announce (self->window, ajul_banners_get_text (banners, BANNER));
    return;
  }

  record = ajul_session_export (ajul_window_get_session (self->window));
  self->request = g_cancellable_new ();
  ajul_banners_set (banners, BANNER, _("Looking for a strong move…"), AJUL_BANNER_QUIET, NULL);
  ajul_coach_hint_async (ajul_coaching_get_coach (self->window), record, self->request, hinted_cb,
                         self);
}

static void
play_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Hinting *self = data;

  ajul_cursor_play (ajul_window_find (self->window, AJUL_TYPE_CURSOR), self->move);
}

static void
dismiss_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  dismiss (data);
}

static void
hinting_free (gpointer data)
{
  dismiss (data);
  g_free (data);
}

void
ajul_add_hinting (AjulWindow *window)
{
  static const GActionEntry actions[] = {
    { "dismiss-hint", dismiss_cb },
    { "hint", hint_cb },
    { "play-hint", play_cb },
    { NULL },
  };
  Hinting *self = ajul_window_keep (window, g_new0 (Hinting, 1), hinting_free);

  self->window = window;
  ajul_window_add_actions (window, actions, self);
  ajul_window_bind_action (window, "hint", "can-hint");
  ajul_window_watch (window, AJUL_TYPE_SESSION, "notify::can-hint", G_CALLBACK (dismiss), self);
  ajul_window_watch (window, AJUL_TYPE_GAME, "notify::snapshot", G_CALLBACK (dismiss), self);
}
