/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ajul-playback.h"
#include "net/wire/ajul-wire.h"
#include "session/ajul-keeper.h"
#include "session/ajul-seating.h"
#include "session/company/ajul-company.h"

G_BEGIN_DECLS

/* A stack holds one session of each role at most. */
typedef enum {
  AJUL_ROLE_GAME,  /* the user's own, saved in the library */
  AJUL_ROLE_VISIT, /* somebody else's */
  AJUL_ROLE_ASIDE, /* not saved, and ends when another session is shown */
} AjulRole;

/* What holds for a session. Each is a boolean property too: "can-branch", "has-result", "live". */
typedef enum {
  /* A kind grants these. The session takes away what makes no sense now, and a finished game may be
   * helped with and, except by a guest, branched.
   */
  AJUL_CAN_BRANCH = 1 << 0, /* undo, and play on from another node */
  AJUL_CAN_HELP = 1 << 1,   /* analysis, and knowing the seed */
  AJUL_CAN_PAUSE = 1 << 2,
  AJUL_CAN_RESIGN = 1 << 3,
  AJUL_CAN_HAND_OVER = 1 << 4,
  AJUL_CAN_REMATCH = 1 << 5,
  AJUL_HAS_RESULT = 1 << 6, /* an end screen */
  AJUL_LIVE = 1 << 7,       /* others play too, so it cannot wait */

  /* These follow. */
  AJUL_CAN_HINT = 1 << 8,
  AJUL_CAN_REVIEW = 1 << 9,
  AJUL_CAN_PLAY_ON = 1 << 10, /* from the node shown, or else back to the present */
  AJUL_CAN_RETURN = 1 << 11,  /* it is an aside */
  AJUL_PAUSED = 1 << 12,      /* and it can be resumed from here */
  AJUL_CALLING = 1 << 13,     /* it is live, and a person here is to move */
  AJUL_FINISHED = 1 << 14,
} AjulTraits;

#define AJUL_TYPE_SESSION (ajul_session_get_type ())

/* A game that is running, with all the policy around it. Nothing happens in it until it is started.
 * Disposing it stops it, and leaves its game to be resumed.
 *
 * Properties: the AjulTraits, and
 *   title  string, construct-only: NULL for an ordinary game
 *
 * Signals:
 *   settled ()  the views have caught up with the cursor
 *   presence () ajul_session_get_presence() has another answer
 *   news (const char *text)  worth a line, as plain text
 *   next ()     ajul_session_get_next() has one
 */
G_DECLARE_DERIVABLE_TYPE (AjulSession, ajul_session, AJUL, SESSION, GObject)

struct _AjulSessionClass {
  GObjectClass parent_class;

  AjulRole role;

  /* All of these are optional. */
  void (*settled) (AjulSession *self);
  void (*start) (AjulSession *self); /* before the game is first saved */
  void (*leave) (AjulSession *self); /* before it is disposed, if that is for good */
};

gboolean ajul_session_has (AjulSession *self, AjulTraits trait);
const char *ajul_session_get_title (AjulSession *self);
AjulRuntime *ajul_session_get_runtime (AjulSession *self);
AjulPlayback *ajul_session_get_playback (AjulSession *self);
AjulCursor *ajul_session_get_cursor (AjulSession *self);
AjulSeating *ajul_session_get_seating (AjulSession *self);
AjulKeeper *ajul_session_get_keeper (AjulSession *self);
const AjulRecord *ajul_session_get_record (AjulSession *self);

/* NULL but for a network game. */
AjulCompany *ajul_session_get_company (AjulSession *self);

/* It, or the one of those parts, or the game at the cursor, that is of @type; or NULL. */
gpointer ajul_session_find_part (AjulSession *self, GType type);

/* The node at the cursor. */
AjulNode *ajul_session_get_node (AjulSession *self);

/* A copy to hand out. The seed tells the coming deals, so it has none while help is not allowed. */
AjulRecord *ajul_session_export (AjulSession *self);

/* A bit for each seat that may be resigned from here. */
guint ajul_session_get_resigners (AjulSession *self);
void ajul_session_resign (AjulSession *self, int seat);

/* Whether @seat cannot play, and so may be given to another player in any kind of game. */
gboolean ajul_session_needs_player (AjulSession *self, int seat);

AjulSeatState ajul_session_get_presence (AjulSession *self, int seat);
void ajul_session_set_paused (AjulSession *self, gboolean paused);

/* For a person. Where the others can be asked, it is for them to accept. */
void ajul_session_ask_pause (AjulSession *self, gboolean paused);

/* The rematch that the table has gone on to, which should take this one's place; or NULL. */
AjulSession *ajul_session_get_next (AjulSession *self);

/* Only the first call counts. */
void ajul_session_start (AjulSession *self);
gboolean ajul_session_has_started (AjulSession *self);

/* For the stack. A session that is covered waits, unless it is live. */
void ajul_session_set_covered (AjulSession *self, gboolean covered);
void ajul_session_leave (AjulSession *self);

/* For subclasses. */

/* Call it once, first. It takes @runtime; @catalogue is for ajul_seating_new(). */
void ajul_session_set_up (AjulSession *self, AjulRuntime *runtime, AjulCatalogue *catalogue);
void ajul_session_grant (AjulSession *self, AjulTraits traits);
void ajul_session_set_presence (AjulSession *self, int seat, AjulSeatState state);
void ajul_session_set_company (AjulSession *self, AjulCompany *company);

/* Takes @next. */
void ajul_session_set_next (AjulSession *self, AjulSession *next);

/* For all that it starts; cancelled when it is disposed. */
GCancellable *ajul_session_get_cancellable (AjulSession *self);

G_END_DECLS
