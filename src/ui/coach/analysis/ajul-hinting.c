/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/analysis/ajul-hinting.h"

#include <glib/gi18n.h>

#include "coach/ajul-hint.h"
#include "coach/why/ajul-reasons.h"
#include "ui/coach/ajul-coaching.h"
#include "ui/coach/why/ajul-exploring.h"
#include "ui/widgets/ajul-move-picture.h"

#define BANNER "hint"

typedef struct {
  AjulWindow *window;
  GCancellable *request; /* NULL while there is no hint */
  gboolean is_threat;
  RulesPosition position; /* that was asked about */
  RulesMove move;
  AjulMarks *marks;
  AjulLineRow *threat; /* never shown itself, but lends its game to the table */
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
show_hint (Hinting *self,
           const AjulComparison *comparison,
           const char *move,
           const AjulRecord *record)
{
  g_autofree char *reason = ajul_explain_find (&self->position, comparison, record);
  /* Translators: the first %s is a sentence that tells a move, the second says why it is good. */
  g_autofree char *text = g_strdup_printf (_("Hint: %s\n%s"), move, reason);

  self->move = comparison->better.moves[0];
  ajul_coaching_mark (self->window, &self->marks, self->move);
  ajul_banners_set (ajul_window_get_banners (self->window), BANNER, text, AJUL_BANNER_SPOKEN,
                    _("_Play Move"), "win.play-hint", _("_Dismiss"), "win.dismiss-hint", NULL);
}

static void
show_threat (Hinting *self,
             const AjulComparison *comparison,
             const char *move,
             const AjulRecord *record)
{
  g_autofree char *reason = ajul_explain_move (&self->position, &comparison->better, record);
  /* Translators: the first %s tells what the next seat would do if it were to move now, the second
   * says why. */
  g_autofree char *text = g_strdup_printf (_("Threat: %s\n%s"), move, reason);

  if (self->threat == NULL)
    self->threat = g_object_ref_sink (g_object_new (AJUL_TYPE_LINE_ROW, NULL));
  ajul_line_row_set (self->threat, text, &self->position, &comparison->better, record);
  ajul_banners_set (ajul_window_get_banners (self->window), BANNER, text, AJUL_BANNER_SPOKEN,
                    _("_Show Move"), "win.show-threat", _("_Dismiss"), "win.dismiss-hint", NULL);
}

static void
hinted_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autofree AjulComparison *comparison = ajul_work_finish (result, &error);
  g_autofree char *move = NULL;
  const AjulRecord *record;
  Hinting *self = data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (comparison == NULL) {
    dismiss (self);
    ajul_window_show_error (self->window, _("Could Not Give a Hint"), error->message);
    return;
  }

  record = ajul_session_get_record (ajul_window_get_session (self->window));
  move = ajul_describe_move (&self->position, comparison->better.moves[0], record);
  (self->is_threat ? show_threat : show_hint) (self, comparison, move, record);
  ajul_banners_illustrate (
    ajul_window_get_banners (self->window), BANNER,
    ajul_move_picture_new (&self->position, comparison->better.moves[0], record));
  ajul_banners_offer (ajul_window_get_banners (self->window), BANNER);
}

static void
ask_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Hinting *self = data;
  AjulBanners *banners = ajul_window_get_banners (self->window);
  gboolean is_threat = g_str_equal (g_action_get_name (G_ACTION (action)), "threat");

  g_action_group_activate_action (G_ACTION_GROUP (self->window), "leave-line", NULL);
  if (self->request != NULL && is_threat == self->is_threat) {
    ajul_banners_offer (banners, BANNER);
    ajul_window_announce (self->window, ajul_banners_get_text (banners, BANNER));
    return;
  }

  dismiss (self);
  self->is_threat = is_threat;
  self->position = *ajul_game_get_position (ajul_window_find (self->window, AJUL_TYPE_GAME));
  if (is_threat)
    ajul_pass_turn (&self->position);

  self->request = g_cancellable_new ();
  ajul_banners_set (banners, BANNER, _("Looking for a strong move…"), AJUL_BANNER_QUIET, NULL);
  ajul_coach_hint_async (ajul_coaching_get_coach (self->window), &self->position, self->request,
                         hinted_cb, self);
}

static void
show_threat_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Hinting *self = data;

  if (self->threat == NULL || !self->is_threat || self->request == NULL)
    return;

  dismiss (self);
  ajul_line_row_step_to (self->threat, 1);
  ajul_exploring_follow (self->window, self->threat);
}

static void
update (Hinting *self)
{
  AjulSession *session = ajul_window_get_session (self->window);
  const AjulSnapshot *snapshot = ajul_session_get_node (session)->snapshot;

  dismiss (self);
  ajul_window_enable_action (self->window, "threat",
                             ajul_session_has (session, AJUL_CAN_HELP)
                               && !ajul_snapshot_is_finished (snapshot)
                               && snapshot->position.phase == RULES_PHASE_TAKE);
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
  g_autofree Hinting *self = data;

  dismiss (self);
  g_clear_object (&self->threat);
}

void
ajul_add_hinting (AjulWindow *window)
{
  static const GActionEntry actions[] = {
    { "dismiss-hint", dismiss_cb },    { "hint", ask_cb },   { "play-hint", play_cb },
    { "show-threat", show_threat_cb }, { "threat", ask_cb }, { NULL },
  };
  Hinting *self = ajul_window_keep (window, g_new0 (Hinting, 1), hinting_free);

  self->window = window;
  ajul_window_add_actions (window, actions, self);
  ajul_window_bind_action (window, "hint", "can-hint");
  ajul_window_watch (window, AJUL_TYPE_SESSION, "notify::can-help", G_CALLBACK (update), self);
  ajul_window_watch (window, AJUL_TYPE_SESSION, "notify::can-hint", G_CALLBACK (update), self);
  ajul_window_watch (window, AJUL_TYPE_GAME, "notify::snapshot", G_CALLBACK (update), self);
}
