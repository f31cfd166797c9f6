/* Names, lists, rolled amounts and sets. Random expressions are held against a walk through every
 * way that their dice can fall, which shares nothing with the core. LAB_EXPRESSIONS sets how many.
 */

#include <math.h>
#include <stdlib.h>

#include "core/exact/big.h"
#include "core/odds/lanes-private.h"
#include "core/odds/roll.h"
#include "core/trials/run.h"
#include "support/support.h"

static LabExpression *
parse (const char *text)
{
  LabSyntaxFault fault;
  LabExpression *expression = lab_expression_parse (text, &fault);

  if (expression == NULL)
    g_error ("%s has the fault %d at %u", text, fault.code, fault.start);
  return expression;
}

static LabRows
find (const LabDistribution *odds, gint64 value)
{
  return lab_distribution_find (odds, LAB_TAIL_EXACTLY, lab_value_whole (value));
}

/* By brute force and by icepool 2.2.2. The last five are worked out by formula. */
static void
test_reference (void)
{
  static const struct
  {
    const char *text;
    const char *mean;
    int value;
    const char *chance;
  } cases[] = {
    { "a:=d20; (a+5>=15)*(d8+3)+(a=20)*d8", "87/20", 5, "81/1280" },
    { "2d{a:=d20; (a+5>=15)*(d8+3)+(a=20)*d8}", "87/10", 5, "729/12800" },
    { "2d{3:3,4..6}+4", "12", 12, "7/36" },
    { "damage:=8d6; if(d20+2>=15, damage/2, damage)", "223/10", 6, "187/699840" },
    { "6d{4d6kh3}kh1", "74211989636284125407/4738381338321616896", 5,
      "1421875/592297667290202112" },
    { "p:=3d6; (p kh1>=4)+(p kh1=6)+(p cs=6>=2)", "37/27", 2, "25/72" },
    { "t:=2d6+1; (t>=7)+(t>=10)", "1", 1, "4/9" },
    { "a:=d8!; b:=d6!; min(max(a,b)/4,2)-(a+b=2)", "299/288", 1, "163/288" },
    { "p:=5d10; p cs>=8-p cs=1", "1", -3, "3/800" },
    { "p:=5d10; (p cs>=6=0)*(p cs=1>=1)", "2101/100000", 1, "2101/100000" },
    { "a:=3d6kh2; b:=2d6; (a kh1>b kh1)+(a kl1>b kl1)", "2797/2592", 1, "2611/7776" },
    { "2d10cs<(d6+4)", "13/10", 1, "119/300" },
    { "a:=d10; a+(a=10)*d10-(a=1)*d10", "11/2", -7, "1/100" },
    { "p:=2d6; p kh1-p kl1", "35/18", 2, "2/9" },
    { "matches(5d6)", "925/432", 3, "125/648" },
    { "p:=5d6; (matches(p)=3)*(kinds(p)=2)", "25/648", 1, "25/648" },
    { "2d{2,3,3,4,4,5}", "7", 6, "2/9" },
    { "3d{0:4,1:3,2}-2d{0:5,1:2,2}", "7/8", -2, "407/8192" },
    { "t:=3d{0,100:2,200,1:2,101,2}-2d{0,100,200,1:3,2,101}; s:=(t+50)/100; (s>=1)*(t-100*s>=1)",
      "23/128", 1, "23/128" },
    { "(((6d6cs>=3)d6cs>=4)d6cs<5)d3", "8/3", 2, "249704/1594323" },
    { "(d6)d6", "49/4", 3, "49/1296" },
    { "{d6,d6,d8,d12}kh2", "21787/1728", 4, "5/1152" },
    { "draw(7,{1:24,0:36})", "14/5", 2, "43792/162545" },
    { "matches(draw(5,{1..13:4}))", "902/595", 3, "94/4165" },
    { "abs(d8-d8)", "21/8", 2, "3/16" },
    { "p:=20d10; p cs>=8 - p cs=1", "4", -20, "1/100000000000000000000" },
    { "matches(12d10)=12", "1/100000000000", 1, "1/100000000000" },
    { "straight(5d6)=5", "5/162", 1, "5/162" },
    { "Урон:=d6; УРОН-урон==0", "1", 1, "1" },
    { "a:=d3-1; if(a, 6/a, 0)", "3", 3, "1/3" },
  };
  mpq_t mean;

  mpq_init (mean);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LabExpression) expression = parse (cases[i].text);
      g_autoptr (LabDistribution) odds = lab_expression_count_odds (expression, NULL);
      g_autofree char *chance = lab_distribution_dup_fraction (odds, find (odds, cases[i].value));
      g_autofree char *text = NULL;

      lab_distribution_find_mean (odds, mean);
      text = lab_big_dup_text (mean);
      g_assert_cmpstr (text, ==, cases[i].mean);
      g_assert_cmpstr (chance, ==, cases[i].chance);
    }
  mpq_clear (mean);
}

