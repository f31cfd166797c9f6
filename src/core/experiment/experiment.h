/** @file
 * An experiment. A trial goes through its stages, drawing from a bag in each, until a stop rule
 * holds, and then records one measure. Rules and measures are rows of the tables in rules.h and
 * measures.h. Each has one step(), which the trials, the theory and the tree all call.
 */

#pragma once

#include "core/base/value.h"
#include "core/exact/distribution.h"

#define LAB_EXPERIMENT_MAX_STAGES 2           /**< In one experiment. */
#define LAB_EXPERIMENT_MAX_OBJECTS 10         /**< That are drawn from one after the other. */
#define LAB_EXPERIMENT_MAX_KINDS 10000        /**< In each stage. */
#define LAB_EXPERIMENT_MAX_DRAWS 10000        /**< Of a rule that counts draws or hits. */
#define LAB_EXPERIMENT_MAX_MEAN_DRAWS 1000000 /**< Of a trial under any rule, on average. */
#define LAB_NO_KIND G_MAXUINT                 /**< Stands where a kind could. */

/** What can be drawn. A kind is an index into these lists. */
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
  guint n_present;     /**< How many of them are above 0. */
  gboolean has_counts; /**< Whether they count things, which can be kept out. */
  gboolean keeps_out;  /**< Whether a draw stays out for the rest of its trial. */
} LabBag;

/** One object of an experiment. The last stage draws until the rule holds, and any other once. */
typedef struct
{
  LabKinds *kinds;  /**< Of all its bags. If its draws are measured, these are the experiment's. */
  guint n_bags;     /**< The first stage has one, whose entries are its kinds. */
  LabBag *bags;     /**< A trial uses one of them. */
  guint *bag_after; /**< Which, by the result of the stage before. NULL in the first stage. */
} LabStage;

/** How an object follows the one before it. */
typedef enum
{
  LAB_LINK_BESIDE, /**< It is drawn from once, whatever came. */
  LAB_LINK_PASSES, /**< The same, but what was drawn before is put into it first. */
  LAB_LINK_CHAIN, /**< Each draw after the first is from the bag that the result before it names. */
  LAB_LINK_PICKS, /**< The first draw picks the bag for all others, and is not measured. */
} LabLink;

/** Several bags whose draws are all measured. sequence.h tells what they weigh at each draw. */
typedef struct
{
  LabLink link;     /**< Not LAB_LINK_PICKS, which makes two stages. */
  guint n_bags;     /**< At least one. */
  LabBag *bags;     /**< The entries of each are all kinds. Only the first can keep draws out. */
  guint n_opening;  /**< How many draws are from the first. */
  guint *bag_after; /**< In a chain, the bag that each kind names. */
  guint64 common;   /**< In a chain, the least common multiple of the bags' totals. */
} LabSequence;

/** A value that a question or a payoff names. */
typedef struct
{
  LabValue value;  /**< It. */
  GArray *order;   /**< For the results in order, their kinds as guint16; otherwise NULL. */
  LabValue amount; /**< For a payoff, what it pays. */
  guint place;     /**< Its place among those that were given. */
} LabNamedValue;

/** A measured draw, with all that a rule or a measure may ask about it. */
typedef struct
{
  const LabBag *bag;     /**< Where it is from. */
  guint kind;            /**< What came. */
  guint32 index;         /**< How many measured draws were before it. */
  guint32 n_before;      /**< How many of those were of its kind. */
  gboolean is_like_last; /**< Whether the latest of those was. */
  gint64 number;         /**< Its number times the unit, if it has one. */
  gboolean is_counted;   /**< Whether it is of a kind that the measure was given. */
} LabDraw;

/** One draw of each of many trials, which stand side by side in lanes. A list that no row looks at
 * may hold anything. */
typedef struct
{
  const LabBag *bag;         /**< Where they are from. */
  guint32 index;             /**< How many measured draws each trial had before. */
  guint length;              /**< How many lanes there are. */
  const gint32 *kinds;       /**< What came. */
  const gint32 *numbers;     /**< The numbers of those. */
  const gint32 *are_counted; /**< Whether the measure was given them. */
  const gint32 *n_before;    /**< How often each came before. */
  const gint32 *lasts;       /**< The kinds of the draws before these, or LAB_NO_KIND. */
} LabLaneDraws;

