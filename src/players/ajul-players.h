/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <ajul/ajul.h>

#include "game/ajul-record.h"
#include "players/ajul-manifest.h"
#include "players/ajul-spec.h"

G_BEGIN_DECLS

/* Makes a new instance of the player that @spec names, with its options set: a bundled plugin in C
 * in this process, anything else behind an adapter to a process of its own. Any thread may call it,
 * and it blocks. Ask the player from one worker thread at a time; dropping it never blocks. After a
 * crash or a hang, the next question starts its process again.
 */
AjulPlayer *ajul_players_load (const char *spec,
                               AjulSpecOrigin origin,
                               GCancellable *cancellable,
                               GError **error);

/* The same, but it refuses a player that is no analyst. */
AjulAnalyst *ajul_players_load_analyst (const char *spec,
                                        AjulSpecOrigin origin,
                                        GCancellable *cancellable,
                                        GError **error);

/* A player of the plugin that @manifest describes, installed or not, switched on or not. */
AjulPlayer *ajul_players_load_manifest (const AjulManifest *manifest,
                                        GCancellable *cancellable,
                                        GError **error);

/* Sets an option from text, wherever the player runs. It blocks. */
gboolean
ajul_players_set_option (AjulPlayer *player, const char *key, const char *value, GError **error);

/* What a player that was loaded here has declared: its translated, sanitized name and its formats.
 */
const char *ajul_players_get_name (AjulPlayer *player);
gboolean
ajul_players_check_format (AjulPlayer *player, int n_seats, RulesSet rule_set, GError **error);

/* What a record may say of a player that ajul_players_load() gave: the name of its plugin, with the
 * options, and never a path or a command. NULL if there is nothing to say.
 */
const char *ajul_players_get_spec (AjulPlayer *player);

/* Whether it is a program that speaks the protocol itself, from “engine:” or from a manifest. */
gboolean ajul_players_is_engine (AjulPlayer *player);

/* Gives @limits the clock of a seat that has @left_ms under @control. */
void
ajul_players_limit_to_clock (AjulLimits *limits, const AjulTimeControl *control, gint64 left_ms);

/* The @index-th seed that follows from @seed, for a player or a deal. It cannot be turned back into
 * @seed, which would give the coming deals away.
 */
guint64 ajul_players_derive_seed (guint64 seed, guint64 index);

G_END_DECLS