typedef enum
{
  NUMBER,
  DICE,
  LIST,
  DRAW,
  NAME,
  BLOCK,
  CHOICE,
  SET,
  ADD,
  MULTIPLY,
  COMPARE,
  DISTANCE
} Kind;

typedef struct Tree
{
  Kind kind;
  int number; /* A constant, sides, a name's slot, or which set */
  int keep;   /* The highest so many; if negative, the lowest; 0 for all */
  gboolean rerolls_ones;
  struct Tree *amount;
  struct Tree *target;
  struct Tree *parts[3];
} Tree;

typedef struct
{
  int values[16];
  int length;
} Pool;

enum
{
  MOST_CHOICES = 200,
  MOST_WAYS = 20000,
  REACH = 5000
};

/* The choices of one way. Past those that are fixed, each is its first. */
typedef struct
{
  int choices[MOST_CHOICES];
  int bounds[MOST_CHOICES];
  int n_made;
  double chance;
  Pool names[8];
} Walk;

typedef struct
{
  GString *text;
  GPtrArray *trees;
  int n_names;
} Maker;

static int
below (int bound)
{
  return g_test_rand_int_range (0, bound);
}

static Tree *make (Maker *maker, int depth, gboolean is_pool);

static Tree *
start (Maker *maker, Kind kind, int number)
{
  g_ptr_array_add (maker->trees, g_memdup2 (&(Tree){ kind, number }, sizeof (Tree)));
  return maker->trees->pdata[maker->trees->len - 1];
}

static void
make_parts (Maker *maker, Tree *tree, int depth, const char *form)
{
  for (int n = 0; *form != '\0'; form++)
    if (*form == '_' || *form == '@')
      tree->parts[n++] = make (maker, depth - 1, *form == '@');
    else
      g_string_append_c (maker->text, *form);
}

static Tree *
make_amount (Maker *maker)
{
  Tree *amount = start (maker, below (3) == 0 ? DICE : NUMBER, 1 + below (3));

  g_string_append_printf (maker->text, amount->kind == DICE ? "(d%d)" : "%d", amount->number);
  return amount;
}

static Tree *
make_pool (Maker *maker, int depth, gboolean may_count)
{
  Tree *tree = start (maker,
                      maker->n_names > 0 && below (3) > 0 ? NAME
                      : depth > 0                         ? DICE + below (3)
                                                          : DICE,
                      2 + below (3));

  if (tree->kind == NAME)
    g_string_append_printf (maker->text, "n%c ", 'a' + (tree->number = below (maker->n_names)));
  else if (tree->kind == DRAW)
    {
      g_string_append (maker->text, "draw(");
      tree->amount = make_amount (maker);
      make_parts (maker, tree, depth, ",{_,_:2})");
    }
  else if (tree->kind == LIST)
    make_parts (maker, tree, depth, "{_,_:2}");
  else
    {
      tree->amount = make_amount (maker);
      if (depth > 0 && below (4) == 0)
        make_parts (maker, tree, depth, "d{_,_:2}");
      else
        g_string_append_printf (maker->text, "d%d", tree->number);
      g_string_append (maker->text, (tree->rerolls_ones = below (6) == 0) ? "ro1" : "");
    }
  if (below (3) == 0)
    {
      tree->keep = (1 + below (2)) * (below (2) ? 1 : -1);
      g_string_append_printf (maker->text, tree->keep > 0 ? "kh%d" : "kl%d", ABS (tree->keep));
    }
  if (may_count && below (3) == 0)
    {
      g_string_append (maker->text, "cs>=(");
      tree->target = make (maker, depth - 1, FALSE);
      g_string_append_c (maker->text, ')');
    }
  return tree;
}

