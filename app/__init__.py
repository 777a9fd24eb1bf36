"""The window, the command line and the network. No rule of Magic lives here."""
