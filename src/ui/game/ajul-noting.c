/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/game/ajul-noting.h"

#include "session/ajul-review-session.h"
#include "ui/dialogs/ajul-notes-dialog.h"

/* The session that would save a note, or NULL. Guests could read one on a game that is being
 * hosted.
 */
static AjulSession *
find_keeping (AjulSession *session)
{
  if (AJUL_IS_REVIEW_SESSION (session))
    session = ajul_review_session_get_source (AJUL_REVIEW_SESSION (session));

  return session != NULL && AJUL_SESSION_GET_CLASS (session)->role == AJUL_ROLE_GAME
             && ajul_session_has (session, AJUL_CAN_HELP)
           ? session
           : NULL;
}

/* A review shares its snapshots with its game, except for those of retries. */
static AjulNode *
find_twin (AjulSession *session, const AjulNode *other)
{
  AjulNode *node = ajul_session_get_record (session)->root;

  while (node != NULL && node->snapshot != other->snapshot)
    node = ajul_node_walk (node);

  return node;
}

static void
noted_cb (AjulSession *shown, AjulNode *node, const char *text)
{
  AjulSession *keeping = find_keeping (shown);

  ajul_runtime_set_note (ajul_session_get_runtime (shown), node, text);
  if (keeping != NULL && keeping != shown)
    ajul_runtime_set_note (ajul_session_get_runtime (keeping), find_twin (keeping, node), text);
}

static void
notes_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  AjulSession *shown = ajul_window_get_session (window);
  const AjulRecord *record = ajul_session_get_record (shown);
  AjulNode *node = ajul_session_get_node (shown);
  GtkWindow *dialog = ajul_notes_dialog_new (
    window, record, find_twin (find_keeping (shown), node) != NULL ? node : record->root);

  g_signal_connect_object (dialog, "noted", G_CALLBACK (noted_cb), shown, G_CONNECT_SWAPPED);
  gtk_window_present (dialog);
}

static void
update (AjulWindow *window)
{
  ajul_window_enable_action (window, "notes",
                             find_keeping (ajul_window_get_session (window)) != NULL);
}

void
ajul_add_noting (AjulWindow *window)
{
  static const GActionEntry actions[] = { { "notes", notes_cb }, { NULL } };

  ajul_window_add_actions (window, actions, window);
  ajul_window_watch (window, AJUL_TYPE_SESSION, "notify::can-help", G_CALLBACK (update), window);
}
