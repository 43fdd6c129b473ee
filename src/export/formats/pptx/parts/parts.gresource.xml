<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/snail/pptx">
    <file>app.xml</file>
    <file>content-types.xml</file>
    <file>core.xml</file>
    <file>layout-blank.xml</file>
    <file>layout-content.xml</file>
    <file>layout-title-only.xml</file>
    <file>layout.rels</file>
    <file>master.rels</file>
    <file>master.xml</file>
    <file>notes-master.rels</file>
    <file>notes-master.xml</file>
    <file>notesSlide.rels</file>
    <file>notesSlide.xml</file>
    <file>package.rels</file>
    <file>presentation-properties.xml</file>
    <file>presentation.rels</file>
    <file>presentation.xml</file>
    <file>slide.rels</file>
    <file>slide.xml</file>
    <file>table-styles.xml</file>
    <file>theme.xml</file>
    <file>view-properties.xml</file>
  </gresource>
</gresources>
