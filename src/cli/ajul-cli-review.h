/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/ajul-review.h"

G_BEGIN_DECLS

/* What the review and puzzle commands share. Each reports its own failure. */

/* The coach that --coach names; @player may be NULL. NULL is wrong usage. */
AjulCoach *ajul_cli_review_create_coach (const char *player);

/* Reviews the main line, and shows the progress on a terminal. */
AjulReview *
ajul_cli_review_run (AjulCoach *coach, const AjulRecord *record, const AjulReviewOptions *options);

G_END_DECLS
