"""Phrase templates, and a parser that finds every reading of some words."""

from engine.oracle.kernel.parser import Parser
from engine.oracle.kernel.templates import PHRASES, Reading, includes, lexical, phrase, series, vocabulary

__all__ = ["PHRASES", "Parser", "Reading", "includes", "lexical", "phrase", "series", "vocabulary"]
