/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "net/wire/ajul-wire.h"

#include "base/ajul-text.h"
#include "net/wire/ajul-wire-cursor.h"

enum {
  MAGIC = 0x414a554c, /* "AJUL" */
  MAX_CLOCK_SECONDS = G_MAXUINT32 / 1000,
};

AjulName
ajul_name_from_text (const char *text)
{
  g_autofree char *safe = g_strchug (ajul_text_sanitize (text != NULL ? text : "", 0));
  AjulName name = { 0 };
  const char *end;

  /* The cut may fall inside a character. */
  g_strlcpy (name.text, safe, sizeof name.text);
  g_utf8_validate (name.text, -1, &end);
  name.text[end - name.text] = '\0';
  g_strchomp (name.text);

  return name;
}

const char *
ajul_name_get_text (const AjulName *name)
{
  return name->text[0] != '\0' ? name->text : NULL;
}

static void
put_name (GByteArray *bytes, const AjulName *name)
{
  guint size = (guint) strlen (name->text);

  ajul_put_number (bytes, 1, size);
  g_byte_array_append (bytes, (const guint8 *) name->text, size);
}

static AjulName
read_name (AjulWireCursor *cursor)
{
  gsize size = ajul_wire_cursor_number (cursor, 1, AJUL_MAX_NAME_SIZE);
  AjulName sent = { 0 };
  AjulName fit;

  ajul_wire_cursor_read (cursor, sent.text, size);
  fit = ajul_name_from_text (sent.text);
  cursor->failed |= strlen (sent.text) != size || !g_str_equal (sent.text, fit.text);

  return fit;
}

/* The first message of either side opens like this in every version of the protocol. */
static void
put_version (GByteArray *bytes, guint version)
{
  ajul_put_number (bytes, 4, MAGIC);
  ajul_put_number (bytes, 2, version);
}

/* Whether the rest can be read. What another version says after its number is skipped. */
static gboolean
read_version (AjulWireCursor *cursor, guint *version)
{
  guint32 magic = ajul_wire_cursor_number (cursor, 4, G_MAXUINT32);

  *version = ajul_wire_cursor_number (cursor, 2, G_MAXUINT16);
  cursor->failed |= magic != MAGIC;
  if (*version != AJUL_WIRE_VERSION)
    cursor->left = 0;

  return *version == AJUL_WIRE_VERSION;
}

static AjulWireCursor
cursor_over (GBytes *bytes)
{
  AjulWireCursor cursor = { 0 };

  cursor.at = g_bytes_get_data (bytes, &cursor.left);

  return cursor;
}

GBytes *
ajul_guest_message_write (const AjulGuestMessage *self)
{
  GByteArray *bytes = g_byte_array_new ();

  ajul_put_number (bytes, 1, self->kind);

  switch (self->kind) {
  case AJUL_GUEST_HELLO:
  case AJUL_GUEST_KNOCK:
    put_version (bytes, self->version);
    ajul_put_number (bytes, 1, self->watch ? 1 : 0);
    put_name (bytes, &self->name);
    if (self->kind == AJUL_GUEST_HELLO) {
      ajul_put_seat (bytes, self->seat);
      g_byte_array_append (bytes, self->secret.bytes, sizeof self->secret);
      g_byte_array_append (bytes, self->token.bytes, sizeof self->token);
    }
    break;
  case AJUL_GUEST_NONCE:
    g_byte_array_append (bytes, self->secret.bytes, sizeof self->secret);
    break;
  case AJUL_GUEST_MOVE:
    ajul_put_number (bytes, 2, self->step);
    ajul_put_seat (bytes, self->seat);
    ajul_put_number (bytes, 2, self->move);
    break;
  case AJUL_GUEST_RESIGN:
    ajul_put_seat (bytes, self->seat);
    break;
  case AJUL_GUEST_SHOWN:
    ajul_put_number (bytes, 2, self->step);
    break;
  case AJUL_GUEST_DONE:
    break;
  }

  return g_byte_array_free_to_bytes (bytes);
}

