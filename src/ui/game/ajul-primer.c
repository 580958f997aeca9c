/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/game/ajul-primer.h"

#include <glib/gi18n.h>

#include "game/ajul-disc-words.h"
#include "game/ajul-wall-words.h"
#include "rules/notation.h"
#include "session/ajul-review-session.h"

#define BANNER "primer"
#define KEY "explained-rules"

typedef struct {
  AjulWindow *window;
  const char *topic; /* the name of the wall or the factories that the banner is about, or NULL */
  int round;         /* in which it appeared */
} Primer;

static gboolean
is_explained (Primer *self, const char *topic)
{
  g_auto (GStrv) topics = g_settings_get_strv (ajul_window_get_settings (self->window), KEY);

  return g_strv_contains ((const char *const *) topics, topic);
}

static void
mark_explained (Primer *self)
{
  GSettings *settings = ajul_window_get_settings (self->window);
  g_auto (GStrv) before = g_settings_get_strv (settings, KEY);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) after = NULL;

  if (self->topic == NULL || is_explained (self, self->topic))
    return;

  g_strv_builder_addv (builder, (const char **) before);
  g_strv_builder_add (builder, self->topic);
  after = g_strv_builder_end (builder);
  g_settings_set_strv (settings, KEY, (const char *const *) after);
}

/* One topic at a time, and none in a finished game or a review, so that a phone keeps room for the
 * table and the pane. Whoever has played a round with the banner on show has had time for it.
 */
static void
update (Primer *self)
{
  AjulSession *session = ajul_window_get_session (self->window);
  const RulesPosition *position = &ajul_session_get_node (session)->snapshot->position;
  RulesSet rule_set = position->rule_set;
  g_autofree char *text = NULL;

  if (position->round > self->round)
    mark_explained (self);

  self->topic = NULL;
  self->round = position->round;

  if (AJUL_IS_REVIEW_SESSION (session) || ajul_session_has (session, AJUL_FINISHED)) {
    ajul_banners_remove (ajul_window_get_banners (self->window), BANNER);
    return;
  }

  if (!rules_wall_info (rule_set)->is_classic && !is_explained (self, rules_wall_name (rule_set))) {
    g_auto (GStrv) lines = ajul_wall_explain (rule_set);

    self->topic = rules_wall_name (rule_set);
    text = g_strjoinv (" ", lines);
  } else if (rules_has_discs (rule_set) && !is_explained (self, rules_factories_name (rule_set))) {
    self->topic = rules_factories_name (rule_set);
    text = g_strjoin (" ", ajul_discs_introduce (),
                      _("Point at a disc, or tap it, to read what it does."), NULL);
  }

  ajul_banners_set (ajul_window_get_banners (self->window), BANNER, text, AJUL_BANNER_SPOKEN,
                    _("_Rules"), "win.rules", _("_Got It"), "win.close-primer", NULL);
}

static void
forget (Primer *self)
{
  self->topic = NULL;
}

static void
close_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  mark_explained (data);
  update (data);
}

void
ajul_add_primer (AjulWindow *window)
{
  static const GActionEntry actions[] = { { "close-primer", close_cb }, { NULL } };
  Primer *self = ajul_window_keep (window, g_new0 (Primer, 1), g_free);

  self->window = window;
  ajul_window_add_actions (window, actions, self);
  ajul_window_watch (window, AJUL_TYPE_SESSION, NULL, G_CALLBACK (forget), self);
  ajul_window_watch (window, AJUL_TYPE_SESSION, "settled", G_CALLBACK (update), self);
  ajul_window_watch (window, AJUL_TYPE_SESSION, "notify::finished", G_CALLBACK (update), self);
}
