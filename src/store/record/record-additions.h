/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ajul-record.h"

G_BEGIN_DECLS

/* Takes the lines that later releases added to the format out of those that were kept as text. */
void record_read_additions (AjulRecord *record);

G_END_DECLS
