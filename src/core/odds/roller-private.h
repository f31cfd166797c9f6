#pragma once

/* Rolls a tree. The order in which it draws is released: docs/methods.md defines it. */

#include "core/base/random.h"
#include "core/odds/working.h"

/* The shortest definition has five characters. */
#define LAB_ROLLER_MOST_NAMES (LAB_EXPRESSION_MAX_LENGTH / 5)
/* After so many, the die is drawn from the faces that stand. That gives the same chances, and
 * bounds a rule such as d10000r<10000. */
#define LAB_ROLLER_MOST_REROLLS 10

typedef struct
{
  LabRandom random;
  LabWorking *working;         /* NULL if only the total is wanted */
  LabHand *held;               /* By slot */
  const LabNode *zero_divisor; /* Only a tree that is being checked can have one */
} LabRoller;

gint64 lab_roller_roll (LabRoller *roller, const LabNode *node);

/* In roller-dice.c: a term or a list. The hand, unless it is NULL, receives the kept dice. */
gint64 lab_roller_roll_dice (LabRoller *roller, const LabNode *node, LabHand *hand);
