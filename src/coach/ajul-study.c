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
  Spell *spell;
  GCancellable *cancellable; /* of that spell */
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
deepened_cb (AjulSearch *search, AjulAnalysis *analysis, AjulJob *job)
{
  Spell *spell = job->data;
  g_autoptr (AjulAnalysis) unseen =
    g_atomic_pointer_exchange (&spell->news, ajul_analysis_ref (analysis));

  /* However fast the reports come, only one at a time waits for the main context. */
  if (unseen == NULL)
    ajul_work_post (job, show_news_cb);
}

static gpointer
think (AjulJob *job, GError **error)
{
  const Spell *spell = job->data;
  g_autoptr (AjulSearch) search =
    ajul_search_new (&(AjulLimits){ .movetime_ms = LONGEST_MS }, job->cancellable);
  gulong handler = g_signal_connect (search, "analysis", G_CALLBACK (deepened_cb), job);
  AjulAnalysis *analysis =
    ajul_coach_analyse (job->source, &spell->position, spell->n_lines, search, error);

  g_signal_handler_disconnect (search, handler);

  return analysis;
}

static void
thought_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  Spell *spell = ajul_work_get_job (result)->data;
  AjulStudy *self = g_steal_pointer (&spell->study);
  AjulAnalysis *analysis;

  if (self == NULL)
    return;

  self->spell = NULL;
  if (g_cancellable_is_cancelled (self->cancellable)) {
    if (self->thinking)
      start_spell (self);
    return;
  }

  analysis = ajul_work_finish (result, &self->error);
  if (analysis != NULL)
    set_analysis (self, analysis);
  self->finished = analysis != NULL;
  self->thinking = FALSE;
  g_signal_emit (self, changed_signal, 0);
}

static void
start_spell (AjulStudy *self)
{
  g_clear_object (&self->cancellable);
  self->cancellable = g_cancellable_new ();
  self->spell = g_memdup2 (&(Spell){ self, self->position, self->n_lines }, sizeof (Spell));
  ajul_work_start ((AjulWork){ think, spell_free, (GDestroyNotify) ajul_analysis_unref },
                   self->coach, self->spell, self->cancellable, thought_cb, NULL);
}

static void
ajul_study_finalize (GObject *object)
{
  AjulStudy *self = AJUL_STUDY (object);

  g_cancellable_cancel (self->cancellable);
  if (self->spell != NULL)
    self->spell->study = NULL;

  g_clear_object (&self->cancellable);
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
  gboolean has_position = position != NULL && rules_position_has_moves (position);

  if (has_position
        ? (self->thinking || self->finished) && rules_position_equal (position, &self->position)
        : !self->has_position)
    return;

  g_cancellable_cancel (self->cancellable);
  set_analysis (self, NULL);
  g_clear_error (&self->error);
  self->has_position = self->thinking = has_position;
  self->finished = FALSE;

  if (has_position) {
    self->position = *position;
    if (self->spell == NULL)
      start_spell (self);
  }

  g_signal_emit (self, changed_signal, 0);
}

void
ajul_study_stop (AjulStudy *self)
{
  if (!self->thinking)
    return;

  g_cancellable_cancel (self->cancellable);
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
