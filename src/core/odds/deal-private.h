#pragma once

/* Lists the ways in which a pool can fall, as far as some questions tell them apart. */

#include "core/exact/budget.h"
#include "core/exact/weights.h"
#include "core/notation/hand.h"

/* Dice that are alike. */
typedef struct
{
  LabWeights *die;
  guint copies;
} LabDealGroup;

typedef struct
{
  GArray *groups;         /* LabDealGroup */
  const LabWeights *deck; /* Constant items, each with its copies as its weight; or NULL */
  guint size;             /* How many of all those are drawn */
  GArray *asks;           /* LabHandAsk */
  gboolean asks_all;      /* Whether every die within their places must be told */
} LabDeal;

/* One way, which stands for all that give the same answers. */
typedef struct
{
  LabHand hand;
  mpz_t weight;
  mpz_t total;
} LabCase;

GArray *lab_cases_new (void);
/* Takes the hand. */
void lab_cases_add (GArray *cases, LabHand hand, mpz_srcptr weight, mpz_srcptr total);

/* These give LabCases, which are not all there if the budget ran out. */
GArray *lab_deal_by_values (const LabDeal *deal, LabBudget *budget);

/* For dice that bring extra dice, whose number is not known. The places must be all. */
GArray *lab_deal_by_throws (const LabDeal *deal, const LabPoly *faces, LabCondition explode,
                            LabBudget *budget);
