"""Reading a host's list. The reader only proposes, and keeps every cell for the host to switch."""
