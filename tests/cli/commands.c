#include "support/support.h"

typedef struct
{
  const char *line;
  int status;
  const char *expected; /* Part of standard output, or of standard error after a failure */
  const char *lack;     /* What Windows lacks for it, or NULL */
} Case;

static void
check (const Case *cases)
{
  for (; cases->line != NULL; cases++)
    {
      g_auto (Result) result = { 0 };

      if (cases->lack != NULL && g_getenv ("LAB_UNDER_WINE") != NULL)
        {
          g_test_message ("Left out: %s", cases->lack);
          continue;
        }
      result = run_shell ("%s", cases->line);
      assert_contains (cases->status == 0 ? result.out : result.err, cases->expected);
      g_assert_cmpint (result.status, ==, cases->status);
      if (cases->status != 1)
        g_assert_cmpstr (cases->status == 0 ? result.err : result.out, ==, "");
    }
}

/* The rolls are those that tests/core/stream.c pins. */
static void
test_runs (void)
{
  check ((const Case[]){
      { "chancelab --help", 0, "\n  chancelab [" },
      { "chancelab dice 3 --seed 42 --format csv --table log", 0, "roll,die\n1,6\n2,6\n3,4\n" },
      { "chancelab dice 8 --seed 42 --format csv", 0,
        "face,count,percent,expected_percent\n1,2,25,16.666666666667\n2,0,0,16.666666666667\n" },
      { "chancelab dice 3 --seed 42 --log", 0,
        "Die one: 6\nDie one: 6\nDie one: 4\n\n3 rolls of a d6, with the seed 42." },
      { "chancelab dice 1e3 --seed 0 --format csv --table summary", 0,
        "name,value\nrolls,1000\nsides,6\nseed,0\nmean," },
      { "chancelab dice 29 --seed 42", 0, "It takes 1 more roll to tell" },
      { "chancelab pair 1 --format csv", 0,
        "event,count,percent,expected_percent,consecutive,consecutive_percent,longest_"
        "run\ndoubles," },
      { "chancelab pair 1 --format csv | cut -d, -f1,4", 0,
        "doubles,16.666666666667\nboxcars,2.7777777777778\nsnake_eyes,2.7777777777778\nsevens,16."
        "666666666667\n" },
      { "chancelab pair 1 --sides 2 --format csv --table sums | cut -d, -f1,4", 0,
        "sum,expected_percent\n2,25\n3,50\n4,25\n" },
      { "chancelab pair 1 --format csv --table doubles", 0,
        "face,count,percent,expected_percent\n1," },
      { "chancelab pair 1e12 --format csv --table log | head -n 1", 0, "roll,die1,die2\n" },
      { "chancelab pair 50 --sides 2 --seed 1 --log", 0,
        "Die one: 2, Die two: 2 – Doubles rolled\n" },
      { NULL },
  });
}

