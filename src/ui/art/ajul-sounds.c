/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/art/ajul-sounds.h"

#include <gst/gst.h>

#include "base/ajul-work.h"

/* Sounds go through GStreamer on worker threads. GtkMediaFile would scan GStreamer's plugins on the
 * main thread, and it aborts the program if the base plugins are missing.
 */
#define DECODER "giostreamsrc name=source ! oggdemux ! vorbisdec ! audioconvert ! audioresample"

/* PipeWire serves this too. autoaudiosink would go on to ALSA and JACK, which print errors. */
#define DEFAULT_SINK "pulsesink"

#define VOICE_TIMEOUT (5 * GST_SECOND)

enum { MAX_VOICES = 4 };

static const char *const file_names[AJUL_N_SOUNDS] = {
  [AJUL_SOUND_DEAL] = "deal.ogg",           [AJUL_SOUND_TAKE] = "take.ogg",
  [AJUL_SOUND_WALL] = "wall.ogg",           [AJUL_SOUND_FLOOR] = "floor.ogg",
  [AJUL_SOUND_BONUS] = "bonus.ogg",         [AJUL_SOUND_REFUSAL] = "refusal.ogg",
  [AJUL_SOUND_YOUR_TURN] = "your-turn.ogg", [AJUL_SOUND_GAME_END] = "game-end.ogg",
  [AJUL_SOUND_HURRY] = "hurry.ogg",
};

struct _AjulSounds {
  GObject parent_instance;

  gboolean enabled;
  char *sink; /* never changes, so workers may read it */

  AjulSound pending;
  guint start_id;
  int n_voices;
};

G_DEFINE_FINAL_TYPE (AjulSounds, ajul_sounds, G_TYPE_OBJECT)

enum {
  PROP_0,
  PROP_ENABLED,
  PROP_SINK,
  N_PROPS,
};

static GParamSpec *props[N_PROPS];

static AjulSound
sound_for_action (const AjulAction *action)
{
  switch (action->kind) {
  case AJUL_ACTION_DEAL:
    return AJUL_SOUND_DEAL;
  case AJUL_ACTION_EXTRA:
  case AJUL_ACTION_MAGNET:
  case AJUL_ACTION_TAKE:
  case AJUL_ACTION_PASS:
    return AJUL_SOUND_TAKE;
  case AJUL_ACTION_WALL:
    return AJUL_SOUND_WALL;
  case AJUL_ACTION_FALL:
    return AJUL_SOUND_FLOOR;
  case AJUL_ACTION_FLOOR:
    return action->points < 0 ? AJUL_SOUND_FLOOR : AJUL_SOUND_NONE;
  case AJUL_ACTION_ROW_BONUS:
  case AJUL_ACTION_COLUMN_BONUS:
  case AJUL_ACTION_COLOUR_BONUS:
    return AJUL_SOUND_BONUS;
  case AJUL_ACTION_GAME_END:
    return AJUL_SOUND_GAME_END;
  default:
    return AJUL_SOUND_NONE;
  }
}

AjulSound
ajul_sound_for_pack (const AjulPack *pack)
{
  AjulSound chief = AJUL_SOUND_NONE;

  for (guint i = 0; i < pack->n_actions; i++)
    chief = MAX (chief, sound_for_action (&pack->actions[i]));

  return chief;
}

static void
play_to_end (GstElement *pipeline, GInputStream *stream)
{
  g_autoptr (GstElement) source = gst_bin_get_by_name (GST_BIN (pipeline), "source");
  g_autoptr (GstBus) bus = gst_element_get_bus (pipeline);
  g_autoptr (GstMessage) end = NULL;

  g_object_set (source, "stream", stream, NULL);

  if (gst_element_set_state (pipeline, GST_STATE_PLAYING) == GST_STATE_CHANGE_FAILURE)
    g_debug ("No sound: there is no server to play it");
  else
    end = gst_bus_timed_pop_filtered (bus, VOICE_TIMEOUT, GST_MESSAGE_EOS | GST_MESSAGE_ERROR);

  gst_element_set_state (pipeline, GST_STATE_NULL);
}

static gpointer
play_voice (AjulJob *job, GError **error)
{
  AjulSounds *self = job->source;
  g_autofree char *description = g_strconcat (DECODER " ! ", self->sink, NULL);
  g_autoptr (GstElement) pipeline = NULL;
  g_autoptr (GError) cause = NULL;

  if (gst_init_check (NULL, NULL, &cause))
    pipeline = gst_parse_launch_full (description, NULL, GST_PARSE_FLAG_FATAL_ERRORS, &cause);

  if (pipeline != NULL)
    play_to_end (gst_object_ref_sink (pipeline), job->data);
  else if (cause != NULL)
    g_debug ("No sound: %s", cause->message);

  return NULL;
}

static void
voice_done_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  AJUL_SOUNDS (source)->n_voices--;
}

static void
start_cb (gpointer user_data)
{
  AjulSounds *self = user_data;
  g_autofree char *path = g_strconcat (APP_PATH "/sounds/", file_names[self->pending], NULL);

  self->start_id = 0;

  /* A sound that waited for its turn would come too late to mean anything. */
  if (!self->enabled || self->n_voices == MAX_VOICES)
    return;

  self->n_voices++;
  ajul_work_start ((AjulWork){ play_voice, g_object_unref }, self,
                   g_resources_open_stream (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL), NULL,
                   voice_done_cb, NULL);
}

static void
ajul_sounds_finalize (GObject *object)
{
  AjulSounds *self = AJUL_SOUNDS (object);

  g_clear_handle_id (&self->start_id, g_source_remove);
  g_free (self->sink);

  G_OBJECT_CLASS (ajul_sounds_parent_class)->finalize (object);
}

static void
ajul_sounds_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, AJUL_SOUNDS (object)->enabled);
}

static void
ajul_sounds_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  AjulSounds *self = AJUL_SOUNDS (object);

  if (prop_id == PROP_ENABLED)
    self->enabled = g_value_get_boolean (value);
  else
    self->sink = g_value_dup_string (value);
}

static void
ajul_sounds_class_init (AjulSoundsClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = ajul_sounds_finalize;
  object_class->get_property = ajul_sounds_get_property;
  object_class->set_property = ajul_sounds_set_property;

  props[PROP_ENABLED] =
    g_param_spec_boolean ("enabled", NULL, NULL, TRUE, G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  props[PROP_SINK] =
    g_param_spec_string ("sink", NULL, NULL, DEFAULT_SINK,
                         G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS);

  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
ajul_sounds_init (AjulSounds *self)
{
  self->enabled = TRUE;
}

AjulSounds *
ajul_sounds_new (void)
{
  return g_object_new (AJUL_TYPE_SOUNDS, NULL);
}

void
ajul_sounds_play (AjulSounds *self, AjulSound sound)
{
  if (!self->enabled || sound == AJUL_SOUND_NONE)
    return;

  if (self->start_id != 0) {
    self->pending = MAX (self->pending, sound);
    return;
  }

  /* Idle, so that it follows the frame that it goes with, and the first frame above all. */
  self->pending = sound;
  self->start_id = g_idle_add_once (start_cb, self);
}

void
ajul_sounds_play_pack (AjulSounds *self, const AjulPack *pack)
{
  ajul_sounds_play (self, ajul_sound_for_pack (pack));
}
