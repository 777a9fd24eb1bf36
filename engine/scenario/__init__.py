"""Scenario files: their format, the script runner and expectations."""