static void
test_expressions (void)
{
  check ((const Case[]){
      { "chancelab odds 2d2 --format csv", 0,
        "value,fraction,probability,at_least,at_most\n2,1/4,0.25,1,0.25\n3,1/2,0.5,0.75,0.75\n4,1/"
        "4,0.25,0.25,1\n" },
      { "chancelab odds 7 --rolls 3 --format csv", 0, "at_most,count,percent\n7,1,1,1,1,3,100\n" },
      { "chancelab odds --format csv --table summary -- -d2", 0,
        "min,-2\nmax,-1\nmean,-1.5\nstandard_deviation,0.5\nmedian,-2\n" },
      { "chancelab odds 500d6 | grep '^ *500 '", 0, " 8.40e-388% " },
      /* 6^-1000 and 6^-500 */
      { "chancelab odds '1000d6>=6000' | grep -E '^(Expected|Standard)' | tr -s ' '", 0,
        "Expected value 7.06e-779\nStandard deviation 8.40e-390\n" },
      { "chancelab odds '0-(500d6>=3000)' | grep ^Expected", 0, " -8.40e-390\n" },
      { "chancelab odds '3d6<=12'", 0, "is true is 74.07% (20/27, or 1 in 1.35)." },
      { "chancelab odds 10000d10000 --rolls 1000 --threads 3 --format csv 2>/dev/null | awk -F, '{ "
        "n += $6 } "
        "END "
        "{ print n }'",
        0, "1000\n" },
      { "chancelab odds 10000d10000 --rolls 1 --format csv 2>&1 | grep -cE "
        "'^[0-9]*,,,,,1,100$|only its rolls'",
        0, "2\n" },
      /* 150 × 4.2, less what the limit of 20 explosions takes */
      { "chancelab odds '150d6!' --format csv --table summary 2>&1", 0,
        "rarer than 1 in 10³³.\nname,value\nmin,\nmax,\nmean,630\n" },
      { "chancelab odds '150d6!*(2*d2-3)' --format csv --table summary 2>&1", 0,
        "\nmean,0\nstandard_deviation,631.26539585186\nmedian,\n" },
      { "chancelab odds '10000d6>=40000' | tr -s ' '", 0, "\n 0 >99.99% >99.99% >99.99%\n" },
      { "chancelab odds '10000d6>=40000'", 0, "is true is less than 1 in 10²⁰." },
      { "chancelab odds d10000*d10000*d10000 --rolls 1e12", 2, "at most 1000000 different" },
      { "chancelab odds 10000d10000", 2, "“chancelab roll”" },
      { "chancelab odds '２d6 fire'", 2, "\n  ２d6 fire\n       ^^^^\n" },
      { "chancelab roll 2d1+5 --times 2 --format csv", 0, "roll,total\n1,7\n2,7\n" },
      { "chancelab roll 2d1kh1 --seed 3", 0, "   1      1  2d1kh1: 1, 1 (dropped) → 1\n" },
      /* Beside CSV, a note goes to standard error. */
      { "chancelab roll d66 --format csv 2>&1 >/dev/null", 0, "one die with 66 sides" },
      { "chancelab odds d66 --format csv 2>&1 >/dev/null", 0, "one die with 66 sides" },
      { "chancelab roll d66", 0, "one die with 66 sides" },
      { "chancelab roll d6 --chart a.png", 2, "no option" },
      { "chancelab roll \"$(printf 'd\\377')\"", 2, "UTF-8",
        "Windows has no arguments that are not Unicode" },
      { NULL },
  });
}

/* Runs the command again with each set of options that it suggests. */
static void
check_suggestions (const char *making, const char *counts)
{
  g_auto (Result) asked = run_shell ("%s >in.csv && chancelab fair in.csv", making);
  g_auto (GStrv) lines = g_strsplit (asked.err, "\n", -1);
  g_autoptr (GString) found = g_string_new (NULL);

  g_assert_cmpint (asked.status, ==, 2);
  for (char **line = lines; *line != NULL; line++)
    if (g_str_has_prefix (*line, "  --"))
      {
        g_auto (Result) result = run_shell (
            "chancelab fair in.csv %s --format csv | cut -d, -f2 | tail -n +2 | xargs", *line);

        g_string_append (found, result.out);
      }
  g_assert_cmpstr (found->str, ==, counts);
}

static void
test_suggestions (void)
{
  check_suggestions ("printf 'Al $x,-b\\n4,1\\n3,3\\n4,4\\n'", "0 0 1 2\n1 0 1 1\n1 0 2 3\n");
  check_suggestions (
      "printf 'Set,Die,Roll\\na,red,4\\na,big one,2\\nb,red,3\\na,red,3\\na,big one,1\\n'",
      "0 0 1 1\n1 1\n0 0 1 0\n1 1 2 1\n");
  check_suggestions ("printf '1,4\\n2,3\\n3,3\\n4,1\\n'", "1 0 2 1\n4 3 3 1\n");
  check_suggestions ("printf 'Kind,Count,Expected\\na,5,2\\nb,3,6\\n'", "5 3\n5 3\n");
}

