"""The wording of combat and damage."""