gboolean
ajul_guest_message_read (AjulGuestMessage *self, GBytes *bytes)
{
  AjulWireCursor cursor = cursor_over (bytes);

  *self = (AjulGuestMessage){ .version = AJUL_WIRE_VERSION, .seat = RULES_NO_SEAT };
  self->kind = (AjulGuestMessageKind) ajul_wire_cursor_number (&cursor, 1, G_MAXUINT8);

  switch (self->kind) {
  case AJUL_GUEST_HELLO:
  case AJUL_GUEST_KNOCK:
    if (!read_version (&cursor, &self->version))
      break;
    self->watch = (gboolean) ajul_wire_cursor_number (&cursor, 1, 1);
    self->name = read_name (&cursor);
    if (self->kind == AJUL_GUEST_HELLO) {
      self->seat = ajul_wire_cursor_seat (&cursor, self->watch ? 0 : RULES_MAX_SEATS);
      ajul_wire_cursor_read (&cursor, &self->secret, sizeof self->secret);
      ajul_wire_cursor_read (&cursor, &self->token, sizeof self->token);
    }
    break;
  case AJUL_GUEST_NONCE:
    ajul_wire_cursor_read (&cursor, &self->secret, sizeof self->secret);
    break;
  case AJUL_GUEST_MOVE:
    self->step = ajul_wire_cursor_number (&cursor, 2, AJUL_MAX_STEPS - 1);
    self->seat = ajul_wire_cursor_seat (&cursor, RULES_MAX_SEATS);
    self->move = (RulesMove) ajul_wire_cursor_number (&cursor, 2, G_MAXUINT16);
    cursor.failed |= self->seat == RULES_NO_SEAT || !rules_move_is_well_formed (self->move);
    break;
  case AJUL_GUEST_RESIGN:
    self->seat = ajul_wire_cursor_seat (&cursor, RULES_MAX_SEATS);
    cursor.failed |= self->seat == RULES_NO_SEAT;
    break;
  case AJUL_GUEST_SHOWN:
    self->step = ajul_wire_cursor_number (&cursor, 2, AJUL_MAX_STEPS - 1);
    break;
  case AJUL_GUEST_DONE:
    break;
  default:
    return FALSE;
  }

  return ajul_wire_cursor_is_done (&cursor);
}

static void
put_seats (GByteArray *bytes, const AjulHostMessage *message)
{
  ajul_put_number (bytes, 1, message->paused ? 1 : 0);
  ajul_put_number (bytes, 1, (guint32) message->n_seats);

  for (int seat = 0; seat < message->n_seats; seat++) {
    ajul_put_number (bytes, 1, message->seats[seat].state);
    ajul_put_number (bytes, 4, message->seats[seat].time_left_ms);
    put_name (bytes, &message->seats[seat].name);
  }
}

static void
read_seats (AjulWireCursor *cursor, AjulHostMessage *message)
{
  message->paused = (gboolean) ajul_wire_cursor_number (cursor, 1, 1);
  message->n_seats = (int) ajul_wire_cursor_number (cursor, 1, RULES_MAX_SEATS);
  cursor->failed |= message->n_seats < RULES_MIN_SEATS;

  for (int seat = 0; seat < message->n_seats; seat++) {
    message->seats[seat].state =
      (AjulSeatState) ajul_wire_cursor_number (cursor, 1, AJUL_SEAT_STAND_IN);
    message->seats[seat].time_left_ms = ajul_wire_cursor_number (cursor, 4, G_MAXUINT32);
    message->seats[seat].name = read_name (cursor);
  }
}