/* Each table gives the counts that its command's first table has. */
static void
test_exports (void)
{
  static const char *const cases[][4] = {
    { "dice 200", "faces", "faces log", "" },
    { "pair 900", "sums", "sums", "--expected" },
    { "pair 900", "doubles", "doubles", "" },
    { "odds 4dF --rolls 2000", "distribution", "distribution log", "--against 4dF" },
    { "experiment 300 --bag Red:3,Blue:2 --draws 2", "distribution", "distribution paths two_way",
      "--expected" },
    { "experiment 300 --bag 0..2 --draws 2", "distribution", "distribution", "--expected" },
    { "experiment 300 --bag 1..3 --draws 2 --record total", "distribution", "log",
      "--column value --against 2d3" },
    { "experiment 300 --bag H,T --until got:H --record draws", "distribution", "distribution",
      "--expected" },
  };
  /* The column of counts, whatever commas stand in quotes before it */
  const char *counts = "sed -E 's/\"[^\"]*\"/x/g' | awk -F, 'NR == 1 { while ($++c != \"count\"); "
                       "next } { print $c }'";

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (Result) known = run_shell ("chancelab %s --seed 1 --format csv --table %s | %s",
                                         cases[i][0], cases[i][1], counts);
      g_auto (GStrv) tables = g_strsplit (cases[i][2], " ", -1);

      g_assert_cmpstr (known.out, !=, "");
      for (char **table = tables; *table != NULL; table++)
        {
          g_auto (Result) read = run_shell ("chancelab %s --seed 1 --format csv --table %s | "
                                            "chancelab fair - %s --format csv | %s",
                                            cases[i][0], *table, cases[i][3], counts);

          g_test_message ("%s, %s: %s", cases[i][0], *table, read.err);
          g_assert_cmpstr (read.out, ==, known.out);
        }
    }
}

static void
test_fair (void)
{
  check ((const Case[]){
      { "printf 'Al,3\\nSuma,5\\nBo,2\\n' | chancelab fair -", 0, "the row “Suma”, were left out" },
      { "printf '1 2 3 4\\n4 4 1 2\\n3 1 1 2\\n2 2 4 3\\n' | chancelab fair -", 2, "--cells A2:D" },
      { "printf '1,3246\\n2,3449\\n3,2897\\n4,2841\\n5,3635\\n6,3932' | chancelab fair - --format "
        "csv --table summary",
        0, "name,value\nrolls,20000\nsides,6\nchi_square,270.9568\ndf,5\np_value,1.74360003" },
      { "printf '1,90000\\n2,10' | chancelab fair -", 0, "less than 1.00e-300" },
      { "printf '1,51\\n2,49' | chancelab fair -", 0,
        "could have missed a face that comes up as often as about 64.5% of the time" },
      { "printf '1,61\\n2,39' | chancelab fair -", 0, "fresh set of rolls" },
      { "printf '1,5\\n2,4' | chancelab fair - --format csv --table summary", 0,
        "verdict,too_few\n" },
      { "printf '1,5\\n2,5' | chancelab fair - --format csv", 0,
        "face,count,percent,expected_percent,low_percent,high_percent\n1,5,50,50,23.6593" },
      { "chancelab dice 20 --seed 42 --table log --format csv >log.csv && chancelab fair log.csv "
        "--sides 6",
        0, "20 rolls of a d6, from the column die." },
      { "chancelab dice 100 --seed 42 --sides 4 --format csv | chancelab fair -", 0,
        "100 rolls of a d4, from the counts in the column count." },
      { "chancelab pair 90 --seed 42 --table log --format csv | chancelab fair -", 2,
        "die1, die2.\nTo choose a reading, add its options:\n  --column die1\n" },
      { "printf '1\\nsix\\n2' | chancelab fair -", 2, "“six” on line 2" },
      { "chancelab fair missing.csv", 1, "No such file" },
      { "truncate -s 101M big && chancelab fair big", 2, "too large" },
      { NULL },
  });
}

static void
test_charts (void)
{
  check ((const Case[]){
      { "chancelab dice 9 --chart a.png >/dev/null && head -c 4 a.png", 0, "PNG" },
      { "chancelab pair 9 --chart a.SVG >/dev/null && cat a.SVG", 0, "<svg" },
      { "chancelab pair 9 --chart a.pdf >/dev/null && head -c 4 a.pdf", 0, "%PDF" },
      { "chancelab dice 9 --chart a.gif", 2, ".png, .svg or .pdf" },
      { "chancelab dice 9 --chart missing/a.png", 1, "No such file" },
      { NULL },
  });
}

