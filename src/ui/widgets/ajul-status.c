/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/widgets/ajul-status.h"

#include <glib/gi18n.h>

#include "game/ajul-narrator.h"
#include "rules/ending.h"
#include "ui/ajul-compat.h"
#include "ui/widgets/ajul-announcer.h"

/* Below these widths a sentence needs a third line, and a second. */
enum { PHONE = 400, WIDE = 760 };

struct _AjulStatus {
  GtkWidget parent_instance;

  GtkLabel *headline;
  GtkLabel *detail;
  GtkWidget *buttons;

  AjulPlayback *playback;
  char *event;     /* the last thing that happened */
  GString *unsaid; /* the sentences of the list that is playing */
  gboolean show_aids;
  RulesEnd end; /* as far as it has been announced */
};

enum { PROP_PLAYBACK = 1, PROP_SHOW_AIDS };

G_DEFINE_FINAL_TYPE (AjulStatus, ajul_status, GTK_TYPE_WIDGET)

static const AjulRecord *
get_record (AjulStatus *self)
{
  return ajul_game_get_record (ajul_playback_get_game (self->playback));
}

/* The tooltip has whatever does not fit. */
static void
show_detail (AjulStatus *self, const char *text, const char *style)
{
  gtk_label_set_text (self->detail, text != NULL ? text : "");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->detail), text);
  gtk_widget_set_css_classes (GTK_WIDGET (self->detail), (const char *[]){ style, NULL });
}

static void
take_event (AjulStatus *self, char *event)
{
  g_free (self->event);
  self->event = event;
  show_detail (self, event, NULL);
}

/* What led to the position at the cursor, when it was not seen happening. */
static char *
recall_event (AjulStatus *self)
{
  const AjulNode *node = ajul_game_get_node (ajul_playback_get_game (self->playback));
  g_autoptr (GArray) actions = NULL;

  if (node->parent == NULL)
    return NULL;

  actions = ajul_actions_new (node->parent->snapshot, node->snapshot);

  return ajul_narrate_action (&g_array_index (actions, AjulAction, 0), get_record (self));
}

static void
retell_event (AjulStatus *self)
{
  take_event (self, recall_event (self));
}

/* The headline, if it tells of a game that goes on unseen. */
static char *
dup_news (AjulStatus *self)
{
  g_autofree char *headline = NULL;
  gboolean read_only;

  g_object_get (self->playback, "headline", &headline, "read-only", &read_only, NULL);

  return read_only ? g_steal_pointer (&headline) : NULL;
}

static void
headline_cb (AjulStatus *self)
{
  g_autofree char *news = dup_news (self);

  if (news != NULL && !ajul_playback_is_playing (self->playback))
    ajul_announce (GTK_WIDGET (self), news);
}

/* Ends what is unsaid with whose turn it is. */
static void
announce (AjulStatus *self, const AjulSnapshot *snapshot)
{
  g_autofree char *news = dup_news (self);
  g_autofree char *turn = ajul_narrate_turn (snapshot, get_record (self));

  g_string_append (self->unsaid, news != NULL ? news : turn);
  ajul_announce (GTK_WIDGET (self), self->unsaid->str);
  g_string_truncate (self->unsaid, 0);
}

/* The table shows this as a sign, which a screen reader would have to go and find. */
static void
warn_of_last_round (AjulStatus *self, const AjulSnapshot *snapshot)
{
  RulesEnd told = self->end;

  self->end = self->show_aids && !ajul_snapshot_is_finished (snapshot)
                ? rules_foresee_end (&snapshot->position)
                : RULES_END_NOT_IN_SIGHT;
  if (self->end != told && self->end != RULES_END_NOT_IN_SIGHT)
    g_string_append_printf (self->unsaid, "%s ", ajul_narrate_outlook (snapshot));
}

static void
tell (AjulStatus *self, const AjulAction *action)
{
  char *sentence;

  if (action->kind == AJUL_ACTION_JUMP) {
    g_string_truncate (self->unsaid, 0);
    sentence = recall_event (self);
  } else {
    sentence = ajul_narrate_action (action, get_record (self));
  }

  if (sentence != NULL)
    g_string_append_printf (self->unsaid, "%s ", sentence);

  if (sentence != NULL || action->kind == AJUL_ACTION_JUMP)
    take_event (self, sentence);
}

static void
pack_cb (AjulStatus *self, const AjulPack *pack)
{
  for (guint i = 0; i < pack->n_actions; i++)
    tell (self, &pack->actions[i]);

  /* A deal that follows at once is told in the same breath. */
  if (pack->actions->kind == AJUL_ACTION_TURN_END && !ajul_playback_awaits_deal (self->playback)) {
    warn_of_last_round (self, pack->snapshot);
    announce (self, pack->snapshot);
  }
}

static void
set_playback (AjulStatus *self, AjulPlayback *playback)
{
  if (playback == self->playback)
    return;
  if (self->playback != NULL)
    ajul_playback_disconnect (self->playback, self);

  g_set_object (&self->playback, playback);
  g_string_truncate (self->unsaid, 0);
  self->end = RULES_END_NOT_IN_SIGHT;
  if (playback == NULL)
    return;

  g_signal_connect_swapped (playback, "pack", G_CALLBACK (pack_cb), self);
  g_signal_connect_swapped (playback, "notify::headline", G_CALLBACK (headline_cb), self);
  for (int seat = 0; seat < RULES_MAX_SEATS; seat++)
    g_object_connect (ajul_playback_get_seat (playback, seat), "swapped-signal::notify::name",
                      retell_event, self, "swapped-signal::notify::is-you", retell_event, self,
                      NULL);

  retell_event (self);
  announce (self, ajul_game_get_snapshot (ajul_playback_get_game (playback)));
}

