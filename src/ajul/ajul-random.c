/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ajul/ajul-private.h"

/**
 * AjulRandom:
 *
 * A generator that gives the same numbers for the same seed on every machine.
 *
 * A player that takes all its chances from [method@Ajul.Search.dup_random] can be replayed.
 */

G_DEFINE_BOXED_TYPE (AjulRandom, ajul_random, ajul_random_copy, ajul_random_free)

/**
 * ajul_random_new:
 * @seed: any number
 *
 * Creates a generator.
 *
 * Returns: (transfer full): the generator
 */
AjulRandom *
ajul_random_new (guint64 seed)
{
  return ajul_random_copy (&(AjulRandom){ { seed } });
}

/**
 * ajul_random_copy:
 * @self: a generator
 *
 * Copies a generator, so that both give the same numbers from here on.
 *
 * Returns: (transfer full): the copy
 */
AjulRandom *
ajul_random_copy (const AjulRandom *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return g_memdup2 (self, sizeof *self);
}

/**
 * ajul_random_free:
 * @self: (transfer full): a generator
 *
 * Frees a generator.
 */
void
ajul_random_free (AjulRandom *self)
{
  g_free (self);
}

/**
 * ajul_random_below:
 * @self: a generator
 * @bound: the number of outcomes, at least 1
 *
 * Draws a whole number.
 *
 * Returns: a number from 0 to @bound - 1
 */
guint
ajul_random_below (AjulRandom *self, guint bound)
{
  g_return_val_if_fail (self != NULL, 0);
  g_return_val_if_fail (bound > 0, 0);

  return rules_random_below (&self->rules, bound);
}

/**
 * ajul_random_unit:
 * @self: a generator
 *
 * Draws a fraction.
 *
 * Returns: a number that is at least 0 and less than 1
 */
double
ajul_random_unit (AjulRandom *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return rules_random_unit (&self->rules);
}
