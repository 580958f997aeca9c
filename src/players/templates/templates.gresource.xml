<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/templates">
    <file>c/meson.build.in</file>
    <file>c/player.c.in</file>
    <file>c/player.plugin.in.in</file>
    <file>engine/engine.py.in</file>
    <file>engine/player.plugin.in</file>
    <file>python/meson.build.in</file>
    <file>python/player.plugin.in</file>
    <file>python/player.py.in</file>
  </gresource>
</gresources>