/** Gives one of them. */
static inline LabDraw
lab_lane_draws_get (LabLaneDraws draws, gsize lane)
{
  return (LabDraw){ draws.bag,
                    draws.kinds[lane],
                    draws.index,
                    draws.n_before[lane],
                    draws.kinds[lane] == draws.lasts[lane],
                    draws.numbers[lane],
                    draws.are_counted[lane] };
}

/** What a row's step() looks at. Kinds and states that differ in nothing else are merged, so a row
 * must name all that it uses. */
typedef enum
{
  LAB_SEES_NAMED = 1 << 0,    /**< Whether the kind is one of those that the row was given. */
  LAB_SEES_KIND = 1 << 1,     /**< Which kind it is. */
  LAB_SEES_NUMBER = 1 << 2,   /**< The kind's number, which it must have. */
  LAB_SEES_PLACE = 1 << 3,    /**< The bag's entry with the draw's index. */
  LAB_SEES_LENGTH = 1 << 4,   /**< A measure's finish() uses the index. */
  LAB_SEES_REPEAT = 1 << 5,   /**< Whether n_before is above 0. */
  LAB_SEES_TIMES = 1 << 6,    /**< All of n_before. */
  LAB_SEES_NEIGHBOR = 1 << 7, /**< Whether it is like the last. */
  LAB_SEES_RANK =
      1 << 8, /**< A measure gets the draws by rising number, each with the last index. */
} LabSees;

/** The flags of a row that needs each kind's draws counted. */
#define LAB_SEES_TALLY (LAB_SEES_REPEAT | LAB_SEES_TIMES)

/** What a rule or a measure must be given besides its name. */
typedef enum
{
  LAB_TAKES_NOTHING, /**< Its name says it all. */
  LAB_TAKES_DRAWS,   /**< A number of draws. */
  LAB_TAKES_KIND,    /**< One kind; for a rule, also how many times. */
  LAB_TAKES_KINDS,   /**< Some kinds; for a rule, in their order. */
  LAB_TAKES_LIMITS,  /**< A low total, a high one or both. */
  LAB_TAKES_AMOUNT,  /**< For a rule, how many of something. */
} LabTakes;

/** An experiment. */
typedef struct LabExperiment LabExperiment;

/** When a trial ends, unless the bag is empty sooner. */
typedef struct
{
  const char *word; /**< Its name in commands and files. */
  LabTakes takes;   /**< What follows that. */
  LabSees sees;     /**< What step() looks at. */

  /** Follows a draw in a memory that starts as 0, and tells whether the trial ends with it. */
  gboolean (*step) (const LabExperiment *experiment, gint64 *memory, LabDraw draw);

  /** As lab_length_estimate(), for putting back. */
  double (*estimate) (const LabExperiment *experiment, const LabBag *bag);

  /** As lab_length_is_bounded(), for putting back. NULL if it never is. */
  gboolean (*is_bounded) (const LabExperiment *experiment, const LabBag *bag);
} LabRule;

/** What a measure remembers of the draws so far. */
typedef struct
{
  gint64 value; /**< What it would record now, before finish(). */
  gint64 aside; /**< Anything else. It starts as 0. */
} LabMemory;

/** What a measure's values are. */
typedef enum
{
  LAB_GIVES_NUMBER, /**< Any numbers. */
  LAB_GIVES_LENGTH, /**< The number of draws, which every method knows without a memory. */
  LAB_GIVES_KIND,   /**< A kind, which is a number if all kinds are. */
  LAB_GIVES_ORDER,  /**< The results in order. No two trials share a state, so it has no step(). */
} LabGives;

/** How a measure's memory behaves in trials of any length. That decides if they have a theory. */
typedef enum
{
  LAB_GROWTH_ANY,    /**< Nothing is known, so they have none. */
  LAB_GROWTH_FINITE, /**< It has only so many values. */
  LAB_GROWTH_RISING, /**< Its value never falls. */
  LAB_GROWTH_TOTAL,  /**< It is the total, which the limits or the signs of the numbers decide. */
} LabGrowth;

/** A quicker way to the theory of a fixed number of draws. */
typedef enum
{
  LAB_FORMULA_NONE,    /**< Goes through the draws one by one. Right for any measure. */
  LAB_FORMULA_BY_KIND, /**< For one that does not mind the order of the draws. */
  LAB_FORMULA_SUM,     /**< For one whose step() adds an amount that the kind alone decides. */
  LAB_FORMULA_EXTREME, /**< For the highest or the lowest number. */
  LAB_FORMULA_PLACES,  /**< For the draws in their own place. */
  LAB_FORMULA_LAST,    /**< For the last result. */
} LabFormula;

