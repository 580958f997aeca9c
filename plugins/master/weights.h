/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "eval/net.h"

/* The shipped net for the table of @position: the coloured wall has one for each number of seats,
 * and every other wall one for all. It is read on first use, and any thread may ask.
 */
const MasterNet *master_net_for (const RulesPosition *position);
