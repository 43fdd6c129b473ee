<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/snail/watchers">
    <file>Launcher.java</file>
    <file>Watcher.java</file>
    <file>watcher.py</file>
  </gresource>
</gresources>