/** Which draws a picture of a trial marks as those that the measure counts. */
typedef enum
{
  LAB_MARKS_NONE,    /**< All count alike. */
  LAB_MARKS_RAISING, /**< Those that raised the value. */
  LAB_MARKS_STREAK,  /**< As many as the value, up to the last that raised it. */
  LAB_MARKS_EQUAL,   /**< Those whose number is the value. */
  LAB_MARKS_SHARED,  /**< Those that share their kind. */
  LAB_MARKS_MOST,    /**< Those that share it as often as the value says. */
  LAB_MARKS_LAST,    /**< The last of several. */
} LabMarks;

/** What a trial records. The fields after finish() may be left out, for the safe method. */
typedef struct
{
  const char *word; /**< Its name in commands and files. */
  LabTakes takes;   /**< What follows that. */
  LabSees sees;     /**< What step() and finish() look at. */

  /** Follows so many draws of one kind. Only a formula asks for more than one at once. */
  void (*step) (const LabExperiment *experiment, LabMemory *memory, LabDraw draw, guint32 times);

  /** Gives the value after the last draw. A number is not reduced, and its divisor depends on the
   * index alone. */
  LabValue (*finish) (const LabExperiment *experiment, LabMemory memory, LabDraw last);

  LabGrowth growth;   /**< How endless trials are solved. */
  LabFormula formula; /**< How a fixed number of draws is. */
  LabMarks marks;     /**< How a trial is shown. */
  LabGives gives;     /**< What the values are. */
  gint64 start;       /**< The memory's value before any draw. */
} LabMeasure;

/** It owns all its lists. Once it is shared it does not change. */
struct LabExperiment
{
  guint n_stages;                             /**< At least one. */
  LabStage stages[LAB_EXPERIMENT_MAX_STAGES]; /**< In the order of their draws. */
  LabStage *last;                             /**< The last of them. */
  guint n_picks;  /**< How many stages at the start only pick a bag, and are not measured. */
  LabKinds kinds; /**< Of the draws that the rule and the measure see. */

  /** Or NULL. With it there is one stage, whose bag holds one of each kind that can come. */
  LabSequence *sequence;
  double mean_length; /**< Of the trials of a chain, in draws. */

  const LabRule *rule; /**< When a trial ends. */
  guint n_draws;       /**< If that is after a fixed number, and else 0. */
  guint n_awaited;     /**< How many kinds the rule was given. */
  guint *awaited;      /**< Those. */
  guint times;         /**< How often they must come. */
  guint *borders;      /**< For each start of them, its longest start that is also its end. */
  gint64 low;          /**< A total, times the unit, that ends a trial; or G_MININT64. */
  gint64 high;         /**< The same, or G_MAXINT64. */

  const LabMeasure *measure; /**< What a trial records. */
  guint8 *is_counted;        /**< By kind, those that the measure was given; or NULL. */

  LabExperiment
      *unpaid;     /**< If the measure is a payoff, the same with what is paid for; or NULL. */
  GArray *payoffs; /**< Then a list of outcomes. */
  LabValue other_payoff; /**< What any other value pays. */
  LabDistribution
      *paid_for; /**< All values of the unpaid one, if they are quickly found; or NULL. */

  gint64 pooled_total; /**< If two groups are dealt again, the sum of all their numbers times the
                          unit. */
  gint64 first_total;  /**< The same for the first group as it was given. */

  /** Or NULL. With it, each draw is a real number, and the one bag holds a kind that stands for
   * any. */
  struct LabMeasurement *measurement;
  char *unit_name; /**< Of those numbers; NULL or empty if they have none. */

  /** Or NULL. With it, a trial is one of these kinds, as guint16, and the weights mean nothing. */
  GBytes *drawn;
};

/** Starts an experiment with nothing in it, for its maker to fill. */
LabExperiment *lab_experiment_new (void);

/** Shares an experiment. */
LabExperiment *lab_experiment_ref (LabExperiment *experiment);

/** Gives up a share of an experiment. */
void lab_experiment_unref (LabExperiment *experiment);

/** Adds a stage without bags. Those that only pick a bag come first. */
LabStage *lab_experiment_add_stage (LabExperiment *experiment, gboolean only_picks);

/** Makes it wait for some kinds in a row, and takes the list. */
void lab_experiment_take_awaited (LabExperiment *experiment, guint *kinds, guint length);

