<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/snail/tracers">
    <file>Launcher.java</file>
    <file>Tracer.java</file>
    <file>launcher.py</file>
    <file>tracer.py</file>
  </gresource>
</gresources>