static void
test_bad_arguments (void)
{
  check ((const Case[]){
      { "chancelab --version", 0, "chancelab " LAB_VERSION },
      { "chancelab --help", 0, "Roll two dice" },
      { "chancelab pair --help", 0, "--threads" },
      { "chancelab dice", 2, "N is missing" },
      { "chancelab dice 0", 2, "from 1 to 1000000000000" },
      { "chancelab dice -5", 2, "out of range" },
      { "chancelab dice 1 2", 2, "too many" },
      { "chancelab dice 5 --sides 1", 2, "from 2 to 1000." },
      { "chancelab pair 5 --sides 101", 2, "from 2 to 100." },
      { "chancelab dice 5 --seed", 2, "--seed" },
      { "chancelab dice 5 --threads 0", 2, "--threads" },
      { "chancelab dice 5 --loud", 2, "no option “--loud”" },
      { "chancelab dice 5 --format csv --table sums", 2, "faces, summary, log" },
      { "chancelab dice 5 --format csv --log", 2, "--table log" },
      { "chancelab dice %s%n", 2, "“%s%n”" },
      { "chancelab toss", 2, "no command" },
      { "chancelab --page chess", 2, "dice, pair" },
      { "chancelab dice 5 >/dev/full", 1, "No space left", "Windows has no /dev/full" },
      { "chancelab dice 1e12 --log >/dev/full", 1, "No space left", "Windows has no /dev/full" },
      { NULL },
  });
}

static void
test_locale (void)
{
  if (!use_locale ("de_DE"))
    return;
  check ((const Case[]){
      { "LC_ALL=de_DE.UTF-8 chancelab dice 2.000 --format csv", 0, ",16.666666666667\n" },
      { "LC_ALL=de_DE.UTF-8 chancelab dice 2000", 0, "333,3" },
      { NULL },
  });
}

/* With no display, the window's one message shows the language that it would have had. */
static void
test_chosen_language (void)
{
  if (!use_locale ("en_US"))
    return;
  check ((const Case[]){
      { "mkdir -p glib-2.0/settings && printf '[org/chancelab/ChanceLab]\\nlanguage=\"de\"\\n' "
        ">glib-2.0/settings/keyfile && LC_ALL=en_US.UTF-8 GSETTINGS_BACKEND=keyfile "
        "XDG_CONFIG_HOME=$PWD XDG_RUNTIME_DIR=$PWD chancelab",
        1, "Es gibt keine", "Windows always has a display" },
      { NULL },
  });
}

