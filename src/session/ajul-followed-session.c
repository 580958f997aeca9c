/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "session/ajul-followed-session.h"

#include <glib/gi18n.h>

#include "game/ajul-notes.h"

#define KEY "Dealt By"
#define VALUE "hand"

struct _AjulFollowedSession {
  AjulSession parent_instance;
};

G_DEFINE_FINAL_TYPE (AjulFollowedSession, ajul_followed_session, AJUL_TYPE_SESSION)

static void
ajul_followed_session_class_init (AjulFollowedSessionClass *klass)
{
}

static void
ajul_followed_session_init (AjulFollowedSession *self)
{
}

AjulSession *
ajul_followed_session_new (AjulRecord *record)
{
  AjulSession *self =
    g_object_new (AJUL_TYPE_FOLLOWED_SESSION, "title", _("Following a Game"), NULL);

  ajul_record_set_extra (record, KEY, VALUE);
  ajul_session_set_up (self, ajul_runtime_new_without_dealer (record), NULL);
  ajul_session_grant (self, AJUL_CAN_BRANCH | AJUL_CAN_HELP | AJUL_HAS_RESULT);

  return self;
}

gboolean
ajul_followed_session_takes_deal (AjulFollowedSession *self)
{
  const AjulSnapshot *shown = ajul_session_get_node (AJUL_SESSION (self))->snapshot;

  return shown->position.phase == RULES_PHASE_DEAL && !ajul_snapshot_is_finished (shown);
}

void
ajul_followed_session_deal (AjulFollowedSession *self, const RulesDeal *deal)
{
  AjulSession *session = AJUL_SESSION (self);

  if (ajul_session_get_node (session) != ajul_session_get_record (session)->current)
    ajul_runtime_go_to (ajul_session_get_runtime (session), ajul_session_get_node (session));
  ajul_runtime_deal (ajul_session_get_runtime (session), deal);
}

gboolean
ajul_record_is_followed (const AjulRecord *record)
{
  const char *value = ajul_record_get_extra (record, KEY);
  gboolean is_followed = value != NULL && g_ascii_strcasecmp (value, VALUE) == 0;

  for (int seat = 0; seat < RULES_MAX_SEATS; seat++)
    is_followed &= record->players[seat] == NULL;

  return is_followed && !record->rated && record->current->snapshot->resigned == 0
         && !ajul_record_is_finished (record);
}

void
ajul_record_stop_following (AjulRecord *record)
{
  if (ajul_record_is_followed (record))
    ajul_record_set_extra (record, KEY, NULL);
}