static Tree *
make (Maker *maker, int depth, gboolean is_pool)
{
  static const char *const sets[] = { "matches(@)", "straight(@)", "kinds(@)" };
  static const char *const forms[] = { [CHOICE] = "if(_>2,_,_)",
                                       [ADD] = "(_+_)",
                                       [MULTIPLY] = "(_*_)",
                                       [COMPARE] = "((_)>=_)",
                                       [DISTANCE] = "abs(_-_)" };
  int kind = depth <= 0 ? below (2) : below (DISTANCE + 3);
  Tree *tree;

  if (is_pool || (kind >= DICE && kind <= NAME))
    return make_pool (maker, depth, !is_pool);
  tree = start (maker, kind > DISTANCE ? BLOCK : kind, below (kind == SET ? 3 : 5));
  if (tree->kind == NUMBER)
    g_string_append_printf (maker->text, "%d", tree->number);
  else if (tree->kind != BLOCK)
    make_parts (maker, tree, depth, tree->kind == SET ? sets[tree->number] : forms[tree->kind]);
  else
    {
      g_string_append_printf (maker->text, "(n%c:=", 'a' + (tree->number = maker->n_names));
      tree->parts[0] = make (maker, depth - 1, below (3) > 0);
      g_string_append_c (maker->text, ';');
      maker->n_names++;
      tree->parts[1] = make (maker, depth - below (2) - (maker->n_names > 2), FALSE);
      maker->n_names--;
      g_string_append_c (maker->text, ')');
    }
  return tree;
}

static int
choose (Walk *walk, int bound)
{
  if (walk->n_made == MOST_CHOICES)
    return 0;
  walk->bounds[walk->n_made] = bound;
  walk->chance /= bound;
  return walk->choices[walk->n_made++];
}

static Pool fall (Walk *walk, const Tree *tree);

static int
add_up (Walk *walk, const Tree *tree)
{
  Pool pool = fall (walk, tree);
  int sum = 0;

  while (pool.length > 0)
    sum += pool.values[--pool.length];
  return sum;
}

static int
throw_die (Walk *walk, const Tree *tree)
{
  return tree->parts[0] != NULL ? add_up (walk, tree->parts[choose (walk, 3) > 0])
                                : 1 + choose (walk, tree->number);
}

static int
compare_ints (const void *a, const void *b)
{
  return *(const int *) a - *(const int *) b;
}

static Pool
fall_pool (Walk *walk, const Tree *tree)
{
  Pool pool = tree->kind == NAME ? walk->names[tree->number] : (Pool){ { 0 } };
  int amount = tree->amount != NULL ? add_up (walk, tree->amount)
               : tree->kind == NAME ? 0
               : tree->kind == DICE ? 1
                                    : 3;
  gboolean has_first = TRUE;
  int count = 0;
  int target;

  for (int i = 0; i < amount; i++)
    {
      gboolean is_first =
          tree->kind != DICE && has_first && (tree->kind == LIST || choose (walk, 3 - i) == 0);
      int value =
          tree->kind == DICE ? throw_die (walk, tree) : add_up (walk, tree->parts[!is_first]);

      pool.values[pool.length++] =
          tree->rerolls_ones && value == 1 ? throw_die (walk, tree) : value;
      has_first &= !is_first;
    }
  qsort (pool.values, pool.length, sizeof (int), compare_ints);
  if (tree->keep != 0 && ABS (tree->keep) < pool.length)
    {
      memmove (pool.values, pool.values + (tree->keep > 0 ? pool.length - tree->keep : 0),
               ABS (tree->keep) * sizeof (int));
      pool.length = ABS (tree->keep);
    }
  if (tree->target == NULL)
    return pool;
  target = add_up (walk, tree->target);
  for (int i = 0; i < pool.length; i++)
    count += pool.values[i] >= target;
  return (Pool){ { count }, 1 };
}