static void
test_experiments (void)
{
  check ((const Case[]){
      { "chancelab experiment 0 --bag 1,2 --draws 2 --record mean --format csv", 0,
        "value,fraction,probability,count,percent\n1,1/4,0.25,0,\n3/2,1/2,0.5,0,\n2,1/"
        "4,0.25,0,\n" },
      { "chancelab experiment 0 --bag 1..6 --until got:6 --record draws --format csv | tail -n 1 | "
        "cut -c1-12",
        0, ">76,13234889" },
      { "chancelab experiment 5 --bag 7 --at-least 7 --seed 3 --format csv --table summary", 0,
        "name,value\ntrials,5\nseed,3\nexact_mean,7\nmean,7\nchance,1\nchance_count,5\ntheory_mean,"
        "7\nchance_probability,1\n" },
      { "chancelab experiment 2 --bag a --then a=4 --draws 2 --record total --format csv --table "
        "log",
        0, "trial,draw,result,value\n1,0,a,8\n1,1,4,8\n1,2,4,8\n2,0,a,8\n" },
      { "chancelab experiment 0 --bag 1..3 --then 1=2,3 --then 2=3 --then 3=2 --format csv --table "
        "two_way",
        0,
        "first,value,fraction,count,value_given_first,first_given_value\n1,2,1/6,0,1/2,1/3\n1,3,1/"
        "6,0,1/2,1/3\n2,3,1/3,0,1,2/3\n3,2,1/3,0,1,2/3\n" },
      { "chancelab experiment 0 --bag r:3,b:2 --keep-out --draws 2 --format csv --table paths", 0,
        "path,fraction,count\n\"r,r\",3/10,0\n\"r,b\",3/10,0\n\"b,r\",3/10,0\n\"b,b\",1/10,0\n" },
      { "for t in paths two_way; do chancelab experiment 999 --bag 1..3 --then '*=4..6' --draws 3 "
        "--record total --format csv --table $t; done | awk -F, '{ n += $(NF > 5 && $1 !~ /\"/ ? 4 "
        ": NF) } END { print n }'",
        0, "1998\n" },
      { "for t in 1 3; do chancelab experiment 1e6 --bag 1..6 --until all --record draws --seed 1 "
        "--threads $t; done | sort | uniq -u | wc -l",
        0, "0\n" },
      { "chancelab experiment 0 --bag '\\=1+1,<b>%s' --format csv --chart a.svg", 0,
        "\n'=1+1,1/2,0.5,0,\n<b>%s,1/2" },
      { "chancelab experiment 9 --bag 1..6 --until got:6 --record mean", 0, "no exact method" },
      { "chancelab experiment 0 --bag H,T --draws 50 --format csv --table paths", 2,
        "too large to list" },
      { "chancelab experiment 0 --bag H,T --until got:H --format csv --table paths", 2, "endless" },
      { "chancelab experiment 1 --bag a:60%,b:60%", 2, "--bag: The percentages add up to 120" },
      { "chancelab experiment 1 --bag a,b --at-least a", 2,
        "--at-least: These outcomes are names" },
      { "chancelab experiment 1 --bag a --draws 2 --until all", 2, "not both" },
      { "chancelab experiment 1", 2, "--bag is missing" },
      { NULL },
  });
}

#define TWO_DICE "chancelab experiment 0 --bag 1..4 --and 1..6 --record total "
#define SUMMARY " --format csv --table summary"

static void
test_several_bags (void)
{
  check ((const Case[]){
      { TWO_DICE "--between 3:5" SUMMARY, 0,
        "exact_mean,6\nmean,\nchance,3/"
        "8\nchance_count,0\ntheory_mean,6\nchance_probability,0.375\n" },
      { TWO_DICE "--outside '3 : 10'" SUMMARY, 0, "\nchance,1/6\n" },
      { TWO_DICE "--one-of 2 --one-of 7 --one-of 11" SUMMARY, 0, "\nchance,5/24\n" },
      { TWO_DICE "--pay 10=12 --pay '*=0' --stake 1" SUMMARY, 0, "\nexact_mean,-1/2\n" },
      { "chancelab experiment 0 --bag 1..5 --even" SUMMARY, 0, "\nchance,2/5\n" },
      { "chancelab experiment 0 --bag 1..5 --odd" SUMMARY, 0, "\nchance,3/5\n" },
      { "chancelab experiment 0 --bag r:3,b:2 --and r,b:2 --pass-on --record last --exactly "
        "r" SUMMARY,
        0, "\nchance,2/5\n" },
      { "chancelab experiment 0 --bag s --next s=s:0.8,r:0.2 --next r=s:0.4,r:0.6 --draws 3 "
        "--record last --exactly r" SUMMARY,
        0, "\nchance,7/25\n" },
      { "chancelab experiment 0 --bag 1..6 --until kinds:3 --record draws" SUMMARY, 0,
        "\nexact_mean,37/10\n" },
      /* A rounded theory has no fraction. */
      { "chancelab experiment 0 --bag H,T --until got:H --record most --even" SUMMARY " 2>&1", 0,
        "\nchance,\n" },
      { TWO_DICE "--even --odd", 2, "Give only one of" },
      { TWO_DICE "--one-of 2 --between 3:4", 2, "Give only one of" },
      { TWO_DICE "--between 5:3", 2, "--between: " },
      { TWO_DICE "--outside 5", 2, "--outside: " },
      { TWO_DICE "--stake 1", 2, "--stake: " },
      { TWO_DICE "--pay 2=1", 2, "--pay: " },
      { TWO_DICE "--next 1=2", 2, "--and: " },
      { "chancelab experiment 0 --bag a,b --pass-on", 2, "--pass-on: " },
      { NULL },
  });
}

