/* What classes collect: groups, names and models. The counts were made by eye. */

#include "support/imports.h"
#include "support/support.h"

#define WHERE(...)                                                                                 \
  .where = (const char *const[]) { __VA_ARGS__, NULL }

static void
check (const char *text, const char *found, const char *expected, LabReadFault fault)
{
  g_autofree char *escaped = g_strescape (text, NULL);

  if (g_str_equal (found, expected))
    return;
  g_test_message ("%s gave “%s” (fault %d), not “%s”", escaped, found, fault, expected);
  g_test_fail ();
}

static void
test_layouts (void)
{
  const struct
  {
    const char *text;
    const char *counts;
    LabReadOptions options;
  } cases[] = {
    { "Group,1,2,3,4\nAl,5,5,6,4\nBo,3,7,7,3\nCy,8,2,4,6\n",
      "Al: 5 5 6 4 | Bo: 3 7 7 3 | Cy: 8 2 4 6" },
    { "Face;Al;Bo;Total\n1;5;3;8\n2;5;7;12\n3;6;7;13\n4;4;3;7\nTotal;20;20;40\n",
      "Al: 5 5 6 4 | Bo: 3 7 7 3" },
    { "Our coins\n\nName\tHeads\tTails\nAl\t12\t8\nBo\t9\t11\n",
      "Al: Heads=12 Tails=8 | Bo: Heads=9 Tails=11" },
    { "Group,1,2,3,4\r\nAl,5,5,6,4\r\nBo,3,7,7,3\r\nCy,8,2,4,6\r\n",
      "Bo: 3 7 7 3 | Cy: 8 2 4 6",
      { .cells = { 2, 1, 4, 5 } } },
    { "H\nt\nheads\nT\nTails\nh\nh\n", "H=4 t=3" },
    { "HTTHH\nTTTHT\n", "H=4 T=6" },
    { "red\nblue\nRed\nred\ngreen\nblue\nred\n", "red=4 blue=2 green=1" },
    { "four\none\nThree\nthree\n", "1 0 2 1" },
    { "Roll\n4\nNA\n1\n-\n3\n3\n", "1 0 2 1" },
    { "a,b\n4,1\n3,3\n4,2\n", "1 1 2 2", { .takes_all = TRUE } },
    { "a,b\r\n4,1\r\n3,3\r\n4,2\r\n1,1\r\n", "0 0 1 2", { .cells = { 1, 0, 4, 1 } } },
    { "\xc3\xf0\xe0\xed\xfc;\xd7\xe0\xf1\xf2\xee\xf2\xe0\n1;3\n2;1\n3;2\n4;2\n",
      "3 1 2 2",
      { .encoding = "windows-1251" } },

    /* Spaces within cells, and quotes */
    { "Name,Result\nAl Ng,Heads\nAl Ng,Tails\nBo Li,Heads\n", "Heads=2 Tails=1" },
    { "Date;Roll\n1 Mar 2026;4\n1 Mar 2026;3\n2 Mar 2026;3\n", "0 0 2 1" },
    { "red\ndark blue\nred\nred\ndark blue\nred\nred\n", "red=5 dark blue=2" },
    { "Size,Count\n\"5\"\" nail\",7\n\"a, b\",9\n", "5\" nail=7 a, b=9" },
    { "Ball,Count\n#1,20\n#2,22\nCue,18\n", "#1=20 #2=22 Cue=18" },
    { "a b c\nd e f\na b c\nd e f\na b c\na b c\n",
      "a b c=4 d e f=2",
      { .separator = LAB_SEPARATOR_NONE } },
    { "4+1+3+3\n", "1 0 2 1", { .separator = '+' } },

    /* Numberings are no outcomes and no results */
    { "pack,red,green\n1,12,8\n2,9,11\n3,14,6\n",
      "1: red=12 green=8 | 2: red=9 green=11 | 3: red=14 green=6" },
    { "Who,# Blue,# Pink\nAl,21,9\nBo,13,17\n",
      "Al: # Blue=21 # Pink=9 | Bo: # Blue=13 # Pink=17" },
    { "\"\",pips,Freq\n1,4,9\n2,3,8\n3,2,7\n4,1,5\n", "5 7 8 9" },
    { "order,guess\n2,red\n4,blue\n1,red\n3,red\n", "red=3 blue=1" },
    { "Pile,Face\n7,13\n", "Pile=7 Face=13" },
    { "Name,Roll\nAl,4\nBo,3\nName,Roll\nCy,3\n", "0 0 2 1" },

    { "Answer,Count\nYes,12\nNo,8\n", "Yes=12 No=8" },
    { "Face,Count\n1,0\n2,0\n3,0\n4,0\n5,0\n6,2\n", "0 0 0 0 0 2" },
    { "Number of spots,Count\n1,8\n2,9\n", "8 9" },
    { "Face,Predicted,Actual\n1,10,8\n2,10,12\n", "8 12" },
    { "27 heads\n23 tails\n", "heads=27 tails=23" },
    { "Group,Drops,Up,Down\nA,50,21,29\nB,50,26,24\n", "A: Up=21 Down=29 | B: Up=26 Down=24" },
    { "Win,Draw,Loss\n30,12,18\n", "Win=30 Draw=12 Loss=18", { .layout = LAB_LAYOUT_ACROSS } },
    { "Heads?\nTRUE\nFALSE\nTRUE\nTRUE\nFALSE\nTRUE\n", "TRUE=4 FALSE=2" },
    { "trial,draw,value\n1,1,3\n1,2,3\n2,1,4\n2,2,4\n3,1,3\n3,2,3\n",
      "0 0 2 1",
      { .column = "value" } },
    { ",,Frequency,Percent\nValid,1,8,42.1\n,2,11,57.9\n,Total,19,100\n", "8 11" },

    { "Name,Roll 1,Roll 2,Roll 3\nAl,1,4,3\nBo,2,4,4\n", "1 1 1 3" },
    { "Name,x,y,z\nAl,4,1,3\nBo,3,2,4\n", "1 1 2 2", { .takes_all = TRUE } },
    { ",Jo,Ann,Total\nRed,1,3,4\nBlue,2,6,8\nGreen,8,10,18\n",
      "Jo: Red=1 Blue=2 Green=8 | Ann: Red=3 Blue=6 Green=10" },
    { "Roll,,Face,Count\n3,,1,1\n4,,2,0\n3,,3,2\n1,,4,2\n4,,,\n", "1 0 2 2", { .column = "Roll" } },
    { "C,A,A,B,B,C,C\n", "C=3 A=2 B=2" },
    { "Face,Pile,Pile,Face,Pile\n", "Face=2 Pile=3" },
    { "Our experiment\nHeads,Tails\n37,13\n", "Heads=37 Tails=13" },
    { "\"\",\"x\"\n\"1\",4\n\"2\",3\n\"3\",3\n", "0 0 2 1", { .column = "x" } },

    /* Choices of rows and columns */
    { "Set,Die,Roll\na,red,4\na,blue,2\nb,red,1\na,Red,3\na,red,3\n",
      "0 0 2 1",
      { WHERE ("set=a", "die=RED") } },
    { "Die,Roll\n01,4\n02,2\n01,3\n01,3\n", "0 0 2 1", { WHERE ("1=1") } },
    { "Mint,Cola,Broken\n23,10,0\n14,19,1\n",
      "1: Mint=23 Cola=10 | 2: Mint=14 Cola=19",
      { .cells = { 0, 0, 3, 2 }, .layout = LAB_LAYOUT_COUNTS } },
    { "Face,Al,Bo\n1,5,3\n2,5,7\n", "3 7", { .column = "bo" } },

    /* Totals, blanks, and groups one under the other */
    { "Side,Count\nH,4\nT,6\nTotal,10\n", "H=4 T=6" },
    { "Name,H,T\nAl,4,6\nBo,3,7\nTotal,7,13\nCy,5,-\nTotal,5,0\n",
      "Al: H=4 T=6 | Bo: H=3 T=7 | Cy: H=5 T=0" },
    { "Name,H,T\nAl,4,6\nBo,n/a,n/a\n", "H=4 T=6" },
    { "group,face,count\nAl,1,5\nAl,2,3\nBo,1,4\nBo,2,6\n", "Al: 5 3 | Bo: 4 6" },
    { "Face,Count,Expected\n1,12,10\n2,8,10\n", "12 8" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LabImport) import = import_text (cases[i].text, cases[i].options);

      check (cases[i].text, counts_text (import), cases[i].counts, import->fault);
    }
}

