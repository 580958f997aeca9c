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

/* The first message of either side opens like this in every version of the protocol. Returns
 * whether the rest can be coded: what another version says after its number is skipped.
 */
static gboolean
code_version (AjulWireCursor *cursor, guint *version)
{
  guint32 magic = ajul_code_number (cursor, 4, MAGIC, G_MAXUINT32);

  *version = ajul_code_number (cursor, 2, *version, G_MAXUINT16);
  cursor->failed |= magic != MAGIC;
  if (!ajul_wire_speaks (*version))
    cursor->left = 0;

  return ajul_wire_speaks (*version);
}

static void
code_guest_message (AjulWireCursor *cursor, AjulGuestMessage *self)
{
  self->kind = (AjulGuestMessageKind) ajul_code_number (cursor, 1, self->kind, G_MAXUINT8);

  switch (self->kind) {
  case AJUL_GUEST_HELLO:
  case AJUL_GUEST_KNOCK:
    if (!code_version (cursor, &self->version))
      break;
    self->watch = ajul_code_flag (cursor, self->watch);
    ajul_code_text (cursor, self->name.text, AJUL_MAX_NAME_SIZE);
    if (self->kind == AJUL_GUEST_HELLO) {
      self->seat = ajul_code_index (cursor, self->seat, self->watch ? 0 : RULES_MAX_SEATS);
      ajul_code_bytes (cursor, &self->secret, sizeof self->secret);
      ajul_code_bytes (cursor, &self->token, sizeof self->token);
      if (self->version != AJUL_WIRE_CLASSIC)
        self->is_computer = ajul_code_flag (cursor, self->is_computer);
    }
    break;
  case AJUL_GUEST_NONCE:
    ajul_code_bytes (cursor, &self->secret, sizeof self->secret);
    break;
  case AJUL_GUEST_MOVE:
    self->step = ajul_code_number (cursor, 2, self->step, AJUL_MAX_STEPS - 1);
    self->seat = ajul_code_index (cursor, self->seat, RULES_MAX_SEATS);
    self->move = (RulesMove) ajul_code_number (cursor, 2, self->move, G_MAXUINT16);
    cursor->failed |= self->seat == RULES_NO_SEAT || !rules_move_is_well_formed (self->move);
    break;
  case AJUL_GUEST_RESIGN:
    self->seat = ajul_code_index (cursor, self->seat, RULES_MAX_SEATS);
    cursor->failed |= self->seat == RULES_NO_SEAT;
    break;
  case AJUL_GUEST_SHOWN:
    self->step = ajul_code_number (cursor, 2, self->step, AJUL_MAX_STEPS - 1);
    break;
  case AJUL_GUEST_DONE:
  case AJUL_GUEST_END:
    break;
  default:
    cursor->failed |=
      self->kind < AJUL_GUEST_FIRST_OPTIONAL || self->kind > AJUL_GUEST_LAST_OPTIONAL;
    cursor->left = 0;
  }
}

GBytes *
ajul_guest_message_write (const AjulGuestMessage *self)
{
  AjulWireCursor cursor = { .out = g_byte_array_new () };
  AjulGuestMessage copy = *self;

  code_guest_message (&cursor, &copy);

  return g_byte_array_free_to_bytes (cursor.out);
}

gboolean
ajul_guest_message_read (AjulGuestMessage *self, GBytes *bytes)
{
  AjulWireCursor cursor = ajul_wire_cursor_over (bytes);

  *self = (AjulGuestMessage){ .version = AJUL_WIRE_VERSION, .seat = RULES_NO_SEAT };
  code_guest_message (&cursor, self);

  return ajul_wire_cursor_is_done (&cursor);
}

static void
code_seats (AjulWireCursor *cursor, AjulHostMessage *self)
{
  self->paused = ajul_code_flag (cursor, self->paused);
  self->n_seats = (int) ajul_code_number (cursor, 1, (guint32) self->n_seats, RULES_MAX_SEATS);
  cursor->failed |= self->n_seats < RULES_MIN_SEATS;

  for (AjulSeatReport *seat = self->seats; seat < self->seats + self->n_seats; seat++) {
    seat->state = (AjulSeatState) ajul_code_number (cursor, 1, seat->state, AJUL_SEAT_STAND_IN);
    seat->time_left_ms = ajul_code_number (cursor, 4, seat->time_left_ms, G_MAXUINT32);
    ajul_code_text (cursor, seat->name.text, AJUL_MAX_NAME_SIZE);
  }
}

