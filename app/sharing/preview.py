"""A composed picture on the screen."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QImage, QPixmap, QResizeEvent
from PySide6.QtWidgets import QFrame, QLabel, QScrollArea

from app.export.content import Ruling
from app.export.formats import Options, to_image, to_slide
from app.export.markdown import to_markdown
from app.export.privacy import without_private


class Preview(QScrollArea):
    """As wide as the widget, and scrolling. With `whole` it is a slide, and all of it shows."""

    def __init__(self, *, whole: bool = False) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self._whole = whole
        self.image = QImage()
        self.label = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.label.setAlignment(
            Qt.AlignmentFlag.AlignCenter if whole else Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop
        )
        self.label.setAccessibleName("Picture")
        self.setAccessibleName("Preview")
        self.setWidget(self.label)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(
            Qt.ScrollBarPolicy.ScrollBarAlwaysOff if whole else Qt.ScrollBarPolicy.ScrollBarAlwaysOn
        )

    def show_ruling(self, ruling: Ruling, options: Options) -> None:
        self.image = (to_slide if self._whole else to_image)(ruling, options)
        self.label.setAccessibleDescription(to_markdown(without_private(ruling) if options.hide_private else ruling))
        self._fit()

    def show_end(self) -> None:
        QTimer.singleShot(0, self, lambda: self.ensureVisible(0, self.label.height()))

    def show_message(self, text: str) -> None:
        self.image = QImage()
        self.label.setText(text)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        if self.image.isNull():
            return
        ratio, room = self.devicePixelRatioF(), self.viewport().size()
        height = round(room.height() * ratio) if self._whole else self.image.height() * 4
        smooth = Qt.TransformationMode.SmoothTransformation
        scaled = self.image.scaled(round(room.width() * ratio), height, Qt.AspectRatioMode.KeepAspectRatio, smooth)
        scaled.setDevicePixelRatio(ratio)
        self.label.setPixmap(QPixmap.fromImage(scaled))
