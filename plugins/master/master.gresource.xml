<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/master">
    <file>coloured-2.net</file>
    <file>coloured-3.net</file>
    <file>coloured-4.net</file>
    <file>crystal-1.net</file>
    <file>crystal-2.net</file>
    <file>grey.net</file>
  </gresource>
</gresources>
