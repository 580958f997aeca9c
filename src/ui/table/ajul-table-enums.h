/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

typedef enum {
  AJUL_TABLE_EXTENT_ALL,
  AJUL_TABLE_EXTENT_SOURCES,     /* no boards */
  AJUL_TABLE_EXTENT_FIRST_BOARD, /* the board of seat 0 alone */
} AjulTableExtent;
