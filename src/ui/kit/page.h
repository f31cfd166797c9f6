/* The base of all pages. A page turns its state into a report, and this hands the report to every
 * LabView inside it.
 *
 * The child in its template scrolls. One of the type "bar" stays in view below that. */
#pragma once

#include <gtk/gtk.h>

#include "report/model/report.h"
#include "setup/workspace.h"
#include "ui/kit/toast.h"

#define LAB_TYPE_PAGE (lab_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (LabPage, lab_page, LAB, PAGE, GtkWidget)

struct _LabPageClass
{
  GtkWidgetClass parent_class;

  /* NULL for a page that has no set-up. */
  const LabSetupKind *setup_kind;
  /* In place of that, it shows a lesson's steps of every kind, and has no work of its own. */
  gboolean shows_any_step;

  LabReport *(*build_report) (LabPage *self);

  /* May be NULL, for the first control. */
  GtkWidget *(*get_main_control) (LabPage *self);
  /* May be NULL. A row of a chart was activated, or a part of it, wherever that chart is shown. */
  void (*pick) (LabPage *self, const char *chart, guint64 row, guint part);

  /* For a page with a set-up. Its step has just become another, which has so many trials. */
  void (*show_step) (LabPage *self, guint64 n_done);

  /* May be NULL. Lays the page out for a step that is new to it, as one that Undo gives is not. */
  void (*enter) (LabPage *self);
  /* May be NULL. Whether its fields hold something wrong that its set-up does not. */
  gboolean (*has_flaw) (LabPage *self);
};

/* Each page has one, under the name that setup/pages.h gives. The texts are not yet translated. */
typedef struct
{
  const char *id;
  guint section; /* The sidebar has a line between those that differ */
  const char *title;
  GType (*get_type) (void);
  const char *about;
  const char *activity;
} LabPageInfo;

/* Puts the focus where the user will want to go on. */
void lab_page_focus_main (LabPage *self);

/* Adds actions whose names start with "page.". */
void lab_page_add_actions (LabPage *self, const GActionEntry *entries, int n_entries,
                           gpointer user_data);
void lab_page_enable_action (LabPage *self, const char *name, gboolean is_enabled);

/* For init(): the LabChartCard with its main chart. A page with a set-up has one. */
void lab_page_set_chart_card (LabPage *self, GtkWidget *card);
GtkWidget *lab_page_get_chart_card (LabPage *self);

/* The id of the chart that that card has in front. */
const char *lab_page_get_chart (LabPage *self);

/* The window calls this whenever it shows the page. It refreshes, and so builds the first report.
 */
void lab_page_set_hides_expected (LabPage *self, gboolean hides_expected);
gboolean lab_page_hides_expected (LabPage *self);

/* Builds the report again and shows it. Emits "refreshed". */
void lab_page_refresh (LabPage *self);

LabReport *lab_page_get_report (LabPage *self);

/* Speaks the report's sentences with these ids, up to a NULL. */
void lab_page_announce (LabPage *self, ...) G_GNUC_NULL_TERMINATED;

/* The window's place for short messages. */
LabToast *lab_page_get_toast (LabPage *self);

/* These are there from constructed() on. */

GSettings *lab_page_get_settings (LabPage *self);

/* The step that it shows, without texts, and that step's set-up; or NULL. Unless it shows any step,
 * they never move. Widgets write into them and keep nothing beside, and the report is made from
 * them, so what is on the screen is what is saved. */
LabStep *lab_page_get_step (LabPage *self);
gpointer lab_page_get_setup (LabPage *self);

/* Notes the set-up as working, if it passes its check. Unless the page is borrowed, that also
 * stores it for the next start. */
void lab_page_keep_setup (LabPage *self);

/* The latest set-up that worked on the page of this kind, which may be another page. */
LabSetup *lab_page_dup_working_setup (LabPage *self, const LabSetupKind *kind);

/* A page with a set-up shows the current step of a workspace: its own, or a lesson's. It commits
 * each change to that before the next event, and emits "committed" with whether it can be undone.
 * While a lesson has borrowed the page, the user's own work and its history stay as they are. */

/* NULL for a page without a set-up, and for one that a lesson has left. */
LabWorkspace *lab_page_get_workspace (LabPage *self);
gboolean lab_page_is_borrowed (LabPage *self);
gboolean lab_page_shows_any_step (LabPage *self);

/* Shows the current step, which must be of this page. NULL stands for its own workspace. */
void lab_page_enter (LabPage *self, LabWorkspace *workspace);
/* Makes what it shows now the current step. */
void lab_page_lend (LabPage *self, LabWorkspace *workspace);
/* Lets go of a lesson's workspace, without a last commit. */
void lab_page_leave (LabPage *self);
/* Shows the current step again, after Undo or Redo. */
void lab_page_follow (LabPage *self);

/* Does not wait for the next event. */
void lab_page_commit (LabPage *self);
/* Whether, at the last commit, its set-up could not run. The step is then the last that could. */
gboolean lab_page_has_flaw (LabPage *self);

/* What it shows, without texts. If its set-up cannot run, this has the latest that could. */
LabStep *lab_page_dup_step (LabPage *self);
