/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/ajul-work.h"
#include "store/record/ajul-record-reader.h"
#include "store/record/ajul-record-writer.h"

G_BEGIN_DECLS

/* Errors are AJUL_RECORD_ERROR with the line to blame in @line, or G_IO_ERROR with 0 there. */
AjulRecord *ajul_record_load (GFile *file, GCancellable *cancellable, int *line, GError **error);

/* The same, and adds to @warnings as ajul_record_read_full() does. */
AjulRecord *ajul_record_load_full (GFile *file,
                                   GCancellable *cancellable,
                                   GArray *warnings,
                                   int *line,
                                   GError **error);

/* The finish sets @warnings, if not NULL, to an array that the caller must unref. */
void ajul_record_load_async (GFile *file,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer user_data);
AjulRecord *
ajul_record_load_finish (GAsyncResult *result, GArray **warnings, int *line, GError **error);

/* Replaces @file atomically and durably: after a failure or a crash it is whole, old or new. */
gboolean ajul_record_save (const AjulRecord *record, GFile *file, GError **error);

/* Saves a copy of @record as it is now. ajul_work_succeeded() tells how it went. */
void ajul_record_save_async (const AjulRecord *record,
                             GFile *file,
                             GAsyncReadyCallback callback,
                             gpointer user_data);

G_END_DECLS
