"""Makes an SVG's text as wide for every reader as it was measured here."""

import base64
import html
import re

from app.theme.fonts import FAMILY, TEXT_FONTS, font_data
from app.theme.text import Type

_TEXT = re.compile(r"<text([^>]*)>([^<]*)</text>")
_ATTRIBUTE = re.compile(r'([\w-]+)="([^"]*)"')


def with_fonts(drawing: str) -> str:
    """Embed the fonts in use. For a viewer that ignores them, name narrower ones and fix each line's length."""
    used: set[tuple[int, bool]] = set()

    def fitted(text: re.Match[str]) -> str:
        given = dict(_ATTRIBUTE.findall(text[1]))
        style = Type(round(float(given["font-size"])), int(given["font-weight"]), given["font-style"] == "italic")
        used.add((style.weight, style.italic))
        length = style.width(html.unescape(text[2]))
        attributes = text[1].replace(f'"{FAMILY}"', f'"{FAMILY}, Helvetica, Arial, sans-serif"')
        return f'<text{attributes} textLength="{length:.1f}" lengthAdjust="spacingAndGlyphs">{text[2]}</text>'

    drawing = _TEXT.sub(fitted, drawing)
    faces = "".join(
        f"@font-face{{font-family:{FAMILY};font-weight:{weight};font-style:{'italic' if italic else 'normal'};"
        f"src:url(data:font/otf;base64,{base64.b64encode(font_data(name)).decode()})}}"
        for (weight, italic), name in TEXT_FONTS.items()
        if (weight, italic) in used
    )
    return drawing.replace("<defs>", f"<defs><style>{faces}</style>", 1)
