/* The one way to run long work off the main thread. */
#pragma once

#include <gio/gio.h>

#include "core/base/progress.h"

typedef struct LabJob LabJob;

typedef struct
{
  /* Runs on another thread, and touches only the data. */
  void (*work) (LabJob *job, gpointer data);
  /* These run on the main thread. The snapshot is NULL unless the work posted one. */
  void (*update) (gpointer owner, double fraction, gpointer snapshot);
  void (*done) (gpointer owner, gpointer data);

  /* May be NULL. Called on the work's thread when an update is due. */
  gpointer (*take_snapshot) (gpointer data);
  GDestroyNotify free_snapshot;
  GDestroyNotify free_data;
} LabJobKind;

/* Stores the job in the slot, after abandoning the one that was there. The slot is emptied just
 * before done() is called. The application stays alive until the work has ended. */
void lab_job_start (LabJob **slot, const LabJobKind *kind, gpointer owner, gpointer data);

/* For the work to hand to the core. It sends ten updates a second. */
const LabProgress *lab_job_get_progress (LabJob *job);

/* Asks the work to stop. done() still follows. */
void lab_job_cancel (LabJob *job);

/* Asks the work in the slot, if any, to stop, and empties the slot. The owner is not called again,
 * so this is what its dispose() calls. */
void lab_job_abandon (LabJob **slot);
