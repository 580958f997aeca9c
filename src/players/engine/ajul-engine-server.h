/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <ajul/ajul.h>

G_BEGIN_DECLS

/* Lets @player speak the engine protocol on two file descriptors, until `quit` or the end of the
 * input. FALSE if the output could not be written.
 */
gboolean ajul_engine_serve (AjulPlayer *player, int input, int output);

/* Writes the `error` line for a player that could not be loaded. */
void ajul_engine_refuse (int output, const GError *error);

G_END_DECLS
