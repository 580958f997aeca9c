/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "cli/console/console-private.h"
#include "store/record/ajul-record-file.h"

static void
error_cb (AjulConsole *self)
{
  const GError *error = ajul_autosaver_get_error (self->autosaver);

  /* At the end, console_end_saving() says how things stand. */
  if (self->stopped)
    return;

  if (error != NULL)
    /* Translators: %s is a sentence that says why. */
    console_warn (self, _("The game goes on, but cannot be saved. %s"), error->message);
  else
    console_tell (self, _("The game is being saved again."));
}

static void
set_autosaver (AjulConsole *self, AjulAutosaver *autosaver, gboolean is_save_file)
{
  g_clear_object (&self->autosaver);
  self->autosaver = autosaver;
  self->has_save_file = is_save_file;
  g_signal_connect_swapped (autosaver, "notify::error", G_CALLBACK (error_cb), self);
}

void
ajul_console_set_save_file (AjulConsole *self, GFile *file)
{
  set_autosaver (self, ajul_autosaver_new_for_file (self->runtime, file), TRUE);
}

void
ajul_console_set_claim (AjulConsole *self, AjulClaim *claim)
{
  set_autosaver (self, ajul_autosaver_new (self->runtime, claim), FALSE);
}

/* Games among computers, which scripts play by the hundred, would swamp the library. */
void
console_begin_saving (AjulConsole *self)
{
  if (self->autosaver == NULL && console_is_private (self) && console_seats_a_person (self)
      && !console_game_is_over (self))
    ajul_console_set_claim (self, NULL);
}

static void
report_saved (AjulConsole *self, GFile *file)
{
  g_autofree char *name = g_file_get_parse_name (file);

  /* Translators: %s is a file. */
  ajul_console_say (self, _("The game is saved in “%s”."), name);
}

static void
report_unsaved (AjulConsole *self, GFile *file, const GError *error)
{
  g_autofree char *name = file != NULL ? g_file_get_parse_name (file) : NULL;

  if (name != NULL)
    /* Translators: a file, and a sentence that says why. */
    console_warn (self, _("The game could not be saved in “%1$s”. %2$s"), name, error->message);
  else
    /* Translators: %s is a sentence that says why. */
    console_warn (self, _("The game could not be saved. %s"), error->message);
}

static gboolean
flush (AjulConsole *self)
{
  g_autoptr (GError) error = NULL;
  gboolean saved = ajul_autosaver_flush (self->autosaver, &error);
  g_autoptr (GFile) file = ajul_autosaver_dup_file (self->autosaver);

  if (!saved)
    report_unsaved (self, file, error);
  else if (file != NULL)
    report_saved (self, file);

  return saved;
}

static void
save_copy (AjulConsole *self, const char *name)
{
  gboolean secret = (self->flags & AJUL_CONSOLE_SECRET_SEED) != 0 && !console_game_is_over (self);
  /* No shell has seen this name. */
  g_autofree char *path = g_str_has_prefix (name, "~/")
                            ? g_build_filename (g_get_home_dir (), name + 2, NULL)
                            : g_strdup (name);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;

  if (ajul_record_save (ajul_game_get_record (self->game), file,
                        secret ? AJUL_WRITE_NO_SEED : AJUL_WRITE_ALL, &error))
    report_saved (self, file);
  else
    report_unsaved (self, file, error);
}

void
console_save_command (AjulConsole *self, const char *argument, gpointer user_data)
{
  if (*argument != '\0')
    save_copy (self, argument);
  else if (self->autosaver != NULL)
    flush (self);
  else
    /* Translators: do not translate "save". */
    console_tell (self, _("Name a file, as in “save game.ajul”."));
}

gboolean
console_end_saving (AjulConsole *self)
{
  gboolean over = console_game_is_over (self);
  gboolean sound = TRUE;

  if (self->has_save_file) {
    sound = flush (self);
    if (sound || !console_is_private (self))
      return sound;

    /* The library may be on a disk that still works. */
    ajul_console_set_claim (self, NULL);
  }

  if (self->autosaver == NULL && console_is_private (self) && !over)
    ajul_console_set_claim (self, NULL);
  if (self->autosaver == NULL)
    return TRUE;

  /* The window resumes its own games, not those of a terminal. */
  ajul_autosaver_retire (self->autosaver);

  /* Nobody asked for a file, so a game that was played to its end is no failure without one. */
  return (flush (self) || over) && sound;
}
