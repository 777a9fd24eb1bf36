"""The only code that uses the network, and only when asked to."""
