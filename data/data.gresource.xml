<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/chancelab/ChanceLab">
    <file>icons/scalable/actions/lab-dice-symbolic.svg</file>
    <file>icons/scalable/actions/lab-enlarge-symbolic.svg</file>
    <file>icons/scalable/actions/lab-export-symbolic.svg</file>
    <file>icons/scalable/actions/lab-fair-symbolic.svg</file>
    <file>icons/scalable/actions/lab-guess-symbolic.svg</file>
    <file>icons/scalable/actions/lab-odds-symbolic.svg</file>
    <file>icons/scalable/actions/lab-pair-symbolic.svg</file>
    <file>icons/scalable/actions/lab-paper-symbolic.svg</file>
    <file>icons/scalable/actions/lab-refresh-symbolic.svg</file>
    <file>icons/scalable/actions/lab-remove-symbolic.svg</file>
    <file>icons/scalable/actions/lab-rock-symbolic.svg</file>
    <file>icons/scalable/actions/lab-rps-symbolic.svg</file>
    <file>icons/scalable/actions/lab-scissors-symbolic.svg</file>
    <file>icons/scalable/actions/lab-sidebar-symbolic.svg</file>
    <file>icons/scalable/actions/lab-table-symbolic.svg</file>
    <file>icons/scalable/actions/lab-warmups-symbolic.svg</file>
    <file>icons/scalable/apps/org.chancelab.ChanceLab.svg</file>
    <file>icons/symbolic/apps/org.chancelab.ChanceLab-symbolic.svg</file>
    <file>style/common.css</file>
    <file>style/dark-contrast.css</file>
    <file>style/dark.css</file>
    <file>style/light-contrast.css</file>
    <file>style/light.css</file>
  </gresource>
</gresources>
