/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <ajul/ajul.h>

#include "game/ajul-actor.h"
#include "game/ajul-game.h"

G_BEGIN_DECLS

#define AJUL_TYPE_RUNTIME (ajul_runtime_get_type ())

/* The runtime: the one thing that changes an AjulGame. It runs on the default main context.
 * Whatever leads to another snapshot is mail, and takes effect in a later tick, one snapshot a
 * tick. Seats, pauses and holds change at once; their actors hear of it in the next tick.
 *
 * Properties:
 *   input-seat  int: the seat for which a person here may move now, or RULES_NO_SEAT
 *   paused      gboolean: nobody gets a turn, and the clock stands still
 *   browsing    gboolean: the game was moved to another node, and only a person here gets a turn
 *               until one moves or ajul_runtime_play_on() is called
 *   held        gboolean: a view is still showing what happened
 *
 * Signals:
 *   fault (int seat, GError *error)  the seat's actor failed or answered illegally. The game waits
 *                                    for ajul_runtime_retry() or ajul_runtime_set_seat().
 *   seat-changed (int seat)          the seat has another actor or name, or is now "you"
 *   clocks-set ()                    a tick has ended, which alone may start or set a clock
 */
G_DECLARE_FINAL_TYPE (AjulRuntime, ajul_runtime, AJUL, RUNTIME, GObject)

/* Takes @record, and plays on from its current node. Seats that the record gives to no plugin are
 * people here; the others wait for ajul_runtime_set_seat(). A record without a seed gets a fresh
 * one only if it has no deal yet, or if the rating has yet to enter it.
 */
AjulRuntime *ajul_runtime_new (AjulRecord *record);

/* The same, but @record gets the seed of @model or none, and each round the deal that the current
 * line of @model had, as nearly as the bag and the lid allow. Deals still to come are not saved.
 */
AjulRuntime *ajul_runtime_new_with_deals (AjulRecord *record, const AjulRecord *model);

/* For a game at a real table: each round waits for ajul_runtime_deal(), and nobody may resign. */
AjulRuntime *ajul_runtime_new_without_dealer (AjulRecord *record);

/* A guest's runtime: it has no dealer and no seat, and decides nothing. What its seats want goes to
 * @host as AJUL_MESSAGE_REQUEST, and the game changes by ajul_runtime_mirror() alone.
 */
AjulRuntime *ajul_runtime_new_guest (AjulRecord *record, AjulActor *host);

AjulGame *ajul_runtime_get_game (AjulRuntime *self);
gboolean ajul_runtime_is_guest (AjulRuntime *self);

/* Seats and spectators */

/* Seats @actor: an AjulHumanSeat for a person here, NULL to leave the seat waiting. @name and
 * @player replace those of the record; see AjulRecord.
 */
void ajul_runtime_set_seat (AjulRuntime *self,
                            int seat,
                            AjulActor *actor,
                            const char *name,
                            const char *player);
AjulActor *ajul_runtime_get_seat (AjulRuntime *self, int seat);
gboolean ajul_runtime_seat_is_human (AjulRuntime *self, int seat);

/* From now on, sentences say "you" to the person here while there is only one. */
void ajul_runtime_address_person (AjulRuntime *self);

/* One bit for each seat whose actor is of @type. */
guint ajul_runtime_find_seats (AjulRuntime *self, GType type);

/* Notes in the record which seats are played on another computer, a bit for each. */
void ajul_runtime_set_remote (AjulRuntime *self, guint seats);

/* It stays as long as the runtime. */
void ajul_runtime_add_spectator (AjulRuntime *self, AjulActor *actor);

/* For people at this runtime */

int ajul_runtime_get_input_seat (AjulRuntime *self);

/* Sends @move for the input seat. FALSE if there is none, or if the move is not legal. */
gboolean ajul_runtime_play (AjulRuntime *self, RulesMove move);
void ajul_runtime_resign (AjulRuntime *self, int seat);

/* It is dropped unless it is possible where the game then stands. */
void ajul_runtime_deal (AjulRuntime *self, const RulesDeal *tiles);

/* As ajul_record_set_note(). */
void ajul_runtime_set_note (AjulRuntime *self, AjulNode *node, const char *text);

/* Whether the game is stuck, and a person here may have it ended and scored. Where only computers
 * are left, the runtime does so in place of the next deal.
 */
gboolean ajul_runtime_can_end (AjulRuntime *self);
void ajul_runtime_end (AjulRuntime *self);

/* Gives the seat to move its turn again, after a fault or a request that the host did not get. */
void ajul_runtime_retry (AjulRuntime *self);
gboolean ajul_runtime_get_paused (AjulRuntime *self);
void ajul_runtime_set_paused (AjulRuntime *self, gboolean paused);

/* Time travel. A guest's runtime ignores it. */

void ajul_runtime_go_to (AjulRuntime *self, AjulNode *node);
gboolean ajul_runtime_get_browsing (AjulRuntime *self);
void ajul_runtime_play_on (AjulRuntime *self);

/* Makes @move at the node that the game was last sent to. */
void ajul_runtime_play_on_arrival (AjulRuntime *self, RulesMove move);

/* For views. While any hold lasts, answers wait, no person gets the turn and the clock stands. */

void ajul_runtime_hold (AjulRuntime *self);
void ajul_runtime_release (AjulRuntime *self);
gboolean ajul_runtime_get_held (AjulRuntime *self);

/* The time that @seat has left, or -1 without a clock. */
gint64 ajul_runtime_get_time_left_ms (AjulRuntime *self, int seat);
gboolean ajul_runtime_clock_runs_for (AjulRuntime *self, int seat);

/* Puts the time that the open turn has taken into the record, as a pause does, and as a running
 * clock does every few seconds. Call it before saving or leaving.
 */
void ajul_runtime_note_time (AjulRuntime *self);

/* For actors. An answer whose ticket is not the open turn's is dropped. */

void ajul_runtime_answer_move (AjulRuntime *self, guint ticket, RulesMove move);
void ajul_runtime_fail (AjulRuntime *self, guint ticket, const GError *error);

/* An answer that a player has found. What it told @search of the move goes into the record. */
void
ajul_runtime_answer_search (AjulRuntime *self, guint ticket, RulesMove move, AjulSearch *search);

/* For a guest's runtime. These are mail, and take effect in the order of the calls. */

/* Appends a snapshot from the host. */
void ajul_runtime_mirror (AjulRuntime *self, const AjulSnapshot *snapshot);

/* Forgets all that follows the node at @depth, and gives the seat to move there a fresh turn. A
 * host takes moves back by it too, so that its record stays the one that its guests have.
 */
void ajul_runtime_mirror_back (AjulRuntime *self, guint depth);

/* Takes over the seed, the date, what running out of time means, and the seats' names and players.
 */
void ajul_runtime_mirror_headers (AjulRuntime *self, const AjulRecord *from);

/* Sets a seat's clock to the host's. */
void ajul_runtime_set_time_left_ms (AjulRuntime *self, int seat, gint64 left_ms);

G_END_DECLS
