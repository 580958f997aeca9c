/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "net/link/ajul-link.h"

#include <netinet/in.h>
#include <netinet/tcp.h>

#include "base/ajul-rate.h"
#include "net/wire/ajul-net-error.h"
#include "net/wire/ajul-wire-cursor.h"

enum {
  HEADER_SIZE = 4,
  READ_SIZE = 4096,
};

#define SILENCE_US ((gint64) AJUL_LINK_SILENCE_SECONDS * G_USEC_PER_SEC)
#define FRAME_COST_US ((gint64) G_USEC_PER_SEC / AJUL_LINK_FRAMES_PER_SECOND)

struct _AjulLink {
  GObject parent_instance;

  GTlsConnection *tls;
  GSocket *socket;
  GCancellable *cancellable;
  guint timer;
  gboolean finishing;

  gsize max_size;
  guint8 chunk[READ_SIZE];
  GByteArray *incoming;
  gint64 heard_at;
  AjulRate rate;

  GByteArray *waiting;
  GBytes *writing; /* what is left of the write in progress */
  gint64 wrote_at;
};

G_DEFINE_FINAL_TYPE (AjulLink, ajul_link, G_TYPE_OBJECT)

enum {
  SIGNAL_MESSAGE,
  SIGNAL_CLOSED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void read_more (AjulLink *self);
static void write_more (AjulLink *self);

static gboolean
is_closed (AjulLink *self)
{
  return g_cancellable_is_cancelled (self->cancellable);
}

static void
end (AjulLink *self, gboolean garbled)
{
  g_autoptr (GError) error = NULL;

  if (is_closed (self))
    return;

  if (garbled)
    ajul_net_error_garbled (&error);
  else if (!self->finishing)
    ajul_net_error_lost (&error);

  ajul_link_close (self);
  g_signal_emit (self, signals[SIGNAL_CLOSED], 0, error);
}

static void
take_frames (AjulLink *self)
{
  AjulWireCursor rest = { self->incoming->data, self->incoming->len };

  while (rest.left >= HEADER_SIZE && !is_closed (self) && !self->finishing) {
    AjulWireCursor frame = rest;
    gsize size = ajul_wire_cursor_number (&frame, HEADER_SIZE, (guint32) self->max_size);

    if (!frame.failed && frame.left < size)
      break;

    /* A flood may be an honest peer's backlog, so it only counts as a lost connection. */
    if (frame.failed || !ajul_rate_take (&self->rate, FRAME_COST_US, AJUL_LINK_FRAME_BURST)) {
      end (self, frame.failed);
      return;
    }

    rest = (AjulWireCursor){ frame.at + size, frame.left - size };
    self->heard_at = g_get_monotonic_time ();

    /* An empty frame only says that the peer is there. */
    if (size > 0) {
      g_autoptr (GBytes) message = g_bytes_new (frame.at, size);

      g_signal_emit (self, signals[SIGNAL_MESSAGE], 0, message);
    }
  }

  g_byte_array_remove_range (self->incoming, 0, self->incoming->len - (guint) rest.left);
}

static void
read_cb (GObject *stream, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (AjulLink) self = user_data;
  gssize size = g_input_stream_read_finish (G_INPUT_STREAM (stream), result, NULL);

  if (size <= 0) {
    end (self, FALSE);
    return;
  }

  if (!self->finishing) {
    g_byte_array_append (self->incoming, self->chunk, (guint) size);
    take_frames (self);
  } else {
    /* It is thrown away, but may not keep the host busy. */
    self->max_size -= MIN (self->max_size, (gsize) size);
    if (self->max_size == 0 && self->writing == NULL)
      end (self, FALSE);
    if (self->max_size == 0)
      return;
  }

  if (!is_closed (self))
    read_more (self);
}

static void
read_more (AjulLink *self)
{
  g_input_stream_read_async (g_io_stream_get_input_stream (G_IO_STREAM (self->tls)), self->chunk,
                             sizeof self->chunk, G_PRIORITY_DEFAULT, self->cancellable, read_cb,
                             g_object_ref (self));
}

static void
write_cb (GObject *stream, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (AjulLink) self = user_data;
  g_autoptr (GBytes) written = g_steal_pointer (&self->writing);
  gssize size = g_output_stream_write_bytes_finish (G_OUTPUT_STREAM (stream), result, NULL);
  gsize total = g_bytes_get_size (written);

  if (size < 0 || is_closed (self)) {
    /* What the peer said last, such as a refusal, is still to be read: the reader ends the link. */
    g_socket_shutdown (self->socket, FALSE, TRUE, NULL);
    g_byte_array_set_size (self->waiting, 0);
    return;
  }

  if ((gsize) size < total)
    self->writing = g_bytes_new_from_bytes (written, (gsize) size, total - (gsize) size);
  write_more (self);
}

static void
write_more (AjulLink *self)
{
  if (self->writing == NULL && self->waiting->len > 0) {
    self->writing = g_byte_array_free_to_bytes (self->waiting);
    self->waiting = g_byte_array_new ();
  }

  self->wrote_at = g_get_monotonic_time ();
  if (self->writing != NULL)
    g_output_stream_write_bytes_async (g_io_stream_get_output_stream (G_IO_STREAM (self->tls)),
                                       self->writing, G_PRIORITY_DEFAULT, self->cancellable,
                                       write_cb, g_object_ref (self));
  else if (self->finishing)
    /* Closing outright could reset the connection before the peer has read the last message. */
    g_socket_shutdown (self->socket, FALSE, TRUE, NULL);
}

static gboolean
timer_cb (gpointer user_data)
{
  g_autoptr (AjulLink) self = g_object_ref (user_data);
  gint64 now = g_get_monotonic_time ();

  if (now - self->heard_at > SILENCE_US
      || (self->writing != NULL && now - self->wrote_at > SILENCE_US))
    end (self, FALSE);
  else if (self->writing == NULL)
    ajul_link_send (self, g_bytes_new (NULL, 0));

  return G_SOURCE_CONTINUE;
}

static void
ajul_link_finalize (GObject *object)
{
  AjulLink *self = AJUL_LINK (object);

  g_clear_object (&self->tls);
  g_clear_object (&self->socket);
  g_clear_object (&self->cancellable);
  g_clear_pointer (&self->incoming, g_byte_array_unref);
  g_clear_pointer (&self->waiting, g_byte_array_unref);

  G_OBJECT_CLASS (ajul_link_parent_class)->finalize (object);
}

static void
ajul_link_class_init (AjulLinkClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ajul_link_finalize;

  signals[SIGNAL_MESSAGE] = g_signal_new ("message", AJUL_TYPE_LINK, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 1, G_TYPE_BYTES);
  signals[SIGNAL_CLOSED] = g_signal_new ("closed", AJUL_TYPE_LINK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                         NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
ajul_link_init (AjulLink *self)
{
  self->cancellable = g_cancellable_new ();
  self->incoming = g_byte_array_new ();
  self->waiting = g_byte_array_new ();
  self->heard_at = g_get_monotonic_time ();
}

AjulLink *
ajul_link_new (GTlsConnection *tls, gsize max_size)
{
  AjulLink *self = g_object_new (AJUL_TYPE_LINK, NULL);
  g_autoptr (GSocketConnection) connection = NULL;

  g_object_get (tls, "base-io-stream", &connection, NULL);
  self->tls = g_object_ref (tls);
  self->socket = g_object_ref (g_socket_connection_get_socket (connection));
  self->max_size = max_size;

  /* Messages are small and urgent, and a frame tells where it ends. */
  g_socket_set_option (self->socket, IPPROTO_TCP, TCP_NODELAY, TRUE, NULL);
  g_tls_connection_set_require_close_notify (tls, FALSE);

  self->timer = g_timeout_add_seconds_full (G_PRIORITY_DEFAULT, AJUL_LINK_PING_SECONDS, timer_cb,
                                            g_object_ref (self), g_object_unref);
  read_more (self);

  return self;
}

AjulDigest
ajul_link_get_pin (AjulLink *self)
{
  return ajul_certificate_get_pin (g_tls_connection_get_peer_certificate (self->tls));
}

void
ajul_link_send (AjulLink *self, GBytes *message)
{
  g_autoptr (GBytes) owned = message;
  gsize size;
  const guint8 *data = g_bytes_get_data (owned, &size);

  if (is_closed (self) || self->finishing)
    return;

  /* The reader then ends the link, so that no sender has to expect a signal. */
  if (self->waiting->len + size > AJUL_LINK_MAX_BACKLOG) {
    g_socket_shutdown (self->socket, TRUE, TRUE, NULL);
    return;
  }

  ajul_put_number (self->waiting, HEADER_SIZE, (guint32) size);
  if (size > 0)
    g_byte_array_append (self->waiting, data, (guint) size);
  if (self->writing == NULL)
    write_more (self);
}

void
ajul_link_excuse (AjulLink *self)
{
  ajul_rate_refund (&self->rate, FRAME_COST_US);
}

void
ajul_link_finish (AjulLink *self)
{
  if (is_closed (self) || self->finishing)
    return;

  self->finishing = TRUE;
  if (self->writing == NULL)
    write_more (self);
}

void
ajul_link_refuse (AjulLink *self, AjulRefusal refusal)
{
  /* A guest of the first release reads no further than a version that is not its own. */
  AjulHostMessage message = { .kind = AJUL_HOST_REFUSE,
                              .version = refusal == AJUL_REFUSAL_VERSION ? AJUL_WIRE_VERSION
                                                                         : AJUL_WIRE_CLASSIC,
                              .refusal = refusal };

  ajul_link_send (self, ajul_host_message_write (&message));
  ajul_link_finish (self);
}

void
ajul_link_close (AjulLink *self)
{
  if (is_closed (self))
    return;

  g_cancellable_cancel (self->cancellable);
  /* With the socket shut, the farewell that TLS sends when it is freed cannot block. */
  g_socket_shutdown (self->socket, TRUE, TRUE, NULL);
  g_clear_handle_id (&self->timer, g_source_remove);
}

void
ajul_link_clear (AjulLink **link, gpointer owner)
{
  g_autoptr (AjulLink) self = g_steal_pointer (link);

  if (self == NULL)
    return;

  g_signal_handlers_disconnect_by_data (self, owner);
  if (!self->finishing)
    ajul_link_close (self);
}
