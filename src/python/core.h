/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include "rules/move.h"
#include "rules/position.h"

/* What the files of ajul._core share. ajul/_core.pyi describes the module. A function that returns
 * false, 0 or NULL has set an exception.
 *
 * Arrays leave as new bytearrays, which numpy wraps without a copy: the limited API of Python 3.10
 * has no buffers.
 *
 * Py_RETURN_NONE and its kin are not used: in newer headers they leave out a reference that older
 * Pythons need.
 */

extern PyType_Spec position_spec;
extern PyType_Spec games_spec;

/* Converters for the format "O&". */
int convert_action (PyObject *object, void *move);
int convert_position (PyObject *text, void *position);
int convert_seed (PyObject *object, void *seed);

PyObject *position_to_text (const RulesPosition *position);
