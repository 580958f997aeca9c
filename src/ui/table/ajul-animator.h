/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ajul-playback.h"
#include "ui/table/ajul-places.h"

/* Puts a game or a bare position on a stage, and moves its tiles. */
typedef struct _AjulAnimator AjulAnimator;

AjulAnimator *ajul_animator_new (GtkWidget *view, AjulStage *stage, AjulPlaces *places);
void ajul_animator_free (AjulAnimator *self);

/* Releases a pack that waits for it, and builds the places for @playback, or none for NULL. */
void ajul_animator_set_playback (AjulAnimator *self, AjulPlayback *playback);

/* Catches up with the playback, and follows it from now on. */
void ajul_animator_subscribe (AjulAnimator *self);

/* For when there is no playback. Returns whether the places had to be built anew. */
gboolean ajul_animator_show_position (AjulAnimator *self,
                                      const RulesPosition *position,
                                      AjulTableExtent extent);

/* Sets off the tiles that the scene wants to return from a drag. */
void ajul_animator_start_return (AjulAnimator *self);
