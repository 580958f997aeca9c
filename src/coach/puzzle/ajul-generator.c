/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "coach/puzzle/ajul-generator.h"

struct AjulGenerator {
  AjulGenerator *upstream;
  AjulGeneratorFunc func;
  gpointer data;
  GDestroyNotify destroy;
};

AjulGenerator *
ajul_generator_new (AjulGenerator *upstream,
                    AjulGeneratorFunc func,
                    gpointer data,
                    GDestroyNotify destroy)
{
  AjulGenerator *self = g_new (AjulGenerator, 1);

  *self = (AjulGenerator){ upstream, func, data, destroy };

  return self;
}

void
ajul_generator_free (AjulGenerator *self)
{
  g_clear_pointer (&self->upstream, ajul_generator_free);
  if (self->destroy != NULL)
    self->destroy (self->data);
  g_free (self);
}

gboolean
ajul_generator_next (AjulGenerator *self,
                     AjulPuzzle *puzzle,
                     GCancellable *cancellable,
                     GError **error)
{
  if (self->upstream == NULL) {
    *puzzle = (AjulPuzzle){ 0 };
    return !g_cancellable_set_error_if_cancelled (cancellable, error)
           && self->func (puzzle, self->data, error);
  }

  while (ajul_generator_next (self->upstream, puzzle, cancellable, error)) {
    GError *failure = NULL;

    if (self->func (puzzle, self->data, &failure))
      return TRUE;

    if (failure != NULL) {
      g_propagate_error (error, failure);
      break;
    }
  }

  return FALSE;
}