static void
test_lessons (void)
{
  static const char *const commands[] = {
    "dice 60 --sides 8", "pair 100", "odds 4d6kh3 --rolls 50", "odds 'n:=1..3; (n)d6'",
    "experiment 40 --bag 'a;b\\,c:2,d' --draws 3 --record count:d --at-least 2"
  };

  /* Without --seed too, the lesson gives what the command gave. */
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_auto (Result) saved = run_shell ("chancelab %s --save l.chancelab", commands[i]);
      g_auto (Result) again = run_shell ("chancelab run l.chancelab");

      g_assert_cmpint (again.status, ==, 0);
      g_assert_cmpstr (again.out, ==, saved.out);
    }
  check ((const Case[]){
      { "chancelab dice 3 --seed 42 --save l.chancelab >/dev/null; chancelab run l.chancelab "
        "--format csv --table log",
        0, "roll,die\n1,6\n2,6\n3,4\n" },
      { "chancelab run l.chancelab --format csv --table sums", 2, "The choices are: faces, " },
      { "chancelab run l.chancelab --step 2", 2, "--step: " },
      { "chancelab run missing.chancelab", 1, "could not be opened: No such file" },
      { "head -c 1000001 /dev/zero >big; chancelab run big", 2, "can have at most 1.0" },
      { "chancelab run /dev/zero", 2, "can have at most 1.0", "Windows has no /dev/zero" },
      { "chancelab run \"$G_TEST_SRCDIR/../data/activities/monty-hall.chancelab\" | grep -c 66.6 "
        "|| "
        "true",
        0, "0\n" },
      { "chancelab run \"$G_TEST_SRCDIR/../data/activities/monty-hall.chancelab\" --answers "
        "--chart t.pdf",
        0, "or 66.67%" },
      { "chancelab run \"$G_TEST_SRCDIR/../data/activities/pin.chancelab\" --format csv --table "
        "paths",
        2, "hides the table" },
      { "chancelab run \"$G_TEST_SRCDIR/../data/activities/pin.chancelab\" --format csv --table "
        "results",
        0, "kind,count,percent," },
      { "chancelab dice 1e12 --chart missing/x.png", 1, "No such file" },
      { "chancelab dice 1e12 --save missing/x.chancelab", 1, "No such file" },
      { "chancelab dice 60 --seed 42 --chart d.pdf >/dev/null; pdftotext d.pdf -", 0,
        "60 rolls of a d6, with the seed 42." },
      { NULL } });
}

#define ACTIVITIES "\"$G_TEST_SRCDIR\"/../data/activities/"
#define HAND_IN "\"$G_TEST_SRCDIR\"/fixtures/version-2/hand-in.chancelab"

static void
test_handout (void)
{
  check ((const Case[]){
      { "cp " ACTIVITIES "sixes.chancelab l; chancelab handout l h && cat h", 0, "handout=true" },
      { "chancelab handout l h && ! grep answer h", 0, "" },
      { "chancelab run h --answers --format csv 2>&1", 0, "its theory stays hidden" },
      { "chancelab run h --answers --format csv 2>/dev/null", 0, "face,count,percent\n" },
      { "chancelab handout l l", 2, "“l” holds other work" },
      { "cp " HAND_IN " p; chancelab handout l p", 2, "“p” holds other work" },
      { "cmp l " ACTIVITIES "sixes.chancelab && cmp p " HAND_IN, 0, "" },
      { "chancelab dice 3 --save s >/dev/null; chancelab handout s h; chancelab dice 3 --save h", 2,
        "--force" },
      { "chancelab handout l", 2, "FILE is missing" },
      { "chancelab handout l a b", 2, "“b”" },
      { "chancelab handout missing a", 1, "No such file" },
      { "chancelab handout l missing/a", 1, "No such file" },
      { NULL } });
}