static void
test_questions (void)
{
  static const struct
  {
    const char *text;
    LabReadFault fault;
    const char *choices;
  } cases[] = {
    { "a,b\n4,1\n3,3\n4,4\n", LAB_READ_WHICH_CELLS, "0 0 1 2\n1 0 1 1\n1 0 2 3" },
    { "Die A,Die B\n4,1\n3,3\n4,4\n", LAB_READ_WHICH_CELLS, "0 0 1 2\n1 0 1 1\n1 0 2 3" },
    { "1,4\n2,3\n3,3\n4,1\n", LAB_READ_WHICH_CELLS, "1 0 2 1\n4 3 3 1" },
    { "Die,Roll\nred,4\nblue,2\nred,3\nblue,1\n", LAB_READ_SEVERAL_DICE, "0 0 1 1\n1 1\n1 1 1 1" },
    { "die_id,no,result\n1,1,4\n1,2,3\n2,1,2\n2,2,1\n", LAB_READ_SEVERAL_DICE,
      "0 0 1 1\n1 1\n1 1 1 1" },
    { "sides: 4\nresult: 3\nsides: 4\nresult: 3\n", LAB_READ_SEVERAL_DICE,
      "0 0 0 2\n0 0 2 0\n0 0 2 2" },
    { "Colour,Observed,Expected\nred,31,25\nblue,69,75\n", LAB_READ_WHICH_MODEL,
      "red=31 blue=69\nred=31 blue=69" },
    { "1 2 3 4\n4 4 1 2\n3 1 1 2\n2 2 4 3\n1 4 4 1\n", LAB_READ_WHICH_CELLS,
      "5 4 2 5\n6 5 3 6\n1: 4 4 1 2 | 2: 3 1 1 2 | 3: 2 2 4 3 | 4: 1 4 4 1" },
    { "Face,Count\n1,5\n2,7\n3,9\n", LAB_READ_ODD_FACES, "5 7 9\n5 7 9 0" },
    { "Pet,Count\ncat,5\ndog,7\nAll,12\n", LAB_READ_WHICH_CELLS,
      "cat=5 dog=7\ncat=5 dog=7 All=12" },
    { "Name,Heads,Tails,Height\nAl,4,6,140\nBo,3,7,152\n", LAB_READ_WHICH_CELLS,
      "Al: Heads=4 Tails=6 | Bo: Heads=3 Tails=7\nAl: Heads=4 Tails=6 Height=140 | Bo: Heads=3 "
      "Tails=7 Height=152" },
    { "Face,Seen,Part\n1,12,60\n2,8,40\n", LAB_READ_WHICH_CELLS,
      "12 8\n60 40\nSeen: 12 8 | Part: 60 40" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) bytes = g_bytes_new (cases[i].text, strlen (cases[i].text));
      g_autoptr (LabImport) import = import_text (cases[i].text, (LabReadOptions){ 0 });

      check (cases[i].text,
             import->fault == cases[i].fault ? choices_text (bytes, import) : "another fault",
             cases[i].choices, import->fault);
    }
}

