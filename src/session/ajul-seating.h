/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ajul-runtime.h"
#include "players/ajul-catalogue.h"
#include "players/ajul-spec.h"

G_BEGIN_DECLS

#define AJUL_TYPE_SEATING (ajul_seating_get_type ())

/* Who sits where, and which seats cannot play.
 *
 * Signals:
 *   trouble (int seat)  ajul_seating_get_trouble() has another answer
 */
G_DECLARE_FINAL_TYPE (AjulSeating, ajul_seating, AJUL, SEATING, GObject)

/* Seats the plugins that the record names. With a @catalogue, which may be NULL, they get names,
 * and one that is missing is known before its turn and plays on once it is installed.
 */
AjulSeating *ajul_seating_new (AjulRuntime *runtime, AjulCatalogue *catalogue);

/* Gives @seat to a PLAYER. One from the user is loaded at once, which blocks, to be sure that it
 * can play here. @name may be NULL, and that from the catalogue comes before it.
 */
gboolean ajul_seating_give (AjulSeating *self,
                            int seat,
                            const char *player,
                            AjulSpecOrigin origin,
                            const char *name,
                            GError **error);

/* A sentence of plain text; NULL if @seat is able to play, or has no more need to. */
const char *ajul_seating_get_trouble (AjulSeating *self, int seat);

/* Whether the plugin of @seat is not there to be asked again. */
gboolean ajul_seating_is_missing (AjulSeating *self, int seat);
void ajul_seating_retry (AjulSeating *self);

/* A bit for each seat of a person here, or of a computer player here. */
guint ajul_seating_get_people (AjulSeating *self);
guint ajul_seating_get_computers (AjulSeating *self);

G_END_DECLS
