/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "eval/net.h"

/* The shipped net for the table of @position. A wall on which seats choose their columns has one
 * for all, and any other has one for each number of seats. It is read on first use, by any thread.
 */
const MasterNet *master_net_for (const RulesPosition *position);
