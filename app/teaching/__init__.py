"""Lessons, presenting and quizzes."""