static void
test_collect (void)
{
  check ((const Case[]){
      { "mkdir c; cp " HAND_IN " c/a; chancelab collect c --format csv", 0,
        "pupil,step,prediction,response\nZoë <b> O’Neil,1,No,\"Chance is lumpy.\nI think.\"\n" },
      { "chancelab collect c --format csv --step 2", 0, "response\nZoë <b> O’Neil,2,37.5%,\n" },
      { "sed 's/^pupil=.*/pupil==1+1/; s/^response=.*/response=@a,\"b\"/; s/^prediction=No/"
        "prediction=-2+3/' c/a >b; chancelab collect c/a b --format csv --step 1",
        0, "\n'=1+1,1,'-2+3,\"'@a,\"\"b\"\"\"\n" },
      { "chancelab collect c b --format csv --table results --step 3 | cut -d, -f1,2", 0,
        "face,count\nUp,14\nDown,6\n" },
      { "chancelab collect c b --format csv --table results --step 2 2>&1", 0, "count once" },
      { "chancelab collect c --format csv --table results --step 4 | cut -d, -f1,2", 0,
        "kind,count\nElm,1\nOak,2\n" },
      { "chancelab collect c b", 0, "Chance in class\n2 hand-ins\n\nStep 1 of 4\n" },
      { "chancelab collect c c/a missing 2>&1 >/dev/null", 0, "“missing” could not be opened" },
      { "chancelab collect c --format csv --table results", 2, "has none" },
      { "chancelab collect c --step 5", 2, "--step: " },
      { "chancelab collect missing", 1, "No hand-in was found." },
      { "chancelab collect " ACTIVITIES "pin.chancelab", 2, "no pupil’s name" },
      { "chancelab run c/a --chart c.svg", 2, "This step has no chart." },
      { NULL } });
}

static void
test_hidden_answer (void)
{
  static const struct
  {
    const char *key;
    const char *option;
    gboolean is_shown;
  } cases[] = {
    { "", "", TRUE },
    { "hide-expected=true", "", FALSE },
    { "hide-expected=true", "--answers", TRUE },
    { "mystery=hidden", "", FALSE },
    { "mystery=hidden", "--answers", TRUE },
    { "mystery=revealed", "", TRUE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (Result) result =
          run_shell ("printf '[Lesson]\nversion=1\n[Step 1]\npage=experiment\nbag=a:3,b\nseed=1\n"
                     "answer=Three to one\n%s\n[End]\n' >l && chancelab run l %s",
                     cases[i].key, cases[i].option);

      g_test_message ("%s %s", cases[i].key, cases[i].option);
      g_assert_cmpint (result.status, ==, 0);
      g_assert_cmpint (strstr (result.out, "Three to one") != NULL, ==, cases[i].is_shown);
    }
}

static void
test_save_over (void)
{
  static const char *const changes[] = {
    "/^version/a title=T", "/^version/a instructions=I",    "/^page/a question=Q",
    "/^page/a answer=A",   "/^.End/i [Step 2]\\npage=pair", "1d"
  };

  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      g_auto (Result) refused = run_shell ("chancelab dice 5 --save l --force >/dev/null && sed -i "
                                           "'%s' l && cp l old && chancelab dice 7 --save l",
                                           changes[i]);
      g_auto (Result) compared = run_shell ("cmp l old");

      g_assert_cmpint (refused.status, ==, 2);
      assert_contains (refused.err, "--force");
      g_assert_cmpint (compared.status, ==, 0);
    }
  check ((const Case[]){
      { ": >empty; chancelab dice 7 --save empty >/dev/null; cat empty", 0, "done=7" }, { NULL } });
}

static void
test_true_sentences (void)
{
  check ((const Case[]){
      /* Its p is 0.000152. */
      { "chancelab dice 60 --seed 565", 0, "in about 1 run in a thousand, or fewer." },
      { "printf 'Face,Count\\n1,8\\n2,8\\n3,8\\n4,8\\n5,9\\n6,19\\n' | chancelab fair -", 0,
        "The interval of “6” misses its probability" },
      { "chancelab experiment 1 --bag 1,-1 --until total:-1:999999 --record draws", 2,
        "could grow too long" },
      { "chancelab experiment 0 --bag A,B --then A=1 --then B=50,-50 --until total:-100:100 "
        "--record draws --format csv | cut -d, -f1",
        0, "\n100\n" },
      { NULL } });
}

