/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/record/ajul-record-file.h"

#include "base/ajul-file.h"

enum { CHUNK_SIZE = 16 * 1024 };

typedef struct {
  GFile *file;
  AjulRecord *record;
  GArray *warnings;
  int line;
} Request;

static void
request_free (gpointer data)
{
  g_autofree Request *request = data;

  g_object_unref (request->file);
  g_clear_pointer (&request->warnings, g_array_unref);
  g_clear_pointer (&request->record, ajul_record_free);
}

/* Stops soon after the limit, for a pipe or a device that does not tell its size. */
static GString *
read_bounded (GInputStream *stream, GCancellable *cancellable, GError **error)
{
  g_autoptr (GString) data = g_string_new (NULL);

  while (data->len <= AJUL_RECORD_MAX_SIZE) {
    char chunk[CHUNK_SIZE];
    gssize n_read = g_input_stream_read (stream, chunk, sizeof chunk, cancellable, error);

    if (n_read < 0)
      return NULL;
    if (n_read == 0)
      break;
    g_string_append_len (data, chunk, n_read);
  }

  return g_steal_pointer (&data);
}

static gboolean
is_too_large (GFileInputStream *stream, GCancellable *cancellable)
{
  g_autoptr (GFileInfo) info =
    g_file_input_stream_query_info (stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, cancellable, NULL);

  return info != NULL
         && g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE)
              > AJUL_RECORD_MAX_SIZE;
}

AjulRecord *
ajul_record_load (GFile *file, GCancellable *cancellable, int *line, GError **error)
{
  return ajul_record_load_full (file, cancellable, NULL, line, error);
}

AjulRecord *
ajul_record_load_full (GFile *file,
                       GCancellable *cancellable,
                       GArray *warnings,
                       int *line,
                       GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, &cause);
  g_autoptr (GString) data = NULL;

  if (stream != NULL && is_too_large (stream, cancellable))
    return record_refuse_too_large (line, error);

  if (stream != NULL)
    data = read_bounded (G_INPUT_STREAM (stream), cancellable, &cause);
  if (data != NULL)
    return ajul_record_read_full (data->str, data->len, warnings, line, error);

  if (line != NULL)
    *line = 0;
  ajul_file_fail (error, cause->domain == G_IO_ERROR ? cause->code : G_IO_ERROR_FAILED,
                  cause->message);

  return NULL;
}

static gpointer
load (AjulJob *job, GError **error)
{
  Request *request = job->data;

  return ajul_record_load_full (request->file, job->cancellable, request->warnings, &request->line,
                                error);
}

void
ajul_record_load_async (GFile *file,
                        GCancellable *cancellable,
                        GAsyncReadyCallback callback,
                        gpointer user_data)
{
  Request request = { g_object_ref (file), .warnings = ajul_record_warnings_new () };

  /* Not on the disk queue: a slow source must not hold up autosaves. */
  ajul_work_start ((AjulWork){ load, request_free, (GDestroyNotify) ajul_record_free }, NULL,
                   g_memdup2 (&request, sizeof request), cancellable, callback, user_data);
}

AjulRecord *
ajul_record_load_finish (GAsyncResult *result, GArray **warnings, int *line, GError **error)
{
  const Request *request = ajul_work_get_job (result)->data;

  if (warnings != NULL)
    *warnings = g_array_ref (request->warnings);
  if (line != NULL)
    *line = request->line;

  return ajul_work_finish (result, error);
}

gboolean
ajul_record_save (const AjulRecord *record, GFile *file, GError **error)
{
  g_autofree char *text = ajul_record_write (record, AJUL_WRITE_ALL);

  /* It could never be opened again. */
  if (strlen (text) > AJUL_RECORD_MAX_SIZE) {
    record_refuse_too_large (NULL, error);
    return FALSE;
  }

  return ajul_file_save_text (file, text, error);
}

static gpointer
save (AjulJob *job, GError **error)
{
  const Request *request = job->data;

  ajul_record_save (request->record, request->file, error);

  return NULL;
}

void
ajul_record_save_async (const AjulRecord *record,
                        GFile *file,
                        GAsyncReadyCallback callback,
                        gpointer user_data)
{
  Request request = { g_object_ref (file), ajul_record_copy (record) };

  ajul_work_queue ((AjulWork){ save, request_free }, NULL, g_memdup2 (&request, sizeof request),
                   NULL, callback, user_data);
}