static void
test_doubts (void)
{
  static const struct
  {
    const char *text;
    guint times;
    LabReadFault fault;
  } cases[] = {
    { "7 6 8 5 9 7 4 10 6 8 7 3 11 5 9 7 6 8 2 12\n", 10, LAB_READ_TOTALS },
    { "1 3 2 4 5\n5 4 3 2 1\n2 2 5 1 4\n", 10, LAB_READ_MISSING_FACE },
    { "Face,Count\n1,111\n2,11111\n3,11\n4,1111\n", 1, LAB_READ_TALLY_MARKS },
    { "Time,Your rolls\n3/4/2026 10:10:07,\"4, 3, 1, 2, 6\"\n3/4/2026 10:11:09,\"5, 3, 1, 1, 6\"\n",
      1, LAB_READ_NOT_A_FACE },
    { "Group,1,2,3,4,Total\nAl,5,5,6,4,20\nBo,3,7,7,3,21\nCy,8,2,4,6,20\n", 1,
      LAB_READ_WRONG_TOTAL },
    { "Name,H,T\nAl,4,6\nBo,3,7\nTotal,7,14\n", 1, LAB_READ_WRONG_TOTAL },
    { "Name,H,T\nAl,4,6\nBo,n/a,7\n", 1, LAB_READ_NOT_A_COUNT },
    { "Face,Count\n1,4\n2,n/a\n", 1, LAB_READ_NOT_A_COUNT },
    { "Pet,Count\ncat,10\ndog,12\nfish,n/a\n", 1, LAB_READ_NOT_A_COUNT },
    { "Pet,Count\ncat,10\ndog,12\nfish,\n", 1, LAB_READ_WHICH_CELLS },
    { "Pet,Count\ncat,10\ndog,12\nfish,9\nAll,32\n", 1, LAB_READ_WHICH_CELLS },
    { "Face,Count,Face,Count\n1,6,3,11\n2,9,4,4\n", 1, LAB_READ_WHICH_CELLS },
    { "Face,d4,d6\n1,5,4\n2,4,3\n3,6,5\n4,5,3\n5,,2\n6,,3\nTotal,20,20\n", 1,
      LAB_READ_WHICH_CELLS },
    { "Name,H,T\nAl,4,6\nBo,3,7\nDesk A,7,13\nCy,5,5\n", 1, LAB_READ_WHICH_CELLS },
    { "Name,H,T\nAl,4,6\nMedia club,3,7\nCy,5,5\n", 1, LAB_READ_WHICH_CELLS },
    { "Name,1,2,3,4\nAl,9,0,3,8\nBo,3,7,9,1\nCy,5,5,5,5\nDi,2,8,1,9\nEd,4,4,4,8\nFay,6,4,6,4\nGus,"
      "5,6,4,5\nMax,9,8,9,9\n",
      1, LAB_READ_WHICH_CELLS },
    { "Roll,Second\n4,1\n3,4\n1,4\n4,2\n", 1, LAB_READ_WHICH_CELLS },
    { "Pet,Count\ncat,10\ndog,12\nfish,2.5\n", 1, LAB_READ_NOT_A_COUNT },
    { "Count\n10\n12\nl2\n9\n", 1, LAB_READ_NOT_A_COUNT },
    { "Group,Result,Xy\nA,H,29\nA,T,31\nB,H,28\nB,T,32\n", 1, LAB_READ_WHICH_CELLS },
    { "Ann,Cara\n1,2\n4,6\n5,3\n4,4\n6,1\n", 1, LAB_READ_WHICH_CELLS },
    { "Ann,Cara\nred,blue\nblue,blue\nred,red\n", 1, LAB_READ_WHICH_CELLS },
    { "H H H H\n", 3, LAB_READ_ONE_OUTCOME },
    { "H\nT\nT\nH\nG\nT\nH\n", 1, LAB_READ_RARE_NAME },
    { "Group,Heads,Tails\n", 1, LAB_READ_NO_ROLLS },
    { "{\n\"roll\": 4\n},\n", 9, LAB_READ_NOT_A_TABLE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GString) text = g_string_new (NULL);
      g_autoptr (LabImport) import = NULL;

      for (guint n = 0; n < cases[i].times; n++)
        g_string_append (text, cases[i].text);
      import = import_text (text->str, (LabReadOptions){ 0 });
      check (cases[i].text, import->fault == cases[i].fault ? "" : "another fault", "",
             import->fault);
    }
}

