#include <glib/gi18n.h>

#include "report/experiment/words.h"
#include "report/model/format.h"

/* Each takes what is at fault, if it has a placeholder. There is no default, so that the compiler
 * asks for the words of a new flaw. */
static const char *
word_flaw (LabFlawCode code)
{
  switch (code)
    {
    case LAB_FLAW_NOT_TEXT:
      return _ ("“%s” is not text in UTF-8.");
    case LAB_FLAW_EMPTY_BAG:
      return _ ("The bag is empty. Put at least one thing in it.");
    case LAB_FLAW_NO_NAME:
      return _ ("A kind has no name. Give it a name or a number.");
    case LAB_FLAW_FALLING_RANGE:
      return _ ("The range “%s” runs backward. Put the lower number first.");
    case LAB_FLAW_TOO_MANY_KINDS:
      return _ ("There can be at most %s kinds.");
    case LAB_FLAW_BAD_WEIGHT:
      /* Translators: A weight tells how likely a kind is beside the others. */
      return _ (
          "“%s” cannot be read as a weight. Use a count, a decimal, a fraction or a percentage.");
    case LAB_FLAW_NEGATIVE_WEIGHT:
      return _ ("The weight “%s” is negative. A weight is 0 or more.");
    case LAB_FLAW_HEAVY_WEIGHTS:
      return _ ("These weights are too large or too fine to add up exactly. Use fewer digits.");
    case LAB_FLAW_SOME_PERCENT:
      return _ ("Only some weights are percentages. Give all of them so, or none.");
    case LAB_FLAW_PERCENT_SUM:
      return _ ("The percentages add up to %s. They must make 100.");
    case LAB_FLAW_NOT_COUNTS:
      return _ ("Only whole things can be kept out. Use counts as weights, or put each draw back.");
    case LAB_FLAW_BAD_THEN:
      return _ ("“%s” names no bag. Write the first result, an equals sign and the bag.");
    case LAB_FLAW_THEN_TWICE:
      return _ ("The result “%s” has two bags. Give it one.");
    case LAB_FLAW_THEN_MISSING:
      return _ ("The result “%s” has no bag to follow it.");
    case LAB_FLAW_BAD_TIMES:
      return _ ("Enter a whole number of times from 1 to %s.");
    case LAB_FLAW_TOO_MANY_DRAWS:
      return _ ("That is more draws than the bag can give: it holds %s. Draw fewer, or put each "
                "draw back.");
    case LAB_FLAW_BAD_RULE:
      /* Translators: Leave the words before the colons in English. */
      return _ ("“%s” is no stop rule. The rules are got:X, got:X:K, pattern:X,Y, all, kinds:K, "
                "repeat and "
                "total:LOW:HIGH.");
    case LAB_FLAW_BAD_LIMITS:
      return _ ("The total needs a lower limit, a higher limit or both, as numbers, with the lower "
                "one below the higher.");
    case LAB_FLAW_BAD_MEASURE:
      /* Translators: A measure is what a trial records. Leave the list in English. */
      return _ ("“%s” is no measure. The measures are order, last, count:X, share:X, total, mean, "
                "median, product, highest, lowest, range, kinds, most, streak, streak:X, place and "
                "draws.");
    case LAB_FLAW_UNKNOWN_KIND:
      return _ ("There is no kind called “%s”.");
    case LAB_FLAW_ABSENT_KIND:
      return _ ("There is no “%s” in the bag, so it would never come.");
    case LAB_FLAW_NOT_NUMBERS:
      return _ ("This needs numbers, and “%s” is a name.");
    case LAB_FLAW_LARGE_NUMBERS:
      return _ ("“%s” has too many digits to add up. The numbers can span 12 digits, with at most "
                "6 decimals.");
    case LAB_FLAW_NEVER_ENDS:
      return _ ("The total does not drift toward a limit, so a trial may never end, or takes "
                "infinitely long on average.");
    case LAB_FLAW_TOO_LONG:
      return _ ("Trials could grow too long. The limit is about %s draws.");
    case LAB_FLAW_BAD_TARGET:
    case LAB_FLAW_BAD_AMOUNT:
      return _ ("“%s” cannot be read as a number.");
    case LAB_FLAW_UNORDERED:
      return _ (
          "These outcomes are names, so none is more or less than another. Ask for exactly one.");
    case LAB_FLAW_BAD_ENDS:
      return _ ("This needs two numbers, with the lower one first.");
    case LAB_FLAW_MIXED_LINKS:
      return _ ("Give only one of --then, --next and --and.");
    case LAB_FLAW_TOO_MANY_OBJECTS:
      return _ ("There can be at most %s objects.");
    case LAB_FLAW_OBJECTS_WITH_RULE:
      return _ ("With several objects the number of draws is fixed, so there is no stop rule.");
    case LAB_FLAW_NOTHING_TO_PASS:
      return _ ("There is no next bag to put a draw into. Add one with --and.");
    case LAB_FLAW_CANNOT_PASS:
      return _ ("A draw can be put only into a bag of whole things. Use counts as weights.");
    case LAB_FLAW_CHAIN_KEEPS_OUT:
      return _ ("Where each result picks the next bag, nothing can be kept out.");
    case LAB_FLAW_CHAIN_TOO_LARGE:
      return _ ("The number of bags times the number of kinds can be at most a million.");
    case LAB_FLAW_ENDLESS_CHAIN:
      return _ ("With these bags a trial may never end, or could grow too long to check.");
    case LAB_FLAW_TOO_FEW_KINDS:
      return _ ("That is more kinds than can come: the most is %s.");
    case LAB_FLAW_LARGE_PRODUCT:
      return _ ("The product could have more than 18 digits, or more than 14 decimals. Use fewer "
                "draws or shorter numbers.");
    case LAB_FLAW_BAD_PAY:
      return _ ("“%s” names no amount. Write the value, an equals sign and the amount.");
    case LAB_FLAW_PAY_LENGTH:
      return _ ("“%s” cannot come. Name one result for each draw.");
    case LAB_FLAW_PAY_TWICE:
      return _ ("A value has two amounts. Give it one.");
    case LAB_FLAW_PAY_MISSING:
      return _ ("The value “%s” has no amount. Give it one, or give * an amount for all others.");
    case LAB_FLAW_PAY_NEEDS_REST:
      return _ (
          "There are too many values to give each an amount. Give * an amount for all others.");
    case LAB_FLAW_STAKE_ALONE:
      return _ ("A stake needs payoffs. Add them with --pay.");
    case LAB_FLAW_TWO_NUMBERS:
      return _ ("“%s” is not two numbers with a colon between them.");
    case LAB_FLAW_NO_DEVIATION:
      return _ ("The standard deviation must be above 0.");
    case LAB_FLAW_NO_WIDTH:
      return _ ("The first end must be below the second.");
    case LAB_FLAW_TOO_FINE:
      return _ ("These numbers would need too many digits. Use a unit in which they are shorter, "
                "or take the same amount off all of them.");
    case LAB_FLAW_STANDS_ALONE:
      return _ ("A measurement or two groups cannot be combined with another object, a stop rule, "
                "keeping out, payoffs or a mystery.");
    case LAB_FLAW_REAL_MEASURE:
      /* Translators: Leave the names of the measures in English. */
      return _ ("Of several measurements, record total, mean, median, highest, lowest, range, or "
                "the product of up to 10.");
    case LAB_FLAW_REAL_VALUE:
      return _ (
          "Any single value of a measurement has the probability 0. Ask about a range of values.");
    case LAB_FLAW_GROUPS_MEASURE:
      return _ ("Two groups are dealt whole, and only the difference of their means is recorded.");
    case LAB_FLAW_EMPTY_GROUP:
      return _ ("A group is empty. Give it at least one value.");
    case LAB_FLAW_GROUP_WEIGHTS:
      return _ ("The values of a group need whole counts, and not probabilities.");
    case LAB_FLAW_LARGE_GROUP:
      return _ ("A group can hold at most %s values.");
    case LAB_FLAW_BAD_SIDES:
      /* Translators: Leave the words before the colons in English. */
      return _ ("“%s” names no tail. Write low, high, both or middle, then a colon and a level, as "
                "in high:5%%.");
    case LAB_FLAW_BAD_LEVEL:
      return _ ("“%s” is no level. A level lies above 0%% and below 100%%, as 5%% does.");
    case LAB_FLAW_NONE:
      break;
    }
  g_return_val_if_reached ("");
}

char *
lab_words_explain_flaw (const LabFlaw *flaw)
{
  g_autofree char *typed = lab_format_quotable (flaw->text);
  guint limit = flaw->code == LAB_FLAW_TOO_MANY_KINDS     ? LAB_EXPERIMENT_MAX_KINDS
                : flaw->code == LAB_FLAW_TOO_MANY_OBJECTS ? LAB_EXPERIMENT_MAX_OBJECTS
                : flaw->code == LAB_FLAW_BAD_TIMES || flaw->code == LAB_FLAW_LARGE_GROUP
                    ? LAB_EXPERIMENT_MAX_DRAWS
                : flaw->code == LAB_FLAW_TOO_LONG ? LAB_EXPERIMENT_MAX_MEAN_DRAWS
                                                  : 0;

  return g_strdup_printf (word_flaw (flaw->code),
                          limit > 0 ? lab_format_count (limit).text : typed);
}
