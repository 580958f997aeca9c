/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <stddef.h>

#include "eval/inputs.h"

/* The net has two parts. The tower reads one board, so its answers can be cached: a search meets
 * far fewer boards than positions. The small head adds up the towers' answers and the table's
 * inputs, and tells how many more points each seat will make.
 *
 * All of it is integers, so every processor gives the same values.
 */

enum {
  MASTER_NET_VERSION = 1,

  MASTER_TOWER_WIDTH = 192,
  MASTER_HEAD_WIDTH = 64,
  MASTER_HIDDEN_WIDTH = 32,
  MASTER_OUTPUT_WIDTH = 16, /* one for each role, the sharpness, and padding to a whole vector */
  MASTER_OUTPUT_SHARPNESS = RULES_MAX_SEATS,
  MASTER_N_HEADS = 2, /* for during the takes, and after them */

  MASTER_ACTIVATION_ONE = 512,
  MASTER_WEIGHT_SHIFT = 10,
  MASTER_POINT = 64, /* a point, in the outputs and in every value made from them */
};

/* A dense layer keeps the weights of two neighbouring inputs side by side, as the processors'
 * multiply-and-add instructions want them.
 */
typedef struct {
  _Alignas(64) int16_t board_rows[MASTER_N_BOARD_INPUTS][MASTER_TOWER_WIDTH];
  int16_t board_worth[MASTER_TOWER_WIDTH];
  int16_t roles[RULES_MAX_SEATS][MASTER_TOWER_WIDTH / 2][MASTER_HEAD_WIDTH][2];
  int16_t table_rows[MASTER_N_TABLE_INPUTS][MASTER_HEAD_WIDTH];
  int16_t hidden[MASTER_N_HEADS][MASTER_HEAD_WIDTH / 2][MASTER_HIDDEN_WIDTH][2];
  int16_t hidden_biases[MASTER_N_HEADS][MASTER_HIDDEN_WIDTH];
  int16_t output[MASTER_N_HEADS][MASTER_HIDDEN_WIDTH / 2][MASTER_OUTPUT_WIDTH][2];
} MasterNet;

/* A file of weights is "AjulNet", the version as a byte, then MasterNet in little-endian order. */
enum {
  MASTER_NET_HEADER_SIZE = 8,
  MASTER_NET_FILE_SIZE = MASTER_NET_HEADER_SIZE + sizeof (MasterNet),
};

/* Fails if the bytes are not weights of this version. */
bool master_net_read (MasterNet *net, const uint8_t *bytes, size_t size);

void master_net_write (const MasterNet *net, uint8_t bytes[MASTER_NET_FILE_SIZE]);
