<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/snail/listings">
    <file>braces-boundaries.txt</file>
    <file>braces-look-ahead.txt</file>
    <file>braces-run-lengths.txt</file>
    <file>braces-side.txt</file>
    <file>c-array.txt</file>
    <file>c.txt</file>
    <file>placeholders.txt</file>
    <file>java-array.txt</file>
    <file>java.txt</file>
    <file>python-boundaries.txt</file>
    <file>python-look-ahead.txt</file>
    <file>python-run-lengths.txt</file>
    <file>python-side.txt</file>
    <file>python.txt</file>
    <file>side-placeholders.txt</file>
  </gresource>
</gresources>
