/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ajul-actor.h"
#include "game/ajul-game.h"

G_BEGIN_DECLS

#define AJUL_TYPE_TABLE (ajul_table_get_type ())

/* The runtime: the one thing that changes an AjulGame. It runs on the thread-default main context.
 * Whatever leads to another snapshot is mail, and takes effect in a later tick, one snapshot a
 * tick. Seats, pauses and holds change at once; their actors hear of it in the next tick.
 *
 * Properties:
 *   input-seat  int: the seat for which a person here may move now, or RULES_NO_SEAT
 *   paused      gboolean, writable: nobody gets a turn, and the clock stands still
 *   browsing    gboolean: the game was moved to another node, and only a person here gets a turn
 *               until one moves or ajul_table_play_on() is called
 *   held        gboolean: a view is still showing what happened
 *
 * Signals:
 *   fault (int seat, GError *error)  the seat's actor failed or answered illegally. The game waits
 *                                    for ajul_table_retry() or ajul_table_set_seat().
 *   seat-changed (int seat)          the seat has another actor or name
 */
G_DECLARE_FINAL_TYPE (AjulTable, ajul_table, AJUL, TABLE, GObject)

#define AJUL_TABLE_ERROR (ajul_table_error_quark ())

typedef enum {
  AJUL_TABLE_ERROR_ILLEGAL_MOVE,
} AjulTableError;

GQuark ajul_table_error_quark (void);

/* Takes @record, gives it a fresh seed if it has none, and plays on from its current node. Seats
 * that the record gives to no plugin are people here; the others wait for ajul_table_set_seat().
 */
AjulTable *ajul_table_new (AjulRecord *record);

/* A guest's table: it has no dealer and no seat, and decides nothing. What its seats want goes to
 * @host as AJUL_MESSAGE_REQUEST, and the game changes by ajul_table_mirror() alone.
 */
AjulTable *ajul_table_new_guest (AjulRecord *record, AjulActor *host);

AjulGame *ajul_table_get_game (AjulTable *self);
gboolean ajul_table_is_guest (AjulTable *self);

/* Seats and spectators */

/* Seats @actor: an AjulHumanSeat for a person here, NULL to leave the seat waiting. @name and
 * @player replace those of the record; see AjulRecord.
 */
void ajul_table_set_seat (AjulTable *self,
                          int seat,
                          AjulActor *actor,
                          const char *name,
                          const char *player);
AjulActor *ajul_table_get_seat (AjulTable *self, int seat);
gboolean ajul_table_seat_is_human (AjulTable *self, int seat);
void ajul_table_add_spectator (AjulTable *self, AjulActor *actor);
void ajul_table_remove_spectator (AjulTable *self, AjulActor *actor);

/* For people at this table */

int ajul_table_get_input_seat (AjulTable *self);

/* Sends @move for the input seat. FALSE if there is none, or if the move is not legal. */
gboolean ajul_table_play (AjulTable *self, RulesMove move);
void ajul_table_resign (AjulTable *self, int seat);

/* Gives the seat to move its turn again, after a fault or a request that the host did not get. */
void ajul_table_retry (AjulTable *self);
gboolean ajul_table_get_paused (AjulTable *self);
void ajul_table_set_paused (AjulTable *self, gboolean paused);

/* Time travel. A guest's table ignores it. */

void ajul_table_go_to (AjulTable *self, AjulNode *node);
gboolean ajul_table_get_browsing (AjulTable *self);
void ajul_table_play_on (AjulTable *self);

/* The nearest earlier or later node where a person here decides; redo also stops at the end of the
 * line, and both take single moves when no person is seated. NULL if there is none.
 */
AjulNode *ajul_table_get_undo_node (AjulTable *self);
AjulNode *ajul_table_get_redo_node (AjulTable *self);

/* Go to those nodes. Redo plays on when it reaches the end of the line. FALSE if there is none. */
gboolean ajul_table_undo (AjulTable *self);
gboolean ajul_table_redo (AjulTable *self);

/* For views. While any hold lasts, answers wait, no person gets the turn and the clock stands. */

void ajul_table_hold (AjulTable *self);
void ajul_table_release (AjulTable *self);
gboolean ajul_table_get_held (AjulTable *self);

/* The time that @seat has left, or -1 without a clock. */
gint64 ajul_table_get_time_left_ms (AjulTable *self, int seat);

/* For actors. An answer whose ticket is not the open turn's is dropped. */

void ajul_table_answer (AjulTable *self, guint ticket, const AjulEvent *event);
void ajul_table_answer_move (AjulTable *self, guint ticket, RulesMove move);
void ajul_table_fail (AjulTable *self, guint ticket, const GError *error);

/* For a guest's table. These are mail, and take effect in the order of the calls. */

/* Appends a snapshot from the host. */
void ajul_table_mirror (AjulTable *self, const AjulSnapshot *snapshot);

/* Forgets all that follows the node at @depth, and gives the seat to move there a fresh turn. */
void ajul_table_mirror_back (AjulTable *self, guint depth);

/* Takes over the seed, the date, and the seats' names and players. */
void ajul_table_mirror_headers (AjulTable *self, const AjulRecord *from);

/* Sets a seat's clock to the host's. */
void ajul_table_set_time_left_ms (AjulTable *self, int seat, gint64 left_ms);

G_END_DECLS
