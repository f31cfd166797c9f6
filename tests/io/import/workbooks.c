/* Workbooks as spreadsheets save them, and small ones with one oddity each. */

#include "io/input.h"
#include "support/imports.h"
#include "support/support.h"
#include "support/zip.h"

#define TEXT(text) "<c t='inlineStr'><is><t>" text "</t></is></c>"
#define NUMBER(digits) "<c><v>" digits "</v></c>"
#define ROW(cells) "<row>" cells "</row>"
#define ODS_TEXT(text) "<t:table-cell o:value-type='string'><x:p>" text "</x:p></t:table-cell>"
#define ODS_NUMBER(digits) "<t:table-cell o:value-type='float' o:value='" digits "'/>"
#define ODS_ROW(cells) "<t:table-row>" cells "</t:table-row>"

static LabImport *
read_zip (const char *const *parts, LabReadOptions options)
{
  g_autoptr (GBytes) bytes = pack_zip (parts);

  return lab_import_read (bytes, "test", options, NULL);
}

/* Its parts have unusual names, in another letter case than those that lead to them. */
static LabImport *
read_xlsx (const char *rows, LabReadOptions options)
{
  g_autofree char *sheet = g_strdup_printf ("<worksheet>%s</worksheet>", rows);

  return read_zip (
      (const char *[]){
          "_rels/.rels",
          "<a><Relationship Id='a' Type='x/officeDocument' Target='/Book/Main.xml'/></a>",
          "book/_rels/main.xml.rels",
          ("<a><Relationship Id='1' Type='x/worksheet' Target='Sheets/One.xml'/>"
           "<Relationship Id='2' Type='x/worksheet' Target='../two.xml'/>"
           "<Relationship Id='5' Type='x/worksheet' Target='../three.xml'/>"
           "<Relationship Id='3' Type='x/sharedStrings' Target='words.xml'/>"
           "<Relationship Id='4' Type='x/styles' Target='looks.xml'/></a>"),
          "book/main.xml",
          ("<a><sheet name='Lists' r:id='2' state='hidden'/><sheet name='Data' r:id='1'/>"
           "<sheet name='Macros' r:id='5' state='veryHidden'/></a>"),
          "book/Words.xml", "<a><si><t>Heads_x000D_</t></si></a>", "book/looks.xml",
          ("<a><numFmt numFmtId='164' formatCode='#,##0\\ _K_M'/><numFmt numFmtId='165' "
           "formatCode='d.m.'/><numFmt numFmtId='166' formatCode='0.0%'/>"
           "<cellXfs><xf numFmtId='0'/><xf numFmtId='164'/><xf numFmtId='165'/>"
           "<xf numFmtId='9'/><xf numFmtId='10'/><xf numFmtId='166'/>"
           "</cellXfs></a>"),
          "book/sheets/one.xml", sheet, "two.xml",
          "<a>" ROW (NUMBER ("2")) ROW (NUMBER ("1")) "</a>", "three.xml",
          "<a>" ROW (NUMBER ("1")) ROW (NUMBER ("2")) "</a>", NULL },
      options);
}

static LabImport *
read_ods (const char *rows, LabReadOptions options)
{
  g_autofree char *content =
      g_strdup_printf ("<a><s:style s:name='off'><s:table-properties t:display='false'/></s:style>"
                       "<t:table t:name='Lists' t:style-name='off'>" ODS_ROW (
                           ODS_NUMBER ("2")) "</t:table>"
                                             "<t:table t:name='Data'>%s</t:table></a>",
                       rows);

  return read_zip ((const char *[]){ "content.xml", content, NULL }, options);
}