static void
test_upper_school (void)
{
  check ((const Case[]){
      { "chancelab experiment 0 --normal 170:7 --cut high:10% --format csv --table summary", 0,
        "cut_low,\ncut_high,178.97086" },
      { "chancelab experiment 0 --bag 4,5,5,6,7,9 --draws 6 --record mean --cut both:5% --format "
        "csv --table summary",
        0, "cut_low,14/3\n" },
      { "chancelab experiment 0 --bag 1:10,0:5 --versus 1:3,0:12 --format csv --table summary", 0,
        "chance,314/24795\n" },
      { "chancelab experiment 0 --bag y:0.3,n:0.7 --draws 100 --record count:y --cut high:5% "
        "--observed 41",
        0, "The p-value is 1.25%" },
      { "chancelab experiment 9 --uniform 0:8 --unit min --cut low:25% --save s && chancelab run s",
        0, "The lowest 25% lie below 2" },
      { "chancelab experiment 0 --uniform 0:8 --format csv --table quartiles", 0,
        "theory,0,2,4,6,8\n" },
      { "chancelab experiment 1 --normal 170:0", 2,
        "--normal: The standard deviation must be above 0." },
      { "chancelab experiment 1 --uniform 5:1", 2, "--uniform: The first end" },
      { "chancelab experiment 1 --normal 0:1 --between 2:1", 2, "--between" },
      { "chancelab experiment 1 --normal 0:1 --exactly 1", 2, "has the probability 0" },
      { "chancelab experiment 1 --normal 0:1 --keep-out", 2, "cannot be combined" },
      { "chancelab experiment 1 --bag 1,2 --versus ''", 2, "--versus: A group is empty." },
      { "chancelab experiment 1 --bag 1,2 --cut high:100%", 2, "is no level" },
      { "chancelab experiment 1 --bag 1,2 --cut top:5%", 2, "names no tail" },
      /* 1.6449 × √(0.62 × 0.38 / 100), and Wilson's for 3 of 50 */
      { "printf 'answer,count\\nyes,62\\nno,38\\n' | chancelab fair - --level 90%", 0,
        "“yes” has the share 62.0% ± 8.0%. Its 90% interval is from 54.0% to 70.0%." },
      { "printf 'answer,count\\nyes,3\\nno,47\\n' | chancelab fair - --format csv --table margins "
        "2>/dev/null",
        0, "yes,3,6,,2.06" },
      { "echo 1 | chancelab fair - --level 95", 2, "--level: “95” is no level" },
      { NULL },
  });
}

int
main (int argc, char **argv)
{
  files_test_init (&argc, &argv);
  files_test_add ("/commands/runs", test_runs);
  files_test_add ("/commands/expressions", test_expressions);
  files_test_add ("/commands/suggestions", test_suggestions);
  files_test_add ("/commands/exports", test_exports);
  files_test_add ("/commands/fair", test_fair);
  files_test_add ("/commands/charts", test_charts);
  files_test_add ("/commands/bad-arguments", test_bad_arguments);
  files_test_add ("/commands/locale", test_locale);
  files_test_add ("/commands/chosen-language", test_chosen_language);
  files_test_add ("/commands/experiments", test_experiments);
  files_test_add ("/commands/several-bags", test_several_bags);
  files_test_add ("/commands/upper-school", test_upper_school);
  files_test_add ("/commands/save-over", test_save_over);
  files_test_add ("/commands/lessons", test_lessons);
  files_test_add ("/commands/handout", test_handout);
  files_test_add ("/commands/collect", test_collect);
  files_test_add ("/commands/hidden-answer", test_hidden_answer);
  files_test_add ("/commands/true-sentences", test_true_sentences);
  return files_test_run ();
}
