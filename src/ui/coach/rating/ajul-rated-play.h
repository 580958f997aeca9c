/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/coach/ajul-coaching.h"

G_BEGIN_DECLS

#define AJUL_TYPE_RATED_PLAY (ajul_rated_play_get_type ())

/* The actions win.rated-game, win.rated-again and win.statistics. */
G_DECLARE_FINAL_TYPE (AjulRatedPlay, ajul_rated_play, AJUL, RATED_PLAY, GObject)

AjulRatedPlay *ajul_rated_play_new (AjulCoaching *coaching);

/* Goes on with a copy of @record, if that is a rated game. */
gboolean ajul_rated_play_resume (AjulRatedPlay *self, const AjulRecord *record);

G_END_DECLS
