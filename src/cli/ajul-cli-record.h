/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ajul-record.h"

G_BEGIN_DECLS

/* Loads the record that a command was given, and reports its fault or its warnings. */
AjulRecord *ajul_cli_record_load (const char *path);

/* Prints the AjulRecordWarnings of the file at @path on standard error. */
void ajul_cli_record_warn (const char *path, const GArray *warnings);

G_END_DECLS