/* The rows that decide come long after those that are looked at first. */
static void
test_late_surprises (void)
{
  g_autoptr (GString) dice = g_string_new ("Die,Roll\n");
  g_autoptr (GString) list = g_string_new (NULL);
  g_autoptr (LabImport) second_die = NULL;
  g_autoptr (LabImport) second_column = NULL;

  for (guint i = 0; i < 30000; i++)
    {
      g_string_append_printf (dice, "red,%d\n", g_test_rand_int_range (1, 7));
      g_string_append_printf (list, "%d\n", g_test_rand_int_range (1, 7));
    }
  second_die = import_text (g_string_append (dice, "blue,4\n")->str, (LabReadOptions){ 0 });
  second_column =
      import_text (g_string_append (list, "4,2\n")->str, (LabReadOptions){ .separator = ',' });
  g_assert_cmpint (second_die->fault, ==, LAB_READ_SEVERAL_DICE);
  g_assert_cmpint (second_column->fault, ==, LAB_READ_NOT_A_FACE);
  g_assert_cmpuint (second_column->line, ==, 30001);
}

static void
test_obstacle (void)
{
  g_autoptr (LabImport) import = import_text ("a,b\n4,1\n3,x\n4,4\n1,2\n", (LabReadOptions){ 0 });

  g_assert_null (import->tally);
  g_assert_cmpuint (import->choices->len, ==, 1);
  g_assert_cmpstr (import->obstacle->text, ==, "x");
}

