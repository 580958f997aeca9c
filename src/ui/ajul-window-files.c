/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

/* Open, Save As and the recent files. */

#include <glib/gi18n.h>

#include "base/ajul-text.h"
#include "store/record/ajul-record-file.h"
#include "ui/ajul-compat.h"
#include "ui/ajul-window-private.h"

enum { MAX_FILE_NAME_CHARS = 60 };

typedef struct {
  AjulWindow *window;
  GFile *file;
  AjulFileOrigin origin;
} FileJob;

static FileJob *
file_job_new (AjulWindow *window, GFile *file, AjulFileOrigin origin)
{
  FileJob *job = g_new (FileJob, 1);

  *job = (FileJob){ g_object_ref (window), g_object_ref (file), origin };

  return job;
}

static void
file_job_free (FileJob *job)
{
  g_object_unref (job->window);
  g_object_unref (job->file);
  g_free (job);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FileJob, file_job_free)

static char *
dup_file_name (GFile *file)
{
  g_autofree char *base = g_file_get_basename (file);

  return ajul_text_isolate_file_name (base, MAX_FILE_NAME_CHARS);
}

static void
update_clear_recent (AjulWindow *self)
{
  g_auto (GStrv) uris = g_settings_get_strv (self->settings, "recent-files");

  if (!ajul_window_is_closed (self))
    ajul_window_enable_action (self, "clear-recent", uris[0] != NULL);
}

static void
remember (const FileJob *job)
{
  gboolean allowed;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (job->window)), "gtk-recent-files-enabled",
                &allowed, NULL);

  if (allowed)
    ajul_recent_files_add (job->window->recent_files, job->file, job->origin);
  else
    ajul_recent_files_remove (job->window->recent_files, job->file);
}

static void
loaded_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (FileJob) job = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *name = dup_file_name (job->file);
  g_autofree char *cause = NULL;
  g_autoptr (GArray) warnings = NULL;
  int line = 0;
  g_autoptr (AjulRecord) record = ajul_record_load_finish (result, &warnings, &line, &error);

  if (ajul_window_is_closed (job->window))
    return;

  if (record != NULL) {
    g_auto (GStrv) skipped =
      ajul_record_warnings_describe (warnings, name, AJUL_RECORD_FEW_WARNINGS);

    remember (job);
    ajul_window_play_record (job->window, g_steal_pointer (&record));
    ajul_window_tell_skipped (job->window, skipped);
    return;
  }

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    ajul_recent_files_remove (job->window->recent_files, job->file);

  cause = ajul_record_describe_error (name, line, error);

  if (job->window->shown.runtime != NULL) {
    ajul_window_show_error (job->window, _("Could Not Open Game"), cause);
  } else {
    /* The window was made for this file, and has nothing else to show yet. */
    job->window->first_error = g_steal_pointer (&cause);
    ajul_window_resume (job->window);
  }
}

static void
open_file (AjulWindow *self, GFile *file, AjulFileOrigin origin)
{
  if (g_file_has_uri_scheme (file, "ajul")) {
    g_autofree char *uri = g_file_get_uri (file);

    ajul_window_open_text (self, uri);
  } else {
    ajul_record_load_async (file, self->closed, loaded_cb, file_job_new (self, file, origin));
  }
}

void
ajul_window_open_file (AjulWindow *self, GFile *file)
{
  open_file (self, file, AJUL_FILE_HANDED_OVER);
}

static void
open_chosen_cb (GtkWidget *owner, GFile *file)
{
  open_file (AJUL_WINDOW (owner), file, AJUL_FILE_CHOSEN);
}

static void
open_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  ajul_compat_choose_file (data, AJUL_CHOOSE_RECORD, _("Open Game"), NULL, open_chosen_cb);
}

static void
open_recent_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (parameter, NULL));

  open_file (data, file, AJUL_FILE_CHOSEN);
}

static void
clear_recent_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_settings_reset (AJUL_WINDOW (data)->settings, "recent-files");
}

/* The seed tells the coming deals, so it is left out while a game allows no help. */
AjulWriteFlags
ajul_window_get_write_flags (AjulWindow *self)
{
  gboolean over = ajul_game_get_phase (ajul_window_get_game (self)) == RULES_PHASE_OVER;

  return over || (self->shown.flags & AJUL_SHOW_HELP) != 0 ? AJUL_WRITE_ALL : AJUL_WRITE_NO_SEED;
}

static void
saved_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (FileJob) job = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *name = dup_file_name (job->file);
  g_autofree char *text = NULL;

  if (!ajul_record_save_finish (result, &error)) {
    text = ajul_record_describe_error (name, 0, error);
    ajul_window_show_error (job->window, _("Could Not Save Game"), text);
    return;
  }

  /* Translators: %s is the name of a file. */
  text = g_strdup_printf (_("Saved as “%s”"), name);
  ajul_window_toast (job->window, text);
  remember (job);
}

static void
save_chosen_cb (GtkWidget *owner, GFile *file)
{
  AjulWindow *self = AJUL_WINDOW (owner);

  ajul_record_save_async (ajul_window_get_record (self), file, ajul_window_get_write_flags (self),
                          saved_cb, file_job_new (self, file, AJUL_FILE_CHOSEN));
}

static void
save_as_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *name = g_date_time_format (now, "%Y-%m-%d %H.%M.ajul");

  ajul_compat_choose_file (data, AJUL_CHOOSE_NEW_RECORD, _("Save Game"), name, save_chosen_cb);
}

void
ajul_window_init_files (AjulWindow *self)
{
  static const GActionEntry actions[] = {
    { "clear-recent", clear_recent_cb },
    { "open", open_cb },
    { "open-recent", open_recent_cb, "s" },
    { "save-as", save_as_cb },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_signal_connect_object (self->settings, "changed::recent-files",
                           G_CALLBACK (update_clear_recent), self, G_CONNECT_SWAPPED);
  update_clear_recent (self);

  self->recent_files = ajul_recent_files_new (self->settings, self->recent_menu);
  g_object_set_data_full (G_OBJECT (self), "recent-files", self->recent_files, g_object_unref);
}
