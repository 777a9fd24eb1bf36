"""A ruling as a composed picture or as text.

`content` has the inputs and `formats` the outputs, which need a QGuiApplication (offscreen will do).
"""