static void
test_oddities (void)
{
  static const char *const ann[] = { "Pupil=Ann", NULL };
  static const struct
  {
    LabImport *(*read) (const char *rows, LabReadOptions options);
    const char *rows;
    const char *counts;
    LabReadNotes notes;
    LabReadOptions options;
  } cases[] = {
    { read_xlsx, ROW (NUMBER ("4")) "<row hidden='1'>" NUMBER ("1") "</row>" ROW (NUMBER ("3")),
      "0 0 1 1", LAB_NOTE_HIDDEN_ROWS },
    { read_xlsx,
      ROW (TEXT ("Pupil") TEXT ("Roll")) ROW (TEXT ("Ann") NUMBER ("4")) ROW ("<c/>" NUMBER ("3"))
          ROW (TEXT ("Bob") NUMBER ("1")) "<mergeCell ref='A2:A3'/>",
      "0 0 1 1",
      0,
      { .where = ann } },
    { read_xlsx, ROW (NUMBER ("4")) ROW ("") ROW (NUMBER ("3")) "<mergeCell ref='A1:A2'/>",
      "0 0 1 1" },
    { read_xlsx,
      ROW (TEXT ("Ball") TEXT ("Count")) ROW (TEXT ("# abc") NUMBER ("7.000000000000001"))
          ROW (TEXT ("dark, blue") NUMBER ("1.0E7")) ROW (TEXT ("c") "<c s='1'><v>9</v></c>"),
      "# abc=7 dark, blue=10000000 c=9" },
    { read_xlsx, ROW ("<c t='s'><v>0</v></c>") ROW (TEXT ("Tails_x000D_")) ROW (TEXT ("Heads")),
      "Heads=2 Tails=1" },
    { read_xlsx,
      ROW ("<c s='2'><v>2</v></c>" NUMBER ("4")) ROW ("<c s='2'><v>1</v></c>" NUMBER ("3")),
      "0 0 1 1" },
    { read_xlsx,
      ROW (NUMBER ("4")) ROW ("<c t='str'><f>A9</f><v></v></c>") ROW ("<c><f>3</f><v>3</v></c>"),
      "0 0 1 1" },
    { read_ods,
      ODS_ROW (ODS_NUMBER ("4")) "<t:table-row t:visibility='filter' "
                                 "t:number-rows-repeated='2'>" ODS_NUMBER (
                                     "1") "</t:table-row>" ODS_ROW (ODS_NUMBER ("3")),
      "0 0 1 1", LAB_NOTE_HIDDEN_ROWS },
    { read_ods,
      "<t:table-row t:number-rows-repeated='3'>" ODS_NUMBER (
          "4") "</t:table-row><t:table-row "
               "t:visibility='collapse'"
               ">" ODS_NUMBER ("1") "</"
                                    "t:table-"
                                    "row"
                                    ">" ODS_ROW (ODS_NUMBER ("3")),
      "0 0 1 3", LAB_NOTE_HIDDEN_ROWS },
    { read_xlsx,
      ROW ("<c r='B1'><v>1</v></c><c r='AB1'><v>4</v></c>") ROW ("<c r='AB2'><v>3</v></c>"),
      "0 0 1 1",
      0,
      { .column = "28" } },
    { read_ods,
      ODS_ROW (ODS_NUMBER ("4"))
          ODS_ROW ("<t:table-cell><draw:ellipse><x:p>1</x:p></draw:ellipse></t:table-cell>")
              ODS_ROW (ODS_NUMBER ("3")),
      "0 0 1 1" },
    { read_ods,
      ODS_ROW (ODS_TEXT ("Pupil") ODS_TEXT ("Roll")) ODS_ROW (
          "<t:table-cell t:number-rows-spanned='2'><x:p>Ann</x:p></t:table-cell>" ODS_NUMBER ("4"))
          ODS_ROW ("<t:covered-table-cell/>" ODS_NUMBER ("3"))
              ODS_ROW (ODS_TEXT ("Bob") ODS_NUMBER ("1")),
      "0 0 1 1",
      0,
      { .where = ann } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LabImport) import = cases[i].read (cases[i].rows, cases[i].options);

      g_test_message ("%s", cases[i].rows);
      g_assert_cmpstr (counts_text (import), ==, cases[i].counts);
      g_assert_cmpint (import->notes & ~LAB_NOTE_GUESSED_SIDES, ==,
                       cases[i].notes | LAB_NOTE_HIDDEN_SHEETS);
    }
}

