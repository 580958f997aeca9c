/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "session/ajul-opening.h"

#include <glib/gi18n.h>

#include "base/ajul-work.h"
#include "session/ajul-followed-session.h"
#include "session/ajul-hosted-keys.h"
#include "session/ajul-hosted-session.h"
#include "session/ajul-local-session.h"
#include "session/ajul-rated-session.h"
#include "session/ajul-setup.h"

typedef struct {
  AjulSessionStack *stack;
  GSettings *settings; /* only for the last game */
  AjulStoredGame *stored;
} Opening;

static Opening *
opening_new (AjulSessionStack *stack, GSettings *settings)
{
  Opening *self = g_new0 (Opening, 1);

  self->stack = g_object_ref (stack);
  g_set_object (&self->settings, settings);

  return self;
}

static void
opening_free (gpointer data)
{
  g_autofree Opening *self = data;

  g_object_unref (self->stack);
  g_clear_object (&self->settings);
  g_clear_pointer (&self->stored, ajul_stored_game_free);
}

static void
tell (AjulSessionStack *stack, const char *heading, const char *text)
{
  if (text != NULL && *text != '\0')
    g_signal_emit_by_name (stack, "problem", heading, text);
}

static void
tell_skipped (AjulSessionStack *stack, GStrv skipped)
{
  g_autofree char *text = skipped != NULL ? g_strjoinv ("\n\n", skipped) : NULL;

  tell (stack, _("Part of the Game May Be Missing"), text);
}

static AjulSession *
create_local (AjulSessionStack *stack, AjulRecord *record)
{
  return ajul_record_is_followed (record)
           ? ajul_followed_session_new (record)
           : ajul_local_session_new (record, ajul_session_stack_get_catalogue (stack));
}

void
ajul_open_record (AjulSessionStack *stack, AjulRecord *record, GStrv skipped)
{
  ajul_session_stack_show (stack, create_local (stack, record));
  tell_skipped (stack, skipped);
}

static AjulSession *
create (AjulSessionStack *stack,
        AjulRecord *record,
        AjulClaim *claim,
        AjulHostKeys *keys,
        gboolean is_stored)
{
  AjulCatalogue *catalogue = ajul_session_stack_get_catalogue (stack);
  AjulSession *session;

  if (keys != NULL)
    session = ajul_hosted_session_new (record, keys, catalogue);
  else if (record->rated && !ajul_node_line_is_finished (record->current))
    session = ajul_rated_session_new (
      record, ajul_session_stack_get_rating_of (stack, ajul_record_get_owner (record).id),
      is_stored, catalogue);
  else
    session = create_local (stack, record);

  ajul_keeper_set_claim (ajul_session_get_keeper (session), claim);

  return session;
}

AjulSession *
ajul_open_loaded (AjulSessionStack *stack, AjulRecord *record, AjulClaim *claim)
{
  ajul_record_stop_following (record);

  return create (stack, record, claim, NULL, claim != NULL);
}

static gpointer
load_keys (AjulJob *job, GError **error)
{
  const AjulStoredGame *stored = ((Opening *) job->data)->stored;
  AjulHostKeys *keys;

  if (stored->record == NULL || ajul_node_line_is_finished (stored->record->current))
    return NULL;

  keys = ajul_hosted_keys_load (stored->record, NULL);
  if (keys != NULL || stored->claim == NULL)
    return keys;

  /* A terminal's game is not hosted unasked. */
  keys = ajul_hosted_keys_load (stored->record, ajul_claim_get_path (stored->claim));
  if (keys != NULL)
    keys->suspended = TRUE;

  return keys;
}

static AjulRecord *
make_default_record (Opening *self)
{
  AjulCatalogue *catalogue = ajul_session_stack_get_catalogue (self->stack);
  g_autoptr (AjulSetup) setup = ajul_setup_load (self->settings, catalogue, FALSE);

  /* Nobody asked for this game, so it neither repeats old deals nor starts a clock. */
  setup->seed[0] = '\0';
  setup->clock = AJUL_CLOCK_NONE;

  return ajul_setup_to_record (setup, catalogue);
}

static void
keys_loaded_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  AjulHostKeys *keys = ajul_work_finish (result, &error);
  Opening *self = data;
  AjulStoredGame *stored = self->stored;
  AjulRecord *record;
  AjulSession *session;

  if (error != NULL)
    return;

  record = stored->record != NULL ? g_steal_pointer (&stored->record) : make_default_record (self);
  session = create (self->stack, record, g_steal_pointer (&stored->claim), keys, TRUE);

  /* A clock should not run before its owner has had a look at the table. */
  ajul_session_set_paused (session, ajul_record_is_on_the_clock (record));
  ajul_session_stack_show (self->stack, session);
  tell (self->stack, _("Could Not Resume Game"), stored->warning);
  tell_skipped (self->stack, stored->skipped);
}

static void
go_on (Opening *self)
{
  ajul_work_queue ((AjulWork){ load_keys, opening_free, (GDestroyNotify) ajul_host_keys_free },
                   NULL, self, ajul_session_stack_get_cancellable (self->stack), keys_loaded_cb,
                   self);
}

static void
opened_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  Opening *self = data;

  self->stored = ajul_work_finish (result, &error);
  if (self->stored != NULL && self->stored->claim != NULL) {
    go_on (self);
    return;
  }

  if (error != NULL)
    tell (self->stack, _("Could Not Open Game"), error->message);
  else
    g_signal_emit_by_name (self->stack, "news", _("That game is already open"));
  opening_free (self);
}

void
ajul_open_stored (AjulSessionStack *stack, GFile *file)
{
  ajul_storage_open_async (file, opened_cb, opening_new (stack, NULL));
}

static void
resumed_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  ((Opening *) data)->stored = ajul_work_finish (result, NULL);
  go_on (data);
}

void
ajul_open_last (AjulSessionStack *stack, GSettings *settings)
{
  ajul_hosted_keys_rescue_games ();
  ajul_storage_resume_async (ajul_session_stack_get_user (stack)->id, resumed_cb,
                             opening_new (stack, settings));
}
