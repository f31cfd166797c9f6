/** @file
 * An experiment. A trial draws from a bag until a stop rule holds, and records one measure. With
 * two stages, one draw from a first bag picks that bag.
 */

#pragma once

#include "core/base/value.h"

#define LAB_EXPERIMENT_MAX_KINDS 10000        /**< In each stage. */
#define LAB_EXPERIMENT_MAX_DRAWS 10000        /**< Of a rule that counts draws or hits. */
#define LAB_EXPERIMENT_MAX_MEAN_DRAWS 1000000 /**< Of a trial under any rule, on average. */
#define LAB_NO_KIND G_MAXUINT                 /**< Stands where a kind could. */

/** What can be drawn in one stage. A kind is an index into these lists. */
typedef struct
{
  guint length;    /**< How many kinds there are. */
  char **names;    /**< All different, and then NULL. */
  gint64 *numbers; /**< Each kind's number times the unit, or NULL unless all are numbers. */
  gint64 unit;     /**< The common denominator of the numbers. */
} LabKinds;

/** Some kinds with whole weights. An entry is an index into these lists. */
typedef struct
{
  guint length;        /**< How many entries there are. */
  guint *kinds;        /**< Each entry's kind; all different. */
  guint64 *weights;    /**< Each entry's weight, which may be 0. */
  guint64 total;       /**< Their sum, above 0. */
  gboolean has_counts; /**< Whether they count things, which can be kept out. */
} LabBag;

/** When a trial ends, unless the bag is empty sooner. */
typedef enum
{
  LAB_RULE_DRAWS,   /**< After so many draws. */
  LAB_RULE_GOT,     /**< When one kind has come so many times. */
  LAB_RULE_PATTERN, /**< When the latest draws are the pattern. */
  LAB_RULE_ALL,     /**< When every kind that the bag holds has come. */
  LAB_RULE_REPEAT,  /**< When a kind comes for the second time. */
  LAB_RULE_TOTAL,   /**< When the total reaches a limit. */
} LabRule;

/** How many there are. */
#define LAB_N_RULES (LAB_RULE_TOTAL + 1)

/** What a trial records. */
typedef enum
{
  LAB_MEASURE_ORDER,   /**< The results in order. */
  LAB_MEASURE_LAST,    /**< The last result. */
  LAB_MEASURE_COUNT,   /**< How many were of the counted kinds. */
  LAB_MEASURE_TOTAL,   /**< The sum of the numbers. */
  LAB_MEASURE_MEAN,    /**< Their mean. */
  LAB_MEASURE_HIGHEST, /**< The highest number. */
  LAB_MEASURE_LOWEST,  /**< The lowest. */
  LAB_MEASURE_KINDS,   /**< How many different kinds came. */
  LAB_MEASURE_MOST,    /**< The most of any one kind. */
  LAB_MEASURE_STREAK,  /**< The longest run of the counted kind, or of any one kind. */
  LAB_MEASURE_PLACE,   /**< How many draws showed the entry of their own position. */
  LAB_MEASURE_DRAWS,   /**< How many draws it took. */
} LabMeasure;

/** How many there are. */
#define LAB_N_MEASURES (LAB_MEASURE_DRAWS + 1)

/** An experiment. It owns all its lists. Once it is shared it does not change. */
typedef struct
{
  LabKinds first_kinds; /**< Of the first stage. None if there is only one stage. */
  LabBag first_bag;     /**< Its entries are its kinds. */
  guint *bag_after;     /**< For each of those, the index of the bag that it picks. */

  LabKinds kinds;     /**< Of all the bags that the rule and the measure apply to. */
  guint n_bags;       /**< How many those are. */
  LabBag *bags;       /**< With one stage there is one, whose entries are the kinds. */
  gboolean keeps_out; /**< Whether a draw stays out for the rest of its trial. */

  LabRule rule;   /**< When a trial ends. */
  guint times;    /**< The draws, the hits, or the pattern's length. */
  guint *awaited; /**< The one kind, or the pattern. */
  guint *borders; /**< For each length of the pattern, its longest start that is also its end. */
  gint64 low;     /**< A total, times the unit, that ends a trial; or G_MININT64. */
  gint64 high;    /**< The same, or G_MAXINT64. */

  LabMeasure measure; /**< What a trial records. */
  guint8 *is_counted; /**< By kind, for a count or the streak of one kind; or NULL. */
} LabExperiment;

/** Starts an experiment with nothing in it, for its maker to fill. */
LabExperiment *lab_experiment_new (void);

/** Shares an experiment. */
LabExperiment *lab_experiment_ref (LabExperiment *experiment);

/** Gives up a share of an experiment. */
void lab_experiment_unref (LabExperiment *experiment);

/** Makes it wait for a pattern, and takes the list. */
void lab_experiment_take_pattern (LabExperiment *experiment, guint *kinds, guint length);

/** Tells how much of the pattern is matched after one more draw. */
static inline guint
lab_experiment_match (const LabExperiment *experiment, guint matched, guint kind)
{
  while (matched > 0 && experiment->awaited[matched] != kind)
    matched = experiment->borders[matched];
  return matched + (experiment->awaited[matched] == kind);
}

/** Tells whether a first draw picks the bag. */
static inline gboolean
lab_experiment_has_two_stages (const LabExperiment *experiment)
{
  return experiment->first_kinds.length > 0;
}

/** Gives the kinds of a trial's very first draw. */
const LabKinds *lab_experiment_get_opening_kinds (const LabExperiment *experiment);

/** Gives the bag of that draw. Its entries are those kinds. */
const LabBag *lab_experiment_get_opening_bag (const LabExperiment *experiment);

/** Adds up the weights of the first draws that pick a bag. With one stage that is 1. */
guint64 lab_experiment_weigh_bag (const LabExperiment *experiment, guint bag);

/** Tells whether the measure is a number. */
gboolean lab_experiment_has_numbers (const LabExperiment *experiment);

/** Tells whether the rule or the measure asks if two draws are of one kind, whichever that is. */
gboolean lab_experiment_compares_draws (const LabExperiment *experiment);

/** Lists for each kind the first one that neither the rule nor the measure names apart from it, for
 * g_free(). */
guint *lab_experiment_dup_likeness (const LabExperiment *experiment);

/** Gives a kind as an outcome: its number if all kinds have one, and else its name. */
LabValue lab_kinds_get_value (const LabKinds *kinds, guint kind);

/** Gives the weight of a kind, which is 0 if the bag has no such entry. */
guint64 lab_bag_weigh (const LabBag *bag, guint kind);

/** Counts the entries whose weight is above 0. */
guint lab_bag_count_present (const LabBag *bag);

/** Gives what the weights can be divided by without changing a chance: 1 if draws are kept out. */
guint64 lab_bag_find_divisor (const LabBag *bag, gboolean keeps_out);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LabExperiment, lab_experiment_unref)
