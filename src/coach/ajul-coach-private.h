/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ajul/ajul-private.h"
#include "coach/ajul-coach.h"

G_BEGIN_DECLS

/* Whether its analyst is known to get through a node budget soon. Any other also needs a time
 * limit.
 */
gboolean ajul_coach_keeps_budget (AjulCoach *self);

/* For worker threads: all of this blocks. */

/* An analyst that can judge @position: the one kept from the last request, if it is free.
 */
AjulAnalyst *ajul_coach_borrow (AjulCoach *self,
                                const RulesPosition *position,
                                GCancellable *cancellable,
                                GError **error);

/* Keeps a borrowed analyst for the next request. One that has failed should just be dropped. */
void ajul_coach_give_back (AjulCoach *self, AjulAnalyst *analyst);

/* A new analyst for work that is spread over the cores already. */
AjulAnalyst *ajul_coach_load_solo (AjulCoach *self,
                                   const RulesPosition *position,
                                   GCancellable *cancellable,
                                   GError **error);

/* Asks a borrowed analyst for the best @n_lines of all the legal moves. */
AjulAnalysis *ajul_coach_analyse (AjulCoach *self,
                                  const RulesPosition *position,
                                  guint n_lines,
                                  AjulSearch *search,
                                  GError **error);

G_END_DECLS
