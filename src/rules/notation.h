/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <stddef.h>

#include "rules/deal.h"
#include "rules/move.h"
#include "rules/validate.h"

/* The text forms of docs/formats.md. They are ASCII, and the same in every locale. Readers take
 * either letter case and need no terminator; writers terminate the text and return it.
 */

enum {
  RULES_MOVE_TEXT_SIZE = 4,
  RULES_DEAL_TEXT_SIZE = RULES_MAX_FACTORIES * (RULES_FACTORY_SIZE + 1) + 1,
  RULES_DISCS_TEXT_SIZE = RULES_MAX_FACTORIES * sizeof "magnet-A",
  RULES_SET_TEXT_SIZE = 32,
  RULES_WALLS_TEXT_SIZE = RULES_N_WALLS * RULES_SET_TEXT_SIZE,
  RULES_POSITION_TEXT_SIZE = 512,
};

/* 'A' to 'E', or '*' for the marker. */
char rules_kind_letter (int kind);

/* The colour that @letter names, or RULES_NO_TILE. */
int rules_colour_from_letter (char letter);

const char *rules_wall_name (RulesSet rule_set);

/* "plain" or "special". */
const char *rules_factories_name (RulesSet rule_set);

/* The wall's name, with "+special" if the factories are. */
char *rules_set_write (RulesSet rule_set, char text[RULES_SET_TEXT_SIZE]);

/* These read what the three above write, or a wall's alias. They change @rule_set only on success,
 * and the first two only their part of it.
 */
bool rules_wall_read (const char *text, size_t length, RulesSet *rule_set);
bool rules_factories_read (const char *text, size_t length, RulesSet *rule_set);
bool rules_set_read (const char *text, size_t length, RulesSet *rule_set);

/* The names of all walls, with a short @separator between them. */
char *rules_walls_write (const char *separator, char text[RULES_WALLS_TEXT_SIZE]);

/* "-" for none. */
const char *rules_disc_name (RulesDisc disc);
bool rules_disc_read (const char *text, size_t length, RulesDisc *disc);
char *rules_discs_write (RulesDiscs discs, int n_factories, char text[RULES_DISCS_TEXT_SIZE]);

char *rules_move_write (RulesMove move, char text[RULES_MOVE_TEXT_SIZE]);

/* RULES_NO_MOVE if the text is no move. */
RulesMove rules_move_read (const char *text, size_t length);

/* Reads letters in any order, or "-". Fails on anything else, or on over 20 of a colour. */
bool rules_tiles_read (const char *text, size_t length, RulesTiles *tiles);

char *rules_deal_write (const RulesDeal *deal, int n_factories, char text[RULES_DEAL_TEXT_SIZE]);

char *rules_position_write (const RulesPosition *position, char text[RULES_POSITION_TEXT_SIZE]);

/* Reads and validates. @position is changed only if the text is valid. */
RulesPositionCheck rules_position_read (const char *text, size_t length, RulesPosition *position);
