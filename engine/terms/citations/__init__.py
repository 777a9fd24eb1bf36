"""The table of rule numbers that the engine cites, a module per topic. Editions renumber rules, so no other code
spells a number out."""