/** Tells how many of the awaited kinds are matched after one more draw. */
static inline guint
lab_experiment_match (const LabExperiment *experiment, guint matched, guint kind)
{
  while (matched > 0 && experiment->awaited[matched] != kind)
    matched = experiment->borders[matched];
  return matched + (experiment->awaited[matched] == kind);
}

/** Fills in what a draw's kind decides. */
static inline LabDraw
lab_experiment_complete_draw (const LabExperiment *experiment, LabDraw draw)
{
  draw.number = experiment->kinds.numbers != NULL ? experiment->kinds.numbers[draw.kind] : 0;
  draw.is_counted = experiment->is_counted != NULL && experiment->is_counted[draw.kind];
  return draw;
}

/** Gives what the measure records after the last draw, in lowest terms. */
static inline LabValue
lab_experiment_finish (const LabExperiment *experiment, const LabMeasure *measure, LabMemory memory,
                       LabDraw last)
{
  LabValue value = measure->finish (experiment, memory, last);

  return value.divisor > 1 ? lab_value_fraction (value.number, value.divisor) : value;
}

/** Has the experiment's rule follow a draw, and tells whether the trial ends with it. The rule is
 * passed so that a caller who knows it gets its step() inlined. */
static inline gboolean
lab_experiment_step (const LabExperiment *experiment, const LabRule *rule, gint64 *memory,
                     LabDraw draw)
{
  return rule->step (experiment, memory, draw)
         || (draw.bag->keeps_out && draw.index + 1 == draw.bag->total);
}

/** Gives the index of the stage that makes a trial's draw. Draws count from 0, picks included. */
static inline guint
lab_experiment_find_stage (const LabExperiment *experiment, gsize draw)
{
  return MIN (draw, experiment->n_stages - 1);
}

/** Gives the kinds that such a draw is one of. */
static inline const LabKinds *
lab_experiment_get_kinds (const LabExperiment *experiment, gsize draw)
{
  return experiment->stages[lab_experiment_find_stage (experiment, draw)].kinds;
}

/** Gives the bag of a stage, in a trial that began with these draws. */
static inline const LabBag *
lab_experiment_find_bag (const LabExperiment *experiment, guint stage, const guint16 *draws)
{
  const LabStage *found = &experiment->stages[stage];

  return &found->bags[stage > 0 ? found->bag_after[draws[stage - 1]] : 0];
}

/** Gives the bag of a trial's very first draw. Its entries are its stage's kinds. */
static inline const LabBag *
lab_experiment_get_opening (const LabExperiment *experiment)
{
  return experiment->sequence != NULL ? experiment->sequence->bags : experiment->stages->bags;
}

/** Gives the index of the object that makes a trial's draw. */
static inline guint
lab_experiment_find_object (const LabExperiment *experiment, gsize draw)
{
  const LabSequence *sequence = experiment->sequence;

  if (sequence == NULL)
    return lab_experiment_find_stage (experiment, draw);
  return draw < sequence->n_opening         ? 0
         : sequence->link == LAB_LINK_CHAIN ? 1
                                            : draw - sequence->n_opening + 1;
}

/** Makes an empty list of LabNamedValue, which owns their orders. */
GArray *lab_outcomes_new (void);

/** Puts such a list in rising order, and drops repeats.
 * @return FALSE if there were any
 */
gboolean lab_outcomes_sort (GArray *outcomes);

/** Finds a value in a list that is in order, or gives NULL. */
const LabNamedValue *lab_outcomes_find (const GArray *outcomes, LabValue value);

/** Gives what an experiment with payoffs pays for a value of the unpaid one. */
LabValue lab_experiment_pay (const LabExperiment *experiment, LabValue value);

/** Gives the chance that the last stage uses one of its bags, unreduced. */
LabValue lab_experiment_weigh_bag (const LabExperiment *experiment, guint bag);

/** Tells whether every trial is just two draws, one that picks a bag included. */
static inline gboolean
lab_experiment_has_two_draws (const LabExperiment *experiment)
{
  return experiment->n_draws > 0 && experiment->n_picks + experiment->n_draws == 2;
}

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

/** Gives the weight of what is left in a bag after so many draws. */
static inline guint64
lab_bag_weigh_rest (const LabBag *bag, gsize n_draws)
{
  return bag->total - (bag->keeps_out ? n_draws : 0);
}

/** Gives what the weights can be divided by without changing a chance: 1 if draws are kept out. */
guint64 lab_bag_find_divisor (const LabBag *bag);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LabExperiment, lab_experiment_unref)