static gboolean
offers_play_on (AjulStatus *self, gboolean enabled, gboolean read_only)
{
  return enabled && !read_only;
}

static int
get_line_height (GtkLabel *label)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (label), "Ag");
  int height;

  pango_layout_get_pixel_size (layout, NULL, &height);

  return height;
}

static int
count_detail_lines (int width)
{
  if (width < 0 || width >= WIDE)
    return 1;

  return width < PHONE ? 3 : 2;
}

static GtkSizeRequestMode
ajul_status_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
ajul_status_measure (GtkWidget *widget,
                     GtkOrientation orientation,
                     int for_size,
                     int *minimum,
                     int *natural,
                     int *minimum_baseline,
                     int *natural_baseline)
{
  AjulStatus *self = AJUL_STATUS (widget);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    gtk_widget_measure (GTK_WIDGET (self->headline), orientation, -1, minimum, NULL, NULL, NULL);
  else
    *minimum = get_line_height (self->headline)
               + count_detail_lines (for_size) * get_line_height (self->detail);

  *natural = *minimum;
}

/* A label may want more than its share, for a name in a taller script, and then gets it. Returns
 * its height.
 */
static int
place (GtkLabel *label, int x, int y, int width)
{
  int least;
  int height;

  gtk_widget_measure (GTK_WIDGET (label), GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  width = MAX (width, least);
  gtk_widget_measure (GTK_WIDGET (label), GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL,
                      NULL);
  gtk_widget_size_allocate (GTK_WIDGET (label), &(GtkAllocation){ x, y, width, height }, -1);

  return height;
}

static void
ajul_status_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  AjulStatus *self = AJUL_STATUS (widget);
  gboolean rtl = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  int n_lines = count_detail_lines (width);
  GtkRequisition buttons;
  int x, room, y;

  gtk_widget_get_preferred_size (self->buttons, &buttons, NULL);
  gtk_widget_size_allocate (self->buttons,
                            &(GtkAllocation){ rtl ? 0 : width - buttons.width,
                                              MIN (height - buttons.height, 0) / 2, buttons.width,
                                              MAX (height, buttons.height) },
                            -1);

  /* Where there is room, the words stay in the middle. */
  x = rtl || n_lines == 1 ? buttons.width : 0;
  room = width - (n_lines == 1 ? 2 : 1) * buttons.width;

  /* Our own size does not depend on this. A long headline takes lines from the detail. */
  gtk_label_set_lines (self->headline, n_lines);
  y = place (self->headline, x, 0, room);
  gtk_label_set_lines (self->detail, MAX (n_lines + 1 - y / get_line_height (self->headline), 1));
  place (self->detail, x, y, room);
}

static void
ajul_status_dispose (GObject *object)
{
  set_playback (AJUL_STATUS (object), NULL);
  gtk_widget_dispose_template (GTK_WIDGET (object), AJUL_TYPE_STATUS);

  G_OBJECT_CLASS (ajul_status_parent_class)->dispose (object);
}

static void
ajul_status_finalize (GObject *object)
{
  AjulStatus *self = AJUL_STATUS (object);

  g_free (self->event);
  g_string_free (self->unsaid, TRUE);

  G_OBJECT_CLASS (ajul_status_parent_class)->finalize (object);
}

static void
ajul_status_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, AJUL_STATUS (object)->playback);
}

static void
ajul_status_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_SHOW_AIDS)
    AJUL_STATUS (object)->show_aids = g_value_get_boolean (value);
  else
    set_playback (AJUL_STATUS (object), g_value_get_object (value));
}

static void
ajul_status_class_init (AjulStatusClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ajul_status_dispose;
  G_OBJECT_CLASS (klass)->finalize = ajul_status_finalize;
  G_OBJECT_CLASS (klass)->get_property = ajul_status_get_property;
  G_OBJECT_CLASS (klass)->set_property = ajul_status_set_property;
  widget_class->get_request_mode = ajul_status_get_request_mode;
  widget_class->measure = ajul_status_measure;
  widget_class->size_allocate = ajul_status_size_allocate;

  g_object_class_install_property (
    G_OBJECT_CLASS (klass), PROP_PLAYBACK,
    g_param_spec_object ("playback", NULL, NULL, AJUL_TYPE_PLAYBACK, G_PARAM_READWRITE));
  g_object_class_install_property (
    G_OBJECT_CLASS (klass), PROP_SHOW_AIDS,
    g_param_spec_boolean ("show-aids", NULL, NULL, FALSE, G_PARAM_WRITABLE));

  gtk_widget_class_set_css_name (widget_class, "ajul-status");
  gtk_widget_class_set_accessible_role (widget_class, AJUL_COMPAT_ROLE_STATUS);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/widgets/ajul-status.ui");
  gtk_widget_class_bind_template_child (widget_class, AjulStatus, headline);
  gtk_widget_class_bind_template_child (widget_class, AjulStatus, detail);
  gtk_widget_class_bind_template_child (widget_class, AjulStatus, buttons);
  gtk_widget_class_bind_template_callback (widget_class, offers_play_on);
}

static void
ajul_status_init (AjulStatus *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  self->unsaid = g_string_new (NULL);
}

void
ajul_status_set_message (AjulStatus *self, gboolean is_refusal, const char *text)
{
  if (text == NULL) {
    show_detail (self, self->event, NULL);
    return;
  }

  show_detail (self, text, is_refusal ? "error" : "accent");
  ajul_announce (GTK_WIDGET (self), text);
}
