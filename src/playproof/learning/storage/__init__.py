"""How anything is stored: its shape, its format's versions, and the room that it may take."""
