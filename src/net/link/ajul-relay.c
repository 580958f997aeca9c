/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "net/link/ajul-relay.h"

#include "net/link/ajul-address.h"
#include "store/record/record-text.h"

#define MET "ok\n"
#define WORMHOLE_PREFIX "tcp:"

enum {
  USUAL_PORT = 4001,
  MET_SIZE = sizeof MET - 1,
};

typedef struct {
  char *request;
  char answer[MET_SIZE];
  gsize n_read;
} Meeting;

char *
ajul_relay_parse (const char *text)
{
  g_autofree char *bare = NULL;

  if (text == NULL || !g_utf8_validate (text, -1, NULL))
    return NULL;

  /* What is copied from a page or a chat may have any kind of space around it. */
  bare = record_text_dup_trimmed (text);

  return ajul_endpoint_parse (
    g_str_has_prefix (bare, WORMHOLE_PREFIX) ? bare + strlen (WORMHOLE_PREFIX) : bare, USUAL_PORT);
}

static void
meeting_free (gpointer data)
{
  g_free (((Meeting *) data)->request);
  g_free (data);
}

static void
read_cb (GObject *stream, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  Meeting *meeting = g_task_get_task_data (task);

  g_input_stream_read_all_finish (G_INPUT_STREAM (stream), result, &meeting->n_read, NULL);
  g_task_return_boolean (task, memcmp (meeting->answer, MET, MET_SIZE) == 0);
}

/* No more is read than the answer: what follows it is TLS. */
static void
written_cb (GObject *stream, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  Meeting *meeting = g_task_get_task_data (task);

  if (g_output_stream_write_all_finish (G_OUTPUT_STREAM (stream), result, NULL, NULL))
    g_input_stream_read_all_async (g_io_stream_get_input_stream (g_task_get_source_object (task)),
                                   meeting->answer, MET_SIZE, G_PRIORITY_DEFAULT,
                                   g_task_get_cancellable (task), read_cb, g_object_ref (task));
  else
    g_task_return_boolean (task, FALSE);
}

void
ajul_relay_meet_async (GSocketConnection *connection,
                       const AjulInvitation *invitation,
                       AjulRelaySide side,
                       GCancellable *cancellable,
                       GAsyncReadyCallback callback,
                       gpointer user_data)
{
  GTask *task = g_task_new (connection, cancellable, callback, user_data);
  Meeting *meeting = g_new0 (Meeting, 1);
  /* The relay sees this in the clear, and can work out neither the secret nor the pin from it. */
  g_autofree char *token = g_compute_hmac_for_data (
    G_CHECKSUM_SHA256, invitation->secret.bytes, sizeof invitation->secret.bytes,
    invitation->pin.bytes, sizeof invitation->pin.bytes);

  meeting->request = g_strdup_printf ("please relay %s for side %016x\n", token, side);
  g_task_set_task_data (task, meeting, meeting_free);
  g_output_stream_write_all_async (g_io_stream_get_output_stream (G_IO_STREAM (connection)),
                                   meeting->request, strlen (meeting->request), G_PRIORITY_DEFAULT,
                                   cancellable, written_cb, task);
}

gboolean
ajul_relay_meet_finish (GAsyncResult *result, gboolean *garbled)
{
  const Meeting *meeting = g_task_get_task_data (G_TASK (result));

  if (garbled != NULL)
    *garbled = memcmp (meeting->answer, MET, meeting->n_read) != 0;

  return g_task_propagate_boolean (G_TASK (result), NULL);
}
