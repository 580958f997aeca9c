/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/game/ajul-files.h"

#include <glib/gi18n.h>

#include "base/ajul-text.h"
#include "session/ajul-opening.h"
#include "store/record/ajul-record-file.h"
#include "ui/ajul-compat.h"
#include "ui/ajul-recent-files.h"

#define RECENT_FILES "recent-files"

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
update_clear_recent (GSimpleAction *action, const char *key, GSettings *settings)
{
  g_auto (GStrv) uris = g_settings_get_strv (settings, RECENT_FILES);

  g_simple_action_set_enabled (action, uris[0] != NULL);
}

static void
remember (const FileJob *job, gboolean exists)
{
  AjulRecentFiles *recent = g_object_get_data (G_OBJECT (job->window), RECENT_FILES);
  gboolean allowed;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (job->window)), "gtk-recent-files-enabled",
                &allowed, NULL);

  if (allowed && exists)
    ajul_recent_files_add (recent, job->file, job->origin);
  else
    ajul_recent_files_remove (recent, job->file);
}

static void
refuse (AjulWindow *window, const char *cause)
{
  ajul_window_show_error (window, _("Could Not Open Game"), cause);
}

typedef struct {
  void (*func) (AjulWindow *window, const char *text);
  char *text;
} Errand;

static void
ready_cb (AjulWindow *window, gboolean first_launch, Errand *errand)
{
  errand->func (window, errand->text);
}

static void
errand_free (gpointer data, GClosure *closure)
{
  g_free (((Errand *) data)->text);
  g_free (data);
}

/* Takes the text. A window that was made for it has nothing to show yet, and resumes first. */
static void
run_over_a_game (AjulWindow *window, Errand errand)
{
  if (ajul_window_get_session (window) != NULL) {
    errand.func (window, errand.text);
    g_free (errand.text);
  } else {
    g_signal_connect_data (window, "ready", G_CALLBACK (ready_cb),
                           g_memdup2 (&errand, sizeof errand), errand_free, G_CONNECT_DEFAULT);
    ajul_files_open (window, NULL);
  }
}

static void
loaded_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (FileJob) job = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *name = dup_file_name (job->file);
  g_autoptr (GArray) warnings = NULL;
  int line = 0;
  AjulRecord *record = ajul_record_load_finish (result, &warnings, &line, &error);

  if (record != NULL) {
    g_auto (GStrv) skipped =
      ajul_record_warnings_describe (warnings, name, AJUL_RECORD_FEW_WARNINGS);

    remember (job, TRUE);
    ajul_open_record (ajul_window_get_stack (job->window), record, skipped);
  } else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
    if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
      remember (job, FALSE);
    run_over_a_game (job->window,
                     (Errand){ refuse, ajul_record_describe_error (name, line, error) });
  }
}

static void
open_file (AjulWindow *window, GFile *file, AjulFileOrigin origin)
{
  if (file == NULL)
    ajul_open_last (ajul_window_get_stack (window), ajul_window_get_settings (window));
  else if (g_file_has_uri_scheme (file, "ajul"))
    run_over_a_game (window, (Errand){ ajul_files_open_text, g_file_get_uri (file) });
  else
    ajul_record_load_async (file, ajul_window_get_cancellable (window), loaded_cb,
                            file_job_new (window, file, origin));
}

void
ajul_files_open (AjulWindow *window, GFile *file)
{
  open_file (window, file, AJUL_FILE_HANDED_OVER);
}

void
ajul_files_open_text (AjulWindow *window, const char *text)
{
  g_autoptr (GArray) warnings = ajul_record_warnings_new ();
  g_autoptr (GError) error = NULL;
  g_autofree char *cause = NULL;
  gboolean is_taken = FALSE;
  AjulRecord *record;
  int line = 0;

  g_signal_emit_by_name (window, "open-text", text, &is_taken);
  if (is_taken)
    return;

  record = ajul_record_read_pasted (text, warnings, &line, &error);
  if (record != NULL) {
    g_auto (GStrv) skipped =
      ajul_record_warnings_describe (warnings, NULL, AJUL_RECORD_FEW_WARNINGS);

    ajul_open_record (ajul_window_get_stack (window), record, skipped);
    return;
  }

  if (line > 1)
    /* Translators: a line of pasted text, and what is wrong with it. */
    cause = g_strdup_printf (_("Line %1$d of the text: %2$s"), line, error->message);

  ajul_window_show_error (window, _("Not a Game or Position"),
                                     cause != NULL ? cause : error->message);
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
  g_settings_reset (ajul_window_get_settings (data), RECENT_FILES);
}

static void
saved_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (FileJob) job = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *name = dup_file_name (job->file);
  g_autofree char *text = NULL;

  if (!ajul_work_succeeded (result, &error)) {
    text = ajul_record_describe_error (name, 0, error);
    ajul_window_show_error (job->window, _("Could Not Save Game"), text);
    return;
  }

  /* Translators: %s is the name of a file. */
  text = g_strdup_printf (_("Saved as “%s”"), name);
  ajul_window_toast (job->window, text);
  remember (job, TRUE);
}

static void
save_chosen_cb (GtkWidget *owner, GFile *file)
{
  AjulSession *session = ajul_window_get_session (AJUL_WINDOW (owner));
  g_autoptr (AjulRecord) record = session != NULL ? ajul_session_export (session) : NULL;

  if (record != NULL)
    ajul_record_save_async (record, file, saved_cb,
                            file_job_new (AJUL_WINDOW (owner), file, AJUL_FILE_CHOSEN));
}

static void
save_as_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *name = g_date_time_format (now, "%Y-%m-%d %H.%M.ajul");

  ajul_compat_choose_file (data, AJUL_CHOOSE_NEW_RECORD, _("Save Game"), name, save_chosen_cb);
}

void
ajul_add_files (AjulWindow *window)
{
  static const GActionEntry actions[] = {
    { "clear-recent", clear_recent_cb },
    { "open", open_cb },
    { "open-recent", open_recent_cb, "s" },
    { "save-as", save_as_cb },
    { NULL },
  };
  GSettings *settings = ajul_window_get_settings (window);
  GAction *clear;

  ajul_window_add_actions (window, actions, window);
  clear = g_action_map_lookup_action (G_ACTION_MAP (window), "clear-recent");
  g_signal_connect_object (settings, "changed::" RECENT_FILES, G_CALLBACK (update_clear_recent),
                           clear, G_CONNECT_SWAPPED);
  update_clear_recent (G_SIMPLE_ACTION (clear), RECENT_FILES, settings);

  /* A save may end after the window has closed. */
  g_object_set_data_full (
    G_OBJECT (window), RECENT_FILES,
    ajul_recent_files_new (settings, ajul_window_get_menu (window, AJUL_MENU_RECENT)),
    g_object_unref);
}
