<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/chancelab/ChanceLab">
    <file preprocess="xml-stripblanks">dialog.ui</file>
    <file preprocess="xml-stripblanks">export.ui</file>
    <file preprocess="xml-stripblanks">pages/dice-page.ui</file>
    <file preprocess="xml-stripblanks">pages/fair-page.ui</file>
    <file preprocess="xml-stripblanks">pages/guess-page.ui</file>
    <file preprocess="xml-stripblanks">pages/odds-page.ui</file>
    <file preprocess="xml-stripblanks">pages/pair-page.ui</file>
    <file preprocess="xml-stripblanks">pages/rps-page.ui</file>
    <file preprocess="xml-stripblanks">pages/warmups-page.ui</file>
    <file preprocess="xml-stripblanks">widgets/chart-card.ui</file>
    <file preprocess="xml-stripblanks">widgets/chart-view.ui</file>
    <file preprocess="xml-stripblanks">widgets/event-card.ui</file>
    <file preprocess="xml-stripblanks">widgets/expression-entry.ui</file>
    <file preprocess="xml-stripblanks">widgets/field.ui</file>
    <file preprocess="xml-stripblanks">widgets/importer.ui</file>
    <file preprocess="xml-stripblanks">widgets/log-card.ui</file>
    <file preprocess="xml-stripblanks">widgets/records-card.ui</file>
    <file preprocess="xml-stripblanks">widgets/run-controls.ui</file>
    <file preprocess="xml-stripblanks">widgets/simulator.ui</file>
    <file preprocess="xml-stripblanks">widgets/table-view.ui</file>
    <file preprocess="xml-stripblanks">widgets/tally-card.ui</file>
    <file preprocess="xml-stripblanks">widgets/toast.ui</file>
    <file preprocess="xml-stripblanks">window.ui</file>
  </gresource>
</gresources>
