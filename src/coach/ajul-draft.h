/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

#include "rules/deal.h"

G_BEGIN_DECLS

/* A position as someone enters it from their own table, possible or not. Plain data: copy it by
 * assignment, and set its fields to anything within the ranges given. Seats and factories that the
 * game lacks are ignored, so nothing is lost by changing `n_seats` and back.
 */
typedef struct {
  int score;                                  /* 0 to RULES_MAX_SCORE */
  int line_colours[RULES_N_LINES];            /* a colour; ignored while the count is 0 */
  int line_counts[RULES_N_LINES];             /* 0 to the line's length */
  int wall[RULES_WALL_SIZE][RULES_WALL_SIZE]; /* by row and column: a colour or RULES_NO_TILE */
  int floor[RULES_FLOOR_SIZE]; /* a colour, RULES_MARKER or RULES_NO_TILE; gaps are closed */
} AjulDraftBoard;

typedef struct {
  int n_seats; /* 2 to 4 */
  RulesSet rule_set;
  int round; /* 1 to RULES_LAST_ROUND */
  int first; /* the seat that started the round, from 0 */
  int seat;  /* the seat to move */
  /* Counts from 0 to 20. Source 0 is the centre, which has the marker unless a seat does. */
  int sources[RULES_MAX_SOURCES][RULES_N_COLOURS];
  /* These count only with special factories, and the last two only if a disc is RULES_DISC_GONE. */
  RulesDisc discs[RULES_MAX_SOURCES]; /* the centre's is ignored */
  int shield_seat;                    /* from 0 */
  int shield_tile;                    /* a colour, RULES_MARKER or RULES_NO_TILE */
  int lid[RULES_N_COLOURS];
  AjulDraftBoard boards[RULES_MAX_SEATS];
} AjulDraft;

typedef enum {
  AJUL_DRAFT_PART_TILES,  /* index: the colour of which there are too many */
  AJUL_DRAFT_PART_TURN,   /* the round, the seats that act, or the discs */
  AJUL_DRAFT_PART_SOURCE, /* index: the source */
  AJUL_DRAFT_PART_LINE,   /* seat, index */
  AJUL_DRAFT_PART_WALL,   /* seat */
  AJUL_DRAFT_PART_FLOOR,  /* seat */
} AjulDraftPart;

typedef struct {
  AjulDraftPart part; /* where to look */
  int seat;
  int index;
  char *message; /* translated, plain text */
} AjulDraftProblem;

/* Starts from any position; rules_position_init() gives an empty table. */
void ajul_draft_init (AjulDraft *self, const RulesPosition *position);

/* The discs that count. */
RulesDiscs ajul_draft_get_discs (const AjulDraft *self);

/* The tiles of @colour that are nowhere else; below 0 if too many have been entered. */
int ajul_draft_count_bag (const AjulDraft *self, int colour);

/* What is impossible, as an array of AjulDraftProblem. If it is empty, @position is the position,
 * ready for ajul_record_new(); otherwise @position is left as it was, so it can stay on show.
 */
GPtrArray *ajul_draft_check (const AjulDraft *self, RulesPosition *position);

/* The factories and discs of a draft, as a deal. */
void ajul_draft_set_deal (AjulDraft *self, const RulesDeal *deal);

/* Sets @deal, and @error unless it is possible in @position. Returns the factory that has tiles
 * which it cannot have got, or else 0.
 */
int ajul_draft_check_deal (const AjulDraft *self,
                           const RulesPosition *position,
                           RulesDeal *deal,
                           GError **error);

G_END_DECLS
