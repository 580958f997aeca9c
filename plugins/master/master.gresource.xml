<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/master">
    <file>coloured-2.net</file>
    <file>coloured-3-4.net</file>
    <file>grey-2.net</file>
    <file>grey-3-4.net</file>
  </gresource>
</gresources>
