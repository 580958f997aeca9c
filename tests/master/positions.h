/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "search/search.h"

typedef struct {
  const char *name;
  int n_seats;
  RulesSet wall;
} Table;

enum { N_TABLES = 8 };

extern const Table tables[N_TABLES];

/* Adds the test @path/TABLE for each table, with the Table as its data. */
void add_table_tests (const char *path, GTestDataFunc test);

/* Every position of a game in which a seat is to move, as an array of RulesPosition. The moves are
 * plausible, and do not depend on any weights.
 */
GArray *play_game (const Table *table, uint64_t seed);

/* A question on all the legal moves, which it keeps in @moves, for one thread and with no limit. */
MasterQuestion question_on (const RulesPosition *position, RulesMove moves[RULES_MAX_MOVES]);

/* Asks again, and checks that it takes exactly its node limit to find the best line of @answer. */
void assert_search_repeats (MasterSearch *search,
                            const MasterQuestion *question,
                            const MasterAnswer *answer);
