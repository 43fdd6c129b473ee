<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/snail">
    <file>style.css</file>
    <file alias="gtk/help-overlay.ui">help-overlay.ui</file>
    <file>snail-check-window.ui</file>
    <file>snail-expected-view.ui</file>
    <file>snail-find-bar.ui</file>
    <file>snail-number-entry.ui</file>
    <file>snail-progress-bar.ui</file>
    <file>snail-report-view.ui</file>
    <file>snail-sidebar.ui</file>
    <file>snail-steps-dialog.ui</file>
    <file>snail-text-source.ui</file>
    <file>snail-transport.ui</file>
    <file>snail-window.ui</file>
    <file alias="icons/scalable/apps/snail.svg">icons/snail.svg</file>
  </gresource>
</gresources>