static void
test_faults (void)
{
  char locked[1024] = "\xd0\xcf\x11\xe0";
  g_autoptr (LabImport) formula =
      read_xlsx (ROW (NUMBER ("4")) ROW ("<c><f>3</f><v/></c>"), (LabReadOptions){ 0 });
  g_autoptr (LabImport) ods_formula =
      read_ods (ODS_ROW (ODS_NUMBER ("4") "<t:table-cell t:formula='=3'/>"), (LabReadOptions){ 0 });
  g_autoptr (LabImport) list =
      read_xlsx (ROW (NUMBER ("4")) ROW (NUMBER ("2")) ROW (TEXT ("3 1")), (LabReadOptions){ 0 });
  g_autoptr (LabImport) bomb =
      read_ods ("<t:table-row t:number-rows-repeated='100000000'/>" ODS_ROW (ODS_NUMBER ("1")),
                (LabReadOptions){ 0 });
  g_autoptr (LabImport) ods_locked =
      read_zip ((const char *[]){ "META-INF/manifest.xml", "<a><m:encryption-data/></a>",
                                  "content.xml", "?", NULL },
                (LabReadOptions){ 0 });
  g_autoptr (GBytes) bytes = g_bytes_new_static (locked, sizeof locked);
  g_autoptr (LabImport) old = lab_import_read (bytes, "", (LabReadOptions){ 0 }, NULL);
  g_autoptr (LabImport) xlsx_locked = NULL;

  for (gsize i = 0; i < strlen ("EncryptedPackage"); i++)
    locked[640 + 2 * i] = "EncryptedPackage"[i];
  xlsx_locked = lab_import_read (bytes, "", (LabReadOptions){ 0 }, NULL);

  g_assert_cmpint (formula->fault, ==, LAB_READ_NO_VALUE);
  g_assert_cmpstr (formula->text, ==, "A2");
  g_assert_cmpstr (ods_formula->text, ==, "B1");
  g_assert_cmpint (list->fault, ==, LAB_READ_NOT_A_FACE);
  g_assert_cmpint (bomb->book_fault, ==, LAB_BOOK_LARGE);
  g_assert_cmpint (old->book_fault, ==, LAB_BOOK_BINARY);
  g_assert_cmpint (xlsx_locked->book_fault, ==, LAB_BOOK_LOCKED);
  g_assert_cmpint (ods_locked->book_fault, ==, LAB_BOOK_LOCKED);
}

/* A 3 that is shown as something else is no roll. ECMA-376 builds in the formats 9 and 10 as
 * percentages, which are the styles 3 and 4 here. */
static void
test_percentages (void)
{
  for (guint style = 3; style <= 5; style++)
    {
      g_autofree char *rows = g_strdup_printf (
          ROW (NUMBER ("4")) ROW (NUMBER ("2")) ROW ("<c s='%u'><v>3</v></c>"), style);
      g_autoptr (LabImport) import = read_xlsx (rows, (LabReadOptions){ 0 });

      g_assert_cmpint (import->fault, ==, LAB_READ_NOT_A_FACE);
      g_assert_cmpstr (import->text, ==, "300%");
    }
}

/* LibreOffice saved both. They have formulas, dates, repeated cells and two sheets. */
static void
test_saved (gconstpointer name)
{
  g_autoptr (GBytes) bytes =
      lab_input_read (g_test_get_filename (G_TEST_DIST, "fixtures", "workbooks", name, NULL),
                      LAB_INPUT_MAX_SIZE, NULL);
  g_autoptr (GBytes) part = g_bytes_new_from_bytes (bytes, 0, g_bytes_get_size (bytes) / 4);
  g_autoptr (LabImport) any = lab_import_read (bytes, name, (LabReadOptions){ 0 }, NULL);
  g_autoptr (LabImport) log =
      lab_import_read (bytes, name, (LabReadOptions){ .sheet = "log" }, NULL);
  g_autoptr (LabImport) cut =
      lab_import_read (part, name, (LabReadOptions){ .sheet = "Log" }, NULL);

  g_assert_cmpint (any->fault, ==, LAB_READ_WHICH_SHEET);
  g_assert_cmpstr (choices_text (bytes, any), ==,
                   "Anna: 5 5 5 5 | Jörg: 3 7 7 3 | Мария: 8 2 4 6\n1 1 2 3");
  g_assert_cmpstr (counts_text (log), ==, "1 1 2 3");
  g_assert_cmpint (cut->book_fault, ==, LAB_BOOK_DAMAGED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/workbooks/oddities", test_oddities);
  g_test_add_func ("/workbooks/faults", test_faults);
  g_test_add_func ("/workbooks/percentages", test_percentages);
  g_test_add_data_func ("/workbooks/xlsx", "class.xlsx", test_saved);
  g_test_add_data_func ("/workbooks/ods", "class.ods", test_saved);
  return g_test_run ();
}