/* Where the kind of clock has no use for them, they are 0. */
static guint
code_seconds (AjulWireCursor *cursor, guint seconds, gboolean used)
{
  return ajul_code_number (cursor, 4, used ? seconds : 0, used ? MAX_CLOCK_SECONDS : 0);
}

static void
code_welcome (AjulWireCursor *cursor, AjulHostMessage *self)
{
  AjulTimeControl *clock = &self->time_control;

  self->seat = ajul_code_index (cursor, self->seat, RULES_MAX_SEATS);
  self->n_steps = ajul_code_number (cursor, 2, self->n_steps, AJUL_MAX_STEPS);
  clock->kind = (AjulClockKind) ajul_code_number (cursor, 1, clock->kind, AJUL_CLOCK_TOTAL);
  clock->seconds = code_seconds (cursor, clock->seconds, clock->kind != AJUL_CLOCK_NONE);
  clock->increment = code_seconds (cursor, clock->increment, clock->kind == AJUL_CLOCK_TOTAL);
  cursor->failed |= self->n_steps == 0 || (clock->kind != AJUL_CLOCK_NONE && clock->seconds == 0);
}

/* A state or a record fills the rest of its message, and is left to the caller. */
static void
code_host_message (AjulWireCursor *cursor, AjulHostMessage *self)
{
  self->kind = (AjulHostMessageKind) ajul_code_number (cursor, 1, self->kind, G_MAXUINT8);

  switch (self->kind) {
  case AJUL_HOST_REFUSE:
    if (code_version (cursor, &self->version))
      self->refusal =
        (AjulRefusal) ajul_code_number (cursor, 1, self->refusal, AJUL_REFUSAL_CLOSED);
    break;
  case AJUL_HOST_COMMIT:
    ajul_code_bytes (cursor, &self->digest, sizeof self->digest);
    break;
  case AJUL_HOST_REVEAL:
  case AJUL_HOST_APPROVE:
    ajul_code_bytes (cursor, &self->secret, sizeof self->secret);
    break;
  case AJUL_HOST_WELCOME:
    code_welcome (cursor, self);
    break;
  case AJUL_HOST_SEATS:
    code_seats (cursor, self);
    break;
  case AJUL_HOST_STATE:
  case AJUL_HOST_RECORD:
  case AJUL_HOST_OLD_GUEST:
    break;
  default:
    cursor->failed |= !ajul_host_message_is_optional (self);
    cursor->left = 0;
  }
}

GBytes *
ajul_host_message_write (const AjulHostMessage *self)
{
  AjulWireCursor cursor = { .out = g_byte_array_sized_new (1 + AJUL_STATE_MAX_SIZE) };
  AjulHostMessage copy = *self;

  code_host_message (&cursor, &copy);
  if (self->kind == AJUL_HOST_STATE)
    ajul_state_write (&self->state, cursor.out);
  else if (self->kind == AJUL_HOST_RECORD)
    g_byte_array_append (cursor.out, (const guint8 *) self->text, (guint) self->text_size);

  return g_byte_array_free_to_bytes (cursor.out);
}

gboolean
ajul_host_message_read (AjulHostMessage *self, GBytes *bytes)
{
  AjulWireCursor cursor = ajul_wire_cursor_over (bytes);

  *self = (AjulHostMessage){ .version = AJUL_WIRE_VERSION, .seat = RULES_NO_SEAT };
  code_host_message (&cursor, self);
  if (self->kind == AJUL_HOST_STATE)
    return ajul_state_read (&self->state, cursor.at, cursor.left);
  if (self->kind != AJUL_HOST_RECORD)
    return ajul_wire_cursor_is_done (&cursor);

  self->text = (const char *) cursor.at;
  self->text_size = cursor.left;

  return g_utf8_validate_len (self->text, self->text_size, NULL);
}
