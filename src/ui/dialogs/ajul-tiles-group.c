/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/ajul-tiles-group.h"

#include <glib/gi18n.h>

#include "rules/tiles.h"
#include "ui/ajul-compat.h"
#include "ui/art/ajul-tile-library.h"
#include "ui/dialogs/ajul-message.h"

enum { TILE_SIZE = 26, TILE_PITCH = 29, MAX_SKIPPED_SHOWN = 6 };

struct _AjulTilesGroup {
  AdwPreferencesGroup parent_instance;

  GtkListBox *list;

  GSettings *settings;
  GCancellable *listing;
};

G_DEFINE_FINAL_TYPE (AjulTilesGroup, ajul_tiles_group, ADW_TYPE_PREFERENCES_GROUP)

static void
draw_preview (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer set)
{
  gboolean dark = adw_style_manager_get_dark (adw_style_manager_get_default ());

  for (int colour = 0; colour < RULES_N_COLOURS; colour++) {
    ajul_tile_set_paint (set, cr, colour, TILE_SIZE,
                         dark ? AJUL_TILE_STYLE_DARK : AJUL_TILE_STYLE_LIGHT);
    cairo_translate (cr, TILE_PITCH, 0);
  }
}

static void
preview_loaded_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (AdwActionRow) row = data;
  g_autoptr (GError) error = NULL;
  AjulTileSet *set = ajul_work_finish (result, &error);
  GtkDrawingArea *preview;

  if (set == NULL) {
    adw_action_row_set_subtitle (row, error->message);
    return;
  }

  preview = g_object_new (
    GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, "content-width",
    RULES_N_COLOURS * TILE_PITCH, "content-height", TILE_SIZE, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_drawing_area_set_draw_func (preview, draw_preview, set, g_object_unref);
  adw_action_row_add_suffix (row, GTK_WIDGET (preview));
}

static void
add_row (AjulTilesGroup *self, const AjulTileSetInfo *info)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);
  GtkWidget *radio = g_object_new (GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (radio), "s", info->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (radio), "tiles.tile-set");
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), info->name);
  adw_action_row_add_prefix (row, radio);
  adw_action_row_set_activatable_widget (row, radio);
  gtk_list_box_append (self->list, GTK_WIDGET (row));

  ajul_tile_library_load_async (info->id, self->listing, preview_loaded_cb, g_object_ref (row));
}

static void
listed_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (AjulTilesGroup) self = data;
  g_autoptr (GPtrArray) sets = ajul_work_finish (result, NULL);
  GtkListBoxRow *row;

  if (sets == NULL)
    return;

  while ((row = gtk_list_box_get_row_at_index (self->list, 0)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));

  for (guint i = 0; i < sets->len; i++)
    add_row (self, sets->pdata[i]);
}

static void
list_sets (AjulTilesGroup *self)
{
  ajul_tile_library_list_async (self->listing, listed_cb, g_object_ref (self));
}

static void
imported_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (AjulTilesGroup) self = data;
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) skipped = NULL;
  g_autofree char *id = ajul_tile_library_import_finish (result, &skipped, &error);
  g_autoptr (GString) body = g_string_new (error != NULL ? error->message : NULL);
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));

  if (id != NULL)
    g_settings_set_string (self->settings, "tile-set", id);

  if (root == NULL)
    return;

  for (guint i = 0; skipped != NULL && skipped[i] != NULL && i <= MAX_SKIPPED_SHOWN; i++)
    g_string_append_printf (body, "%s%s", body->len > 0 ? "\n" : "",
                            i < MAX_SKIPPED_SHOWN ? skipped[i] : "…");

  if (body->len > 0)
    ajul_message_tell (GTK_WINDOW (root), id != NULL ? _("Some Files Were Left Out")
                                                     : _("Could Not Import Tile Set"), body->str);

  list_sets (self);
}

static void
folder_chosen_cb (GtkWidget *owner, GFile *folder)
{
  ajul_tile_library_import_async (folder, NULL, imported_cb, g_object_ref (owner));
}

static void
import_cb (AjulTilesGroup *self)
{
  ajul_compat_choose_file (GTK_WIDGET (self), AJUL_CHOOSE_FOLDER,
                           _("Import Tile Set"), NULL, folder_chosen_cb);
}

static void
ajul_tiles_group_finalize (GObject *object)
{
  AjulTilesGroup *self = AJUL_TILES_GROUP (object);

  g_cancellable_cancel (self->listing);
  g_clear_object (&self->listing);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (ajul_tiles_group_parent_class)->finalize (object);
}

static void
ajul_tiles_group_class_init (AjulTilesGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ajul_tiles_group_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/dialogs/ajul-tiles-group.ui");
  gtk_widget_class_bind_template_child (widget_class, AjulTilesGroup, list);
  gtk_widget_class_bind_template_callback (widget_class, import_cb);
}

static void
ajul_tiles_group_init (AjulTilesGroup *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->listing = g_cancellable_new ();
}

AdwPreferencesGroup *
ajul_tiles_group_new (GSettings *settings)
{
  AjulTilesGroup *self = g_object_new (AJUL_TYPE_TILES_GROUP, NULL);
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GAction) action = g_settings_create_action (settings, "tile-set");

  self->settings = g_object_ref (settings);
  g_action_map_add_action (G_ACTION_MAP (actions), action);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "tiles", G_ACTION_GROUP (actions));
  list_sets (self);

  return ADW_PREFERENCES_GROUP (self);
}
