"""Telling a played scenario to someone else: key moments, annotations, disclosures, lessons and quizzes."""