static int
measure_sets (Pool pool, int which)
{
  int best[3] = { 0 };

  for (int i = 0, equal = 0, run = 0; i < pool.length; i++)
    {
      int step = i > 0 ? pool.values[i] - pool.values[i - 1] : 2;

      equal = step == 0 ? equal + 1 : 1;
      run = step <= 1 ? run + step : 1;
      best[0] = MAX (best[0], equal);
      best[1] = MAX (best[1], run);
      best[2] += step != 0;
    }
  return best[which];
}

static Pool
fall (Walk *walk, const Tree *tree)
{
  int left;
  int right;

  if (tree->kind == NUMBER || tree->kind == SET)
    return (Pool){ { tree->kind == SET ? measure_sets (fall (walk, tree->parts[0]), tree->number)
                                       : tree->number },
                   1 };
  if (tree->kind <= NAME)
    return fall_pool (walk, tree);
  if (tree->kind == BLOCK)
    {
      Pool named = fall (walk, tree->parts[0]);

      walk->names[tree->number] = named;
      return fall (walk, tree->parts[1]);
    }
  left = add_up (walk, tree->parts[0]);
  if (tree->kind == CHOICE)
    return fall (walk, tree->parts[left > 2 ? 1 : 2]);
  right = add_up (walk, tree->parts[1]);
  return (Pool){ { tree->kind == ADD        ? left + right
                   : tree->kind == MULTIPLY ? left * right
                   : tree->kind == COMPARE  ? left >= right
                                            : ABS (left - right) },
                 1 };
}

/* Returns FALSE if there are too many ways, or a value is too large. */
static gboolean
walk_all (const Tree *tree, double *chances)
{
  Walk walk = { { 0 } };

  for (int n_ways = 0; n_ways < MOST_WAYS; n_ways++)
    {
      int value;

      walk.n_made = 0;
      walk.chance = 1;
      value = add_up (&walk, tree);
      if (value >= REACH || walk.n_made == MOST_CHOICES)
        break;
      chances[value] += walk.chance;
      while (walk.n_made > 0 && ++walk.choices[walk.n_made - 1] == walk.bounds[walk.n_made - 1])
        walk.choices[--walk.n_made] = 0;
      if (walk.n_made == 0)
        return TRUE;
    }
  return FALSE;
}

static void
check_rolls (LabExpression *expression, const double *chances, guint64 n_rolls)
{
  g_autoptr (LabSource) source = lab_roll_source_new (&expression, 1);
  g_autoptr (LabRun) run = lab_run_new (source, 5);
  double at_most = 0;

  lab_run_extend (run, n_rolls, 1, NULL);
  for (int value = 0; value < REACH; value++)
    {
      double share = (double) lab_histogram_count (lab_run_get_histogram (run), LAB_TAIL_AT_MOST,
                                                   lab_value_whole (value))
                     / (double) n_rolls;

      /* Kolmogorov and Smirnov's limit at one in a million */
      at_most += chances[value];
      if (fabs (share - at_most) > 2.7 / sqrt ((double) n_rolls))
        g_error ("%s rolls at most %d too rarely or too often",
                 lab_expression_get_text (expression), value);
    }
}

/* On each path that this processor has, against one roll at a time. */
static void
check_lanes (const LabExpression *expression, guint64 n_rolls)
{
  g_assert_true (lab_rolls_fit_lanes (lab_expression_get_root (expression)));
  for (LabPath path = LAB_PATH_PORTABLE; path <= lab_path_find_best (); path++)
    {
      LabCounts *quick = lab_counts_new ();
      LabCounts *slow = lab_counts_new ();

      lab_rolls_count (path, lab_expression_get_root (expression), 9, 7, 7 + n_rolls, quick);
      for (guint64 roll = 7; roll < 7 + n_rolls; roll++)
        lab_counts_add (slow, lab_value_whole (lab_roll_total (expression, 9, roll)), 1, roll);
      assert_same_counts (quick, slow, lab_expression_get_text (expression));
    }
}

