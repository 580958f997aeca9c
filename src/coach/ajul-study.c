/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "coach/ajul-study.h"

#include "coach/ajul-coach-private.h"
#include "coach/ajul-moves.h"

/* A pane that is left open must not drain a battery. */
enum { LONGEST_MS = 60 * 1000 };

/* One spell of thinking. It outlives a study that is dropped meanwhile. */
typedef struct {
  AjulStudy *study; /* for the main context only; NULL once the study is gone */
  RulesPosition position;
  guint n_lines;
  AjulAnalysis *news; /* atomic: reported, and not shown yet */
} Spell;

struct _AjulStudy {
  GObject parent_instance;

  AjulCoach *coach;
  guint n_lines;

  gboolean has_position;
  RulesPosition position;
  AjulAnalysis *analysis;
  GError *error;
  gboolean thinking;
  gboolean finished;

  /* A cancelled spell is left to end before the next begins, so that they share one analyst. */
  GTask *task;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (AjulStudy, ajul_study, G_TYPE_OBJECT)

static void start_spell (AjulStudy *self);

static void
spell_free (gpointer data)
{
  Spell *spell = data;

  g_clear_pointer (&spell->news, ajul_analysis_unref);
  g_free (spell);
}

/* Takes @analysis. */
static void
set_analysis (AjulStudy *self, AjulAnalysis *analysis)
{
  g_clear_pointer (&self->analysis, ajul_analysis_unref);
  self->analysis = analysis;
}

static void
show_news_cb (gpointer data)
{
  Spell *spell = data;

  set_analysis (spell->study, g_atomic_pointer_exchange (&spell->news, NULL));
  g_signal_emit (spell->study, changed_signal, 0);
}

static void
deepened_cb (AjulSearch *search, AjulAnalysis *analysis, GTask *task)
{
  Spell *spell = g_task_get_task_data (task);
  g_autoptr (AjulAnalysis) unseen =
    g_atomic_pointer_exchange (&spell->news, ajul_analysis_ref (analysis));

  /* However fast the reports come, only one at a time waits for the main context. */
  if (unseen == NULL)
    ajul_coach_post (task, show_news_cb);
}

static void
think_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Spell *spell = data;
  g_autoptr (AjulSearch) search =
    ajul_search_new (&(AjulLimits){ .movetime_ms = LONGEST_MS }, cancellable);
  gulong handler = g_signal_connect (search, "analysis", G_CALLBACK (deepened_cb), task);
  GError *error = NULL;
  AjulAnalysis *analysis =
    ajul_coach_analyse (source, &spell->position, spell->n_lines, search, &error);

  g_signal_handler_disconnect (search, handler);
  if (analysis != NULL)
    g_task_return_pointer (task, analysis, (GDestroyNotify) ajul_analysis_unref);
  else
    g_task_return_error (task, error);
}

static void
thought_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  Spell *spell = g_task_get_task_data (G_TASK (result));
  AjulStudy *self = g_steal_pointer (&spell->study);
  AjulAnalysis *analysis;

  if (self == NULL)
    return;

  g_clear_object (&self->task);
  if (g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (result)))) {
    if (self->thinking)
      start_spell (self);
    return;
  }

  analysis = g_task_propagate_pointer (G_TASK (result), &self->error);
  if (analysis != NULL)
    set_analysis (self, analysis);
  self->finished = analysis != NULL;
  self->thinking = FALSE;
  g_signal_emit (self, changed_signal, 0);
}

static void
start_spell (AjulStudy *self)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Spell spell = { self, self->position, self->n_lines };

  self->task = g_task_new (self->coach, cancellable, thought_cb, NULL);
  g_task_set_task_data (self->task, g_memdup2 (&spell, sizeof spell), spell_free);
  g_task_run_in_thread (self->task, think_thread);
}

static void
cancel_spell (AjulStudy *self)
{
  if (self->task != NULL)
    g_cancellable_cancel (g_task_get_cancellable (self->task));
}

static void
ajul_study_finalize (GObject *object)
{
  AjulStudy *self = AJUL_STUDY (object);

  cancel_spell (self);
  if (self->task != NULL)
    ((Spell *) g_task_get_task_data (self->task))->study = NULL;

  g_clear_object (&self->task);
  g_clear_object (&self->coach);
  g_clear_error (&self->error);
  set_analysis (self, NULL);

  G_OBJECT_CLASS (ajul_study_parent_class)->finalize (object);
}

static void
ajul_study_class_init (AjulStudyClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ajul_study_finalize;

  changed_signal = g_signal_new ("changed", AJUL_TYPE_STUDY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
ajul_study_init (AjulStudy *self)
{
}

AjulStudy *
ajul_study_new (AjulCoach *coach, guint n_lines)
{
  AjulStudy *self = g_object_new (AJUL_TYPE_STUDY, NULL);

  self->coach = g_object_ref (coach);
  self->n_lines = n_lines;

  return self;
}

void
ajul_study_set_position (AjulStudy *self, const RulesPosition *position)
{
  gboolean has_position = position != NULL && ajul_has_seat_to_move (position);

  if (has_position
        ? (self->thinking || self->finished) && rules_position_equal (position, &self->position)
        : !self->has_position)
    return;

  cancel_spell (self);
  set_analysis (self, NULL);
  g_clear_error (&self->error);
  self->has_position = self->thinking = has_position;
  self->finished = FALSE;

  if (has_position) {
    self->position = *position;
    if (self->task == NULL)
      start_spell (self);
  }

  g_signal_emit (self, changed_signal, 0);
}

void
ajul_study_stop (AjulStudy *self)
{
  if (!self->thinking)
    return;

  cancel_spell (self);
  self->thinking = FALSE;
  g_signal_emit (self, changed_signal, 0);
}

const RulesPosition *
ajul_study_get_position (AjulStudy *self)
{
  return self->has_position ? &self->position : NULL;
}

AjulAnalysis *
ajul_study_get_analysis (AjulStudy *self)
{
  return self->analysis;
}

const GError *
ajul_study_get_error (AjulStudy *self)
{
  return self->error;
}

gboolean
ajul_study_is_thinking (AjulStudy *self)
{
  return self->thinking;
}
