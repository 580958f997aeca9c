/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The levels of the master player, from 1, as opponents with a name of their own. */

#define AJUL_LEVEL_PLUGIN "master"

enum { AJUL_N_LEVELS = 8 };

/* Translated. */
const char *ajul_level_get_name (int level);
const char *ajul_level_get_description (int level);

/* The Elo rating of a level, and the level nearest to a rating. */
int ajul_level_get_elo (int level);
int ajul_level_nearest (int rating);

/* The spec that seats @level. */
char *ajul_level_dup_player (int level);

/* 0 if the spec @player is no level. */
int ajul_level_of_player (const char *player);

/* The level of every seat but @person's. 0 unless they have one level, and that seat alone has no
 * player.
 */
int ajul_level_of_table (char *const *players, int n_seats, int person);

G_END_DECLS
