/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "store/record/ajul-record-file.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>

#include "store/storage-claim.h"
#include "store/storage-queue.h"

enum { CHUNK_SIZE = 16 * 1024 };

typedef struct {
  GFile *file;
  AjulRecord *record;
  AjulWriteFlags flags;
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

static Request *
add_request (GTask *task, GFile *file)
{
  Request *request = g_new0 (Request, 1);

  request->file = g_object_ref (file);
  g_task_set_task_data (task, request, request_free);

  return request;
}

/* GLib's own messages name system calls and temporary files. */
static gboolean
fail_plainly (GError **error, GIOErrorEnum code, const char *otherwise)
{
  const char *message = otherwise;

  if (code == G_IO_ERROR_NO_SPACE)
    message = _("The disk is full");
  else if (code == G_IO_ERROR_READ_ONLY)
    message = _("The disk is read-only");
  else if (code == G_IO_ERROR_PERMISSION_DENIED)
    message = _("You do not have permission to use this file or folder");
  else if (code == G_IO_ERROR_NOT_FOUND)
    message = _("There is no such file or folder");
  else if (code == G_IO_ERROR_IS_DIRECTORY)
    message = _("This is a folder, not a file");

  g_set_error_literal (error, G_IO_ERROR, code, message);

  return FALSE;
}

gboolean
storage_fail_with_errno (GError **error, int number)
{
  return fail_plainly (error, g_io_error_from_errno (number), g_strerror (number));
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
  fail_plainly (error, cause->domain == G_IO_ERROR ? cause->code : G_IO_ERROR_FAILED,
                cause->message);

  return NULL;
}

static void
load_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Request *request = data;
  GError *error = NULL;
  AjulRecord *record =
    ajul_record_load_full (request->file, cancellable, request->warnings, &request->line, &error);

  if (record != NULL)
    g_task_return_pointer (task, record, (GDestroyNotify) ajul_record_free);
  else
    g_task_return_error (task, error);
}

void
ajul_record_load_async (GFile *file,
                        GCancellable *cancellable,
                        GAsyncReadyCallback callback,
                        gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  /* Not on the storage queue: a slow source must not hold up autosaves. */
  add_request (task, file)->warnings = ajul_record_warnings_new ();
  g_task_run_in_thread (task, load_in_thread);
}

AjulRecord *
ajul_record_load_finish (GAsyncResult *result, GArray **warnings, int *line, GError **error)
{
  const Request *request = g_task_get_task_data (G_TASK (result));

  if (warnings != NULL)
    *warnings = g_array_ref (request->warnings);
  if (line != NULL)
    *line = request->line;

  return g_task_propagate_pointer (G_TASK (result), error);
}

/* g_file_replace() will not do here: it writes in place when the file is a link, or when it cannot
 * make a temporary file.
 */
gboolean
storage_replace (const char *given, const char *text, GError **error)
{
  g_autofree char *resolved = realpath (given, NULL);
  const char *path = resolved != NULL ? resolved : given;
  g_autoptr (GError) cause = NULL;
  int mode = 0666;
  GStatBuf status;

  if (g_stat (path, &status) == 0) {
    if (!S_ISREG (status.st_mode))
      return fail_plainly (
        error, S_ISDIR (status.st_mode) ? G_IO_ERROR_IS_DIRECTORY : G_IO_ERROR_NOT_REGULAR_FILE,
        _("A game can be saved only to an ordinary file"));
    if (g_access (path, W_OK) != 0)
      return storage_fail_with_errno (error, errno);
    mode = (int) status.st_mode & 0777;
  }

  return g_file_set_contents_full (path, text, -1,
                                   G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                   mode, &cause)
         || fail_plainly (error, g_io_error_from_file_error (cause->code), cause->message);
}

static gboolean
replace_remote (GFile *file, const char *text, GError **error)
{
  g_autoptr (GFileOutputStream) stream =
    g_file_replace (file, NULL, FALSE, G_FILE_CREATE_NONE, NULL, error);
  g_autoptr (GCancellable) abandon = g_cancellable_new ();

  if (stream == NULL)
    return FALSE;
  if (g_output_stream_write_all (G_OUTPUT_STREAM (stream), text, strlen (text), NULL, NULL, error))
    return g_output_stream_close (G_OUTPUT_STREAM (stream), NULL, error);

  /* A plain close would put the part that was written in the old file's place. */
  g_cancellable_cancel (abandon);
  g_output_stream_close (G_OUTPUT_STREAM (stream), abandon, NULL);

  return FALSE;
}

gboolean
ajul_record_save (const AjulRecord *record, GFile *file, AjulWriteFlags flags, GError **error)
{
  g_autofree char *text = ajul_record_write (record, flags);

  /* It could never be opened again. */
  if (strlen (text) > AJUL_RECORD_MAX_SIZE) {
    record_refuse_too_large (NULL, error);
    return FALSE;
  }

  if (g_file_is_native (file))
    return storage_replace (g_file_peek_path (file), text, error);

  return replace_remote (file, text, error);
}

static void
save_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Request *request = data;
  GError *error = NULL;

  if (ajul_record_save (request->record, request->file, request->flags, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
ajul_record_save_async (const AjulRecord *record,
                        GFile *file,
                        AjulWriteFlags flags,
                        GAsyncReadyCallback callback,
                        gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, user_data);
  Request *request = add_request (task, file);

  request->record = ajul_record_copy (record);
  request->flags = flags;
  storage_queue_push_task (task, save_in_thread);
}

gboolean
ajul_record_save_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}