static void
test_model (void)
{
  g_autoptr (LabModel) model =
      lab_model_new (LAB_MODEL_EXPRESSION, "2d2", (const char *[]){ "2", "3", "4", NULL },
                     (double[]){ 0.25, 0.5, 0.25 });
  g_autoptr (LabModel) orders =
      lab_model_new (LAB_MODEL_NAMED, "", (const char *[]){ "Red,Red", "Red,Blue", NULL }, NULL);
  g_autoptr (LabImport) totals = import_text ("3\n2\n3\n3\n", (LabReadOptions){ .model = model });
  g_autoptr (LabImport) stray = import_text ("3\n2\n1\n3\n", (LabReadOptions){ .model = model });
  g_autoptr (LabImport) listed =
      import_text ("Sum,Count\n1,0\n2,5\n3,9\n4,6\n", (LabReadOptions){ .model = model });
  g_autoptr (LabImport) copied = import_text ("Outcome\tFrequency\nRed, Red\t4\nRed、Blue\t7\n",
                                              (LabReadOptions){ .model = orders });

  g_assert_cmpstr (counts_text (totals), ==, "2=1 3=3 4=0");
  g_assert_cmpint (stray->fault, ==, LAB_READ_NOT_AN_OUTCOME);
  g_assert_cmpuint (stray->line, ==, 3);
  g_assert_cmpstr (counts_text (listed), ==, "2=5 3=9 4=6");
  g_assert_cmpstr (counts_text (copied), ==, "Red,Red=4 Red,Blue=7");
}

static void
test_expected (void)
{
  static const char *const texts[] = {
    "Kind,Count,Expected\na,4,3.125\nb,21,21.875\n",
    "Kind,Count,Expected\na,1,1.25\nb,9,8.750\n",
    "Kind;Anzahl;Erwartet\na;150;200\nb;1.450;1.400\n",
    "Kind,Count,Probability\na,4,1/8\nb,21,7/8\n",
    "Kind,a,b\nCount,4,21\nExpected,12.5%,87.5%\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (LabImport) import =
          import_text (texts[i], (LabReadOptions){ .uses_expected = TRUE });

      g_assert_cmpint (import->fault, ==, LAB_READ_OK);
      assert_near (lab_tally_get_chance (import->tally, 1), 0.125, 1e-12);
    }
}

static void
test_hundred (void)
{
  g_autoptr (LabImport) import = import_text ("00\n07\n93\n00\n", (LabReadOptions){ .sides = 100 });

  g_assert_cmpuint (lab_tally_get_counts (import->tally)[99], ==, 2);
}

/* One letter outside ASCII is enough, wherever it stands. */
static void
test_utf8 (void)
{
  static const char *const letters[] = { "é", "ü",  "ß",  "ñ", "ł", "ж", "ع",
                                         "क", "红", "の", "’", "€", "🎲" };

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (letters); i++)
    {
      g_autofree char *padding = g_strnfill (i % 2 * 20000, '\n');
      g_autofree char *text =
          g_strdup_printf ("Kind,Count\nab,4\n%sx%s,5\n", padding, letters[i / 2]);
      g_autofree char *expected = g_strdup_printf ("ab=4 x%s=5", letters[i / 2]);
      g_autoptr (LabImport) import = import_text (text, (LabReadOptions){ 0 });

      g_assert_cmpstr (counts_text (import), ==, expected);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/class-data/layouts", test_layouts);
  g_test_add_func ("/class-data/questions", test_questions);
  g_test_add_func ("/class-data/doubts", test_doubts);
  g_test_add_func ("/class-data/late-surprises", test_late_surprises);
  g_test_add_func ("/class-data/model", test_model);
  g_test_add_func ("/class-data/expected", test_expected);
  g_test_add_func ("/class-data/hundred", test_hundred);
  g_test_add_func ("/class-data/utf-8", test_utf8);
  g_test_add_func ("/class-data/obstacle", test_obstacle);
  return g_test_run ();
}
