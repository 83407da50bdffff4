"""What the shop's admin pages share. Services use it too, so it never imports the order."""