static void
read_welcome (AjulWireCursor *cursor, AjulHostMessage *message)
{
  AjulTimeControl *control = &message->time_control;
  gboolean timed;

  message->seat = ajul_wire_cursor_seat (cursor, RULES_MAX_SEATS);
  message->n_steps = ajul_wire_cursor_number (cursor, 2, AJUL_MAX_STEPS);
  control->kind = (AjulClockKind) ajul_wire_cursor_number (cursor, 1, AJUL_CLOCK_TOTAL);
  timed = control->kind != AJUL_CLOCK_NONE;
  control->seconds = ajul_wire_cursor_number (cursor, 4, timed ? MAX_CLOCK_SECONDS : 0);
  control->increment =
    ajul_wire_cursor_number (cursor, 4, control->kind == AJUL_CLOCK_TOTAL ? MAX_CLOCK_SECONDS : 0);
  cursor->failed |= message->n_steps == 0 || (timed && control->seconds == 0);
}

GBytes *
ajul_host_message_write (const AjulHostMessage *self)
{
  GByteArray *bytes = g_byte_array_sized_new (1 + AJUL_STATE_MAX_SIZE);
  const AjulTimeControl *control = &self->time_control;

  ajul_put_number (bytes, 1, self->kind);

  switch (self->kind) {
  case AJUL_HOST_REFUSE:
    put_version (bytes, self->version);
    ajul_put_number (bytes, 1, self->refusal);
    break;
  case AJUL_HOST_COMMIT:
    g_byte_array_append (bytes, self->digest.bytes, sizeof self->digest);
    break;
  case AJUL_HOST_REVEAL:
  case AJUL_HOST_APPROVE:
    g_byte_array_append (bytes, self->secret.bytes, sizeof self->secret);
    break;
  case AJUL_HOST_WELCOME:
    ajul_put_seat (bytes, self->seat);
    ajul_put_number (bytes, 2, self->n_steps);
    ajul_put_number (bytes, 1, control->kind);
    ajul_put_number (bytes, 4, control->kind != AJUL_CLOCK_NONE ? control->seconds : 0);
    ajul_put_number (bytes, 4, control->kind == AJUL_CLOCK_TOTAL ? control->increment : 0);
    break;
  case AJUL_HOST_STATE:
    ajul_state_write (&self->state, bytes);
    break;
  case AJUL_HOST_SEATS:
    put_seats (bytes, self);
    break;
  case AJUL_HOST_RECORD:
    g_byte_array_append (bytes, (const guint8 *) self->text, (guint) self->text_size);
    break;
  }

  return g_byte_array_free_to_bytes (bytes);
}

gboolean
ajul_host_message_read (AjulHostMessage *self, GBytes *bytes)
{
  AjulWireCursor cursor = cursor_over (bytes);

  *self = (AjulHostMessage){ .version = AJUL_WIRE_VERSION, .seat = RULES_NO_SEAT };
  self->kind = (AjulHostMessageKind) ajul_wire_cursor_number (&cursor, 1, G_MAXUINT8);

  switch (self->kind) {
  case AJUL_HOST_REFUSE:
    if (read_version (&cursor, &self->version))
      self->refusal = (AjulRefusal) ajul_wire_cursor_number (&cursor, 1, AJUL_REFUSAL_CLOSED);
    break;
  case AJUL_HOST_COMMIT:
    ajul_wire_cursor_read (&cursor, &self->digest, sizeof self->digest);
    break;
  case AJUL_HOST_REVEAL:
  case AJUL_HOST_APPROVE:
    ajul_wire_cursor_read (&cursor, &self->secret, sizeof self->secret);
    break;
  case AJUL_HOST_WELCOME:
    read_welcome (&cursor, self);
    break;
  case AJUL_HOST_STATE:
    return ajul_state_read (&self->state, cursor.at, cursor.left);
  case AJUL_HOST_SEATS:
    read_seats (&cursor, self);
    break;
  case AJUL_HOST_RECORD:
    self->text = (const char *) cursor.at;
    self->text_size = cursor.left;
    return g_utf8_validate_len (self->text, self->text_size, NULL);
  default:
    return FALSE;
  }

  return ajul_wire_cursor_is_done (&cursor);
}
