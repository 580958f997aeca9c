/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ajul-record.h"

G_BEGIN_DECLS

/* Reads seconds as "30/move", "300" or "300+5". The error is an AJUL_RECORD_ERROR. */
gboolean ajul_time_control_parse (const char *text, AjulTimeControl *time_control, GError **error);

/* The text form of a time control that has a clock. */
char *ajul_time_control_to_string (const AjulTimeControl *time_control);

G_END_DECLS
