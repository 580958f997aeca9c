/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "session/ajul-local-session.h"

#include "players/ajul-level.h"
#include "session/ajul-setup.h"

struct _AjulLocalSession {
  AjulSession parent_instance;
};

G_DEFINE_FINAL_TYPE (AjulLocalSession, ajul_local_session, AJUL_TYPE_SESSION)

static void
ajul_local_session_class_init (AjulLocalSessionClass *klass)
{
}

static void
ajul_local_session_init (AjulLocalSession *self)
{
}

static AjulSession *
create (AjulRuntime *runtime, AjulCatalogue *catalogue)
{
  AjulSession *self = g_object_new (AJUL_TYPE_LOCAL_SESSION, NULL);

  ajul_session_set_up (self, runtime, catalogue);
  ajul_session_grant (self, AJUL_CAN_BRANCH | AJUL_CAN_HELP | AJUL_CAN_PAUSE | AJUL_CAN_RESIGN
                              | AJUL_CAN_HAND_OVER | AJUL_CAN_REMATCH | AJUL_HAS_RESULT);

  return self;
}

AjulSession *
ajul_local_session_new (AjulRecord *record, AjulCatalogue *catalogue)
{
  AjulRuntime *runtime;

  /* From here on it is played at this computer, with undo and hints. */
  if (!ajul_node_line_is_finished (record->current)) {
    record->rated = FALSE;
    record->remote = 0;
  }

  /* If it was left at an earlier position, no computer player should start a variation there. */
  runtime = ajul_runtime_new (record);
  if (record->current->first_child != NULL)
    ajul_runtime_go_to (runtime, record->current);

  return create (runtime, catalogue);
}

AjulSession *
ajul_local_session_repeat (const AjulRecord *old, gboolean same_deals, AjulCatalogue *catalogue)
{
  AjulRecord *record = ajul_setup_repeat_record (old, same_deals);

  return create (same_deals ? ajul_runtime_new_with_deals (record, old) : ajul_runtime_new (record),
                 catalogue);
}

int
ajul_local_session_get_next_level (const AjulRecord *record)
{
  guint winners = ajul_record_get_winners (record);
  int level;

  if (winners == 0 || winners != record->you)
    return 0;

  level = ajul_level_of_table (record->players, ajul_record_get_n_seats (record),
                               __builtin_ctz (winners));

  return level > 0 && level < AJUL_N_LEVELS ? level + 1 : 0;
}

AjulSession *
ajul_local_session_climb (const AjulRecord *old, AjulCatalogue *catalogue)
{
  g_autofree char *player = ajul_level_dup_player (ajul_local_session_get_next_level (old));
  AjulRecord model = *old;

  for (int seat = 0; seat < RULES_MAX_SEATS; seat++) {
    if (old->players[seat] != NULL) {
      model.players[seat] = player;
      model.names[seat] = NULL;
    }
  }

  return ajul_local_session_repeat (&model, FALSE, catalogue);
}
