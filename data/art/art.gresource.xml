<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/ajul/Ajul">
    <file>sounds/bonus.ogg</file>
    <file>sounds/deal.ogg</file>
    <file>sounds/floor.ogg</file>
    <file>sounds/game-end.ogg</file>
    <file>sounds/refusal.ogg</file>
    <file>sounds/take.ogg</file>
    <file>sounds/wall.ogg</file>
    <file>sounds/your-turn.ogg</file>
  </gresource>
  <gresource prefix="/io/github/ajul/Ajul/icons/scalable/apps">
    <file alias="io.github.ajul.Ajul.svg">icons/io.github.ajul.Ajul.svg</file>
    <file alias="io.github.ajul.Ajul-symbolic.svg">icons/io.github.ajul.Ajul-symbolic.svg</file>
  </gresource>
</gresources>
