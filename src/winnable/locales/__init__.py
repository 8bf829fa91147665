"""The message catalog. Code names a message by its id, and only `en.po` holds its words."""
