/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach-test.h"
#include "coach/progress/ajul-library.h"
#include "coach/progress/ajul-practice.h"
#include "coach/progress/ajul-reviews.h"
#include "coach/progress/ajul-statistics.h"
#include "coach/progress/ajul-users.h"

G_BEGIN_DECLS

/* Give a request TEST_AWAITED as its last arguments, and test_await() returns its result. */
#define TEST_AWAITED NULL, test_keep_result_cb, &test_awaited

extern GAsyncResult *test_awaited;
gpointer test_await (void);

AjulProgress *test_progress_new (int id, const char *name);

/* Saves @record in the library. */
void test_store (const char *name, const AjulRecord *record);

GPtrArray *test_search (AjulProgress *progress, AjulGameFilter filter);
AjulStatistics *test_count (AjulProgress *progress);

G_END_DECLS
