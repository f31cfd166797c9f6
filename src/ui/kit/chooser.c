#include "ui/kit/chooser.h"

#include <glib/gi18n.h>

typedef enum
{
  TO_SAVE,
  TO_OPEN,
  SEVERAL,
  FOLDER,
} Wanted;

typedef struct
{
  Wanted wanted;
  LabFileFunc func;
  GWeakRef owner;
} Request;

static void
warn (const char *text)
{
  GtkWindow *window =
      gtk_application_get_active_window (GTK_APPLICATION (g_application_get_default ()));

  if (window != NULL)
    gtk_widget_activate_action (GTK_WIDGET (window), "win.warn", "s", text);
}

/* Takes the file, which may be NULL. */
static void
deliver (Request *request, GFile *chosen)
{
  g_autoptr (GObject) owner = g_weak_ref_get (&request->owner);
  g_autoptr (GFile) file = chosen;

  if (file != NULL && request->wanted != TO_OPEN && g_file_peek_path (file) == NULL)
    warn (_ ("Choose a folder on this computer."));
  else if (file != NULL && owner != NULL)
    request->func (owner, file);
}

/* Takes the list, which may be NULL. */
static void
finish (Request *request, GListModel *chosen)
{
  g_autoptr (GListModel) files = chosen;

  for (guint i = 0; files != NULL && i < g_list_model_get_n_items (files); i++)
    deliver (request, g_list_model_get_item (files, i));
  g_weak_ref_clear (&request->owner);
  g_free (request);
}

#if GTK_CHECK_VERSION(4, 10, 0)

static void
on_chosen (GObject *source, GAsyncResult *result, gpointer user_data)
{
  Request *request = user_data;
  GtkFileDialog *dialog = GTK_FILE_DIALOG (source);
  g_autoptr (GError) error = NULL;

  if (request->wanted != SEVERAL)
    deliver (request, (request->wanted == TO_SAVE ? gtk_file_dialog_save_finish
                       : request->wanted == TO_OPEN
                           ? gtk_file_dialog_open_finish
                           : gtk_file_dialog_select_folder_finish) (dialog, result, &error));
  finish (request, request->wanted == SEVERAL
                       ? gtk_file_dialog_open_multiple_finish (dialog, result, &error)
                       : NULL);
  if (g_error_matches (error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_FAILED))
    warn (error->message);
}

static void
show (GtkWindow *window, const char *title, const char *suggested_name, Request *request)
{
  g_autoptr (GtkFileDialog) dialog = gtk_file_dialog_new ();
  const char *ending = suggested_name != NULL ? strrchr (suggested_name, '.') : NULL;

  /* Only with a filter does Windows' dialog add the ending to a name that is typed without. */
  if (ending != NULL)
    {
      g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();
      g_autoptr (GListStore) filters = g_list_store_new (GTK_TYPE_FILE_FILTER);

      gtk_file_filter_set_name (filter, ending);
      gtk_file_filter_add_suffix (filter, ending + 1);
      g_list_store_append (filters, filter);
      gtk_file_dialog_set_filters (dialog, G_LIST_MODEL (filters));
    }
  gtk_file_dialog_set_title (dialog, title);
  gtk_file_dialog_set_initial_name (dialog, suggested_name);
  (request->wanted == TO_SAVE   ? gtk_file_dialog_save
   : request->wanted == TO_OPEN ? gtk_file_dialog_open
   : request->wanted == SEVERAL
       ? gtk_file_dialog_open_multiple
       : gtk_file_dialog_select_folder) (dialog, window, NULL, on_chosen, request);
}

#else

static void
on_response (GtkNativeDialog *dialog, int response, gpointer request)
{
  finish (request, response == GTK_RESPONSE_ACCEPT
                       ? gtk_file_chooser_get_files (GTK_FILE_CHOOSER (dialog))
                       : NULL);
  g_object_unref (dialog);
}

static void
show (GtkWindow *window, const char *title, const char *suggested_name, Request *request)
{
  GtkFileChooserAction action = request->wanted == TO_SAVE  ? GTK_FILE_CHOOSER_ACTION_SAVE
                                : request->wanted == FOLDER ? GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER
                                                            : GTK_FILE_CHOOSER_ACTION_OPEN;
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new (title, window, action, NULL, NULL);

  if (request->wanted == TO_SAVE)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (dialog), suggested_name);
  gtk_file_chooser_set_select_multiple (GTK_FILE_CHOOSER (dialog), request->wanted == SEVERAL);
  g_signal_connect (dialog, "response", G_CALLBACK (on_response), request);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
}

#endif

static Request *
make_request (Wanted wanted, LabFileFunc func, gpointer owner)
{
  Request *request = g_new0 (Request, 1);

  request->wanted = wanted;
  request->func = func;
  g_weak_ref_init (&request->owner, owner);
  return request;
}

void
lab_choose_file (GtkWidget *widget, const char *title, const char *suggested_name, LabFileFunc func,
                 gpointer owner)
{
  show (GTK_WINDOW (gtk_widget_get_root (widget)), title, suggested_name,
        make_request (suggested_name != NULL ? TO_SAVE : TO_OPEN, func, owner));
}

void
lab_choose_sources (GtkWidget *widget, const char *title, gboolean is_folder, LabFileFunc func,
                    gpointer owner)
{
  show (GTK_WINDOW (gtk_widget_get_root (widget)), title, NULL,
        make_request (is_folder ? FOLDER : SEVERAL, func, owner));
}