static void
test_brute_force (void)
{
  const char *wanted = g_getenv ("LAB_EXPRESSIONS");

  for (guint64 n_left = wanted != NULL ? g_ascii_strtoull (wanted, NULL, 10) : 400; n_left > 0;)
    {
      g_autoptr (GString) text = g_string_new (NULL);
      g_autoptr (GPtrArray) trees = g_ptr_array_new_with_free_func (g_free);
      const Tree *tree = make (&(Maker){ text, trees }, 3, FALSE);
      g_autofree double *chances = g_new0 (double, REACH);
      g_autoptr (LabExpression) expression = NULL;
      g_autoptr (LabDistribution) odds = NULL;

      if (trees->len < 4 || trees->len > 30 || !walk_all (tree, chances))
        continue;
      expression = parse (text->str);
      odds = lab_expression_count_odds (expression, NULL);
      for (int value = 0; value < REACH; value++)
        if (fabs (lab_distribution_get_chance_of (odds, find (odds, value)).value - chances[value])
            > 1e-9)
          g_error ("%s gives %d with the chance %g", text->str, value, chances[value]);
      check_rolls (expression, chances, 1000);
      check_lanes (expression, 150);
      n_left--;
    }
}

/* A name changes the method, and must not change the odds. */
static void
test_same_odds (void)
{
  static const char *const pairs[][2] = {
    { "p:=3d6!; p cs>=5 + 0*p", "3d6!cs>=5" },
    { "p:=3d4!!; p kh2 + 0*(p cs=1)", "3d4!!kh2" },
    { "p:=5d6r1dl1; q:=p dh1; q dl1 - 0*p", "p:=5d6r1kh3; p kl2" },
    { "p:=4d6; p cs>=(d20)", "4d6cs>=(d20)" },
    { "2d{d3,d3}!", "2d3!" },
    { "3d{10000+d2}", "30000+3d2" },
    { "{1..4,7:2}kl3", "6" },
    { "a:=9d9; b:=9d9; c:=9d9; e:=9d9; a+b+c+e", "36d9" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (pairs); i++)
    {
      g_autoptr (LabExpression) first = parse (pairs[i][0]);
      g_autoptr (LabExpression) second = parse (pairs[i][1]);
      g_autoptr (LabDistribution) one = lab_expression_count_odds (first, NULL);
      g_autoptr (LabDistribution) other = lab_expression_count_odds (second, NULL);

      g_assert_cmpuint (lab_distribution_get_length (one), ==, lab_distribution_get_length (other));
      for (gsize row = 0; row < lab_distribution_get_length (one); row++)
        {
          g_autofree char *chance = lab_distribution_dup_fraction (one, (LabRows){ row, row + 1 });
          g_autofree char *expected = lab_distribution_dup_fraction (
              other, find (other, lab_distribution_get_value (one, row).number));

          g_assert_cmpstr (chance, ==, expected);
        }
    }
}

/* What the random expressions lack, in every combination. */
static void
test_lanes (void)
{
  static const char *const dice[] = { "7d4", "(d3)d4", "3d{1,2:2,4,d4}", "2d{1:9,3,4}" };
  static const char *const rules[] = { "", "!", "!!", "!>=2", "!!>=2", "r1", "r<4", "ro<3!" };
  static const char *const keeps[] = { "", "kh2", "kl1", "dh1", "dl2" };
  static const char *const forms[] = {
    "%s", "%scs>=3", "%scs<(d4)", "p:=%s; p cs=4*100+p", "p:=%s; p kl1*100+p", "matches(%s)"
  };
  guint n_checked = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (dice) * G_N_ELEMENTS (rules) * G_N_ELEMENTS (keeps); i++)
    for (gsize j = 0; j < G_N_ELEMENTS (forms); j++)
      {
        g_autofree char *term = g_strconcat (dice[i % 4], rules[i / 4 % 8], keeps[i / 32], NULL);
        g_autoptr (GString) text = g_string_new (forms[j]);
        g_autoptr (LabExpression) expression = NULL;

        g_string_replace (text, "%s", term, 1);
        if ((expression = lab_expression_parse (text->str, &(LabSyntaxFault){ 0 })) == NULL)
          continue;
        check_lanes (expression, 100);
        n_checked++;
      }
  g_assert_cmpuint (n_checked, >, 400);
}

