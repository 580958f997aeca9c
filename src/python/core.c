/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "python/core.h"

#include "python/encoding.h"
#include "rules/notation.h"

static PyObject *
core_write_action (PyObject *module, PyObject *action)
{
  char text[RULES_MOVE_TEXT_SIZE];
  RulesMove move;

  return convert_action (action, &move) ? PyUnicode_FromString (rules_move_write (move, text))
                                        : NULL;
}

static PyObject *
core_read_action (PyObject *module, PyObject *text)
{
  Py_ssize_t length;
  const char *bytes = PyUnicode_AsUTF8AndSize (text, &length);

  if (bytes == NULL)
    return NULL;

  RulesMove move = rules_move_read (bytes, (size_t) length);

  if (move == RULES_NO_MOVE)
    return PyErr_Format (PyExc_ValueError, "not a move such as '3A2': %.100R", text);

  return PyLong_FromLong (action_from_move (move));
}

static bool
add_type (PyObject *module, PyType_Spec *spec)
{
  PyObject *type = PyType_FromSpec (spec);
  bool added = type != NULL && PyModule_AddType (module, (PyTypeObject *) type) == 0;

  Py_XDECREF (type);

  return added;
}

static int
core_exec (PyObject *module)
{
  char walls[RULES_WALLS_TEXT_SIZE];

  return add_type (module, &position_spec) && add_type (module, &games_spec)
             && PyModule_AddIntConstant (module, "NUM_ACTIONS", N_ACTIONS) == 0
             && PyModule_AddStringConstant (module, "VERSION", PACKAGE_VERSION) == 0
             && PyModule_AddStringConstant (module, "WALLS", rules_walls_write (" ", walls)) == 0
           ? 0
           : -1;
}

static PyModuleDef definition = {
  PyModuleDef_HEAD_INIT,
  .m_name = "ajul._core",
  .m_methods =
    (PyMethodDef[]){
      { "write_action", core_write_action, METH_O },
      { "read_action", core_read_action, METH_O },
      { NULL },
    },
  .m_slots = (PyModuleDef_Slot[]){ { Py_mod_exec, core_exec }, { 0 } },
};

PyMODINIT_FUNC PyInit__core (void);

PyMODINIT_FUNC
PyInit__core (void)
{
  return PyModuleDef_Init (&definition);
}
