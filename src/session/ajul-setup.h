/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ajul-record.h"
#include "players/ajul-catalogue.h"

G_BEGIN_DECLS

/* A seat that is kept for someone on another machine. No plugin can have this id. */
#define AJUL_SETUP_GUEST "@guest"

/* The default opponent. */
#define AJUL_SETUP_GENTLE_PLAYER "master:level=2"

/* The choices that start a game. Seats past `n_seats` keep theirs for the next time. */
typedef struct {
  int n_seats;
  char *players[RULES_MAX_SEATS]; /* AJUL_HUMAN, AJUL_SETUP_GUEST or the spec of a plugin */
  char *names[RULES_MAX_SEATS];   /* of humans; may be empty */
  RulesSet rule_set;
  int first;  /* RULES_NO_SEAT draws lots */
  char *seed; /* in decimal, or empty */
  AjulClockKind clock;
  int move_seconds;
  int total_minutes;
  int increment;
  gboolean loses_on_time;
} AjulSetup;

/* The last choices, with another player in the seat of any that cannot play now. */
AjulSetup *ajul_setup_load (GSettings *settings, AjulCatalogue *catalogue, gboolean with_guests);
void ajul_setup_save (const AjulSetup *self, GSettings *settings, gboolean with_guests);
void ajul_setup_free (AjulSetup *self);

/* The player of every computer seat; AJUL_HUMAN if there are only people, NULL if they differ. A
 * level is named as by ajul_level_dup_player(), another plugin by its id.
 */
char *ajul_setup_dup_opponent (const AjulSetup *self);

/* Gives @player all the computer seats; among people alone, every seat but the first. */
void ajul_setup_set_opponent (AjulSetup *self, const char *player);

/* Guests are humans with no name in it. */
AjulRecord *ajul_setup_to_record (const AjulSetup *self, AjulCatalogue *catalogue);

/* A new game with the seats and the clock of @old, and no seed. It starts as that did if
 * @same_start, and otherwise as usual, with the next seat first.
 */
AjulRecord *ajul_setup_repeat_record (const AjulRecord *old, gboolean same_start);

gboolean ajul_setup_parse_seed (const char *text, guint64 *seed);

/* The plugin that @player names, or NULL. */
AjulPlayerInfo *ajul_setup_find_player (AjulCatalogue *catalogue, const char *player);

/* Whether @info, which may be NULL, is switched on and not known to be broken. */
gboolean ajul_setup_can_offer (AjulPlayerInfo *info);

/* The name of the level or the plugin @player, numbered if another seat than @seat has it already.
 * NULL if there is no such plugin.
 */
char *ajul_setup_name_player (AjulCatalogue *catalogue,
                              const char *player,
                              const AjulRecord *record,
                              int seat);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AjulSetup, ajul_setup_free)

G_END_DECLS