/* d9999 has a word rejected about once in 800,000. */
static void
test_large_lanes (void)
{
  static const char *const texts[] = { "5dFkl2cs<1-7d8dh2*abs(d4-2)",
                                       "300d9999",
                                       "37d20kh11",
                                       "d10000*d10000*d100-d6",
                                       "-d20/d4",
                                       "straight(draw(5,{1..13:4}))",
                                       "d1000r<1000",
                                       "d2*536870911+d2*536870911*(d2-1)",
                                       "4000d2kh1",
                                       "a:=3d4; b:=if(d2=1,a,a); b kh1*100+b",
                                       "if(d2=1,7,3)" };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (LabExpression) expression = parse (texts[i]);

      check_lanes (expression, 6001);
    }
}

/* Brute force reaches only small ones. The mean is the sum, over each face t, of the expected
 * number of kept dice that reach t. */
static void
test_mixed_pool (void)
{
  g_autoptr (LabExpression) expression = parse ("{d4:8,d6:8,d8:8,d12:8}kh10");
  g_autoptr (LabDistribution) odds = lab_expression_count_odds (expression, NULL);

  assert_near (lab_distribution_get_summary (odds).mean, 75.26806210727774, 1e-13);
  assert_near (lab_distribution_get_chance_of (odds, find (odds, 10)).value,
               pow (4 * 6 * 8 * 12, -8), 1e-13);
}

/* Against the fractions, where both can be had. */
static void
test_rounded (void)
{
  static const char *const texts[] = { "400d6", "40d6!-90d10", "900d10cs>=8", "a:=150d4; a+a*d2" };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (LabExpression) expression = parse (texts[i]);
      g_autoptr (LabDistribution) exact = lab_expression_count_odds (expression, NULL);
      g_autoptr (GPtrArray) rows = lab_expression_count_roughly (expression, NULL);

      g_assert_cmpuint (lab_distribution_get_length (rows->pdata[0]), <,
                        lab_distribution_get_length (exact));
      for (gsize row = 0; row < lab_distribution_get_length (exact); row++)
        for (LabTail tail = 0; tail < LAB_N_TAILS; tail++)
          {
            LabChance chance = lab_distribution_get_chance (exact, row, tail);
            LabRows found = lab_distribution_find (rows->pdata[0], tail,
                                                   lab_distribution_get_value (exact, row));

            if (chance.exponent == 0 && chance.value > 1e-20)
              assert_near (lab_distribution_get_chance_of (rows->pdata[0], found).value,
                           chance.value, 1e-10);
          }
    }
}

static void
test_range (void)
{
  g_autoptr (LabExpression) expression = parse ("n:=0..3; (n)d6cs=6>=1");
  g_autoptr (GPtrArray) rows = lab_expression_count_rows (expression, NULL);

  g_assert_cmpuint (rows->len, ==, 4);
  for (guint n = 0; n < rows->len; n++)
    assert_near (lab_distribution_get_summary (rows->pdata[n]).mean, 1 - pow (5.0 / 6, n), 1e-12);
}

static void
test_limit (void)
{
  static const char *const texts[] = { "(d10000)d10000", "((100d100)d1)d100",
                                       "n:=1..100; (n*100)d100" };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (LabExpression) expression = parse (texts[i]);

      g_assert_null (lab_expression_count_rows (expression, NULL));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/names/reference", test_reference);
  g_test_add_func ("/names/brute-force", test_brute_force);
  g_test_add_func ("/names/same-odds", test_same_odds);
  g_test_add_func ("/names/lanes", test_lanes);
  g_test_add_func ("/names/large-lanes", test_large_lanes);
  g_test_add_func ("/names/mixed-pool", test_mixed_pool);
  g_test_add_func ("/names/rounded", test_rounded);
  g_test_add_func ("/names/range", test_range);
  g_test_add_func ("/names/limit", test_limit);
  return g_test_run ();
}
